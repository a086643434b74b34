import { stripVTControlCharacters } from 'node:util';
import { CONFIG_FILE, inert, type ProcessResult, shorten, splitLines } from '@tewip/core';
import type { Results, Run } from '../frameworks/framework.ts';
import type { SuiteRun } from '../suite.ts';
import { missingDependency } from './missing-dependency.ts';
import { failureOutsideTests } from './streamed.ts';

export type Ending = Pick<SuiteRun, 'outcome' | 'problem' | 'noneMatched' | 'tests'>;

/** Whether a shell found no such program. cmd.exe exits with 1 for that, and 9009 only from a batch file. */
function wasNotFound({ exitCode, stderr }: ProcessResult): boolean {
  if (process.platform !== 'win32') return exitCode === 127;
  return (
    exitCode === 9009 || (exitCode === 1 && stderr.includes('is not recognized as an internal or external command'))
  );
}

/** What pytest and unittest exit with when a filter leaves no test. */
const NO_TESTS_LEFT = 5;
const OUTPUT_LINES = 6;

/** The JVM's warnings about Maven itself, and the advice with which Maven ends each failure. */
const SAYS_NOTHING =
  /^(WARNING: |Picked up \w+_OPTIONS|\[(ERROR|INFO)\]( -+| -> \[Help.*| \[Help.*| To see the full stack.*| Re-run Maven.*| For more information.*)?$)/;

export function endOfOutput({ outcome, stdout, stderr }: ProcessResult): string[] {
  if (outcome === 'not-started') return [];
  const [ofStderr = [], ofStdout = []] = [stderr, stdout].map((text) =>
    splitLines(inert(text.trim().slice(-5000)))
      .map((line) => shorten(line))
      .filter((line) => line && !SAYS_NOTHING.test(line)),
  );
  return (ofStderr.length > 0 ? ofStderr : ofStdout).slice(-OUTPUT_LINES);
}

/** The line of its output that best says what went wrong. */
function complaintOf({ stdout, stderr }: ProcessResult): string {
  const lines = stripVTControlCharacters(`${stderr}\n${stdout}`)
    .split('\n')
    .filter((line) => /\w/.test(line));
  const afterHeading = lines.find((_, at) => lines[at - 1] === '* What went wrong:');
  const marked = lines.find((line) => /^\W*error\b.*[a-z]/i.test(line) && !/COMPILATION ERROR/.test(line));
  const likely = lines.find((line) => /error|not found|no tests?\b/i.test(line) && !line.startsWith('[INFO]'));
  const line = afterHeading ?? marked ?? likely ?? lines.at(-1) ?? '';
  // A line that ends in a colon leaves the cause to the next.
  return shorten(/:\s*$/.test(line) ? `${line} ${lines[lines.indexOf(line) + 1] ?? ''}` : line, 240);
}

function said(process: ProcessResult): string {
  return complaintOf(process) && ` It said: ${complaintOf(process).replace(/\.$/, '')}.`;
}

/** The ending of a command that did not start or ran out of time. */
function cutShort(command: string, process: ProcessResult, tests: Results['tests']): Ending | undefined {
  if (process.outcome === 'timed-out') {
    const problem = `\`${command}\` was stopped at the time limit. If it needs longer, raise timeoutSeconds in ${CONFIG_FILE}.`;
    return { outcome: 'timed-out', problem, tests };
  }
  if (process.outcome !== 'not-started' && (!wasNotFound(process) || tests.length > 0)) return undefined;
  const problem = `\`${command}\` could not start.${said(process)} Install what it needs, then try again.`;
  return { outcome: 'cannot-start', problem, tests };
}

/** Undefined if the step went well. */
export function endingOfStep(line: string, process: ProcessResult): Ending | undefined {
  if (process.exitCode === 0) return undefined;
  const failure = failureOutsideTests(line, complaintOf(process) || `It exited with ${process.exitCode}.`, process);
  return cutShort(line, process, []) ?? { outcome: 'finished', tests: [failure] };
}

export function endingOfTests(
  { root, suite, testName, tests: chosen }: Run,
  process: ProcessResult,
  { tests, incomplete }: Results,
): Ending {
  const { command } = suite;
  const early = cutShort(command, process, tests);
  if (early) return early;
  const missing = missingDependency(root, suite.dir, tests);
  if (missing) return { outcome: 'cannot-start', problem: missing, tests: [] };
  if ((testName || chosen) && tests.length === 0 && !incomplete && [0, NO_TESTS_LEFT].includes(process.exitCode)) {
    const problem = `\`${command}\` ran no test ${testName ? `whose name contains "${testName}"` : 'of those chosen'}.`;
    return { outcome: 'no-report', noneMatched: true, problem, tests };
  }
  if (incomplete || tests.length === 0) {
    const exit = process.outcome === 'killed' ? 'it was killed' : `exit code ${process.exitCode}`;
    const remedy = /^(script|configured)$/.test(suite.framework)
      ? `Give the command and the report that it writes under \`test\` in ${CONFIG_FILE}.`
      : 'Run it yourself to see why.';
    const problem = `\`${command}\` ${incomplete ?? 'found no tests'} (${exit}).${process.exitCode === 0 ? '' : said(process)} ${remedy}`;
    return { outcome: 'no-report', problem, tests };
  }
  if (process.exitCode === 0 || tests.some((test) => test.status === 'failed')) return { outcome: 'finished', tests };
  const message = `No test failed, but it exited with ${process.exitCode}.${said(process)}`;
  return { outcome: 'finished', tests: [...tests, failureOutsideTests(command, message, process)] };
}
