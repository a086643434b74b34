import { readFileSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { compareText, type ProcessResult, projectPath } from '@tewip/core';
import type { Attempt, Failure, TestCase } from '@tewip/importers';
import type { Results, Run } from '../frameworks/framework.ts';

/** A test's result as Tewip's own reporters write it. `file` is absolute. */
export type Result = Pick<TestCase, 'name' | 'suite' | 'file' | 'line' | 'durationMs' | 'failures' | 'skipReason'> & {
  status: Attempt['status'];
  /** One for each attempt before the last. */
  failedAttempts?: Failure[];
  outsideTest?: boolean;
  stdout?: string;
  stderr?: string;
};

/** A line of the results file. `all` comes last, and only if the runner got to its end. */
export type Entry = { soFar: Result } | { all: Result[] } | { leftEarly: string };

/** The values in a file with one on each line. A last line that was cut off is left out. */
export function readJsonLines<Value>(file: string): Value[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .slice(0, -1)
    .map((line): Value => JSON.parse(line));
}

function withoutColours({ message, stack, ...rest }: Failure): Failure {
  return {
    ...rest,
    message: stripVTControlCharacters(message),
    ...(stack && { stack: stripVTControlCharacters(stack) }),
  };
}

export function testCaseOf(result: Result, root: string): TestCase {
  const { failedAttempts = [], outsideTest, stdout = '', stderr = '', ...test } = result;
  const inProject = (path: string): string => (isAbsolute(path) ? (projectPath(root, path) ?? path) : path);
  const unexplained = test.status === 'failed' && test.failures.length === 0;
  const failures = unexplained ? [{ message: 'The runner gave no reason.' }] : test.failures.map(withoutColours);
  const earlier = failedAttempts.map((failure): Attempt => ({ status: 'failed', failures: [withoutColours(failure)] }));
  const flaked = test.status === 'passed' ? earlier.at(-1) : undefined;
  return {
    ...test,
    name: test.file?.endsWith(test.name) ? inProject(test.name) : test.name,
    ...(test.file && { file: inProject(test.file) }),
    status: flaked ? 'flaky' : test.status,
    failures: flaked?.failures ?? failures,
    attempts: [...earlier, { status: test.status, failures }],
    ...(outsideTest && { outsideTest }),
    output: { stdout, stderr },
    attachments: [],
  };
}

/** One cause may give the same error outside the tests many times. */
function withoutRepeats(results: readonly Result[]): Result[] {
  const keyOf = (result: Result): unknown =>
    result.outsideTest ? JSON.stringify([result.file, result.suite, result.name, result.failures]) : result;
  return [...new Map(results.map((result) => [keyOf(result), result])).values()];
}

export function failureOutsideTests(name: string, message: string, process: ProcessResult): TestCase {
  const stack = `${process.stdout.slice(-4000)}\n${process.stderr.slice(-4000)}`.trim();
  return testCaseOf({ name, suite: [], status: 'failed', failures: [{ message, stack }], outsideTest: true }, '');
}

/**
 * Reads what one of the reporters in `src/hooks` writes. `loadError` finds, in the output of a runner that stops
 * before its reporter starts, the error of a file that did not load.
 */
export function streamedResults(
  run: Run,
  loadError?: RegExp,
): { env: NodeJS.ProcessEnv; results(process: ProcessResult): Results; testsSoFar(): number; leftEarly(): boolean } {
  const file = join(run.scratch, 'results.jsonl');
  writeFileSync(file, '');
  return {
    env: { TEWIP_RESULTS: file },
    testsSoFar: () => readFileSync(file, 'utf8').match(/^\{"soFar"/gm)?.length ?? 0,
    leftEarly: () => readFileSync(file, 'utf8').includes('{"leftEarly"'),
    results(process) {
      const entries = readJsonLines<Entry>(file);
      const all = entries.findLast((entry) => 'all' in entry)?.all;
      const tests = withoutRepeats(all ?? entries.flatMap((entry) => ('soFar' in entry ? entry.soFar : [])))
        .map((result) => testCaseOf(result, run.root))
        .sort((a, b) => compareText(a.file ?? '', b.file ?? ''));
      const quitter = entries.find((entry) => 'leftEarly' in entry)?.leftEarly;
      if (quitter)
        return {
          tests,
          incomplete: `lost the results of ${projectPath(run.root, quitter)}, which ended the process`,
        };
      if (all) return { tests };
      const error =
        tests.length === 0 && process.exitCode > 0 && loadError?.exec(stripVTControlCharacters(process.stderr));
      if (error) return { tests: [failureOutsideTests('Loading the tests', error[0].replace(/^E? +/, ''), process)] };
      return { tests, incomplete: 'ended before it had reported all its tests' };
    },
  };
}
