import { type Context, readConfig, workingTree } from '@tewip/core';
import { findSuites, scratchCopy } from '@tewip/runner';
import { type ExplainOptions, explainInFull, type Judged } from '@tewip/triage';
import { recordActions } from '../actions.ts';
import { save } from '../patch/save.ts';
import type { FixReport } from './decision.ts';
import { sourcesIn } from './place.ts';
import { type Plan, planOf, type Refusal } from './plan.ts';
import { type Decided, reportOf } from './report.ts';
import { prove, type Trial, textsWith } from './trials.ts';

const DEFAULT_BUDGET_MS = 600_000;

export type FixOptions = Context &
  Pick<ExplainOptions, 'reports' | 'diff' | 'env' | 'rulings'> & {
    /** Writes the proved edits, and adds each decision to `.tewip/actions.jsonl`. Without it nothing is written. */
    apply?: boolean | undefined;
    /** For all runs together. Ten minutes unless given. */
    budgetMs?: number | undefined;
    /** Gets the new text of each file that has a proved edit, by its path in the project. */
    onProved?: ((texts: ReadonlyMap<string, string>) => void) | undefined;
  };

function outcomeOf({ kept, why, tried }: Trial): Refusal {
  if (kept) return { outcome: 'proved', why: 'it fails without the edit, and passes with it' };
  const none = tried.length > 0 ? 'it does not pass with a new locator' : 'another test needs another locator there';
  return { outcome: 'unproved', why: why ?? none };
}

function decisionOf(judged: Judged, { outcome, why }: Refusal, trial?: Trial): Decided {
  const { category, confidence, rule } = judged.decision;
  const edits = (trial?.kept ?? []).map(({ file, line, was, became }) => ({ file, line, was, became }));
  const { name: test, at } = judged.failure;
  const diagnosis = { category, confidence, rule };
  return { judged, decision: { test, at, outcome, why, diagnosis, tried: trial?.tried ?? [], edits } };
}

/** Repairs the Playwright locators that have drifted, where a run in a scratch copy proves the repair. */
export async function fixLocators({ apply = false, budgetMs, onProved, ...options }: FixOptions): Promise<FixReport> {
  const { report, judged } = await explainInFull(options);
  const failed = judged.filter(({ test }) => test.status === 'failed');
  if (failed.length === 0) return reportOf([], report, apply);

  const tree = workingTree(options.cwd ?? process.cwd());
  const config = await readConfig(tree);
  // A configured command may well leave the browser's tests out.
  const suites = [config, { ...config, test: [] }].flatMap((each) => findSuites(tree, each, { onRequest: true }));
  const testFiles = suites.flatMap((suite) => suite.testFiles);
  const sources = sourcesIn(tree, testFiles);
  const [decided, plans] = [new Map<Judged, Decided>(), [] as Plan[]];
  for (const each of failed) {
    const plan = await planOf(each, tree, suites, sources);
    if ('why' in plan) decided.set(each, decisionOf(each, plan));
    else plans.push(plan);
  }
  if (plans.length > 0) {
    options.onProgress?.('Copying the project');
    const deadline = performance.now() + (budgetMs ?? DEFAULT_BUDGET_MS);
    const copy = scratchCopy(tree);
    const trials = await prove({ ...options, copy, sources, deadline }, plans).finally(copy.remove);
    for (const trial of trials) decided.set(trial.judged, decisionOf(trial.judged, outcomeOf(trial), trial));
    const edits = trials.flatMap(({ kept = [] }) => kept);
    const texts = textsWith(edits, sources);
    onProved?.(texts);
    if (apply) save(tree, texts);
  }
  const inOrder = failed.flatMap((each) => decided.get(each) ?? []);
  const result = reportOf(inOrder, report, apply);
  if (apply) recordActions(tree.root, 'fix', result.data.decisions);
  return result;
}
