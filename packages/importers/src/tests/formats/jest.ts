import type { JsonFormat } from '../../format.ts';
import { type Fields, fieldsOf, numberOf, recordsOf, stringOf, stringsOf } from '../../syntax/json.ts';
import { lineNumber, milliseconds } from '../../syntax/numbers.ts';
import type { TestCase } from '../model.ts';
import { plainText } from '../plain-text.ts';
import {
  anyFailed,
  attemptOf,
  failedRun,
  failureOutsideTests,
  outcomeReader,
  testCase,
  unrecordedAttempts,
} from '../test-case.ts';

const outcomeOf = outcomeReader({
  passed: ['passed'],
  failed: ['failed'],
  skipped: ['pending', 'skipped', 'todo', 'disabled', 'focused'],
});

const DID_NOT_RUN = '● Test suite failed to run';

function readTest(test: Fields, file: string | undefined): TestCase {
  const name = stringOf(test.title) ?? stringOf(test.fullName) ?? '';
  const outcome = outcomeOf(test.status, name);
  const messages = stringsOf(test.failureMessages);
  // Vitest leaves the errors of earlier attempts on a test that passed.
  const reasons = outcome === 'passed' && messages.length > 0 ? messages : stringsOf(test.retryReasons);
  const earlier = [
    ...unrecordedAttempts((numberOf(test.invocations) ?? 1) - 1 - reasons.length),
    ...reasons.map((stack) => attemptOf('failed', undefined, [{ stack }])),
  ];
  const last = attemptOf(
    outcome,
    milliseconds(numberOf(test.duration)),
    messages.map((stack) => ({ stack })),
  );
  const line = lineNumber(fieldsOf(test.location).line);
  return testCase({ name, suite: stringsOf(test.ancestorTitles).filter(Boolean), file, line }, [...earlier, last]);
}

function readFile(result: Fields): TestCase[] {
  const file = stringOf(result.name) ?? stringOf(result.testFilePath);
  const tests = recordsOf(result.assertionResults ?? result.testResults).map((test) => readTest(test, file));
  const message = plainText(stringOf(result.message ?? result.failureMessage));
  // Jest's message repeats the tests' failures, each under a bullet. Vitest's holds only the file's own error.
  const marked = message.indexOf(DID_NOT_RUN);
  const own = marked >= 0 ? message.slice(marked + DID_NOT_RUN.length) : message.includes('● ') ? '' : message;
  const failed = result.status === 'failed' || result.testExecError !== undefined;
  if (!failed || (!own && anyFailed(tests))) return tests;
  const stack = (own || message).replace(/^ {4}(?!at )/gm, '');
  const failure = stack ? { stack } : { message: 'The file failed outside its tests, as it does when a hook throws.' };
  return [...tests, failureOutsideTests({ name: file ?? 'A test file', suite: [], file }, failure)];
}

/** Jest's `--json`, and Vitest's `json` reporter, which follows it. */
export const jest: JsonFormat = {
  recognises(json) {
    const { testResults, numTotalTests } = fieldsOf(json);
    return (
      Array.isArray(testResults) && (numTotalTests !== undefined || 'assertionResults' in fieldsOf(testResults[0]))
    );
  },
  read(json) {
    const run = fieldsOf(json);
    const tests = recordsOf(run.testResults).flatMap(readFile);
    if (run.wasInterrupted === true) return { format: 'jest-json', tests, warnings: ['The run was interrupted.'] };
    if (run.success === false && tests.length > 0 && !anyFailed(tests))
      tests.push(failedRun('The runner says that the run failed, though no test did. Its own output says why.'));
    return { format: 'jest-json', tests };
  },
};
