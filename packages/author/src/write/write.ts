import { type Context, readConfig, type Tree, workingTree } from '@tewip/core';
import type { Model } from '@tewip/model';
import { type Suite, scratchCopy } from '@tewip/runner';
import { fileOfPlan, traceScenarios } from '@tewip/trace';
import { openPages } from '../context/pages.ts';
import { treeWith } from '../patch/draft.ts';
import { save } from '../patch/save.ts';
import type { Bench } from './bench.ts';
import { subjectOf } from './drafting.ts';
import { drivesBrowser, nearestSuite, suitesFor } from './frameworks.ts';
import { choosePlan, chooseScenarios, linked, plansPassedOver } from './plans.ts';
import { reportOf, type Worked, type WriteReport } from './report.ts';
import { testFor } from './scenario.ts';

export type WriteOptions = Context & {
  model: Model;
  /** A plan's name or ticket. By default the one that was saved last. */
  plan?: string | undefined;
  /** The ids of scenarios. */
  only?: readonly string[] | undefined;
  framework?: string | undefined;
  /** The pages whose elements a test may use. */
  urls?: readonly string[] | undefined;
};

function testIdOf(tree: Tree, suites: readonly Suite[]): string {
  const settings = suites.filter(drivesBrowser).map(({ configFile = '' }) => tree.read(configFile));
  return /testIdAttribute['"]?\s*:\s*['"`]([\w-]+)/.exec(settings.join())?.[1] ?? 'data-testid';
}

/** Writes a test for each scenario of a plan that has none, and names it in the plan. Only proved tests are written. */
export async function write(options: WriteOptions): Promise<WriteReport> {
  const { model, framework, urls = [] } = options;
  const tree = workingTree(options.cwd);
  const plan = choosePlan(tree, options.plan);
  const worked = chooseScenarios(plan, options.only).map((scenario): Worked => ({ scenario }));
  const traced = await traceScenarios(tree, [plan], []);
  const stateOf = ({ scenario }: Worked) => traced.find(({ id }) => id === scenario.id)?.state;
  const open = worked.filter((each) => stateOf(each) === 'no-test');
  const unread = traced
    .filter(({ id, state }) => state === 'unread' && worked.some(({ scenario }) => scenario.id === id))
    .map(({ id, unread }) => ({
      what: `Whether the test that ${fileOfPlan(plan)} names for ${id} is there`,
      why: unread.join('; '),
    }));
  const report = (): WriteReport => {
    const made = reportOf(plan, worked);
    const isUnsure = unread.length > 0 && made.status === 'nothing-to-check';
    const doubt = { status: 'cannot-tell' as const, summary: `Cannot tell whether ${plan.name} lacks a test.` };
    return {
      ...made,
      ...(isUnsure && doubt),
      notChecked: [...plansPassedOver(tree, options.plan, plan), ...unread, ...made.notChecked],
      model: model.use(),
    };
  };
  if (open.length === 0) return report();

  const config = await readConfig(tree);
  const suitesIn = (project: Tree): Suite[] => suitesFor(project, config, framework, urls.length > 0);
  const testId = testIdOf(tree, suitesIn(tree));
  const copy = scratchCopy(tree);
  const bench: Bench = { ...options, tree, config, copy };
  const kept = new Map<string, string>();
  const links = [];
  try {
    if (urls.length > 0) bench.pages = await openPages(urls, testId, options);
    for (const each of open) {
      const { id, title, steps, expected } = each.scenario;
      const wanted = { feature: plan.feature, title, steps, expected };
      options.onProgress?.(`Writing a test for ${id}`);
      each.drafted = await testFor(bench, nearestSuite(bench.tree, suitesIn(bench.tree), subjectOf(wanted)), wanted);
      if (each.drafted.end?.outcome !== 'written') continue;
      const { file, code, test } = each.drafted.end.draft;
      bench.tree = treeWith(tree, new Map(kept.set(file, code)));
      links.push({ id, file, name: test.name });
    }
  } finally {
    copy.remove();
    await bench.pages?.close();
  }
  options.signal?.throwIfAborted();
  if (kept.size > 0) save(tree, new Map([...kept, ...linked(tree, plan, links)]));
  return report();
}
