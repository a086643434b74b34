import { expect, test } from 'vitest';
import { diagnose, verdict, WRONG } from '../../test/incident.ts';

test.each([undefined, 'b+ b+', 'w- w- b+', 'b- b+'])(
  'a wrong value after %s is a guess, so it asks a person',
  (past) => {
    expect(diagnose(WRONG, { past })).toMatchObject({
      rule: 'real-bug-assertion',
      confidence: 0.4,
      next: expect.stringMatching(/^Ask a person/),
    });
  },
);

test('not in a test that comes and goes', () => {
  expect(verdict(WRONG, { past: 'b+ b- b+' })).toBe('unknown 0');
});
