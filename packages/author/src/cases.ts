import { shorten } from '@tewip/core';
import type { Decision, DeclaredSymbol } from '@tewip/source';

export type Scenario = 'normal' | 'boundary' | 'invalid';

const MOST_CASES = 6;
const NUMBER = /^-?\s*(\d[\d_]*\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };
const SIZE = /\.(length|size)$|^len\(/;

const brief = (code: string): string => shorten(code, 70);

function numberIn(code: string, constants: ReadonlyMap<string, string>): number | undefined {
  const text = constants.get(code) ?? code;
  return NUMBER.test(text) ? Number(text.replace(/[_\s]/g, '')) : undefined;
}

/** The two values on either side of where the comparison turns, with a step as fine as the limit is written. */
function sidesOf(operator: string, limit: number): number[] {
  const decimals = String(limit).split('.')[1]?.length ?? 0;
  const beside = (direction: number): number =>
    Number((limit + direction * 10 ** -decimals).toFixed(Math.min(decimals, 20)));
  return operator === '>=' || operator === '<' ? [beside(-1), limit] : [limit, beside(1)];
}

function boundaryOf(decision: Decision, symbol: DeclaredSymbol, constants: ReadonlyMap<string, string>): string[] {
  const isInput = (code: string): boolean =>
    /\b(this|self)\./.test(code) ||
    symbol.parameters.some(({ name }) =>
      code.split(/[^\w$]+/).some((word) => word !== '' && name.split(/[^\w$]+/).includes(word)),
    );
  if (decision.kind === 'loop')
    return isInput(decision.over) ? [`${brief(decision.over)} empty, and with one item`] : [];
  if (decision.kind !== 'comparison') return [];
  const written = brief(`${decision.left} ${decision.operator} ${decision.right}`);
  const isMirrored = numberIn(decision.left, constants) !== undefined;
  const [subject, other] = isMirrored ? [decision.right, decision.left] : [decision.left, decision.right];
  const operator = isMirrored ? (MIRRORED[decision.operator] ?? decision.operator) : decision.operator;
  const limit = numberIn(other, constants);
  if (limit === undefined) {
    const isOrder = operator in MIRRORED && isInput(subject) && isInput(other);
    return isOrder ? [`${brief(subject)} equal to ${brief(other)}, and just past it (${written})`] : [];
  }
  // A loop's counter is not the caller's to choose.
  if (/^[ijk]$/.test(subject) && !isInput(subject)) return [];
  const sides = sidesOf(operator, limit).filter((value) => value >= 0 || !SIZE.test(subject));
  return [`${brief(subject)} = ${sides.join(' and ')} (${written})`];
}

function pathOf(conditions: readonly string[], otherwise: string): string {
  return conditions.length > 0 ? `when ${conditions.slice(-2).map(brief).join(' and ')}` : otherwise;
}

/** What a test of the symbol should try, drawn from its own code. */
export function casesFor(symbol: DeclaredSymbol, constants: ReadonlyMap<string, string>): [Scenario, string[]][] {
  const { decisions, parameters } = symbol;
  const call = `${symbol.name === 'constructor' || symbol.name === '__init__' ? symbol.owner : symbol.name}(${parameters.map(({ name }) => brief(name)).join(', ')})`;
  const results = decisions.flatMap((each) => (each.kind === 'result' ? [each] : []));
  const hasBranches = decisions.some((each) => 'conditions' in each && each.conditions.length > 0);
  const returns = results.map(
    ({ conditions, outcome }) => `${pathOf(conditions, hasBranches ? 'otherwise' : call)}: returns ${brief(outcome)}`,
  );
  const fallbacks = parameters.flatMap(({ name, fallback }) =>
    fallback ? [`without ${brief(name)}, which is then ${brief(fallback)}`] : [],
  );
  const all: [Scenario, string[]][] = [
    ['normal', [...(returns.length > 0 ? returns : [`${call}: check what it changes`]), ...fallbacks]],
    ['boundary', decisions.flatMap((each) => boundaryOf(each, symbol, constants))],
    [
      'invalid',
      decisions.flatMap((each) =>
        each.kind === 'rejection' ? [`${pathOf(each.conditions, 'otherwise')}: ${brief(each.outcome)}`] : [],
      ),
    ],
  ];
  return all.flatMap(([scenario, cases]) =>
    cases.length > 0 ? [[scenario, [...new Set(cases)].slice(0, MOST_CASES)]] : [],
  );
}
