import { expect, test } from 'vitest';
import { diagnose, failing, ODD, passing, REFUSED, verdict } from '../../test/incident.ts';

const among = (error, alike, passes) => ({
  others: [...Array.from({ length: alike - 1 }, () => failing(error)), ...passing(passes)],
});

test('takes three tests and 30% of the run', () => {
  expect([among(ODD, 3, 7), among(ODD, 3, 8), among(ODD, 2, 0)].map((run) => verdict(ODD, run))).toEqual([
    'env-mass-failure 0.3',
    'unknown 0',
    'unknown 0',
  ]);
});

test('is as sure as its error, and still blocks: the change may have crashed the server', () => {
  expect(diagnose(REFUSED, among(REFUSED, 9, 1))).toMatchObject({
    rule: 'env-mass-failure',
    confidence: 0.8,
    gate: { clears: false },
  });
});

test('a bug in shared code is not the environment', () => {
  const error = 'TypeError: total is not a function';
  expect(diagnose(error, among(error, 9, 1)).category).toBe('REAL_BUG');
});
