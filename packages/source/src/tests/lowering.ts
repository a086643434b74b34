import { commentsOf, fieldOf, type PlainNode, type PlainTree, textOf } from '../syntax/plain-tree.ts';
import { type Code, literal, operation } from './code.ts';
import type { Lowered } from './model.ts';
import { yielding } from './shapes.ts';

/** What one type of a grammar's nodes becomes. */
export type Rule = (node: PlainNode, to: Lowering) => Code | Code[];

export type Rules = ReadonlyMap<string, Rule>;

/** Each key is a list of node types, separated by spaces. */
export function rulesOf(table: Record<string, Rule>): Rules {
  return new Map(Object.entries(table).flatMap(([types, rule]) => types.split(' ').map((type) => [type, rule])));
}

/** Lowers one file by a table of rules. A node without a rule keeps its type and its parts, so no check is lost. */
export class Lowering {
  readonly source: string;
  readonly #rules: Rules;

  constructor(source: string, rules: Rules) {
    this.source = source;
    this.#rules = rules;
  }

  text(node: PlainNode | undefined): string {
    return textOf(node, this.source);
  }

  /** The node as statements. */
  block(node: PlainNode | undefined): Code[] {
    if (!node) return [];
    const rule = this.#rules.get(node.type);
    const made = rule
      ? rule(node, this)
      : operation(node, node.children.length === 0 ? this.text(node) : node.type, this.all(node.children));
    return Array.isArray(made) ? made : [made];
  }

  /** The node as one expression. */
  one(node: PlainNode | undefined): Code {
    if (!node) return literal({ start: 0, end: 0 }, undefined);
    const body = this.block(node);
    const [only] = body;
    if (only && body.length === 1 && !/^(branch|try)$/.test(only.kind)) return only;
    return { kind: 'with', start: node.start, end: node.end, items: [], body: yielding(body) };
  }

  all(nodes: readonly PlainNode[] | undefined): Code[] {
    return nodes ? nodes.flatMap((node) => this.block(node)) : [];
  }

  each(nodes: readonly PlainNode[] | undefined): Code[] {
    return nodes ? nodes.map((node) => this.one(node)) : [];
  }

  field(node: PlainNode, key: string): Code {
    return this.one(fieldOf(node, key));
  }

  fieldText(node: PlainNode | undefined, key: string): string {
    return this.text(fieldOf(node, key));
  }

  fieldBlock(node: PlainNode | undefined, key: string): Code[] {
    return this.block(fieldOf(node, key));
  }

  file(tree: PlainTree): Lowered {
    return { body: this.all(tree.root.children), comments: commentsOf(tree, this.source) };
  }
}
