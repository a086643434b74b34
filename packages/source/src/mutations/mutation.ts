export const MUTATION_KINDS = [
  ...(['boundary', 'negated', 'and-or', 'sign', 'flag', 'call-dropped', 'guard-dropped', 'pattern'] as const),
  // Only in a thorough search.
  ...(['condition-fixed', 'operand-dropped', 'step-dropped', 'assignment-dropped', 'off-by-one'] as const),
] as const;

export type MutationKind = (typeof MUTATION_KINDS)[number];

/** A small deliberate bug, as an edit of the text. In JavaScript it always replaces a whole expression. */
export type Mutation = {
  kind: MutationKind;
  start: number;
  end: number;
  replacement: string;
  /** Where within that the difference lies. */
  at: number;
};

export type Mutations = {
  mutations: Mutation[];
  /** In JavaScript, the offsets at which each loop's body starts and ends. */
  loops: [start: number, end: number][];
};

type Span = { start: number; end: number };

const SWAPS: [MutationKind, Record<string, string>][] = [
  ['boundary', { '<': '<=', '<=': '<', '>': '>=', '>=': '>' }],
  ['negated', { '<': '>=', '<=': '>', '>': '<=', '>=': '<', '==': '!=', '!=': '==', '===': '!==', '!==': '===' }],
  ['and-or', { '&&': '||', '||': '&&', and: 'or', or: 'and' }],
  ['sign', { '+': '-', '-': '+', '*': '/', '/': '*', '+=': '-=', '-=': '+=', '*=': '/=', '/=': '*=' }],
];

const PYTHON_SWAPS: Record<string, string> = { is: 'is not', 'is not': 'is', in: 'not in', 'not in': 'in' };

export const isComparison = (operator: string): boolean => /^([<>]=?|[=!]==?|is|is not|in|not in)$/.test(operator);

export function replacing({ start, end }: Span, kind: MutationKind, replacement: string): Mutation {
  return { kind, start, end, replacement, at: start };
}

/** `isOperand` says that the expression stands bare inside another, where `and` and `or` bind differently. */
export function operatorSwaps(
  text: string,
  whole: Span,
  operator: Span,
  { isOperand = false, hasWords = false } = {},
): Mutation[] {
  const written = text.slice(operator.start, operator.end);
  const [left, right] = [text.slice(whole.start, operator.start), text.slice(operator.end, whole.end)];
  const swaps = hasWords ? [...SWAPS, ['negated', PYTHON_SWAPS] satisfies (typeof SWAPS)[number]] : SWAPS;
  return swaps.flatMap(([kind, table]) => {
    const other = Object.hasOwn(table, written) && table[written];
    // Adding 0 or multiplying by 1 is the same either way.
    const isNeutral = kind === 'sign' && right.trim() === (/[+-]/.test(written) ? '0' : '1');
    if (!other || isNeutral) return [];
    const gap = /^[-+*/=&|]/.test(right) || /[-+*/]$/.test(left) ? ' ' : '';
    const swapped = `${left}${gap}${other}${gap}${right}`;
    return { ...replacing(whole, kind, kind === 'and-or' && isOperand ? `(${swapped})` : swapped), at: operator.start };
  });
}

/** Escapes and classes are blanked, so that only operators are left to find. */
function operatorsOf(pattern: string): string {
  return pattern.replace(/\\.|\[\^?\]?(?:\\.|[^\]\\])*\]/gs, (part) => '_'.repeat(part.length));
}

/** Patterns that accept more. `anchored` names the ends that the calling function holds anyway. */
export function loosened(pattern: string, anchored = ''): string[] {
  const bare = operatorsOf(pattern);
  const edit = (at: number, length: number, text: string): string[] =>
    at < 0 ? [] : [pattern.slice(0, at) + text + pattern.slice(at + length)];
  const count = /\{(\d+)\}/.exec(bare);
  return [
    ...(/^\^(?!\(?\.[*+])./s.test(bare) && !anchored.includes('^') ? edit(0, 1, '') : []),
    ...(/.(?<!\.[*+]\)?)\$$/s.test(bare) && !anchored.includes('$') ? edit(bare.length - 1, 1, '') : []),
    // Without both ends held, a longer or empty run often matches just the same.
    ...(/^\^.*\$$/s.test(bare) ? edit(bare.search(/(?<![*+?}(])\+/), 1, '*') : []),
    ...(/^\^.*\$$/s.test(bare) && count ? edit(count.index, count[0].length, `{${count[1]},}`) : []),
  ];
}

/** Each run may be empty, and each class may be any character. */
export function loosenedFurther(pattern: string): string[] {
  const runs = [...operatorsOf(pattern).matchAll(/(?<![*+?}(])\+/g)].map(({ index }) => [index, 1, '*'] as const);
  const classes = [...pattern.matchAll(/\\.|\[\^?\]?(?:\\.|[^\]\\])*\]/gs)]
    .filter(([part]) => /^(\[|\\[dws])/i.test(part))
    .map(({ 0: part, index }) => [index, part.length, '.'] as const);
  return [...runs, ...classes].map(([at, length, text]) => pattern.slice(0, at) + text + pattern.slice(at + length));
}
