import {
  type Context,
  type Finding,
  findingId,
  globMatcher,
  isWithin,
  listSome,
  type NotChecked,
  plural,
  type Report,
  readChange,
  TewipError,
  withDistinctIds,
} from '@tewip/core';
import { type TestCase, type Totals, totalsOf } from '@tewip/importers';
import { findSuites, runSuite, type SuiteRun } from '@tewip/runner';
import { roleOf } from '@tewip/source';
import type { CoverageFigures } from './coverage-data.ts';
import { findingOfJudged } from './diagnosis/finding.ts';
import { beforeRun } from './diagnosis/own-run.ts';
import { chosenOnRequest, frameworkOf, NO_SUITE } from './discover.ts';
import { type DescribedFailure, nameOf } from './failure.ts';
import { countsOf, statusOf } from './findings.ts';
import { type Chosen, readTarget, type Target } from './project.ts';
import { coverageOfRuns } from './run-coverage.ts';

export type RunOptions = Context & {
  /** A test file or a folder. By default, the suites under `cwd`. */
  target?: string | undefined;
  /** Runs only the tests whose name contains this text. */
  testName?: string | undefined;
  /** For each suite. It overrides the project's configuration, which overrides `defaultTimeoutMs`. */
  timeoutMs?: number | undefined;
  defaultTimeoutMs?: number | undefined;
  /** For each stream of each suite. 1 MiB unless given. */
  maxOutputBytes?: number | undefined;
  /** Measures which lines of the project's source run. */
  coverage?: boolean | undefined;
  /** Leaves out the tests that could not notice the change: `diff`, or all since the default branch. */
  pick?: boolean | undefined;
  diff?: string | undefined;
  /** A line for the shell to run in place of the project's suites, and the report that it writes, if one is needed. */
  command?: string | undefined;
  report?: string | undefined;
};

export type RunData = {
  framework: string;
  command: string;
  durationMs: number;
  stdout: string;
  stderr: string;
  /** `exitCode` is the first that is not 0, and -1 for a suite that did not end by itself. */
  summary: Totals & { exitCode: number; timedOut: boolean };
  testResults: (Pick<TestCase, 'file' | 'name' | 'status' | 'durationMs'> & { error?: string | undefined })[];
  failures: Omit<DescribedFailure, 'evidence' | 'frames'>[];
  coverage?: CoverageFigures | undefined;
};

function unfinished(run: SuiteRun): Finding {
  return {
    id: findingId(run.outcome, run.source),
    rule: run.outcome,
    level: 'blocking',
    message: run.problem ?? 'The suite did not finish.',
    evidence: run.endOfOutput,
    ...(run.outcome === 'timed-out' && { next: '`--timeout-ms` sets the limit for one run.' }),
    decidedBy: { layer: 'run', name: run.source },
  };
}

function summaryOf(totals: Totals, runs: readonly SuiteRun[], durationMs: number): string {
  const stopped = runs.find(({ outcome }) => outcome !== 'finished')?.outcome;
  const counted = `${plural(totals.total, 'test')} in ${(durationMs / 1000).toFixed(1)} s`;
  const results = totals.total > 0 ? `${counted}: ${countsOf(totals)}.` : 'No test reported a result.';
  if (!stopped) return results;
  return `${stopped === 'timed-out' ? 'The time ran out' : 'The run is incomplete'}. ${results}`;
}

/** The suites to run, and those that are left out although the target holds them. */
function suitesToRun(
  found: Target,
  { target, cwd, testName }: RunOptions,
): { chosen: Chosen[]; notChecked: NotChecked[] } {
  const onRequest = chosenOnRequest(found);
  const all = target && found.chosen.length === 0 ? onRequest : found.chosen;
  if (all.length === 0) {
    throw target
      ? new TewipError(
          'NO_TESTS',
          `No suite has test files at ${target}.`,
          '`tewip discover` lists those that it finds.',
        )
      : new TewipError('NO_SUITE', `There is nothing to run in ${cwd}.`, NO_SUITE);
  }
  const narrowable = all.filter(({ suite }) => !testName || !/^(script|configured)$/.test(suite.framework));
  const chosen = narrowable.length > 0 ? narrowable : all;
  const notChecked = [...all, ...onRequest]
    .filter((each) => !chosen.includes(each))
    .map(({ suite }) => ({
      what: `\`${suite.command}\`${suite.dir && ` in ${suite.dir}`}`,
      why: suite.onRequest
        ? 'the test script does not start it. Name its folder to run it'
        : 'it cannot run chosen tests',
    }));
  return { chosen, notChecked };
}

