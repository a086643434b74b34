import { addTo } from '@tewip/core';
import type { JsonFormat } from '../../format.ts';
import { type Fields, fieldsOf, isFields, numberOf, printed, recordsOf, stringOf } from '../../syntax/json.ts';
import { milliseconds } from '../../syntax/numbers.ts';
import type { TestCase } from '../model.ts';
import { attemptOf, type Outcome, suiteBefore, testCase, unrecordedAttempts } from '../test-case.ts';

function readTest(test: Fields, outcome: Outcome): TestCase {
  const name = stringOf(test.title) ?? '';
  const error = fieldsOf(test.err);
  const failure = {
    type: stringOf(error.name),
    message: stringOf(error.message),
    stack: stringOf(error.stack),
    expected: printed(error.expected),
    actual: printed(error.actual),
  };
  return testCase(
    {
      name,
      suite: suiteBefore(name, stringOf(test.fullTitle)),
      file: stringOf(test.file),
      outsideTest: /^"(?:before|after) (?:all|each)" hook|^Uncaught error outside test suite/.test(name),
    },
    [
      ...unrecordedAttempts(numberOf(test.currentRetry)),
      attemptOf(outcome, milliseconds(numberOf(test.duration)), [failure]),
    ],
  );
}

export const mocha: JsonFormat = {
  recognises(json) {
    const { stats, tests, failures } = fieldsOf(json);
    return isFields(stats) && Array.isArray(tests) && Array.isArray(failures);
  },
  read(json) {
    const run = fieldsOf(json);
    const keyOf = (test: Fields): string => JSON.stringify([test.file, test.fullTitle, test.speed, test.err]);
    // `tests` has the order and the other lists the outcome. A failed hook is only in `failures`.
    const unclaimed = new Map<string, { test: Fields; outcome: Outcome }[]>();
    const lists = { failed: run.failures, passed: run.passes, skipped: run.pending };
    for (const outcome of ['failed', 'passed', 'skipped'] as const) {
      for (const test of recordsOf(lists[outcome])) addTo(unclaimed, keyOf(test), { test, outcome });
    }
    const listed = recordsOf(run.tests).flatMap((test) => unclaimed.get(keyOf(test))?.shift() ?? []);
    const results = [...listed, ...[...unclaimed.values()].flat()];
    return { format: 'mocha-json', tests: results.map(({ test, outcome }) => readTest(test, outcome)) };
  },
};
