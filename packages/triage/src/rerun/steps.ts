import { type Change, type Context, plural } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import type { RunOptions, ScratchCopy, Suite, SuiteRun } from '@tewip/runner';
import type { Judged } from '../diagnosis/judged.ts';
import { nameOf } from '../failure.ts';
import type { Company, Step, Trial } from './trial.ts';

export type Subject = { judged: Judged; trial: Trial };

export type Bench = Context & {
  suite: Suite;
  baseSuite: Suite | undefined;
  change: Change | undefined;
  copyOf(side: 'here' | 'base'): ScratchCopy;
  deadline: number;
};

/** The test as the runner itself names it, once it has. */
function knownAs({ judged: { test, failure }, trial }: Subject): TestCase {
  const [own] = trial.seen[trial.home];
  return own && !test.outsideTest ? own : { ...test, ...(failure.file && { file: failure.file }) };
}

function resultsIn({ tests }: SuiteRun, test: TestCase): TestCase[] {
  const inFile = tests.filter(({ file }) => !file || !test.file || file === test.file);
  return test.outsideTest ? inFile : inFile.filter((each) => nameOf(each) === nameOf(test));
}

/** One result for a test, which may have had several, or none. */
function oneOf(results: readonly TestCase[], test: TestCase): TestCase | undefined {
  if (test.outsideTest) {
    const broken = results.find(({ outsideTest }) => outsideTest);
    return broken ?? (results.length > 0 ? { ...test, status: 'passed', failures: [] } : undefined);
  }
  const withStatus = (status: TestCase['status']): TestCase | undefined =>
    results.find((each) => each.status === status && !each.outsideTest);
  return withStatus('failed') ?? withStatus('flaky') ?? withStatus('passed');
}

function whyNoResult(run: SuiteRun, side: string): string {
  if (run.outcome === 'timed-out') return 'the budget ran out';
  const broken = run.tests.find(({ outsideTest }) => outsideTest);
  if (broken) return `${side}, the suite failed outside its tests (${nameOf(broken)})`;
  return run.outcome === 'cannot-start' ? `${side}, ${run.problem?.replace(/\.$/, '')}` : `${side}, it did not run`;
}

function selectionOf(company: Company, tests: readonly TestCase[], suite: Suite): RunOptions | undefined {
  if (company === 'suite') return {};
  if (company !== 'files') return { tests };
  const files = suite.testFiles.filter((file) => tests.some((test) => test.file === file));
  return files.length > 0 && files.length < suite.testFiles.length ? { files } : undefined;
}

/** Runs one step, and adds its result to the trial of each subject. */
export async function takeStep(bench: Bench, step: Step, subjects: readonly Subject[]): Promise<void> {
  const { change, signal } = bench;
  const isBase = step === 'base';
  const suite = (isBase && bench.baseSuite) || bench.suite;
  const pathThere = (file: string): string =>
    (isBase && change?.files.find(({ path }) => path === file)?.basePath) || file;
  const entrants = subjects.flatMap((subject) => {
    const { trial } = subject;
    const known = knownAs(subject);
    const test = { ...known, ...(known.file && { file: pathThere(known.file) }) };
    if (isBase && known.file && change?.after.has(known.file) && !change.before.has(pathThere(known.file)))
      trial.isNew = true;
    return trial.failedSteps[step] !== undefined || (isBase && trial.isNew) ? [] : [{ trial, test }];
  });
  const [first] = entrants;
  if (!first) return;
  const tests = entrants.map(({ test }) => test);
  const selection = selectionOf(isBase ? first.trial.home : step, tests, suite);
  if (!selection) {
    for (const { trial } of entrants) trial.failedSteps[step] = 'its file is the whole suite';
    return;
  }
  const side = isBase ? 'on the base' : 'on this code';
  const copy = bench.copyOf(isBase ? 'base' : 'here');
  bench.onProgress?.(`Running ${step === 'suite' ? 'the whole suite' : plural(tests.length, 'test')} again, ${side}`);
  const timeoutMs = Math.max(1, bench.deadline - performance.now());
  const run = await copy.run(suite, { ...selection, timeoutMs, signal });
  const isSound =
    run.outcome !== 'timed-out' && run.outcome !== 'cannot-start' && !run.tests.some(({ outsideTest }) => outsideTest);
  for (const [index, { trial, test }] of entrants.entries()) {
    const results = run.chosen?.[index] ?? resultsIn(run, test);
    const result = oneOf(results, test);
    const isEdited = change?.files.some(
      ({ path, basePath }) => !test.file || path === test.file || basePath === test.file,
    );
    if (result) trial.seen[step].push(result);
    else if (isBase && isSound && isEdited && results.length === 0 && trial.seen.base.length === 0) trial.isNew = true;
    else trial.failedSteps[step] = whyNoResult(run, side);
  }
}
