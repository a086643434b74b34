import { expect, test } from 'vitest';
import { diagnose, ODD, verdict, WRONG } from '../../test/incident.ts';

test.each([
  ['b+ b- b+ b1', 'timing-flaky 0.9'],
  ['b- b1', 'unknown 0'],
  ['b+ b- b+ b-', 'unknown 0'],
  ['w- w1 b+ b+ b+', 'unknown 0'],
  ['b- b1 b- b1 b- b+', 'unknown 0'],
  [`b- b1${' b+'.repeat(9)}`, 'unknown 0'],
])('%s', (past, expected) => {
  expect(verdict(ODD, { past })).toBe(expected);
});

test('a wrong value that the test never had before may be a bug', () => {
  expect(diagnose(WRONG, { past: 'b+ b1 b+ b2' })).toMatchObject({
    rule: 'timing-flaky',
    confidence: 0.4,
    gate: { clears: false },
  });
});
