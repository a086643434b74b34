/** Offsets into the file's text. */
export type Span = { start: number; end: number };

export type Primitive = string | number | boolean | null | undefined;

/** `position` is that of the argument: -1 for none in particular, -2 for the receiver. `field` is set where the argument is taken apart. */
export type Parameter = { name: string; position: number; field?: string; type?: Code | undefined };

/** No `types`: it catches everything. */
export type Handler = Span & { types: string[]; name?: string | undefined; body: Code[] };

type Shapes = {
  name: { name: string };
  literal: { value: Primitive };
  member: { of: Code; name: string };
  call: { callee: Code; args: Code[] };
  /** All else. Logic is spelled `!`, `&&`, `||` and `?:` in every language, `write` changes its operands, and `unknown` cannot be read. */
  operation: { operator: string; operands: Code[] };
  collection: { shape: 'list' | 'tuple' | 'map'; items: Code[]; type?: Code | undefined };
  /** An entry of a map, or an argument given by name. */
  pair: { key: string; value: Code };
  /**
   * With a `name` it is a declaration. A method declared outside its type is named `Type.method`. Annotations,
   * attributes and modifiers are `decorators`.
   */
  function: {
    name?: string | undefined;
    params: Parameter[];
    body: Code[];
    decorators: Code[];
    async?: boolean;
    returns?: Code | undefined;
  };
  class: { name?: string | undefined; bases: Code[]; body: Code[]; decorators: Code[] };
  /** A module as a value. To assign anything to the name `*` brings in all its members. */
  import: { from: string };
  assign: {
    target: Code;
    value?: Code | undefined;
    declares?: 'constant' | 'variable' | undefined;
    type?: Code | undefined;
  };
  branch: { test: Code; yes: Code[]; no: Code[] };
  loop: { target?: Code | undefined; over?: Code | undefined; head: Code[]; body: Code[] };
  try: { body: Code[]; handlers: Handler[]; after: Code[] };
  with: { items: Code[]; body: Code[] };
  exit: { how: 'return' | 'throw' | 'break' | 'continue'; value?: Code | undefined };
};

/** The one syntax that every language is lowered to. */
export type Code<Kind extends keyof Shapes = keyof Shapes> = {
  [Each in Kind]: Span & { kind: Each } & Shapes[Each];
}[Kind];

export function name({ start, end }: Span, text: string): Code<'name'> {
  return { kind: 'name', start, end, name: text };
}

export function literal({ start, end }: Span, value: Primitive): Code<'literal'> {
  return { kind: 'literal', start, end, value };
}

export function member({ start, end }: Span, of: Code, key: string): Code<'member'> {
  return { kind: 'member', start, end, of, name: key };
}

export function call({ start, end }: Span, callee: Code, args: Code[]): Code<'call'> {
  return { kind: 'call', start, end, callee, args };
}

export function operation({ start, end }: Span, operator: string, operands: Code[]): Code<'operation'> {
  return { kind: 'operation', start, end, operator, operands };
}

export function assign(at: Span, target: Code, value?: Code, declares?: 'constant' | 'variable'): Code<'assign'> {
  return { kind: 'assign', start: at.start, end: at.end, target, value, declares };
}

export function importOf({ start, end }: Span, from: string): Code<'import'> {
  return { kind: 'import', start, end, from };
}

export function partsOf(code: Code): readonly Code[] {
  switch (code.kind) {
    case 'name':
    case 'literal':
    case 'import':
      return [];
    case 'member':
      return [code.of];
    case 'call':
      return [code.callee, ...code.args];
    case 'operation':
      return code.operands;
    case 'collection':
      return code.type ? [code.type, ...code.items] : code.items;
    case 'pair':
    case 'exit':
      return code.value ? [code.value] : [];
    case 'function':
      return code.decorators.length > 0 ? [...code.decorators, ...code.body] : code.body;
    case 'class':
      return [...code.decorators, ...code.bases, ...code.body];
    case 'assign':
      return code.value ? [code.target, code.value] : [code.target];
    case 'branch':
      return [code.test, ...code.yes, ...code.no];
    case 'loop':
      return [code.target ?? [], code.over ?? [], code.head, code.body].flat();
    case 'try':
      return [...code.body, ...code.handlers.flatMap((handler) => handler.body), ...code.after];
    case 'with':
      return [...code.items, ...code.body];
  }
}

/** Whether `matches` holds for any of `codes` or anything inside them. */
export function contains(codes: readonly Code[], matches: (code: Code) => boolean): boolean {
  return codes.some((code) => matches(code) || contains(partsOf(code), matches));
}

/** The last name in `a`, `x.a` or `x.a()`; '' for anything else. */
export function lastName(code: Code | undefined): string {
  if (code?.kind === 'call') return lastName(code.callee);
  return code?.kind === 'name' || code?.kind === 'member' ? code.name : '';
}

/** A string, with or without values written into it. */
export function isString(code: Code | undefined): code is Code<'literal' | 'operation'> {
  return code?.kind === 'literal'
    ? typeof code.value === 'string'
    : code?.kind === 'operation' && code.operator === 'template';
}

export function literalIn(code: Code | undefined): Primitive {
  return code?.kind === 'literal' ? code.value : undefined;
}

export function withoutAwait(code: Code): Code {
  return code.kind === 'operation' && code.operator === 'await' ? (code.operands[0] ?? code) : code;
}

/** The value of the entry or named argument `key`. */
export function entry(items: readonly Code[], key: string): Code | undefined {
  for (const item of items) if (item.kind === 'pair' && item.key === key) return item.value;
  return undefined;
}

/** One step of `a.b(c).d`. A call of a call's result has no name. */
export type Link = { name: string; args?: Code[] | undefined; code: Code };

/** `a.b(c).d` as its steps. Where it does not start with a name, the first step is nameless. */
export function chainOf(code: Code): Link[] {
  if (code.kind === 'name') return [{ name: code.name, code }];
  if (code.kind !== 'member' && code.kind !== 'call') return [{ name: '', code }];
  const links = chainOf(code.kind === 'member' ? code.of : code.callee);
  const last = links.at(-1);
  if (code.kind === 'member') links.push({ name: code.name, code });
  else if (last?.name && !last.args) links[links.length - 1] = { name: last.name, args: code.args, code };
  else links.push({ name: '', args: code.args, code });
  return links;
}
