import { listSome, type NotChecked } from '@tewip/core';
import type { SuiteRun } from '@tewip/runner';
import { languageOf } from '@tewip/source';
import { type Baseline, baselineOf, nameOf, verdictOf } from './baseline.ts';
import { type Bench, runWithin } from './bench.ts';
import type { Bug, Verdict } from './model.ts';
import type { Plan } from './plan.ts';
import { byEditing, tryCold } from './routes/cold.ts';
import { tryForked } from './routes/forked.ts';
import { type Switched, switched } from './routes/switched.ts';

/** `neverLoaded` are files whose bugs this suite has left open, as its tests do not load them. */
export type Attacked = { neverLoaded: string[]; problem?: NotChecked; leftOut: string[] };

/** What the baseline shows of where the tests go. Undefined where it cannot tell. */
type Sight = { isLoaded(file: string): boolean | undefined; isReached(bug: Bug): boolean | undefined };

function whyUnusable(run: SuiteRun, { passing }: Baseline): string | undefined {
  if (run.outcome === 'timed-out') return 'the budget ran out before its tests had run once';
  if (run.outcome !== 'finished') return run.problem?.replace(/\.$/, '');
  return passing.size === 0 ? 'none of its tests passes, and a failing test would seem to catch every bug' : undefined;
}

function sightOf({ coverage }: SuiteRun): Sight {
  const isSure = (file: string): boolean =>
    !!coverage?.measurable.includes(file) && !coverage.unmeasured.some((each) => each.file === file);
  return {
    isLoaded: (file) => (coverage?.lines.has(file) ? true : isSure(file) ? false : undefined),
    isReached({ file, unitLine }) {
      const hits = unitLine === undefined ? undefined : coverage?.lines.get(file)?.get(unitLine);
      return hits === 0 && isSure(file) ? false : hits ? true : undefined;
    },
  };
}

/** Where nothing measures: tests that pass although the file is garbage do not load it. */
async function ignoresFile(bench: Bench, file: string, baseline: Baseline): Promise<boolean> {
  const copy = bench.lane(0);
  copy.edit(file, '<?php ) garbage (');
  const run = await runWithin(bench, copy, bench.suite).finally(() => copy.edit(file));
  return verdictOf(run, baseline).status === 'survived';
}

/** The switch itself may be why a test fails, as in code that is sent to a browser as text. */
async function isHarmless(bench: Bench, { run, undo }: Switched): Promise<boolean> {
  const { failing } = baselineOf([run]);
  if (run.outcome === 'timed-out' || (run.outcome === 'finished' && failing.length === 0)) return true;
  undo();
  if (run.outcome !== 'finished') return false;
  const { chosen = [] } = await runWithin(bench, bench.lane(0), bench.suite, { tests: failing });
  return chosen.every((results) => results.length === 0 || results.some(({ failures }) => failures.length > 0));
}

/** Runs one suite without a bug, and then with each by the quickest route that can be trusted. */
export async function attack(bench: Bench, bugs: readonly Bug[], plan: Plan): Promise<Attacked> {
  const { suite, onProgress } = bench;
  const files = [...new Set(bugs.map(({ file }) => file))];
  onProgress?.(`Running ${suite.command} without a bug`);
  const isJavaScript = files.every((file) => languageOf(file) === 'javascript');
  let fast = isJavaScript ? await switched(bench, bugs, plan) : undefined;
  if (fast && !(await isHarmless(bench, fast))) fast = undefined;
  const run = fast?.run ?? (await runWithin(bench, bench.lane(0), suite, { coverage: files }));
  try {
    const baseline = baselineOf([run]);
    const leftOut = baseline.failing.map(nameOf);
    const why = whyUnusable(run, baseline);
    const failing = run.outcome === 'finished' && leftOut.length > 0 ? `: ${listSome(leftOut)}` : '';
    if (why) return { neverLoaded: [], leftOut: [], problem: { what: run.source, why: why + failing } };

    // Code that defeats the switch may run where coverage does not see it either.
    const sight: Sight = fast ?? { ...sightOf(run), ...(isJavaScript && { isReached: () => undefined }) };
    const neverLoaded: string[] = [];
    for (const file of files) {
      if (!(sight.isLoaded(file) ?? !(await ignoresFile(bench, file, baseline)))) neverLoaded.push(file);
    }
    const loaded = bugs.filter(({ file }) => !neverLoaded.includes(file));
    const unreached: Verdict = { status: 'no-coverage' };
    for (const bug of loaded) if (sight.isReached(bug) === false) bench.settle(bug, unreached);
    await fast?.tryAll(baseline);
    fast?.undo();
    if (suite.framework === 'pytest' && process.platform !== 'win32')
      await tryForked(bench, loaded.filter(bench.isOpen));
    await tryCold(bench, loaded, baseline, byEditing(bench));
    return { neverLoaded, leftOut };
  } finally {
    fast?.undo();
  }
}
