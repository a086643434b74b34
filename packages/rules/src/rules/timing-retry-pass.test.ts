import { expect, test } from 'vitest';
import { diagnose, REFUSED, WRONG } from '../../test/incident.ts';

test.each([{ test: { status: 'flaky' } }, { past: 's- s+' }])('a pass on the same code clears (%#)', (known) => {
  expect(diagnose(WRONG, known)).toMatchObject({ rule: 'timing-retry-pass', confidence: 0.74, gate: { clears: true } });
});

test.each(['w+', 'b+', 'x+', 's-'])('%s is no such pass', (past) => {
  expect(diagnose(WRONG, { past })).toMatchObject({ category: 'REAL_BUG', gate: { clears: false } });
});

test.each([REFUSED, 'stale element reference', 'Request failed with status code 503'])(
  'an earlier rule does not bury it: %s',
  (message) => {
    expect(diagnose(message, { test: { status: 'flaky' } }).gate.clears).toBe(true);
  },
);
