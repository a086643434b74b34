import { unescaped } from '../syntax/escapes.ts';
import { fieldOf, type PlainNode } from '../syntax/plain-tree.ts';
import { assign, type Code, literal, member, name, operation, type Span } from './code.ts';
import type { Lowering, Rule } from './lowering.ts';

const SPELLED: Record<string, string> = { and: '&&', or: '||', not: '!', '<>': '!=' };

export const nothing: Rule = () => [];

export const itsParts: Rule = (node, to) => to.all(node.children);

export const itsFirstPart: Rule = (node, to) => to.one(node.children[0]);

export const aName: Rule = (node, to) => name(node, to.text(node));

export const aNull: Rule = (node) => literal(node, null);

export const aBoolean: Rule = (node, to) => literal(node, to.text(node).toLowerCase() === 'true');

/** What is only ever compared by its spelling. */
export function itsText(node: PlainNode, to: Lowering): Code {
  return operation(node, to.text(node).replace(/\s+/g, ' '), []);
}

export const aNumber: Rule = (node, to) => {
  const digits = to.text(node).replaceAll('_', '');
  const value = Number(/^0x/i.test(digits) ? digits : digits.replace(/([iu](\d+|size)|f32|f64|[lufdm]+)$/i, ''));
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER && !/^0\d/.test(digits) ? literal(node, value) : itsText(node, to);
};

/** `interpolates` matches a string into which a value is written. */
export function aString(interpolates?: RegExp): Rule {
  return (node, to) => {
    const written = to.text(node).replaceAll('\r', '');
    const inner = /^[\w@$#]*("""|["'])(.*)\1#*$/s.exec(written)?.[2] ?? written;
    const text = literal(node, unescaped(inner, /\\(["'\\ntr])/g));
    return interpolates?.test(written) ? operation(node, 'template', [text]) : text;
  };
}

/** `a.b.C<D>` as a reference to `a.b.C`. */
export function pathOf(at: Span, written: string): Code {
  const [first = '', ...rest] = written
    .replace(/(::)?<.*>|\[.+\]/s, '')
    .split(/\s*(?:\.|::|\\)\s*/)
    .filter(Boolean);
  return rest.reduce<Code>((of, key) => member(at, of, key), name(at, first));
}

export const aPath: Rule = (node, to) => pathOf(node, to.text(node));

export const aBinary: Rule = (node, to) => {
  const [operator = node.type] = node.tokens;
  return operation(node, SPELLED[operator] ?? operator, to.each(node.children));
};

export const aUnary: Rule = (node, to) => {
  const operator = node.tokens[0] ?? to.source.charAt(node.start);
  const operand = to.one(node.children.at(-1));
  if (operator === '++' || operator === '--') return assign(node, operand, operation(node, operator, [operand]));
  if (operator === '-' && operand.kind === 'literal' && typeof operand.value === 'number')
    return literal(node, -operand.value);
  // `x!` and `x!!` only say that it is not null.
  if (operator.startsWith('!') && operand.start === node.start) return operand;
  return operation(node, SPELLED[operator] ?? operator, [operand]);
};

export function anOperation(operator: string): Rule {
  return (node, to) => operation(node, operator, to.each(node.children));
}

export const anAssignment: Rule = (node, to) => {
  const [operator = '='] = node.tokens;
  const [target, value] = [to.one(node.children[0]), to.one(node.children.at(-1))];
  return assign(node, target, operator === '=' ? value : operation(node, operator.slice(0, -1), [target, value]));
};

/** A cast changes a literal, and says nothing more of any other value. */
export function aCast(valueAt: number): Rule {
  return (node, to) => {
    const value = to.one(node.children.at(valueAt));
    return value.kind === 'literal' ? itsText(node, to) : value;
  };
}

export function anExit(how: Code<'exit'>['how']): Rule {
  return (node, to) => {
    const given = how === 'return' || how === 'throw' ? node.children.at(-1) : undefined;
    return { kind: 'exit', start: node.start, end: node.end, how, value: given && to.one(given) };
  };
}

export const anIf: Rule = (node, to) => ({
  kind: 'branch',
  start: node.start,
  end: node.end,
  test: to.field(node, 'condition'),
  yes: to.fieldBlock(node, 'consequence'),
  no: to.fieldBlock(node, 'alternative'),
});

/** Any loop but one over a collection. */
export const aLoop: Rule = (node, to) => {
  const body = fieldOf(node, 'body') ?? node.children.findLast((child) => !child.field);
  const head = to.all(node.children.filter((child) => child !== body));
  return { kind: 'loop', start: node.start, end: node.end, head, body: to.block(body) };
};

export function aCollection(shape: Code<'collection'>['shape']): Rule {
  return (node, to) => ({ kind: 'collection', start: node.start, end: node.end, shape, items: to.each(node.children) });
}
