import type { ProcessResult, Tree } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import type { Address, Addresser } from '../choice/address.ts';
import type { Meter } from '../coverage/meter.ts';
import type { Argument, Flags } from '../launch/arguments.ts';
import type { Filter, Launch, Suite } from '../suite.ts';

/** Where and how a runner would be started. */
export type Place = { tree: Tree; dir: string; launch: Launch; args: Argument[] };

export type Collected = {
  /** Project paths. */
  testFiles: string[];
  configFile?: string | undefined;
  /** Those of its configuration. The ones on its command line are found from `filterFlags`. */
  filters?: Filter[];
  warnings?: string[];
};

/** One run that is about to start. */
export type Run = {
  root: string;
  cwd: string;
  suite: Suite;
  /** A temporary folder, for everything that the run writes. */
  scratch: string;
  /** The whole environment, with the script's own variables. */
  env: NodeJS.ProcessEnv;
  program: string[];
  args: Argument[];
  /** Absolute paths of the chosen test files. */
  files: string[] | undefined;
  /** The same as project paths. */
  chosenFiles: string[] | undefined;
  testName: string | undefined;
  tests: Address[] | undefined;
  /** Takes a project path. */
  read(path: string): string | undefined;
  /** Project paths of the files to measure. */
  wanted: string[];
};

/** `incomplete` says why `tests` are not all of them. */
export type Results = { tests: TestCase[]; incomplete?: string | undefined };

export type Invocation = {
  command: string[];
  env?: NodeJS.ProcessEnv;
  onStdout?: (chunk: Buffer) => void;
  /** Called when the process has ended, in whatever way. */
  results(process: ProcessResult): Results | Promise<Results>;
  testsSoFar?(): number;
};

/** How to run a suite. `prepare` throws a TewipError if it cannot start. */
export type Driver = {
  name: string;
  flags: Flags;
  prepare(run: Run): Invocation | Promise<Invocation>;
  /** There if it can run chosen files and tests. */
  address?: Addresser;
  /** Whether its meter can see a file of this kind run. */
  measures?(file: string, suite: Suite): boolean;
  meter?(run: Run): Meter;
};

/** A driver that can also be found in a project. */
export type Framework = Driver & {
  /** The folders that use it although no script says so, and its command there. */
  homes(tree: Tree): string[];
  defaultCommand(tree: Tree, dir: string): string;
  /** Its tests need a browser or a server, so it is not run unasked beside another suite. */
  needsServices?: true;
  /** If these words start it, how many of them name the program. `read` takes a path as the command gives it. */
  recognise(words: readonly string[], read: (path: string) => string | undefined): number | undefined;
  /** The options that leave tests out in ways that `collect` does not follow. */
  filterFlags: readonly string[];
  collect(place: Place): Collected;
  address: Addresser;
};
