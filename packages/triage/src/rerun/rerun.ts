import {
  addTo,
  type Change,
  type Context,
  listSome,
  type NotChecked,
  plural,
  readConfig,
  type Tree,
} from '@tewip/core';
import { canBeNarrowed, findSuites, type ScratchCopy, type Suite, scratchCopy, suitesWith } from '@tewip/runner';
import type { Judged } from '../diagnosis/judged.ts';
import type { Scene } from '../scene/scene.ts';
import { type Conditions, conclude } from './conclude.ts';
import { type Bench, type Subject, takeStep } from './steps.ts';
import { type Company, newTrial, nextStep, type Step } from './trial.ts';

export type Rerun = {
  /** For all the reruns together. */
  budgetMs: number;
  /** Why the report may not be of this code or this machine. */
  reportDoubt?: string | undefined;
};

const INSTALLED_FROM =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?|(poetry|uv|pdm|Pipfile|composer)\.lock|(requirements|constraints)[^/]*\.txt)$/;
/** Cheap steps first, so that a short budget settles the most. */
const ORDER: Step[] = ['base', 'failed', 'alone', 'files', 'suite'];

function baseDoubtOf({ files }: Change, suite: Suite, copy: ScratchCopy | undefined): string | undefined {
  const lock = files.find(({ path }) => INSTALLED_FROM.test(path));
  if (lock) return `that ran with the packages installed here, and the change edits ${lock.path}`;
  const built =
    suite.launch.before.length === 0 && /^(node:test|vitest|jest|mocha|playwright|script)$/.test(suite.framework);
  const [folder] = built ? (copy?.builtFolders ?? []) : [];
  return folder && `${folder} may have been built from this change`;
}

function companiesIn(suite: Suite, { test }: Judged, isOnlyOne: boolean): Company[] {
  if (!canBeNarrowed(suite)) return ['suite'];
  if (test.outsideTest) return ['failed', 'suite'];
  return isOnlyOne ? ['alone', 'files', 'suite'] : ['alone', 'failed', 'files', 'suite'];
}

async function suitesIn(tree: Tree): Promise<Suite[]> {
  return findSuites(tree, await readConfig(tree), { onRequest: true });
}

async function experiment(bench: Bench, subjects: readonly Subject[]): Promise<void> {
  while (performance.now() < bench.deadline) {
    const wanted = subjects.map(({ trial }) => nextStep(trial));
    const step = ORDER.find((each) => wanted.includes(each));
    if (!step) return;
    const asking = subjects.filter((_, index) => wanted[index] === step);
    // All keep running together after some are settled, so that each has the same company every time.
    const present = subjects.filter(({ trial }) => step === 'base' || trial.companies.includes(step));
    await takeStep(bench, step, step === 'alone' ? asking.slice(0, 1) : present);
  }
}

/** Runs the failed tests again, with and without the change, and never in the project's own folder. */
export async function rerunFailures(
  { tree, change, noChange, origin, isOfOtherCommit }: Scene,
  all: readonly Judged[],
  { budgetMs, reportDoubt, signal, onProgress }: Rerun & Context,
): Promise<{ judged: Judged[]; notChecked: NotChecked[] }> {
  if (isOfOtherCommit) {
    const why = `the report is of ${origin.commit}, which is not the commit that is checked out`;
    return { judged: [...all], notChecked: [{ what: 'By experiment, every failure', why }] };
  }
  const deadline = performance.now() + budgetMs;
  const [suites, baseSuites] = [await suitesIn(tree), change ? await suitesIn(change.before) : []];
  const copies: { here?: ScratchCopy; base?: ScratchCopy } = {};
  const settled = new Map<Judged, ReturnType<typeof conclude>>();
  let waiting = all.filter(({ test }) => test.status === 'failed');
  try {
    for (const suite of suites) {
      const own = waiting.filter((judged) => suitesWith(tree, suites, judged.test).includes(suite));
      if (own.length === 0) continue;
      const subjects = own.map((judged) => ({ judged, trial: newTrial(companiesIn(suite, judged, own.length === 1)) }));
      const baseSuite = baseSuites.find(({ framework, dir }) => framework === suite.framework && dir === suite.dir);
      if (!baseSuite)
        for (const { trial } of subjects) trial.failedSteps.base = noChange ?? 'the base has no such suite';
      const copyOf = (side: 'here' | 'base'): ScratchCopy => {
        if (!copies[side]) onProgress?.('Copying the project');
        copies[side] ??= scratchCopy(tree, side === 'base' ? change : undefined);
        return copies[side];
      };
      await experiment({ suite, baseSuite, change, copyOf, deadline, signal, onProgress }, subjects);
      const conditions: Conditions = {
        base: change ? `${change.baseName} at ${change.base.slice(0, 7)}` : 'the base',
        baseDoubt: change && baseDoubtOf(change, suite, copies.base),
        reportDoubt,
      };
      for (const { judged, trial } of subjects) settled.set(judged, conclude(judged, trial, conditions));
      const found = new Set(
        subjects.filter(({ trial }) => trial.seen[trial.home].length > 0).map(({ judged }) => judged),
      );
      waiting = waiting.filter((judged) => !found.has(judged));
    }
  } finally {
    copies.here?.remove();
    copies.base?.remove();
  }

  const reasons = new Map<string, string[]>();
  for (const judged of all.filter(({ test }) => test.status === 'failed')) {
    const why = settled.has(judged) ? settled.get(judged)?.open : 'Tewip found no suite here that holds it';
    if (why) addTo(reasons, why, `"${judged.id.name}"`);
  }
  return {
    judged: all.map((judged) => ({ ...judged, decision: settled.get(judged)?.decision ?? judged.decision })),
    notChecked: [...reasons].map(([why, names]) => ({
      what: `By experiment, ${names.length > 2 ? plural(names.length, 'failure') : listSome(names)}`,
      why: why.replace('the budget ran out', `the budget of ${budgetMs / 1000} s ran out`),
    })),
  };
}
