import { SaxesParser } from 'saxes';
import { MAX_DEPTH } from '../limits.ts';
import { cutOff, malformed, overLimit } from '../refusal.ts';

export type Element = {
  name: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
  line: number;
};

/** Sees each element as it closes, and returns true to drop it, so that a large report is never held twice. */
type Consumer = (element: Element, parents: readonly Element[]) => boolean;

/** Faults that runners commit, such as colour codes in a message, and that cannot hide an element. */
const HARMLESS = new Set([
  'disallowed character.',
  'malformed character entity.',
  'undefined entity.',
  'malformed comment.',
  'the string "]]>" is disallowed in char data.',
  'an XML declaration must be at the start of the document.',
]);

class ReportParser extends SaxesParser {
  atEnd = false;

  override fail(fault: string): this {
    if (HARMLESS.has(fault)) return this;
    const cause = fault.replace(/\.$/, '');
    if (this.atEnd) throw cutOff(`the XML ends on line ${this.line} (${cause})`);
    throw malformed(`the XML breaks on line ${this.line}, column ${this.column} (${cause})`);
  }
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Entities are never expanded and a DOCTYPE is never fetched. */
export function parseXml(xml: string, consume?: Consumer): Element {
  const parser = new ReportParser();
  const open: Element[] = [];
  let root: Element | undefined;
  const addText = (text: string): void => {
    const element = open.at(-1);
    // The indentation between children is not text.
    if (element && (text.trim() !== '' || element.text !== '')) element.text += text;
  };
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) throw malformed('it declares XML entities, which are never expanded');
  });
  let line = 1;
  parser.on('opentagstart', () => {
    // The character after the name has been read, and may have ended the line.
    line = parser.column === 0 ? parser.line - 1 : parser.line;
  });
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name: localName(name), attributes, children: [], text: '', line };
    root ??= element;
    if (open.push(element) > MAX_DEPTH) throw overLimit(`${MAX_DEPTH} levels of nesting`);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = open.pop();
    if (element && !consume?.(element, open)) open.at(-1)?.children.push(element);
  });
  parser.write(xml);
  parser.atEnd = true;
  parser.close();
  if (!root) throw cutOff('the XML has no elements');
  return root;
}

/** The root element's name and where it starts; no name if the text ends first; undefined if this is not XML. */
export function findRoot(text: string): { name?: string; at: number } | undefined {
  const prologue = /\s*(?:<\?[\s\S]*?\?>|<!--[\s\S]*?-->|<!DOCTYPE[^[>]*(?:\[[\s\S]*?\]\s*)?>)/iy;
  let at = 0;
  while (prologue.test(text)) at = prologue.lastIndex;
  const next = text.slice(at, at + 4096).trimStart();
  const name = /^<([\p{L}_][\p{L}\d_.:-]*)[\s/>]/u.exec(next)?.[1];
  if (name) return { name: localName(name), at };
  return /^<(?:\?x|!--|!DOCTYPE|[\w?!:-]*$)/.test(next) || (at > 0 && next === '') ? { at } : undefined;
}

/** Follows the path down, taking every match at each step. */
export function all(element: Element | undefined, ...path: string[]): Element[] {
  if (!element || element.children.length === 0) return [];
  let found = [element];
  for (const name of path) found = found.flatMap((each) => each.children.filter((child) => child.name === name));
  return found;
}

export function first(element: Element | undefined, ...path: string[]): Element | undefined {
  return all(element, ...path)[0];
}

export function textAt(element: Element | undefined, ...path: string[]): string {
  return all(element, ...path)
    .map((found) => found.text)
    .join('\n');
}
