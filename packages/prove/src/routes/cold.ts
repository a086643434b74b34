import type { ScratchCopy, Suite } from '@tewip/runner';
import { type Baseline, baselineOf, verdictOf } from '../baseline.ts';
import { adjusted, allEnded, type Bench, runWithin } from '../bench.ts';
import { type Bug, textWith, type Verdict } from '../model.ts';
import { likeliestFor } from './likeliest.ts';

const STOP_AT_FIRST_FAILURE: Record<string, string[]> = {
  vitest: ['--bail=1'],
  jest: ['--bail=1'],
  mocha: ['--bail'],
  pytest: ['-x'],
  django: ['--failfast'],
  go: ['-failfast'],
  rspec: ['--fail-fast'],
  rails: ['--fail-fast'],
  phpunit: ['--stop-on-failure'],
};
/** Fewer are not worth another copy and the run that tests it. */
const FEWEST_FOR_A_LANE = 4;

/** Tries one bug in a new process. Undefined leaves it open. */
export type Attempt = (
  copy: ScratchCopy,
  bug: Bug,
  run: (suite: Suite, files?: string[]) => Promise<Verdict>,
) => Promise<Verdict | undefined>;

/** Tests that share a port or a database fail side by side, and would seem to catch every bug. */
async function lanesThatWork(bench: Bench, wanted: number, baseline: Baseline): Promise<number> {
  if (wanted < 2) return 1;
  const lanes = Array.from({ length: wanted }, (_, index) => bench.lane(index));
  const runs = await allEnded(
    lanes.map((copy) => runWithin(bench, copy, bench.suite, { timeoutMs: baseline.limitMs })),
  );
  if (runs.some((run) => verdictOf(run, baseline).status !== 'survived')) return 1;
  baseline.limitMs = Math.max(baseline.limitMs, baselineOf(runs).limitMs);
  return wanted;
}

/** A new process for each bug, on every core where the tests allow that. */
export async function tryCold(bench: Bench, bugs: readonly Bug[], baseline: Baseline, attempt: Attempt): Promise<void> {
  const queue = bugs.filter(bench.isOpen);
  if (queue.length === 0 || Date.now() >= bench.deadline) return;
  const lanes = await lanesThatWork(
    bench,
    Math.min(bench.mostLanes, Math.floor(queue.length / FEWEST_FOR_A_LANE)),
    baseline,
  );
  const flags = baseline.failing.length === 0 ? (STOP_AT_FIRST_FAILURE[bench.suite.framework] ?? []) : [];
  async function work(copy: ScratchCopy): Promise<void> {
    const run = async (suite: Suite, files?: string[]): Promise<Verdict> =>
      verdictOf(await runWithin(bench, copy, adjusted(suite, flags), { files, timeoutMs: baseline.limitMs }), baseline);
    for (let bug = queue.shift(); bug && Date.now() < bench.deadline; bug = queue.shift()) {
      const verdict = await attempt(copy, bug, run);
      // A run that the budget cut short has not been shown to be endless.
      if (verdict && (verdict.status !== 'timeout' || Date.now() < bench.deadline)) bench.settle(bug, verdict);
    }
  }
  await allEnded(Array.from({ length: lanes }, (_, index) => work(bench.lane(index))));
}

/** The plain route, which works for any runner: edit the file, and run the suite, its likeliest tests first. */
export function byEditing({ tree, suite }: Bench): Attempt {
  const passesAlone = new Map<string, Promise<boolean>>();
  return async (copy, bug, run) => {
    const near = likeliestFor(suite, bug.file);
    // A test that needs another to run before it would seem to catch every bug. Go's packages always run apart.
    if (near.length > 0 && suite.framework !== 'go' && !passesAlone.has(bug.file))
      passesAlone.set(
        bug.file,
        run(suite, near).then(({ status }) => status === 'survived'),
      );
    const isPart = near.length > 0 && ((await passesAlone.get(bug.file)) ?? true);
    copy.edit(bug.file, textWith(bug, tree.read(bug.file) ?? ''));
    try {
      const first = await run(suite, isPart ? near : undefined);
      return isPart && first.status === 'survived' ? await run(suite) : first;
    } finally {
      copy.edit(bug.file);
    }
  };
}
