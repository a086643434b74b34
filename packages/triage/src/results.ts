import type { Finding, Tree } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import { failureDescriber } from './failure.ts';
import { findingOf, hasFailed } from './findings.ts';

/** A finding for each failed or flaky test, with the source of `tree` around it. `source` names the run or report. */
export function failureFindings(tests: readonly TestCase[], source: string, tree?: Tree): Finding[] {
  const failed = tests.filter(hasFailed);
  const describe = failureDescriber(failed.length > 0 ? tree : undefined);
  return failed.map((test) => findingOf(test, describe(test), source));
}
