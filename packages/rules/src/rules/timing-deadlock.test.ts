import { expect, test } from 'vitest';
import { verdict } from '../../test/incident.ts';

test.each([
  `ERROR: deadlock detected`,
  `Lock wait timeout exceeded; try restarting transaction`,
  `fatal error: all goroutines are asleep - deadlock!`,
])('%s', (message) => {
  expect(verdict(message)).toBe('timing-deadlock 0.5');
});
