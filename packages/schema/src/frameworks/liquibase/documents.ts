import { positionFinder } from '@tewip/core';
import { type Element, parseXml } from '@tewip/importers';
import { isMap, isScalar, isSeq, parseDocument } from 'yaml';

const LISTS = /^(changes|columns)$/;

function fromYaml(text: string): Element {
  const document = parseDocument(text, { uniqueKeys: false });
  const [error] = document.errors;
  if (error) throw new Error(error.message.split('\n')[0]);
  const positionOf = positionFinder(text);
  const scalars = new Map<Element, unknown>();
  function elementOf(name: string, line: number, node: unknown): Element {
    const element: Element = { name, line, attributes: {}, children: [], text: '' };
    if (isScalar(node)) {
      element.text = String(node.value ?? '');
      scalars.set(element, node.value);
    }
    if (isSeq(node)) element.children = node.items.flatMap((item) => childrenOf(item));
    for (const child of isMap(node) ? childrenOf(node) : []) {
      if (!scalars.has(child)) element.children.push(...(LISTS.test(child.name) ? child.children : [child]));
      else if (scalars.get(child) !== null) element.attributes[child.name] = child.text;
    }
    return element;
  }
  function childrenOf(node: unknown): Element[] {
    return (isMap(node) ? node.items : []).flatMap(({ key, value }) =>
      isScalar(key) ? elementOf(String(key.value), positionOf(key.range?.[0] ?? 0).line, value) : [],
    );
  }
  const root = childrenOf(document.contents).find(({ name }) => name === 'databaseChangeLog');
  if (!root) throw new Error('it has no databaseChangeLog');
  return root;
}

/** Liquibase's SQL has a comment before each changeSet, and its way back in comments too. */
function fromSql(text: string): Element {
  const positionOf = positionFinder(text);
  const marks = [...text.matchAll(/^[ \t]*--\s*changeset\s(.*)/gim)];
  const children = marks.map((mark, index): Element => {
    const line = positionOf(mark.index).line;
    const attributes = Object.fromEntries(
      [...(mark[1] ?? '').matchAll(/\s(\w+):(\S+)/g)].map(([, key, value]) => [key, value]),
    );
    const written = text.slice(mark.index, marks[index + 1]?.index);
    const delimiter = attributes.endDelimiter?.replace(/\\n/g, '');
    const sql = delimiter
      ? written
          .split('\n')
          .map((each) => (each.trim() === delimiter ? ';' : each))
          .join('\n')
      : written;
    return {
      name: 'changeSet',
      line,
      attributes,
      text: '',
      children: [{ name: 'script', line, attributes: {}, children: [], text: sql }],
    };
  });
  return { name: 'databaseChangeLog', line: 1, attributes: {}, children, text: '' };
}

export const isFormattedSql = (text: string): boolean => /^\s*--\s*liquibase formatted sql/i.test(text);

/** A changelog in any of its formats, as the elements of its XML. It throws for one that is broken. */
export function parseChangelog(file: string, text: string): Element {
  return /\.xml$/i.test(file) ? parseXml(text) : /\.sql$/i.test(file) ? fromSql(text) : fromYaml(text);
}
