import {
  type Change,
  type Context,
  listSome,
  type NotChecked,
  plural,
  type Report,
  readChange,
  TewipError,
  type Tree,
  workingTree,
} from '@tewip/core';
import { pathMapper, readReports } from '@tewip/importers';
import { staleness } from '@tewip/source';
import { testFinder } from './find-tests.ts';
import { isCalled, PLANS_FOLDER, readPlans } from './plan.ts';
import { type Results, resultFinder } from './results.ts';
import { findingsOfTraced, stateOf, type Traced, traceScenarios } from './scenarios.ts';

export type TraceOptions = Context & {
  /** A ticket's key, or a plan's name. */
  only?: string | undefined;
  /** Files, folders or globs of test results. */
  reports?: readonly string[] | undefined;
  /** Gives the results of exactly these files, for when there are no reports. */
  recorded?: ((tree: Tree) => Results | undefined) | undefined;
};

export type TraceReport = Report<{ scenarios: Traced[] }>;

/** Tracing needs no history, so a project without one is still traced. */
function changeIn(tree: Tree): Change | undefined {
  try {
    return readChange(tree.root);
  } catch (error) {
    if (error instanceof TewipError) return undefined;
    throw error;
  }
}

async function resultsIn(tree: Tree, reports: readonly string[], cwd: string) {
  const inProject = pathMapper(tree);
  const read = (await readReports(reports, { cwd })).reports;
  const paths = read.flatMap(({ path }) => path ?? []);
  const newerThan = staleness(changeIn(tree) ?? { onDisk: tree }, paths);
  const [results, notChecked]: [Results[], NotChecked[]] = [[], []];
  for (const report of read) {
    if (report.kind !== 'tests') {
      notChecked.push({ what: report.source, why: 'it holds no test results' });
      continue;
    }
    const { source, path, tests } = report;
    const newer = path && newerThan(path);
    const placed = tests.map(({ file, ...test }) => ({ ...test, ...(file && { file: inProject(file) ?? file }) }));
    if (newer) notChecked.push({ what: source, why: `${newer} has changed since it was written` });
    else results.push({ source, tests: placed });
  }
  return { results, notChecked };
}

/** A ticket with no plan is followed to the tests that have its key in their names. */
async function traceTicket(tree: Tree, key: string, results: readonly Results[]): Promise<Traced[]> {
  const find = testFinder(tree);
  const tests = await Promise.all((await find.mentioning(key)).map(resultFinder(find, results)));
  const unplanned = { plan: key, ticket: key, id: '', priority: 'medium' as const, gone: [], unread: [] };
  return tests.map((test) => ({ ...unplanned, title: test.title, state: stateOf([test]), tests: [test] }));
}

/** Follows each ticket to its scenarios, their tests and a run. It runs and writes nothing. */
export async function trace(options: TraceOptions = {}): Promise<TraceReport> {
  const { cwd = process.cwd(), only, reports = [] } = options;
  const tree = workingTree(cwd);
  const { plans, unread } = readPlans(tree);
  const { results, notChecked } =
    reports.length > 0
      ? await resultsIn(tree, reports, cwd)
      : { results: [options.recorded?.(tree) ?? []].flat(), notChecked: [] };
  const chosen = plans.filter((plan) => !only || isCalled(plan, only));
  const isUnplanned = only !== undefined && chosen.length === 0;
  const scenarios = await (isUnplanned ? traceTicket(tree, only, results) : traceScenarios(tree, chosen, results));
  if (isUnplanned && scenarios.length + unread.length === 0) {
    const known = listSome(
      plans.map(({ name, ticket }) => ticket ?? name),
      10,
    );
    const remedy = plans.length > 0 ? `There are plans for ${known}.` : 'Make a plan with `tewip plan`.';
    throw new TewipError('UNKNOWN_TICKET', `No plan and no test’s name has ${only}.`, remedy);
  }

  const findings = scenarios.flatMap(findingsOfTraced);
  const covered = scenarios.filter(({ tests }) => tests.length > 0).length;
  const passing = scenarios.length - findings.length;
  const isEmpty = scenarios.length + unread.length === 0;
  const doubt = findings.length + unread.length > 0 ? 'cannot-tell' : 'pass';
  const counted = isUnplanned
    ? `${only} has no plan. ${plural(scenarios.length, 'test names', 'tests name')} it`
    : `${plural(scenarios.length, 'scenario')}: ${covered.toLocaleString('en-US')} with a test`;
  const broken = unread.length > 0 ? ` ${plural(unread.length, 'plan')} cannot be read.` : '';
  return {
    version: 1,
    verb: 'trace',
    status: isEmpty ? 'nothing-to-check' : findings.some(({ level }) => level === 'blocking') ? 'fail' : doubt,
    summary: isEmpty
      ? `There is no scenario in ${PLANS_FOLDER}/.`
      : `${counted}, ${passing.toLocaleString('en-US')} passing.${broken}`,
    findings,
    notChecked: [
      ...unread,
      ...notChecked,
      { what: 'Whether each test checks what its scenario says', why: 'only their names link them' },
      { what: 'Whether the plans hold all that was asked for', why: 'no ticket is read' },
    ],
    data: { scenarios },
  };
}
