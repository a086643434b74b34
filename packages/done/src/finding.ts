import { type Finding, findingId, shorten, splitLines, type Tree } from '@tewip/core';
import type { Weighed, Weight } from './question.ts';

const MOST_EVIDENCE_LINES = 8;
const [MOST_SHARED, LEAD_IN] = [130, 50];

type Details = Pick<Finding, 'message' | 'at' | 'next'> & {
  /** Names and code that make it the same finding after lines have moved. */
  identity: string[];
  evidence: readonly string[];
  /** The run or report that decided it. Without one, the rule did. */
  run?: string | undefined;
};

export function finding(rule: string, weight: Weight, { identity, run, evidence, ...details }: Details): Weighed {
  const extra = evidence.length - MOST_EVIDENCE_LINES;
  return {
    id: findingId(rule, ...identity),
    rule,
    ...weight,
    ...details,
    evidence: extra > 1 ? [...evidence.slice(0, MOST_EVIDENCE_LINES), `… and ${extra} more lines`] : [...evidence],
    decidedBy: run ? { layer: 'run', name: run } : { layer: 'rule', name: rule },
  };
}

export function lineOf(tree: Tree, file: string, line: number): string {
  return shorten(splitLines(tree.read(file) ?? '')[line - 1] ?? '');
}

/** Each line after its number, less the indentation that they all have. */
export function quoteLines(tree: Tree, file: string, lines: readonly number[]): string[] {
  const texts = splitLines(tree.read(file) ?? '');
  const quoted = lines.map((line) => ({ line, text: (texts[line - 1] ?? '').replaceAll('\t', '  ') }));
  const indentOf = (text: string): number => Math.max(0, text.search(/\S/));
  const shared = quoted.reduce((least, { text }) => Math.min(least, indentOf(text)), Number.POSITIVE_INFINITY);
  const digits = String(lines.at(-1)).length;
  return quoted.map(
    ({ line, text }) => `${String(line).padStart(digits)}  ${' '.repeat(indentOf(text) - shared)}${shorten(text, 110)}`,
  );
}

/** Where they differ only far into the text, it starts shortly before that. */
export function beforeAndAfter(before: string, after: string): string[] {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const isFar = shared > MOST_SHARED && before !== after;
  const shown = (text: string): string => shorten(isFar ? `…${text.slice(shared - LEAD_IN)}` : text);
  return [`before: ${shown(before)}`, `after:  ${shown(after)}`];
}
