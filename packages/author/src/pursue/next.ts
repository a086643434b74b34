import { type Finding, findingId, plural, type Tree } from '@tewip/core';
import type { DoneOptions, DoneReport } from '@tewip/done';
import { findingsOfTraced, isCalled, mentions, type Plan, readPlans, type Traced, traceScenarios } from '@tewip/trace';
import type { DiagnosedFinding } from '@tewip/triage';
import type { vouch } from '@tewip/vouch';
import { wordsOf } from '../context/relevant.ts';

export type Suites = Parameters<NonNullable<DoneOptions['onResults']>>[0];

export type Evidence = {
  suites: Suites;
  failures: DiagnosedFinding[];
  hollow: Awaited<ReturnType<typeof vouch>>;
  verdict: DoneReport;
};

/** In the order in which they are due. */
export const ACTIONS = {
  'fix-bug': 'mend a real bug',
  'mend-environment': 'mend the environment',
  'steady-test': 'steady a flaky test',
  'explain-failure': 'find out why a test fails',
  'run-tests': 'run the tests',
  'mend-test': 'mend a test that cannot fail',
  'write-test': 'write a missing test',
  cover: 'cover what no test shows',
  finish: 'settle what `tewip done` holds against the change',
  attest: 'attest it',
} as const;

export type Action = keyof typeof ACTIONS;

export type Next = {
  action: Action;
  /** All that calls for it, the first first. */
  findings: Finding[];
  /** For `write-test`. */
  scenario?: Traced | undefined;
  /** What shows the goal to be met, if it is. */
  shownBy: string;
};

function isAbout(goal: string, text: string): boolean {
  // A number is all that tells one ticket from another.
  if (goal.match(/\d+/g)?.some((number) => !mentions(text, number))) return false;
  const [wanted, found] = [[...wordsOf(goal)], wordsOf(text)];
  return wanted.length > 0 && wanted.filter((word) => found.has(word)).length > wanted.length / 2;
}

function plansFor(plans: readonly Plan[], goal: string): Plan[] {
  const named = plans.filter((plan) => isCalled(plan, goal) || (plan.ticket && mentions(goal, plan.ticket)));
  return named.length > 0 ? named : plans.filter(({ feature }) => isAbout(goal, feature));
}

function ownFinding(rule: string, message: string, evidence: string[], next: string): Finding {
  return {
    id: findingId(rule),
    rule,
    level: 'blocking',
    message,
    evidence,
    next,
    decidedBy: { layer: 'rule', name: rule },
  };
}

function actionFor({ category }: DiagnosedFinding): Action {
  if (category === 'REAL_BUG') return 'fix-bug';
  if (category === 'ENV') return 'mend-environment';
  return category === 'TIMING' || category === 'TEST_DATA' ? 'steady-test' : 'explain-failure';
}

export async function nextFor(
  tree: Tree,
  goal: string,
  { suites, failures, hollow, verdict }: Evidence,
): Promise<Next> {
  const passed = suites.flatMap(({ tests }) => tests.filter(({ status }) => status === 'passed'));
  const problems = suites.flatMap(({ problem }) => problem?.message ?? []);
  const { plans, unread } = readPlans(tree);
  const scenarios = await traceScenarios(tree, plansFor(plans, goal), suites);
  const untested = scenarios.filter(({ state }) => state === 'no-test');
  const namesakes = passed.filter(({ file, suite, name }) => isAbout(goal, [file, ...suite, name].join(' ')));
  const held = verdict.findings.filter(({ level }) => level === 'blocking');
  const isUnjudged = verdict.status === 'cannot-tell' && held.length === 0;
  const when = (holds: boolean, ...words: Parameters<typeof ownFinding>): Finding[] =>
    holds ? [ownFinding(...words)] : [];

  const due: Partial<Record<Action, Finding[]>> = {
    'run-tests': when(
      passed.length === 0 || problems.length > 0,
      'no-results',
      'Nothing shows that all the tests pass on this code.',
      problems,
      'Add --run, or give --report.',
    ),
    'mend-test': hollow.findings.filter(({ level }) => level === 'blocking'),
    'write-test': untested.flatMap(findingsOfTraced),
    cover: [
      ...when(
        unread.length > 0,
        'plan-unread',
        'A plan cannot be read, and it may be for this goal.',
        unread.map(({ what, why }) => `${what}: ${why}`),
        'Mend it.',
      ),
      ...scenarios.flatMap(findingsOfTraced),
      ...held.filter(({ question }) => question === 'tested'),
      ...when(
        scenarios.length + namesakes.length === 0,
        'goal-unplanned',
        'No plan is for this goal, and no passing test is named after it.',
        [`${plural(passed.length, 'test')} passed`],
        'Make one with `tewip plan`.',
      ),
    ],
    finish: [...held, ...when(isUnjudged, 'no-verdict', verdict.summary, [], 'Add --run, or give --coverage.')],
  };
  const shownBy =
    scenarios.length > 0
      ? `each of ${plural(scenarios.length, 'planned scenario')} has a passing test`
      : `${plural(namesakes.length, 'passing test is', 'passing tests are')} named after it`;
  for (const action of Object.keys(ACTIONS) as Action[]) {
    const findings = due[action] ?? failures.filter((each) => actionFor(each) === action);
    if (findings.length > 0) return { action, findings, scenario: untested[0], shownBy };
  }
  return { action: 'attest', findings: [], shownBy };
}
