import type { Code, Primitive } from '@tewip/source';
import { HOLE, type Statement } from '../operation.ts';

/** One step of `a.b(c).d`. `statement` is the place in the migration's own file that led to it. */
export type Link = {
  name: string;
  called: boolean;
  args: Value[];
  named: Options;
  statement: Statement;
  /** Its result is given to another call. */
  inArgument?: boolean;
};

/** What the program does with something that it does not define: a framework's API, or an unknown value. */
export type Chain = { kind: 'chain'; links: Link[]; module?: Scope | undefined };
export type Closure = { kind: 'function'; code: Code<'function'>; scope: Scope };
export type Class = { kind: 'class'; name: string; bases: Value[]; scope: Scope };
export type Options = Map<string, Value>;
export type Value = Primitive | Value[] | Options | Chain | Closure | Class;

export type Source = { file: string; text: string };

/** An import, which is followed only if it is used. */
export type Deferred = () => Value;

export class Scope {
  readonly names = new Map<string, Value | Deferred>();
  readonly parent: Scope | undefined;
  readonly source: Source;

  constructor(source: Source, parent?: Scope) {
    this.source = source;
    this.parent = parent;
  }

  owner(name: string): Scope | undefined {
    return this.names.has(name) ? this : this.parent?.owner(name);
  }

  own(name: string): Value {
    const found = this.names.get(name);
    if (typeof found !== 'function') return found;
    this.names.set(name, UNKNOWN);
    const value = found();
    this.names.set(name, value);
    return value;
  }
}

export function rootOf(name: string, ...args: Value[]): Chain {
  return { kind: 'chain', links: [{ name, called: false, args, named: new Map(), statement: { line: 1, quote: '' } }] };
}

export const UNKNOWN = rootOf('?');

type Tagged = Chain | Closure | Class;

export function is<Kind extends Tagged['kind']>(kind: Kind, value: Value): value is Extract<Tagged, { kind: Kind }> {
  return typeof value === 'object' && value !== null && 'kind' in value && value.kind === kind;
}

export function isPrimitive(value: Value): value is Primitive {
  return typeof value !== 'object' || value === null;
}

/** The value as text, or a hole. */
export function textOf(value: Value): string {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : HOLE;
}

export function maybeText(value: Value): string | undefined {
  return typeof value === 'string' && !value.includes(HOLE) ? value : undefined;
}

/** One value or a list of them, as a list. */
export function listOf(value: Value): Value[] {
  return value === undefined || value === null ? [] : Array.isArray(value) ? value : [value];
}

export function textsOf(value: Value): string[] {
  return listOf(value).flatMap((each) => (Array.isArray(each) ? textsOf(each) : textOf(each)));
}

export function mapOf(value: Value): Options {
  return value instanceof Map ? value : new Map();
}

export function linksOf(value: Value): Link[] {
  return is('chain', value) ? value.links : [];
}

export function lastLink(value: Value): Link | undefined {
  return linksOf(value).at(-1);
}

/** The argument at a place, or given by one of the names. */
export function argument(link: Link, place: number, ...names: string[]): Value {
  const name = names.find((each) => link.named.has(each));
  return name === undefined ? link.args[place] : link.named.get(name);
}

/** The arguments given by name, with those of a map that comes last. */
export function optionsOf(link: Link): Options {
  return new Map([...mapOf(link.args.findLast((each) => !is('function', each))), ...link.named]);
}

export function callbackOf(link: Link): Closure | undefined {
  return link.args.findLast((each) => is('function', each));
}

export function pathOf(links: readonly Link[]): string {
  return links.map(({ name }) => name).join('.');
}

/** The texts that a value is made from, such as the name of a file that a call reads. */
export function textsWithin(value: Value): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(textsWithin);
  return linksOf(value).flatMap(({ args, named }) => textsWithin([...args, ...named.values()]));
}
