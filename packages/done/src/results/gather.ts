import { type Change, type Config, type Context, listSome, TewipError } from '@tewip/core';
import type { ScratchCopy } from '@tewip/runner';
import { bearsOnTests } from '@tewip/source';
import { recordedResults } from './from-history.ts';
import { joinResults, type Results, withoutResults } from './results.ts';

export type Sources = {
  /** Runs the project's suites and collects their coverage. Without it nothing is executed. */
  run?: boolean | undefined;
  /** With `run`: leaves out the tests that could not notice the change. */
  pick?: boolean | undefined;
  /** Files, folders or globs of test results. */
  reports?: readonly string[] | undefined;
  /** The same of coverage reports. Without any, they are looked for in their usual places. */
  coverage?: readonly string[] | undefined;
  /** With `run`: runs each suite somewhere else that has the same files, such as in a scratch copy. */
  runner?: ScratchCopy['run'] | undefined;
  /** For each suite. */
  timeoutMs?: number | undefined;
};

/** Runs and reads what the caller asked for. `measure` are the files whose lines matter. */
export async function gatherResults(
  change: Change,
  config: Config,
  measure: readonly string[],
  { run, reports = [], coverage = [], cwd = process.cwd(), ...options }: Sources & Context,
): Promise<Results> {
  if (options.pick && !run)
    throw new TewipError('BAD_INPUT', '--pick chooses the tests that --run runs.', 'Add --run.');
  const different = change.differentOnDisk.filter((file) => bearsOnTests(change, file));
  if (different.length > 0 && (run || reports.length > 0)) {
    return withoutResults('run', 'git', {
      rule: 'other-code-on-disk',
      message: `The files here are not those of ${change.head?.slice(0, 7)}, so results from here are not of this change.`,
      output: [`different: ${listSome(different, 5)}`],
      next: `Check that commit out with nothing uncommitted, or judge what is here with \`--diff ${change.baseName}\`.`,
    });
  }
  const all: Results[] = [];
  if (run) all.push(await (await import('./from-run.ts')).runSuites(change, { ...options, config, measure }));
  else if (reports.length === 0 && different.length === 0) all.push(...recordedResults(change));
  const isMeasured = (file: string): boolean =>
    joinResults(all).coverage.some((of) => of(file) !== undefined && of(file)?.unsure === undefined);
  const unmeasured = measure.filter((file) => !isMeasured(file));
  if (different.length === 0 && reports.length + coverage.length + unmeasured.length > 0) {
    all.push(await (await import('./from-reports.ts')).readResults(change, { cwd, reports, coverage, unmeasured }));
  }
  return joinResults(all);
}
