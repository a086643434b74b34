import { assign, type Code, call, lastName, member, name, operation, type Parameter, type Span } from './code.ts';
import { printCode } from './print.ts';

/** Types whose values no code of the project's can make or compare in a way of its own. */
const PLAIN_TYPE =
  /^(u?(int|long|short|byte)|integer|bool(ean)?|char(acter)?|str(ing)?|float|double|decimal|[iuf](\d+|size))$/i;
const LIST_MAKER =
  /^((List|Set|Stream)\.of|(Arrays\.)?asList|(Collections\.)?empty(List|Set|Array)|(Array|Linked)?List\.new|(mutableL|arrayL|l)istOf|(array|set)Of|List|Seq|Vector|(List|Seq|Vector)\.empty|vec!|Vec\.new)$/;

export function isPlainType(type: Code | undefined): boolean {
  return PLAIN_TYPE.test(lastName(type));
}

export function declaration(at: Span, target: Code, value: Code | undefined, type?: Code): Code<'assign'> {
  // A literal may be converted to the declared type by the code under test.
  const converted = value?.kind === 'literal' && type && !isPlainType(type) ? call(value, type, [value]) : value;
  return { ...assign(at, target, converted, 'variable'), type };
}

export function functionOf(
  { start, end }: Span,
  params: Parameter[],
  body: Code[],
  more?: Partial<Code<'function'>>,
): Code<'function'> {
  return { kind: 'function', start, end, params, body, decorators: [], ...more };
}

export function classOf(
  { start, end }: Span,
  declared: string | undefined,
  bases: Code[],
  body: Code[],
  decorators: Code[] = [],
): Code<'class'> {
  return { kind: 'class', start, end, name: declared, bases, body, decorators };
}

export function listOf({ start, end }: Span, items: Code[], shape: Code<'collection'>['shape'] = 'list'): Code {
  return { kind: 'collection', start, end, shape, items };
}

export function pairOf({ start, end }: Span, key: Code | string, value: Code): Code {
  const text = typeof key === 'string' ? key : key.kind === 'literal' ? String(key.value) : printCode(key);
  return { kind: 'pair', start, end, key: text, value };
}

export function branchOf({ start, end }: Span, test: Code, yes: Code[], no: Code[] = []): Code {
  return { kind: 'branch', start, end, test, yes, no };
}

export function loopOver({ start, end }: Span, target: Code, over: Code, body: Code[]): Code {
  return { kind: 'loop', start, end, target, over, head: [], body };
}

/** Code that is there but cannot be read, such as the body of an abstract method. */
export function unknown(at: Span): Code {
  return operation(at, 'unknown', []);
}

/** A call; or a table, where it makes a list of its arguments. */
export function callOrList(at: Span, callee: Code, args: Code[]): Code {
  const maker = /^(of|empty|new)$|List|Of$|Set|Array|Seq|Vector|vec!/.test(lastName(callee)) ? printCode(callee) : '';
  const items = args.filter((arg) => arg.kind !== 'pair');
  if (!LIST_MAKER.test(maker) || (maker.endsWith('.new') && items.length > 0)) return call(at, callee, args);
  return { kind: 'collection', start: at.start, end: at.end, shape: 'list', items, type: operation(at, maker, []) };
}

/** Every language's `new T(…)` is `T.new(…)`. */
export function construction(at: Span, type: Code, args: Code[]): Code {
  return callOrList(at, member(type, type, 'new'), args);
}

/** The type arguments of a call, as an argument given by name. */
export function typeArgument(at: Span, written: string): Code {
  return pairOf(at, '<>', name(at, written.slice(1, -1).replace(/\s+/g, '')));
}

/** The statements, with `take` around each expression that may be the last to run. */
function taking(body: Code[], take: (value: Code) => Code): Code[] {
  const last = body.at(-1);
  if (!last || /^(exit|assign|loop)$/.test(last.kind) || ('decorators' in last && last.name)) return body;
  const rest = body.slice(0, -1);
  if (last.kind === 'branch') return [...rest, { ...last, yes: taking(last.yes, take), no: taking(last.no, take) }];
  if (last.kind === 'with') return [...rest, { ...last, body: taking(last.body, take) }];
  if (last.kind !== 'try') return [...rest, take(last)];
  const handlers = last.handlers.map((handler) => ({ ...handler, body: taking(handler.body, take) }));
  return [...rest, { ...last, body: taking(last.body, take), handlers }];
}

/** The body of a function whose last expression is its result. */
export function returning(body: Code[]): Code[] {
  return taking(body, (value) => ({ kind: 'exit', start: value.start, end: value.end, how: 'return', value }));
}

/** Statements whose last expression is a value that is used, as in `x = if (a) b else c`. */
export function yielding(body: Code[]): Code[] {
  return taking(body, (value) => operation(value, 'value', [value]));
}

/** The names that a pattern may bind, each declared with no known value. */
export function boundBy(at: Span, pattern: string): Code[] {
  const names = new Set(pattern.replace(/\bif\b.*/s, '').match(/(?<![\w.:"])[a-z_]\w*\b(?![.(!]|::)/g));
  return [...names].map((word) => assign(at, name(at, word), undefined, 'variable'));
}

/** No `pattern`: the default arm. */
export type Arm = { at: Span; pattern?: Code | undefined; body: Code[] };

/** A `switch` or `match`. Without a subject, each pattern is a condition. */
export function casesOf(subject: Code | undefined, arms: Arm[]): Code[] {
  const fallback = arms.find((arm) => !arm.pattern)?.body ?? [];
  const tested = arms.flatMap(({ at, pattern, body }) => (pattern ? [{ at, pattern, body }] : []));
  if (tested.length === 0) return subject ? [subject, ...fallback] : fallback;
  return tested.reduceRight((no, { at, pattern, body }) => {
    const test = subject ? operation(pattern, 'case', [subject, pattern]) : pattern;
    return [branchOf(at, test, body, no)];
  }, fallback);
}
