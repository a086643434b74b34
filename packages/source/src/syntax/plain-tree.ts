import type { Node } from 'web-tree-sitter';

/** A named node as plain data, which is read many times faster than through WebAssembly. */
export type PlainNode = {
  type: string;
  field: string | null;
  start: number;
  end: number;
  /** The named ones, less comments. */
  children: PlainNode[];
  /** The others: keywords and operators. */
  tokens: string[];
};

export type PlainTree = { root: PlainNode; comments: PlainNode[] };

const PUNCTUATION = new Set(['(', ')', '[', ']', '{', '}', ',', '.', '"', '\n']);
const LEAF =
  /^(identifier|\w+_identifier|integer|float|true|false|none|nil|\w*comment|\w*_string_literal|int_literal)$/;
const NOT_CODE = /^(\w*comment|line_continuation|string_start|string_end)$/;

/** `shift` is added to each offset, for a text that is part of a file. */
export function plainTree(root: Node, shift = 0): PlainTree {
  const { language } = root.tree;
  const kinds: { type: string; named: boolean; isLeaf: boolean; isCode: boolean }[] = [];
  const comments: PlainNode[] = [];
  const cursor = root.walk();

  function readInto(parent: PlainNode): void {
    if (!cursor.gotoFirstChild()) return;
    do {
      const id = cursor.nodeTypeId;
      const type = language.types[id] ?? cursor.nodeType;
      kinds[id] ??= { type, named: cursor.nodeIsNamed, isLeaf: LEAF.test(type), isCode: !NOT_CODE.test(type) };
      const { named, isLeaf, isCode } = kinds[id];
      if (!named) {
        if (!PUNCTUATION.has(type)) parent.tokens.push(type);
      } else if (isCode || type.endsWith('comment')) {
        const node = {
          type,
          field: cursor.currentFieldName,
          start: cursor.startIndex + shift,
          end: cursor.endIndex + shift,
          children: [],
          tokens: [],
        };
        (isCode ? parent.children : comments).push(node);
        if (!isLeaf) readInto(node);
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }

  const top = { type: root.type, field: null, start: root.startIndex, end: root.endIndex, children: [], tokens: [] };
  try {
    readInto(top);
  } finally {
    cursor.delete();
  }
  return { root: top, comments };
}

export function textOf(node: PlainNode | undefined, text: string): string {
  return node ? text.slice(node.start, node.end) : '';
}

export function commentsOf({ comments }: PlainTree, text: string): { start: number; end: number; text: string }[] {
  return comments.map(({ start, end }) => ({ start, end, text: text.slice(start, end) }));
}

export function fieldOf(node: PlainNode | undefined, field: string): PlainNode | undefined {
  return node?.children.find((child) => child.field === field);
}

export function childOf(node: PlainNode | undefined, type: string): PlainNode | undefined {
  return node?.children.find((child) => child.type === type);
}

export function childrenOf(node: PlainNode | undefined, type: string): PlainNode[] {
  return node?.children.filter((child) => child.type === type) ?? [];
}

export function fieldsOf(node: PlainNode | undefined, field: string): PlainNode[] {
  return node?.children.filter((child) => child.field === field) ?? [];
}
