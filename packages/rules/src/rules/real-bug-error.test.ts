import { expect, test } from 'vitest';
import { verdict } from '../../test/incident.ts';

test.each([
  `TypeError: Cannot read properties of undefined (reading 'id')`,
  `KeyError: 'total'`,
  `java.lang.NoSuchMethodError: a.B.c()`,
  `panic: runtime error: index out of range [3] with length 3`,
])('%s', (message) => {
  expect(verdict(message)).toBe('real-bug-error 0.6');
});

test('is less sure of a null value', () => {
  expect(verdict('java.lang.NullPointerException')).toBe('real-bug-error 0.4');
});
