import type { JsonFormat } from '../../format.ts';
import { type Fields, fieldsOf, isFields, numberOf, recordsOf, stringOf, stringsOf } from '../../syntax/json.ts';
import { lineNumber, milliseconds } from '../../syntax/numbers.ts';
import { attachmentsIn } from '../attachments.ts';
import type { Attempt, TestCase } from '../model.ts';
import { attemptOf, namesOf, outcomeReader, testCase, unrecordedAttempts } from '../test-case.ts';
import { unlistedFailures } from '../unlisted-failures.ts';

const outcomeOf = outcomeReader({ passed: ['passed'], failed: ['failed'], skipped: ['skipped', 'pending', 'other'] });

function attemptIn(result: Fields, name: string): Attempt {
  const failure = { message: stringOf(result.message), stack: stringOf(result.trace) };
  return attemptOf(outcomeOf(result.status, name), milliseconds(numberOf(result.duration)), [failure]);
}

function readTest(test: Fields): TestCase {
  const name = stringOf(test.name) ?? '';
  const last = attemptIn(test, name);
  const retries = last.status === 'skipped' ? 0 : numberOf(test.retries) || (test.flaky === true ? 1 : 0);
  // Some producers list the last attempt among the retries, and some do not.
  const recorded = recordsOf(test.retryAttempts)
    .map((attempt) => attemptIn(attempt, name))
    .filter((attempt) => attempt.status === 'failed')
    .slice(0, retries || undefined);
  return testCase(
    {
      name,
      suite: Array.isArray(test.suite) ? stringsOf(test.suite) : namesOf(...(stringOf(test.suite)?.split(' > ') ?? [])),
      file: stringOf(test.filePath),
      line: lineNumber(test.line),
      skipReason: stringOf(test.message),
      stdout: stringsOf(test.stdout).join('\n'),
      stderr: stringsOf(test.stderr).join('\n'),
      attachments: attachmentsIn(test.attachments),
    },
    [...unrecordedAttempts(retries - recorded.length), ...recorded, last],
  );
}

export const ctrf: JsonFormat = {
  recognises(json) {
    const { tests, tool, summary } = fieldsOf(fieldsOf(json).results);
    return Array.isArray(tests) && (isFields(tool) || isFields(summary));
  },
  read(json) {
    const results = fieldsOf(fieldsOf(json).results);
    const tests = recordsOf(results.tests).map(readTest);
    return { format: 'ctrf', tests, warnings: unlistedFailures(fieldsOf(results.summary).failed, tests) };
  },
};
