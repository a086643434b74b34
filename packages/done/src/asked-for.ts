import { askGit, type Change, outOf, plural } from '@tewip/core';
import { fileOfPlan, findingsOfTraced, isPlanFile, mentions, type Plan, readPlans, traceScenarios } from '@tewip/trace';
import { finding } from './finding.ts';
import { ASKS, BLOCKS, DOUBTS, type Inquiry } from './question.ts';
import type { SuiteResult } from './results/results.ts';

function namedByWork({ root, base, head = 'HEAD' }: Change): (plan: Plan) => boolean {
  const branch = askGit(root, 'branch', '--show-current') || process.env.GITHUB_HEAD_REF || '';
  const subjects = askGit(root, 'log', '--format=%s', `${base}..${head}`) ?? '';
  return ({ name, ticket }) =>
    branch.split('/').at(-1) === name || (ticket !== undefined && mentions(`${branch}\n${subjects}`, ticket));
}

const without = ({ scenarios }: Plan, other: Plan | undefined): Plan['scenarios'] =>
  scenarios.filter(({ id }) => !other?.scenarios.some((each) => each.id === id));

/** Undefined when no plan is for this work, as the question does not arise. */
export async function askedFor(change: Change, suites: readonly SuiteResult[]): Promise<Inquiry | undefined> {
  // A change that only plans has claimed nothing yet.
  if (change.files.every(({ path }) => path.startsWith('.tewip/'))) return undefined;
  if (![change.before, change.after].some(({ files }) => files.some(isPlanFile))) return undefined;
  const [before, after] = [readPlans(change.before), readPlans(change.after)];
  const twinOf = ({ name }: Plan, among: readonly Plan[]): Plan | undefined => among.find((each) => each.name === name);
  const isNamed = namedByWork(change);
  const lost = before.plans.map((old) => ({ ...old, scenarios: without(old, twinOf(old, after.plans)) }));
  const asked = [
    ...after.plans.map((plan) =>
      isNamed(plan) ? plan : { ...plan, scenarios: without(plan, twinOf(plan, before.plans)) },
    ),
    // The work cannot finish its own plan by cutting it.
    ...lost.filter(isNamed),
  ];

  const edited = new Set(change.files.map(({ path }) => path));
  const broken = after.unread
    .filter(({ what }) => edited.has(what))
    .map(({ what: file, why }) =>
      finding('plan-unread', DOUBTS, {
        identity: [file],
        at: { file },
        message: 'This plan cannot be read.',
        evidence: [why],
      }),
    );
  const cut = lost
    .filter((plan) => plan.scenarios.length > 0 && !isNamed(plan))
    .map((plan) =>
      finding('scenarios-removed', ASKS, {
        identity: [plan.name],
        at: { file: fileOfPlan(plan) },
        message: `This change removes ${plural(plan.scenarios.length, 'scenario')} from a plan.`,
        evidence: plan.scenarios.map(({ id, title }) => `${id}: ${title}`),
        next: 'Are they no longer wanted?',
      }),
    );
  const traced = await traceScenarios(
    change.after,
    asked,
    suites.filter(({ problem }) => !problem),
  );
  if (traced.length + broken.length + cut.length === 0) return undefined;
  const open = traced.flatMap(findingsOfTraced).map((each) => ({
    ...each,
    ...(each.level === 'blocking' ? BLOCKS : each.rule === 'scenario-flaky' ? ASKS : DOUBTS),
  }));
  return {
    id: 'asked-for',
    otherwise: traced.length > 0 ? 'yes' : 'not-applicable',
    why: `${outOf(traced.length - open.length, traced.length, 'scenario')} with a passing test`,
    findings: [...broken, ...open, ...cut],
  };
}
