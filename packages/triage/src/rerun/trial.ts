import type { TestCase } from '@tewip/importers';

/** What else ran with a test: nothing, the other failed tests, the files of those, or its whole suite. */
const COMPANIES = ['alone', 'failed', 'files', 'suite'] as const;

export type Company = (typeof COMPANIES)[number];

export type Step = Company | 'base';

/** The results of running one failed test again. Those of the `base` are in the company of `home`. */
export type Trial = {
  /** The companies that its runner can give it, the smallest first. */
  companies: readonly Company[];
  /** Where most of its runs take place. */
  home: Company;
  seen: Record<Step, TestCase[]>;
  /** Steps that gave no result, and why. */
  failedSteps: Partial<Record<Step, string>>;
  /** The base ran, and has no such test. */
  isNew?: boolean;
};

/** At these counts, a test that fails half the time looks steady in under one trial in a hundred. */
const RUNS = { steady: 5, base: 3, againstFlakyBase: 10, company: 4 };

export const isFailure = ({ status }: TestCase): boolean => status === 'failed';

export function isMixed(results: readonly TestCase[]): boolean {
  return results.some(({ status }) => status === 'flaky') || new Set(results.map(isFailure)).size > 1;
}

export function newTrial(companies: readonly Company[]): Trial {
  const home = companies.includes('failed') ? 'failed' : (companies[0] ?? 'suite');
  return { companies, home, seen: { alone: [], failed: [], files: [], suite: [], base: [] }, failedSteps: {} };
}

/** The run that would tell most, or undefined once more would not change the conclusion. */
export function nextStep({ companies, home, seen, failedSteps, isNew }: Trial): Step | undefined {
  const under = (step: Step, count: number): Step | undefined =>
    seen[step].length < count && failedSteps[step] === undefined ? step : undefined;
  const firstUnder = (steps: readonly Company[], count: number): Step | undefined =>
    steps.find((step) => under(step, count));
  const tried = companies.filter((company) => seen[company].length > 0);
  if (seen[home].length === 0) return under(home, 1);
  if (tried.some((company) => isMixed(seen[company]))) return undefined;

  const failing = tried.filter((company) => seen[company].every(isFailure));
  if (failing.length === tried.length) {
    // The two sides take turns, so that an outage that ends meanwhile does not look like the change's doing.
    const base = isNew ? undefined : under('base', Math.min(RUNS.base, seen[home].length));
    const here = under(home, isMixed(seen.base) ? RUNS.againstFlakyBase : RUNS.steady);
    return base ?? here ?? firstUnder(companies.slice(0, 1), 1);
  }
  if (failing.length > 0) return firstUnder(tried, RUNS.company);
  return under(home, RUNS.company) ?? firstUnder(companies.slice(companies.indexOf(home)), 1) ?? under('suite', 2);
}
