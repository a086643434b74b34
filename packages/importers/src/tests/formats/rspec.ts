import type { JsonFormat } from '../../format.ts';
import { type Fields, fieldsOf, numberOf, recordsOf, stringOf, stringsOf } from '../../syntax/json.ts';
import { lineNumber, milliseconds } from '../../syntax/numbers.ts';
import type { TestCase } from '../model.ts';
import { attemptOf, failedRun, failureOutsideTests, outcomeReader, suiteBefore, testCase } from '../test-case.ts';
import { unlistedFailures } from '../unlisted-failures.ts';

const outcomeOf = outcomeReader({ passed: ['passed'], failed: ['failed'], skipped: ['pending'] });

function readExample(example: Fields): TestCase {
  const name = stringOf(example.description) ?? '';
  const exception = fieldsOf(example.exception);
  const failure = {
    type: stringOf(exception.class),
    message: stringOf(exception.message),
    stack: stringsOf(exception.backtrace).join('\n'),
  };
  return testCase(
    {
      name,
      suite: suiteBefore(name, stringOf(example.full_description)),
      file: stringOf(example.file_path),
      line: lineNumber(example.line_number),
      skipReason: stringOf(example.pending_message),
    },
    [attemptOf(outcomeOf(example.status, name), milliseconds(numberOf(example.run_time), 1000), [failure])],
  );
}

/** These errors are counted in the summary, and told only among the run's messages. */
function errorsOutsideExamples(messages: readonly string[]): TestCase[] {
  const errors = messages.filter((message) => /error occurred|was raised/.test(message));
  if (errors.length === 0) return [failedRun(messages.join('\n') || 'An error occurred outside of the examples.')];
  return errors.map((message) => {
    const file = /error occurred while loading (\S+)\.(?:$| - )/m.exec(message)?.[1];
    const failure = { message: message.split(/^# /m)[0], stack: message };
    return failureOutsideTests({ name: file ?? 'The test run', suite: [], file }, failure);
  });
}

export const rspec: JsonFormat = {
  recognises: (json) => Array.isArray(fieldsOf(json).examples) && 'example_count' in fieldsOf(fieldsOf(json).summary),
  read(json) {
    const run = fieldsOf(json);
    const { errors_outside_of_examples_count: errors, failure_count: failures } = fieldsOf(run.summary);
    const tests = [
      ...recordsOf(run.examples).map(readExample),
      ...(Number(errors) > 0 ? errorsOutsideExamples(stringsOf(run.messages)) : []),
    ];
    return { format: 'rspec-json', tests, warnings: unlistedFailures(failures, tests) };
  },
};
