import { shorten } from '@tewip/core';
import { malformed } from '../refusal.ts';
import { milliseconds } from '../syntax/numbers.ts';
import { failureOf } from './failure.ts';
import type { Attachment, Attempt, Failure, TestCase } from './model.ts';
import { plainText } from './plain-text.ts';

export type Outcome = Attempt['status'];

export type Description = Pick<TestCase, 'name' | 'suite' | 'file' | 'line' | 'skipReason'> & {
  outsideTest?: boolean;
  stdout?: string;
  stderr?: string;
  attachments?: Attachment[];
};

/** Looks a runner's word up, in any letter case. One that is not listed is refused, as a guess could hide a failure. */
export function outcomeReader(words: Record<Outcome, string[]>): (word: unknown, test: string) => Outcome {
  const outcomes = new Map<string, Outcome>();
  for (const outcome of ['passed', 'failed', 'skipped'] as const)
    for (const word of words[outcome]) outcomes.set(word.toLowerCase(), outcome);
  return (word, test) => {
    const outcome = outcomes.get(String(word).trim().toLowerCase());
    if (outcome) return outcome;
    const status = word === undefined ? 'no status' : `the unknown status ${shorten(JSON.stringify(word), 40)}`;
    throw malformed(`the test "${shorten(test, 80)}" has ${status}`);
  };
}

/** `failures` count only if the attempt failed. */
export function attemptOf(status: Outcome, durationMs?: number, failures: Partial<Failure>[] = []): Attempt {
  const kept = status === 'failed' ? (failures.length > 0 ? failures : [{}]).map(failureOf) : [];
  return durationMs === undefined ? { status, failures: kept } : { status, durationMs, failures: kept };
}

const MAX_UNRECORDED_ATTEMPTS = 100;

/** Stands for the earlier attempts of a runner that only counts them. */
export function unrecordedAttempts(count: number | undefined): Attempt[] {
  const length = Math.min(count ?? 0, MAX_UNRECORDED_ATTEMPTS);
  return Array.from({ length }, () =>
    attemptOf('failed', undefined, [{ message: 'Failed and was retried; the report does not say why.' }]),
  );
}

export function sumOf(durations: readonly (number | undefined)[]): number | undefined {
  let sum: number | undefined;
  for (const duration of durations) if (duration !== undefined) sum = (sum ?? 0) + duration;
  return milliseconds(sum);
}

/** With no attempts, the test never ran. */
export function testCase(description: Description, attempts: Attempt[]): TestCase {
  const lastRun = attempts.findLast((attempt) => attempt.status !== 'skipped');
  const lastFailed = attempts.findLast((attempt) => attempt.status === 'failed');
  const test: TestCase = {
    name: description.name,
    suite: description.suite,
    status: lastFailed && lastRun !== lastFailed ? 'flaky' : (lastRun?.status ?? 'skipped'),
    failures: (lastFailed ?? lastRun)?.failures ?? [],
    attempts: attempts.length > 0 ? attempts : [attemptOf('skipped')],
    output: { stdout: plainText(description.stdout), stderr: plainText(description.stderr) },
    attachments: description.attachments ?? [],
  };
  const durationMs = sumOf(attempts.map((attempt) => attempt.durationMs));
  if (durationMs !== undefined) test.durationMs = durationMs;
  if (description.file) test.file = description.file;
  if (description.line !== undefined) test.line = description.line;
  if (description.outsideTest && lastFailed) test.outsideTest = true;
  const skipReason = test.status === 'skipped' && plainText(description.skipReason);
  if (skipReason) test.skipReason = skipReason;
  return test;
}

export function failureOutsideTests(description: Description, ...failures: Partial<Failure>[]): TestCase {
  return testCase({ ...description, outsideTest: true }, [attemptOf('failed', undefined, failures)]);
}

export function anyFailed(tests: readonly TestCase[]): boolean {
  return tests.some((test) => test.status === 'failed');
}

/** For a runner that says the run failed where no test did. */
export function failedRun(message: string): TestCase {
  return failureOutsideTests({ name: 'The test run', suite: [] }, { message });
}

/** The names that are there. */
export function namesOf(...names: (string | undefined)[]): string[] {
  return names.filter((name): name is string => Boolean(name));
}

/** "cart adds an item", less the title "adds an item", is the suite "cart". */
export function suiteBefore(title: string, fullTitle: string | undefined): string[] {
  return fullTitle?.endsWith(title) ? namesOf(fullTitle.slice(0, fullTitle.length - title.length).trim()) : [];
}

/** "Shop.CartTests.Adds" in the class "Shop.CartTests" is "Adds". */
export function nameWithin(className: string | undefined, name: string): string {
  return className && name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name;
}