async function pickedAmong(planned: readonly Chosen[], { config }: Target, { pick, diff, cwd = '.' }: RunOptions) {
  if (!pick && diff !== undefined)
    throw new TewipError('BAD_INPUT', '--diff names the change to pick for.', 'Add --pick.');
  if (!pick) return undefined;
  const change = readChange(cwd, diff);
  // The tests see what is on disk, wherever the range ends.
  const onDisk = change.differentOnDisk.length > 0 ? readChange(cwd, change.base) : change;
  return (await import('@tewip/pick')).narrow(onDisk, config, planned);
}

export async function run(options: RunOptions = {}): Promise<Report<RunData>> {
  const { target, cwd = process.cwd(), testName, maxOutputBytes, signal, onProgress } = options;
  const found = await readTarget(cwd, target, options);
  const { tree, config } = found;
  const { chosen: planned, notChecked } = suitesToRun(found, { ...options, cwd });
  const picked = await pickedAmong(planned, found, { ...options, cwd });
  const chosen = picked?.chosen ?? planned;
  const configured = config.timeoutSeconds && config.timeoutSeconds * 1000;
  const timeoutMs = options.timeoutMs ?? configured ?? options.defaultTimeoutMs;
  const isIgnored = globMatcher(config.ignore);
  const isMeasured = (file: string): boolean =>
    roleOf(file) === 'source' && !isIgnored(file) && chosen.some(({ suite }) => isWithin(suite.dir, file));
  const own = found.files.filter(isMeasured);
  const measure = options.coverage ? (own.length > 0 ? own : tree.files.filter(isMeasured)) : undefined;

  const afterRun = beforeRun(tree, { cwd, signal, onProgress });
  const started: SuiteRun[] = [];
  for (const { suite, files } of chosen) {
    onProgress?.(`Running ${suite.command}`);
    const settings = { files, testName, coverage: measure, timeoutMs, maxOutputBytes, signal, onProgress };
    started.push(await runSuite(tree.root, suite, settings));
  }
  // A name need not be in every suite.
  const matching = started.filter(({ noneMatched }) => !noneMatched);
  const runs = matching.length > 0 ? matching : started;

  const tests = runs.flatMap((each) => each.tests);
  const totals = totalsOf(tests);
  const stopped = runs.filter(({ outcome }) => outcome !== 'finished');
  const durationMs = started.reduce((sum, { process }) => sum + process.durationMs, 0);
  const timedOut = runs.some(({ outcome }) => outcome === 'timed-out');
  const exitCode = timedOut ? -1 : (runs.map(({ process }) => process.exitCode).find((code) => code !== 0) ?? 0);
  const wasNarrowed =
    testName !== undefined ||
    planned.some(({ files }) => files) ||
    findSuites(tree, config).length > found.chosen.length;
  const isPart = wasNarrowed || Boolean(picked?.leftOut);
  const { judged, notChecked: unrecorded } = await afterRun(runs, !isPart && options.command === undefined);
  const measured = measure && (await coverageOfRuns(tree, measure, runs, isPart && own.length === 0));
  const leftOut = runs.flatMap(({ stepsLeftOut }) => stepsLeftOut.map((step) => `\`${step}\``));
  return {
    version: 1,
    verb: 'run',
    status: statusOf(totals, stopped.length === 0),
    summary: summaryOf(totals, runs, durationMs),
    findings: withDistinctIds([...stopped.map(unfinished), ...judged.map(findingOfJudged)]),
    notChecked: [
      ...(picked ? [picked.note] : []),
      ...(wasNarrowed ? [{ what: 'The other tests', why: 'they were not chosen' }] : []),
      ...notChecked,
      ...unrecorded,
      ...(leftOut.length > 0 ? [{ what: listSome(leftOut), why: 'in the test script, but not tests' }] : []),
      ...(measured?.notChecked ?? []),
      { what: 'Whether these tests can fail', why: '`tewip vouch` checks that' },
    ],
    data: {
      framework: frameworkOf(chosen[0]),
      command: runs.map(({ command }) => command).join('\n'),
      durationMs,
      stdout: runs.map(({ process }) => process.stdout).join(''),
      stderr: runs.map(({ process }) => process.stderr).join(''),
      summary: { ...totals, exitCode, timedOut },
      testResults: tests.map((test) => {
        const { file, status, durationMs: took, failures } = test;
        return { file, name: nameOf(test), status, durationMs: took, error: failures[0]?.message };
      }),
      failures: judged
        .filter(({ test }) => test.status === 'failed')
        .map(({ failure: { evidence: _, frames: __, ...failure } }) => failure),
      coverage: measured?.figures,
    },
  };
}
