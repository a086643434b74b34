import { posix } from 'node:path';
import { type Fields, fieldsOf, numberOf, recordsOf, stringOf } from '../../syntax/json.ts';
import { lineNumber, milliseconds } from '../../syntax/numbers.ts';
import { attachmentsIn } from '../attachments.ts';
import type { Attempt, Failure, TestCase, TestReport } from '../model.ts';
import { attemptOf, failureOutsideTests, outcomeReader, testCase } from '../test-case.ts';

/** A test as the JSON reporter gives it. Blob reports are brought to the same shape. */
export type PlaywrightTest = { title: string; suite: string[]; location: Fields; test: Fields; results: Fields[] };

const outcomeOf = outcomeReader({
  passed: ['passed'],
  failed: ['failed', 'timedOut'],
  skipped: ['skipped', 'interrupted'],
});

function failureIn(error: Fields): Partial<Failure> {
  const message = stringOf(error.message) ?? stringOf(error.value);
  // The JSON reporter's list of errors has the whole account in `message`.
  return error.stack === undefined ? { stack: message } : { message, stack: stringOf(error.stack) };
}

function attemptIn(result: Fields, { title, test }: PlaywrightTest): Attempt {
  const durationMs = milliseconds(numberOf(result.duration));
  const outcome = outcomeOf(result.status, title);
  if (outcome === 'skipped') return attemptOf(outcome, durationMs);
  if (result.status === (test.expectedStatus ?? 'passed')) return attemptOf('passed', durationMs);
  if (outcome === 'passed') return attemptOf('failed', durationMs, [{ message: 'Expected to fail, but passed.' }]);
  const errors = recordsOf(result.errors);
  return attemptOf(
    'failed',
    durationMs,
    (result.error ? [fieldsOf(result.error), ...errors.slice(1)] : errors).map(failureIn),
  );
}

function textOf(chunks: readonly Fields[]): string {
  return chunks
    .map(({ text, buffer }) => stringOf(text) ?? Buffer.from(stringOf(buffer) ?? '', 'base64').toString())
    .join('');
}

/** Files are named from the configuration's `rootDir`, which is often not the project's root. */
export function readTest(given: PlaywrightTest, rootDir: unknown): TestCase {
  const { title, suite, location, test, results } = given;
  const file = stringOf(location.file)?.replaceAll('\\', '/');
  const skip = recordsOf(test.annotations).find(({ type }) => type === 'skip' || type === 'fixme');
  return testCase(
    {
      name: title,
      suite,
      file: file && posix.join(stringOf(rootDir)?.replaceAll('\\', '/') ?? '', file),
      line: lineNumber(location.line),
      skipReason: stringOf(skip?.description),
      stdout: textOf(results.flatMap((result) => recordsOf(result.stdout))),
      stderr: textOf(results.flatMap((result) => recordsOf(result.stderr))),
      attachments: results.flatMap((result) => attachmentsIn(result.attachments)),
    },
    results.map((result) => attemptIn(result, given)),
  );
}

export function readRunError(error: Fields): TestCase {
  const { file, line } = fieldsOf(error.location);
  const description = {
    name: stringOf(file) ?? 'The test run',
    suite: [],
    file: stringOf(file),
    line: lineNumber(line),
  };
  return failureOutsideTests(description, failureIn(error));
}

export const INTERRUPTED = 'The run was interrupted.';

export function shardIn({ shard }: Fields): TestReport['shard'] {
  const { current, total } = fieldsOf(shard);
  return typeof current === 'number' && typeof total === 'number' ? { current, total } : undefined;
}
