import { plural } from '@tewip/core';
import type { TestCase } from './model.ts';

/** Counts come from the cases. But a header that knows of failures, over cases that show none, is not a clean run. */
export function unlistedFailures(claimed: unknown, tests: readonly TestCase[], header = 'The header'): string[] {
  const count = Number(claimed);
  if (!(count > 0) || tests.some((test) => test.failures.length > 0)) return [];
  return [`${header} counts ${plural(count, 'failure')}, but no failed test is listed.`];
}
