import { existsSync, mkdtempSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  compareText,
  decodeText,
  type ProcessOptions,
  type ProcessResult,
  plural,
  runProcess,
  TewipError,
} from '@tewip/core';
import { addressesIn, narrowedTo, resultsOfEach, wasAskedFor } from './choice/choose.ts';
import { fitted } from './choice/command-length.ts';
import { coverageOf, type Meter } from './coverage/meter.ts';
import type { Driver, Invocation, Results, Run } from './frameworks/framework.ts';
import { DRIVERS } from './frameworks/list.ts';
import { parseArguments } from './launch/arguments.ts';
import { environmentAt, expandWords } from './launch/environment.ts';
import { inShell } from './launch/shell.ts';
import { type Ending, endingOfStep, endingOfTests, endOfOutput } from './results/outcome.ts';
import { discard } from './scratch/discard.ts';
import type { RunOptions, Suite, SuiteRun } from './suite.ts';

const DEFAULT_TIMEOUT_MS = 10 * 60 * 1000;
const PROGRESS_EVERY_MS = 1000;

type Start = (command: string[], options: Pick<ProcessOptions, 'cwd' | 'env' | 'onStdout'>) => Promise<ProcessResult>;
type Plan = Omit<Run, 'env' | 'program' | 'args'>;
type Attempt = Ending & { command: string; process: ProcessResult; meter?: Meter | undefined };

/** Whether its command can be told which tests to run. A script or a configured command runs whole. */
export function canBeNarrowed(suite: Suite): boolean {
  return DRIVERS.some(({ name, address }) => name === suite.framework && address !== undefined);
}

function driverOf(suite: Suite, options: RunOptions): Driver {
  const driver = DRIVERS.find((each) => each.name === suite.framework);
  if (!driver)
    throw new TewipError('UNKNOWN_FRAMEWORK', `Tewip cannot run ${suite.framework}.`, 'Give a suite from findSuites.');
  if (!canBeNarrowed(suite) && (options.files || options.testName)) {
    throw new TewipError(
      'CANNOT_NARROW',
      `Tewip cannot tell \`${suite.command}\` which tests to run.`,
      'Run all of it.',
    );
  }
  if (options.files?.length === 0)
    throw new TewipError('NO_FILES', 'The list of test files is empty.', 'Leave it out to run all.');
  if (options.tests?.length === 0)
    throw new TewipError('NO_TESTS', 'The list of tests is empty.', 'Leave it out to run all.');
  return driver;
}

async function runBuildSteps({ root, suite }: Plan, start: Start, options: RunOptions): Promise<Attempt | undefined> {
  for (const { line, dir, env } of suite.launch.before) {
    options.onProgress?.(line);
    const cwd = join(root, dir);
    const process = await start(inShell(line), { cwd, env: await environmentAt(cwd, env) });
    const ending = endingOfStep(line, process);
    if (ending) return { ...ending, command: line, process };
  }
  return undefined;
}

async function resultsOf(invocation: Invocation, process: ProcessResult): Promise<Results> {
  try {
    return await invocation.results(process);
  } catch (error) {
    if (!(error instanceof TewipError) || error.code === 'RUNNER_MISSING') throw error;
    return { tests: [], incomplete: `left no report that can be used: ${error.message.replace(/\.$/, '')}` };
  }
}

