import { expect, test } from 'vitest';
import { diagnose, ODD, verdict, WRONG } from '../../test/incident.ts';

test('the same error passed on a retry before', () => {
  expect(diagnose(WRONG, { past: 'b+ b~ b+' })).toMatchObject({
    rule: 'timing-known-flaky',
    confidence: 0.7,
    gate: { clears: true },
  });
});

test('not if a request failed this time', () => {
  expect(verdict(ODD, { past: 'b~', failedRequests: [{ method: 'GET', url: '/cart' }] })).toBe('unknown 0');
});

test.each(['w~ b+', 'x~ b+'])('blocks when it may have flaked only with this change: %s', (past) => {
  expect(diagnose(WRONG, { past })).toMatchObject({ rule: 'timing-known-flaky', gate: { clears: false } });
});
