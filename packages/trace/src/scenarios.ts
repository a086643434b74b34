import { distinct, type Finding, findingId, type Tree } from '@tewip/core';
import { type FoundTest, isLabelled, type TestFinder, testFinder } from './find-tests.ts';
import { fileOfPlan, type Plan, type Scenario } from './plan.ts';
import { type Results, resultFinder, type Tried } from './results.ts';

export type State = 'passing' | 'failing' | 'no-test' | 'skipped' | 'flaky' | 'not-run' | 'unread';

export type Traced = Pick<Scenario, 'id' | 'title' | 'priority'> & {
  plan: string;
  ticket?: string | undefined;
  state: State;
  tests: Tried[];
  /** Of the tests that the plan names: those that are gone, and those that could not be looked for. */
  gone: string[];
  unread: string[];
};

export function stateOf(tests: readonly Tried[], unread: readonly string[] = []): State {
  const has = (result: Tried['result']): boolean => tests.some((test) => test.result === result);
  if (has('failed')) return 'failing';
  if (has('flaky')) return 'flaky';
  if (has('not-run')) return 'not-run';
  if (unread.length > 0) return 'unread';
  return has('passed') ? 'passing' : has('skipped') ? 'skipped' : 'no-test';
}

async function testsOf(find: TestFinder, { name, ticket }: Plan, scenario: Scenario) {
  const [found, gone, unread]: [FoundTest[], string[], string[]] = [[], [], []];
  for (const test of scenario.tests) {
    const named = await find.named(test.file, test.name);
    if (typeof named === 'string') unread.push(named);
    else if (named.length === 0) gone.push(`the plan names "${test.name}" in ${test.file}, which is not there`);
    else found.push(...named);
  }
  const [key, { id }] = [ticket ?? name, scenario];
  found.push(...(await find.mentioning(key, id)).filter((test) => isLabelled(test, key, id)));
  return { found: distinct(found, ({ file, line }) => `${file}:${line}`), gone, unread };
}

/** Follows each scenario to its tests in the tree, and those to the results. */
export async function traceScenarios(
  tree: Tree,
  plans: readonly Plan[],
  results: readonly Results[],
): Promise<Traced[]> {
  const find = testFinder(tree);
  const triedOf = resultFinder(find, results);
  const traced: Traced[] = [];
  for (const plan of plans) {
    for (const scenario of plan.scenarios) {
      const { found, gone, unread } = await testsOf(find, plan, scenario);
      const tests = await Promise.all(found.map(triedOf));
      const { id, title, priority } = scenario;
      const state = stateOf(tests, unread);
      traced.push({ plan: plan.name, ticket: plan.ticket, id, title, priority, state, tests, gone, unread });
    }
  }
  return traced;
}

const WORDS: Record<Exclude<State, 'passing'>, [level: Finding['level'], message: string, next: string]> = {
  failing: ['blocking', 'has a test that fails', 'Run `tewip explain` on the results.'],
  'no-test': ['blocking', 'has no test', 'Write one, and name it in the plan.'],
  skipped: ['blocking', 'has only tests that were skipped', 'Switch one on.'],
  flaky: ['question', 'has a test that passed only when it was tried again', 'Find out why it failed.'],
  'not-run': ['question', 'has a test that no run of this code has tried', 'Run `tewip run`, or give --report.'],
  unread: ['question', 'names a test that cannot be looked for', 'Mend that file.'],
};

/** One finding, unless the scenario passes. */
export function findingsOfTraced({ plan, ticket, id, title, state, tests, gone, unread }: Traced): Finding[] {
  if (state === 'passing') return [];
  const [level, words, next] = WORDS[state];
  const rule = `scenario-${state}`;
  const telling = tests.find(({ result }) => result === 'failed') ?? tests.find(({ result }) => result !== 'passed');
  const key = ticket ?? plan;
  const evidence = [
    ...tests.map(({ file, line, name, result }) => `${file}:${line} "${name}": ${result.replace('-', ' ')}`),
    ...gone,
    ...unread,
  ];
  return [
    {
      id: findingId(rule, plan, id),
      rule,
      level,
      message: `${[key, id].filter(Boolean).join(' ')}, "${title}", ${words}.`,
      at: telling ? { file: telling.file, line: telling.line } : { file: fileOfPlan({ name: plan }) },
      evidence: evidence.length > 0 ? evidence : [`the plan names no test, and none has "${key} ${id}" in its name`],
      next,
      decidedBy: telling?.run ? { layer: 'run', name: telling.run } : { layer: 'rule', name: rule },
    },
  ];
}
