import { memoryTree } from '@tewip/test-kit';
import { expect } from 'vitest';
import { judgeTests } from '../src/judge.ts';
import type { JudgedTest } from '../src/judged-test.ts';

/** The tests of the first file; the others are there to be followed. */
export async function judged(files: Record<string, string>): Promise<JudgedTest[]> {
  const { tests, unread } = await judgeTests(memoryTree(files), Object.keys(files).slice(0, 1));
  expect(unread).toEqual([]);
  return tests;
}

/** Each test's reason if it cannot fail, and else its verdict. */
export async function outcomes(files: Record<string, string>): Promise<string[]> {
  return (await judged(files)).map((test) => test.reason ?? test.verdict);
}

/** Each live check as `subject | matcher | expected | strength`. */
export async function claims(files: Record<string, string>): Promise<string[]> {
  return (await judged(files))
    .flatMap((test) => test.checks.filter((check) => check.live))
    .map(({ subject, matcher, expected = '', strength }) => [subject, matcher, expected, strength].join(' | '));
}

/** `{ sound: [a, b] }` as the rows `['sound', a]` and `['sound', b]`. */
export function rows(byOutcome: Record<string, string[]>): [outcome: string, code: string][] {
  return Object.entries(byOutcome).flatMap(([outcome, codes]) =>
    codes.map((code): [string, string] => [outcome, code]),
  );
}
