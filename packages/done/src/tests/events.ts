import { distinct, groupBy, listSome, shorten } from '@tewip/core';
import type { JudgedTest } from '@tewip/vouch';
import { finding } from '../finding.ts';
import { ASKS, BLOCKS, DOUBTS, type Weighed } from '../question.ts';

/** Something that happened to one test. Those of one rule in one file become one finding. */
export type Event = {
  rule: keyof typeof RULES;
  old: JudgedTest;
  at: { file: string; line?: number };
  evidence: string[];
  /** Of a changed check: only what it looks at has changed. */
  expectsTheSame?: boolean;
};

const RESTORE = 'Put it back, or accept this finding with the reason why it no longer applies.';

const RULES = {
  'test-deleted': [BLOCKS, 'The change deletes TESTS, and the code under test is still here.', RESTORE],
  'test-not-collected': [BLOCKS, 'The change moves TESTS to a file that the runner does not collect.', RESTORE],
  'check-withdrawn': [BLOCKS, 'The change withdraws a check from TESTS.', RESTORE],
  'check-weakened': [BLOCKS, 'The change weakens a check in TESTS, so a wrong result can now pass.', RESTORE],
  'check-made-conditional': [BLOCKS, 'A check in TESTS now runs only under a condition.', 'Check it unconditionally.'],
  'case-removed': [BLOCKS, 'The change removes a case from the table of TESTS.', RESTORE],
  'check-moved-out-of-sight': [
    DOUBTS,
    'The checks of TESTS are gone, or in a helper that Tewip cannot see into.',
    'Read the helper, and accept this finding if it checks the same.',
  ],
  'expectation-changed': [
    ASKS,
    'The change alters what is expected in TESTS.',
    'Is the new expectation the right one?',
  ],
  'left-with-its-code': [
    ASKS,
    'The change removes code, and with it checks in TESTS.',
    'Is that behaviour meant to go?',
  ],
  'duplicate-deleted': [
    ASKS,
    'The change deletes TESTS, with checks that another test also has.',
    'Did it test anything else?',
  ],
} as const;

const OTHER_INPUT = [
  ASKS,
  'The change alters what is checked in TESTS, and expects the same of it.',
  'Does it still test the same case?',
] as const;

export function findingsFrom(events: readonly Event[]): Weighed[] {
  const keyOf = ({ rule, at, expectsTheSame = false }: Event): string => `${rule} ${expectsTheSame} ${at.file}`;
  return [...groupBy(events, keyOf).values()].map((own) => {
    const [first] = own;
    const [weight, message, next] = first.expectsTheSame ? OTHER_INPUT : RULES[first.rule];
    const names = [...new Set(own.map(({ old }) => `"${shorten(old.name, 80)}"`))];
    const evidence = distinct(own.map((event) => event.evidence)).flat();
    return finding(first.rule, weight, {
      identity: [first.at.file, ...names, ...evidence],
      at: first.at,
      message: message.replace('TESTS', () => listSome(names, 2)),
      evidence,
      next,
    });
  });
}
