import { expect, test } from 'vitest';
import { diagnose, ODD, verdict } from '../../test/incident.ts';

const changedFrames = [{ file: 'src/cart.js', line: 7, code: '  return item.price;' }];

test('quotes the edited line', () => {
  expect(diagnose(ODD, { changedFrames })).toMatchObject({
    rule: 'real-bug-changed-line',
    confidence: 0.6,
    evidence: ['src/cart.js:7: return item.price;'],
  });
});

test('not if it failed alike before the change', () => {
  expect(verdict(ODD, { changedFrames, past: 'b-' })).toBe('unknown 0');
});
