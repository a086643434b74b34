import { projectPath } from '@tewip/core';
import type { ScratchCopy, SuiteRun } from '@tewip/runner';
import type { Baseline } from '../baseline.ts';
import { adjusted, type Bench, dealt, deskOf, layDesk, linesAt, runWithin } from '../bench.ts';
import { instrumented, loadMarkOf } from '../instrument.ts';
import type { Bug } from '../model.ts';
import type { Plan } from '../plan.ts';
import { tryCold } from './cold.ts';
import { canStayWarm, tryWarm } from './warm.ts';

const FEWEST_FOR_A_WARM_LANE = 150;
const SWITCH = 'tewip-switch.cjs';

export type Switched = {
  /** A run with every bug compiled in, and none on. */
  run: SuiteRun;
  isLoaded(file: string): boolean;
  isReached(bug: Bug): boolean;
  tryAll(baseline: Baseline): Promise<void>;
  /** Gives the copies their own files back, until they are next needed. */
  undo(): void;
};

/** The route for JavaScript: all bugs are compiled in once, and a switch turns one on. */
export async function switched(outer: Bench, bugs: readonly Bug[], { loops }: Plan): Promise<Switched> {
  const files = [...new Set(bugs.map(({ file }) => file))];
  const prepared = new Map<ScratchCopy, ScratchCopy>();
  function lane(index: number): ScratchCopy {
    const copy = outer.lane(index);
    const known = prepared.get(copy);
    if (known) return known;
    layDesk(copy, { active: '', reached: '' });
    for (const [at, file] of files.entries()) {
      const own = {
        bugs: bugs.filter((bug) => bug.file === file),
        loops: loops.get(file) ?? [],
        loadMark: loadMarkOf(at),
      };
      copy.edit(file, instrumented(outer.tree.read(file) ?? '', own, deskOf(copy, SWITCH)));
    }
    const NODE_OPTIONS: [string, string] = [`--require ${JSON.stringify(deskOf(copy, SWITCH))}`, ' '];
    const withSwitch: ScratchCopy = {
      ...copy,
      run: (suite, options) => copy.run(adjusted(suite, [], { NODE_OPTIONS }), options),
    };
    prepared.set(copy, withSwitch);
    return withSwitch;
  }
  const bench = { ...outer, lane };
  const { suite } = bench;
  // Vitest would leave a core to its main process, which mostly waits.
  const onEveryCore = adjusted(suite, [], { TEWIP_VITEST_WORKERS: [String(bench.mostLanes), ''] });
  const run = await runWithin(bench, lane(0), onEveryCore);

  // What cannot be put down to one test file, as in Mocha or another process, may matter to any.
  const everyFile = [...new Set(run.tests.flatMap(({ file }) => file ?? []))];
  const reach = new Map<number, string[]>();
  for (const line of new Set(linesAt(lane(0), 'reached'))) {
    const [, id, path = ''] = /^(\S+) (.*)$/.exec(line) ?? [];
    const file = everyFile.find((each) => each === projectPath(lane(0).root, path));
    reach.set(Number(id), [...new Set([...(reach.get(Number(id)) ?? []), ...(file ? [file] : everyFile)])]);
  }
  const isReached = ({ index }: Bug): boolean => reach.has(index);

  return {
    run,
    isReached,
    isLoaded: (file) =>
      reach.has(loadMarkOf(files.indexOf(file))) || bugs.some((bug) => bug.file === file && isReached(bug)),
    async tryAll(baseline) {
      const reached = bugs.filter(isReached);
      if (canStayWarm(suite))
        await dealt(bench, reached, FEWEST_FOR_A_WARM_LANE, (copy, share) =>
          tryWarm(bench, copy, share, reach, baseline),
        );
      await tryCold(bench, reached, baseline, async (copy, { index }, runTests) => {
        const own = reach.get(index) ?? [];
        layDesk(copy, { active: String(index), reached: '' });
        const verdict = await runTests(suite, canStayWarm(suite) && own.length < everyFile.length ? own : undefined);
        layDesk(copy, { active: '' });
        return linesAt(copy, 'reached').length > 0 ? verdict : undefined;
      });
    },
    undo() {
      for (const copy of prepared.keys()) for (const file of files) copy.edit(file);
      prepared.clear();
    },
  };
}
