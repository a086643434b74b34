import { inert, outOf, shorten } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import { errorShape } from '@tewip/rules';
import type { Decision, Judged } from '../diagnosis/judged.ts';
import { type Company, isFailure, isMixed, type Step, type Trial } from './trial.ts';

export type Conditions = {
  /** Such as "main at 1a2b3c4". */
  base: string;
  /** Why the copy of the base may still hold something of the change. */
  baseDoubt: string | undefined;
  /** Why the report may not be of the code and machine that the reruns used. */
  reportDoubt: string | undefined;
};

type Finding = Pick<Decision, 'rule' | 'category' | 'confidence' | 'cause' | 'next' | 'byChange'> & { clears?: string };

const LEAST_HERE = 3;
const LEAST_ON_BASE = 2;

const PLACES: Record<Company, string> = {
  alone: 'On this code, alone',
  failed: 'On this code, with the other failed tests',
  files: 'On this code, in its file',
  suite: 'On this code, in the whole suite',
};

const firstLine = ({ failures }: TestCase): string =>
  inert(failures[0]?.message ?? '')
    .trim()
    .split('\n')[0] ?? '';

/** A report and a rerun may word one error in two ways, such as with and without its type. */
function isAlike(a: TestCase, b: TestCase): boolean {
  if (errorShape(a.failures) === errorShape(b.failures)) return true;
  const gistOf = (text: string): string => text.replace(/\d+/g, '0').replace(/[\s'"`]|&quot;/g, '');
  const wholeOf = ({ failures }: TestCase): string =>
    gistOf(failures.map((each) => `${each.message} ${each.stack}`).join(' '));
  const holds = (one: TestCase, other: TestCase): boolean => {
    const gist = gistOf(firstLine(other).replace(/^[\w.]*(Error|Exception)\b[^:]*:|\.{3}$/, ''));
    return gist.length > 3 && wholeOf(one).includes(gist);
  };
  return holds(a, b) || holds(b, a);
}

function countsOf({ seen, companies }: Trial, { base }: Conditions): string[] {
  return [...companies, 'base' as const].flatMap((step: Step) => {
    const failed = seen[step].filter(({ status }) => status !== 'passed').length;
    const place = step === 'base' ? `Without the change, on ${base}` : PLACES[step];
    return seen[step].length > 0 ? `${place}: failed ${outOf(failed, seen[step].length, 'run')}.` : [];
  });
}

/** What a rule made of the error, where an experiment cannot tell that apart from a bug. */
function categoryOf({ category, kind }: Decision): Decision['category'] {
  if (category === 'ENV') return kind === 'environment' ? category : 'REAL_BUG';
  return category === 'TEST_DATA' || category === 'LOCATOR_DRIFT' ? category : 'REAL_BUG';
}

function alwaysFails(said: Decision, trial: Trial, { base, baseDoubt }: Conditions): Finding | string {
  const { seen, home, isNew, failedSteps } = trial;
  const category = categoryOf(said);
  const ruleOr = (cause: string, next: string): Pick<Finding, 'category' | 'confidence' | 'cause' | 'next'> =>
    category === 'REAL_BUG' ? { category, confidence: 0.6, cause, next } : said;
  if (isNew) {
    const found = ruleOr('the test is new, and it or the code is wrong', 'Fix the code, or the test if it is wrong.');
    // A failed check or an error of programming, every time, leaves little else that it could be.
    const confidence = said.category === 'REAL_BUG' ? 0.85 : found.confidence;
    return { ...found, confidence, rule: 'rerun-new-test', byChange: 'yes', clears: undefined };
  }
  if (seen.base.length < LEAST_ON_BASE) return failedSteps.base ?? 'the budget ran out';
  const next = 'Fix the code, or the test if the new behaviour is meant.';
  if (!seen.base.some(({ status }) => status !== 'passed')) {
    // A locator that the change broke is the change's doing too, and the rule knows the remedy.
    const found =
      category === 'LOCATOR_DRIFT' ? said : { category: 'REAL_BUG' as const, cause: 'this change broke it', next };
    return {
      ...found,
      rule: 'rerun-regression',
      confidence: seen[home].length > LEAST_HERE ? 0.95 : 0.9,
      byChange: 'yes',
    };
  }
  if (isMixed(seen.base)) {
    const cause = 'this change made a flaky test fail every time';
    return { rule: 'rerun-worse', category: 'REAL_BUG', confidence: 0.7, cause, next, byChange: 'likely' };
  }
  if (baseDoubt) return `it fails on ${base} too, but ${baseDoubt}`;
  const shapes = new Set(seen.base.map(({ failures }) => errorShape(failures)));
  if (!seen[home].every(({ failures }) => shapes.has(errorShape(failures)))) {
    return `it fails on ${base} too, but in another way: ${shorten(firstLine(seen.base[0] as TestCase))}`;
  }
  const found = ruleOr(`it is broken on ${base} already`, 'This is not the change’s doing. Fix it on the base.');
  const clears = category === 'ENV' ? 'It fails in the same way without this change.' : undefined;
  return { ...found, ...(clears && { confidence: 0.9 }), rule: 'rerun-on-base-too', byChange: 'no', clears };
}

function passesToo(said: Decision, confidence: number): Finding {
  const clears = 'It both passed and failed on this code.';
  if (categoryOf(said) === 'ENV') return { ...said, rule: 'rerun-recovered', confidence, byChange: 'no', clears };
  const cause = 'it passes or fails by chance';
  const next = 'Find what differs between runs: time, order, randomness or shared state.';
  return { rule: 'rerun-flaky', category: 'TIMING', confidence, cause, next, byChange: 'no', clears };
}

/** A bug that needs the first run's variables or flags, such as its time zone, does not come again either. */
function neverAgain(said: Decision): Finding {
  if (said.gate.clears || said.kind === 'concurrency' || said.kind === 'environment') return passesToo(said, 0.8);
  return {
    rule: 'rerun-not-repeated',
    category: 'TIMING',
    confidence: 0.6,
    cause: 'it fails by chance, or only in the setting of the reported run',
    next: 'Run it again with the variables and flags of that run, such as its time zone.',
    byChange: 'cannot-tell',
  };
}

function shownBy(said: Decision, trial: Trial, conditions: Conditions): Finding | string {
  const { seen, companies, home, failedSteps } = trial;
  if (seen[home].length === 0) return failedSteps[home] ?? 'the budget ran out';
  const tried = companies.filter((company) => seen[company].length > 0);
  if (tried.some((company) => isMixed(seen[company]))) return passesToo(said, 0.95);

  const failing = tried.filter((company) => seen[company].every(isFailure));
  const hasEnough = (company: Company): boolean => seen[company].length >= LEAST_HERE;
  if (failing.length === tried.length) {
    return hasEnough(home) ? alwaysFails(said, trial, conditions) : 'the budget ran out';
  }
  if (failing.length > 0) {
    if (!failing.some(hasEnough)) return 'the budget ran out';
    if (!failing.includes(tried.at(-1) ?? home)) return 'it fails unless other tests run with it';
    const cause = 'it depends on the order of the tests: it passes alone, and fails with others';
    const next = 'Find the test that leaves state behind, and have it clean up.';
    return { rule: 'rerun-order', category: 'TEST_DATA', confidence: 0.9, cause, next, byChange: 'cannot-tell' };
  }
  if (seen.suite.length === 0)
    return `it passes alone, but ${failedSteps.suite ?? 'the budget ran out'} before its suite ran`;
  return conditions.reportDoubt ? `it passes here, but ${conditions.reportDoubt}` : neverAgain(said);
}

/** Reruns that fail in another way than the report say nothing of its failure, though they can still convict. */
function findingOf({ test, decision }: Judged, trial: Trial, conditions: Conditions): Finding | string {
  const found = shownBy(decision, trial, conditions);
  const failures = trial.companies.flatMap((company) =>
    trial.seen[company].filter(({ status }) => status !== 'passed'),
  );
  const [unlike] = failures.some((each) => isAlike(test, each)) ? [] : failures;
  const convicts = typeof found !== 'string' && found.byChange === 'yes';
  return unlike && !convicts ? `here it fails in another way: ${shorten(firstLine(unlike))}` : found;
}

/** What the reruns show. Where they settle nothing, `open` says why, and the rule's decision stands. */
export function conclude(judged: Judged, trial: Trial, conditions: Conditions): { decision: Decision; open?: string } {
  const { decision: said } = judged;
  const found = findingOf(judged, trial, conditions);
  const counts = countsOf(trial, conditions);
  if (typeof found === 'string') {
    // A rule's excuse does not survive a failure that comes every time, unless the base shares it.
    const { seen, home } = trial;
    const isSteady = seen[home].length >= LEAST_HERE && seen[home].every(isFailure) && said.category === 'TIMING';
    const gate = isSteady ? { clears: false, why: 'It failed each time that it was run again.' } : said.gate;
    const evidence = [...said.evidence, ...counts, `The reruns settle nothing: ${found}.`];
    return { decision: { ...said, evidence, gate }, open: found };
  }
  const { rule, category, confidence, cause, next, byChange, clears } = found;
  const why = byChange === 'no' ? 'It is not the change’s doing, but it is broken.' : 'The reruns do not excuse it.';
  return {
    decision: {
      rule,
      category,
      confidence,
      kind: said.kind,
      cause,
      evidence: [...(category === said.category ? said.evidence : []), ...counts],
      next,
      gate: { clears: clears !== undefined, why: clears ?? why },
      decidedBy: { layer: 'run', name: 'reruns in a scratch copy' },
      byChange,
    },
  };
}
