import type { ProcessResult } from '@tewip/core';
import type { TestCase } from '@tewip/importers';

/** A setting that leaves tests out in a way that `testFiles` cannot show. */
export type Filter = {
  /** The project path of the file that holds it. */
  file: string;
  /** Such as `-k not slow`. */
  setting: string;
};

/** A word of a shell command. `raw` is there when only the shell can tell its value: a glob, `$VAR` or `$(…)`. */
export type Word = { text: string; raw?: string };

/** How the project itself starts a suite. */
export type Launch = {
  /** Shell lines to run first, such as a build, each in its project folder. */
  before: { line: string; dir: string; env: Record<string, Word> }[];
  env: Record<string, Word>;
  /** The runner, with whatever wraps it. */
  program: Word[];
  args: Word[];
  /** The project path of the file that says so. */
  from?: string;
  stepsLeftOut: string[];
  /** For a configured suite: the reports that its command writes. */
  reports?: { tests?: string | undefined; coverage?: string | undefined };
};

export type Suite = {
  /** Such as `vitest` or `maven`; `configured`, or `script` for a test script with no known runner. */
  framework: string;
  /** A project path; '' for the root. */
  dir: string;
  configFile?: string;
  /** For display. */
  command: string;
  /** Project paths of what the runner would collect, given its configuration and arguments. Sorted. */
  testFiles: string[];
  filters: Filter[];
  warnings: string[];
  /** Browser tests that the project keeps out of its usual test command. */
  onRequest?: true;
  launch: Launch;
};

/** A test as any report gave it, also one from another machine. */
export type ChosenTest = {
  suite: readonly string[];
  name: string;
  file?: string | undefined;
  outsideTest?: boolean | undefined;
};

export type RunOptions = {
  /** Project paths of the files to measure. */
  coverage?: readonly string[] | undefined;
  /** Project paths of the test files to run, in place of all. */
  files?: readonly string[] | undefined;
  /** Runs only the tests whose name contains this text. */
  testName?: string | undefined;
  /** Runs these tests, and as few others as the runner allows. It stands in place of `files` and `testName`. */
  tests?: readonly ChosenTest[] | undefined;
  /** For the build steps and the tests together. Ten minutes unless given. */
  timeoutMs?: number | undefined;
  maxOutputBytes?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Gets a short line, such as "vitest run: 120 tests so far". */
  onProgress?: ((message: string) => void) | undefined;
};

export type SuiteCoverage = {
  /** The requested files in a language that this suite runs. One that is in neither list below was never loaded. */
  measurable: string[];
  /** File, to the line of a runnable unit, to its hits. A unit whose line is absent could not be measured. */
  lines: Map<string, Map<number, number>>;
  /** Files that may have run unseen. If one is in `lines` too, it has there only the lines that were seen to run. */
  unmeasured: { file: string; why: string }[];
};

export type SuiteRun = {
  suite: Suite;
  /** What ran, for display. */
  command: string;
  /** The suite's command and folder, for a finding to name what decided it. */
  source: string;
  process: ProcessResult;
  /** The last lines that it printed, which usually say why it ended. */
  endOfOutput: string[];
  /**
   * `finished`: `tests` is whole and not empty, and holds a failure if the runner exited with one.
   * `no-report`: it ended without reporting all its tests, or found none.
   */
  outcome: 'finished' | 'timed-out' | 'no-report' | 'cannot-start';
  /** Unless it finished: the cause and the remedy. */
  problem?: string;
  /** With `no-report`: the runner worked, and no test is among those that were chosen. */
  noneMatched?: true;
  /** `file` is a project path. Unless it finished, these are the results so far. */
  tests: TestCase[];
  /**
   * For each of `options.tests`, its own results: none if it did not run, and several if tests share its name.
   * For a failure outside the tests, those of its file, or of the whole run if it has no file.
   */
  chosen?: TestCase[][];
  stepsLeftOut: string[];
  /** There when `coverage` was asked for. */
  coverage?: SuiteCoverage;
};