async function runTests(driver: Driver, plan: Plan, start: Start, options: RunOptions): Promise<Attempt> {
  const { command, launch } = plan.suite;
  const shell = { cwd: plan.cwd, env: await environmentAt(plan.cwd, launch.env) };
  const args = parseArguments(await expandWords(launch.args, shell), driver.flags);
  const run: Run = { ...plan, ...shell, program: await expandWords(launch.program, shell), args };
  let progress: NodeJS.Timeout | undefined;
  try {
    const invocation = await driver.prepare(run);
    const meter = run.wanted.length > 0 ? driver.meter?.(run) : undefined;
    const env = { ...run.env, ...invocation.env };
    options.onProgress?.(command);
    progress = setInterval(() => {
      const count = options.onProgress && invocation.testsSoFar?.();
      if (count) options.onProgress?.(`${command}: ${plural(count, 'test')} so far`);
    }, PROGRESS_EVERY_MS);
    const process = await start(invocation.command, {
      cwd: run.cwd,
      env: { ...env, ...meter?.env?.(env) },
      onStdout: invocation.onStdout,
    });
    const results = await resultsOf(invocation, process);
    return {
      ...endingOfTests(run, process, {
        ...results,
        tests: results.tests.filter(wasAskedFor(run, driver)),
      }),
      command,
      process,
      meter,
    };
  } catch (error) {
    if (!(error instanceof TewipError)) throw error;
    const problem = error.message;
    const process: ProcessResult = {
      outcome: 'not-started',
      exitCode: -1,
      stdout: '',
      stderr: problem,
      truncated: false,
      durationMs: 0,
    };
    return { outcome: 'cannot-start', problem, tests: [], command, process };
  } finally {
    clearInterval(progress);
  }
}

/** Reads without listing the project, which a scratch copy outside git makes slow. */
function readerOf(root: string): Run['read'] {
  const texts = new Map<string, string | undefined>();
  return (file) => {
    const path = join(root, file);
    if (!texts.has(file))
      texts.set(file, existsSync(path) && statSync(path).isFile() ? decodeText(readFileSync(path)) : undefined);
    return texts.get(file);
  };
}

/** Why the lines that were not seen to run may run in a whole run. */
function doubtAbout({ outcome, tests }: Ending): string | undefined {
  if (outcome !== 'finished') return 'the tests did not finish';
  return tests.some((test) => test.outsideTest)
    ? 'a failure outside the tests may have kept some from running'
    : undefined;
}

/** Runs a suite's build steps, then its runner. Whatever the project does is an outcome; only an abort rejects. */
export async function runSuite(root: string, suite: Suite, options: RunOptions = {}): Promise<SuiteRun> {
  const driver = driverOf(suite, options);
  const { signal, maxOutputBytes, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const deadline = performance.now() + timeoutMs;
  const start: Start = ([program = '', ...args], more) =>
    runProcess(program, args, {
      ...more,
      signal,
      maxOutputBytes,
      timeoutMs: Math.max(1, deadline - performance.now()),
    });

  const realRoot = realpathSync.native(root);
  const cwd = join(realRoot, suite.dir);
  const wanted = [...new Set(options.coverage)].filter(
    (file) => driver.measures?.(file, suite) && existsSync(join(realRoot, file)),
  );
  const read = readerOf(realRoot);
  const addressOf = addressesIn(driver, suite, read);
  const { files, tests, testName } = options.tests
    ? { ...narrowedTo(options.tests, addressOf), testName: undefined }
    : { ...options, tests: undefined };

  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'tewip-run-')));
  const plan: Plan = {
    root: realRoot,
    cwd,
    suite,
    scratch,
    read,
    ...fitted({ files: files?.map((file) => join(realRoot, file)), chosenFiles: files && [...files], tests }),
    testName,
    wanted: wanted.sort(compareText),
  };
  try {
    const { meter, ...attempt } =
      (await runBuildSteps(plan, start, options)) ?? (await runTests(driver, plan, start, options));
    const chosen = options.tests && resultsOfEach(options.tests, attempt.tests, addressOf);
    const coverage =
      options.coverage && (await coverageOf(wanted, meter && (() => meter.read(attempt.tests)), doubtAbout(attempt)));
    return {
      suite,
      ...attempt,
      ...(chosen && { chosen }),
      source: suite.dir ? `${suite.command} (in ${suite.dir})` : suite.command,
      endOfOutput: endOfOutput(attempt.process),
      stepsLeftOut: suite.launch.stepsLeftOut,
      ...(coverage && { coverage }),
    };
  } finally {
    discard(scratch);
  }
}
