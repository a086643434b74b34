import { expect, test } from 'vitest';
import { diagnose, verdict } from '../../test/incident.ts';

test.each([
  `Test timeout of 4000ms exceeded.`,
  `Test timed out in 5000ms.`,
  `thrown: "Exceeded timeout of 5000 ms for a test.`,
  `Timeout of 2000ms exceeded. For async tests and hooks`,
  `Error: Timeout - Async function did not complete within 5000ms`,
  `Failed: Timeout >3.0s`,
  `panic: test timed out after 10m0s`,
  `org.junit.runners.model.TestTimedOutException`,
])('%s', (message) => {
  expect(verdict(message)).toBe('timing-timeout 0.6');
});

test.each([
  "locator.click: Timeout 500ms exceeded.\nCall log:\n  - waiting for getByText('Pay')",
  { message: "Timed out retrying after 4000ms: expected 'a' to equal 'b'", expected: "'b'", actual: "'a'" },
  'setTimeout is not defined',
])('a wait in vain is no time-out (%#)', (error) => {
  expect(diagnose(error).category).not.toBe('TIMING');
});
