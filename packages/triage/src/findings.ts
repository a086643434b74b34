import { type Finding, findingId, plural, type Status } from '@tewip/core';
import type { TestCase, Totals } from '@tewip/importers';
import type { DescribedFailure } from './failure.ts';

type FailureFinding = Finding & Pick<DescribedFailure, 'expected' | 'actual'> & { test: string };

export function hasFailed({ status }: TestCase): boolean {
  return status === 'failed' || status === 'flaky';
}

/** A failure as it is, with no diagnosis. `source` is the run or report that recorded the failure. */
export function findingOf(test: TestCase, failure: DescribedFailure, source: string): FailureFinding {
  const { name, file = '', at, evidence, expected, actual } = failure;
  const rule = test.status === 'flaky' ? 'flaky-test' : 'failing-test';
  const [message, next] =
    test.status === 'flaky'
      ? [`"${name}" failed, and then passed on a retry.`, 'Find what differs between the attempts.']
      : test.outsideTest
        ? [`The suite failed outside its tests: ${name}.`, 'Fix this first, as it may keep tests from running.']
        : [`"${name}" failed.`, 'Fix the code, or the test if it is wrong.'];
  return {
    id: findingId(rule, file, name),
    rule,
    level: test.status === 'flaky' ? 'advice' : 'blocking',
    message,
    ...(at && { at }),
    evidence,
    next,
    decidedBy: { layer: 'run', name: source },
    test: name,
    expected,
    actual,
  };
}

/** "2 failed, 40 passed". */
export function countsOf({ failed, passed, flaky, skipped }: Totals): string {
  return Object.entries({ failed, passed, flaky, skipped })
    .filter(([, count]) => count > 0)
    .map(([status, count]) => plural(count, status, status))
    .join(', ');
}

export function statusOf({ failed, passed, flaky }: Totals, isWhole: boolean): Status {
  if (failed > 0) return 'fail';
  return isWhole && passed + flaky > 0 ? 'pass' : 'cannot-tell';
}
