import { type Context, inert, listSome, shorten, type Tree } from '@tewip/core';
import { type ScratchCopy, type Suite, type SuiteRun, suitesWith } from '@tewip/runner';
import type { Judged } from '@tewip/triage';
import { type Texts, withTexts } from '../patch/draft.ts';

type Test = SuiteRun['tests'][number];

type Alone = {
  status: 'passed' | 'failed' | 'none';
  said: string;
  /** Of a test that failed. */
  file?: string | undefined;
};

/** Runs tests in a scratch copy, with some files given other texts. */
export type Bench = {
  /** Whether the failed test passes, or else what became of it. */
  alone(texts: Texts, failed: Judged): Promise<Alone>;
  /** Every test's result, or why there are none. */
  whole(texts: Texts): Promise<Test[] | string>;
};

type Setting = Context & { tree: Tree; copy: ScratchCopy; suites: readonly Suite[]; deadline: number };

const errorOf = ({ failures }: Test): string => shorten(inert(failures[0]?.message ?? ''), 300);

export function benchOf({ tree, copy, suites, deadline, signal, onProgress }: Setting): Bench {
  // A patch may loop for ever, so each suite gets a few times what it took unchanged.
  const limits = new Map<Suite, number>();
  async function run(texts: Texts, suite: Suite, failed?: Judged): Promise<SuiteRun> {
    const tests = failed && [{ ...failed.test, file: failed.failure.file }];
    const timeoutMs = Math.max(
      1,
      Math.min(limits.get(suite) ?? Number.POSITIVE_INFINITY, deadline - performance.now()),
    );
    const result = await withTexts(copy, texts, () => copy.run(suite, { tests, signal, timeoutMs }));
    if (!failed && texts.size === 0) limits.set(suite, 5 * result.process.durationMs + 30_000);
    return result;
  }
  const problemOf = ({ outcome, problem, tests }: SuiteRun): string => {
    const outside = tests.find(({ outsideTest }) => outsideTest);
    if (outcome === 'timed-out') return 'did not end in time';
    return `did not run: ${outside ? errorOf(outside) : shorten(problem ?? 'it was skipped', 300)}`;
  };
  return {
    async alone(texts, failed) {
      const [suite] = suitesWith(tree, suites, { ...failed.test, file: failed.failure.file });
      if (!suite) return { status: 'none', said: 'is in no suite here' };
      onProgress?.(`Running "${failed.failure.name}"`);
      const result = await run(texts, suite, failed);
      const own = result.chosen?.[0] ?? [];
      const failing = own.find(({ status }) => status === 'failed' || status === 'flaky');
      if (failing) return { status: 'failed', said: `still fails: ${errorOf(failing)}`, file: failing.file };
      const passes = own.length > 0 && own.every(({ status }) => status === 'passed');
      return passes ? { status: 'passed', said: 'passes' } : { status: 'none', said: problemOf(result) };
    },
    async whole(texts) {
      onProgress?.('Running all the tests');
      const tests: Test[][] = [];
      for (const suite of suites) {
        const result = await run(texts, suite);
        if (result.outcome !== 'finished') return `\`${result.source}\` ${problemOf(result)}`;
        tests.push(result.tests);
      }
      return tests.flat();
    },
  };
}

const nameOf = ({ suite, name }: Test): string => [...suite, name].join(' > ');
const keyOf = (test: Test): string => `${test.file} ${nameOf(test)}`;

function countsOf(tests: readonly Test[], ...statuses: Test['status'][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const test of tests)
    if (statuses.includes(test.status)) counts.set(keyOf(test), (counts.get(keyOf(test)) ?? 0) + 1);
  return counts;
}

/** What is worse in `after`: a test that now fails, or one that passed and no longer runs. */
export function damageIn(before: readonly Test[], after: readonly Test[]): string | undefined {
  const isMore = (test: Test, a: Map<string, number>, b: Map<string, number>): boolean =>
    (a.get(keyOf(test)) ?? 0) > (b.get(keyOf(test)) ?? 0);
  const [failedBefore, failedAfter] = [countsOf(before, 'failed'), countsOf(after, 'failed')];
  const broken = after.filter((test) => test.status === 'failed' && isMore(test, failedAfter, failedBefore));
  if (broken[0]) return `it breaks ${listSome(broken.map((test) => `"${nameOf(test)}"`))}: ${errorOf(broken[0])}`;
  const [passedBefore, passedAfter] = [countsOf(before, 'passed', 'flaky'), countsOf(after, 'passed', 'flaky')];
  const lost = before.filter((test) => isMore(test, passedBefore, passedAfter));
  if (lost.length > 0) return `with it, ${listSome(lost.map((test) => `"${nameOf(test)}"`))} no longer ran`;
  const failing = (tests: readonly Test[]): number => tests.filter(({ status }) => status === 'failed').length;
  return failing(after) < failing(before) ? undefined : 'among all the tests, no fewer fail with it';
}
