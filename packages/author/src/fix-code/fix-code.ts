import { type Context, readConfig, workingTree } from '@tewip/core';
import type { Model } from '@tewip/model';
import { findSuites, scratchCopy } from '@tewip/runner';
import { type ExplainOptions, explainInFull, type Judged } from '@tewip/triage';
import { recordActions } from '../actions.ts';
import { patchOf, type Texts } from '../patch/draft.ts';
import { exactReader } from '../patch/edits.ts';
import { save } from '../patch/save.ts';
import { benchOf } from './bench.ts';
import { mend, type Progress, type Workshop } from './mend.ts';
import { type Decided, type FixCodeReport, reportOf } from './report.ts';

const DEFAULT_BUDGET_MS = 600_000;
const LEAST_CONFIDENCE = 0.85;
const MOST_ASKED = 5;

export type FixCodeOptions = Context &
  Pick<ExplainOptions, 'reports' | 'diff'> & {
    model: Model;
    /** Writes the proved patch, and adds each decision to `.tewip/actions.jsonl`. Without it nothing is written. */
    apply?: boolean | undefined;
    /** For the reruns, and again for the proofs. Ten minutes unless given. */
    budgetMs?: number | undefined;
  };

function isSureBug({ decision: { category, confidence, decidedBy } }: Judged): boolean {
  return category === 'REAL_BUG' && confidence >= LEAST_CONFIDENCE && decidedBy.layer !== 'model';
}

async function mendAll(workshop: Workshop, bugs: readonly Judged[]): Promise<{ decided: Decided[]; texts: Texts }> {
  const results = await workshop.bench.whole(new Map());
  const unproved = (judged: Judged, why: string): Decided => ({ judged, outcome: 'unproved', why, dropped: [] });
  if (typeof results === 'string')
    return { decided: bugs.map((bug) => unproved(bug, `unchanged, ${results}`)), texts: new Map() };
  let progress: Progress = { texts: new Map(), results };
  let asked = 0;
  const decided: Decided[] = [];
  for (const judged of bugs) {
    const { status, said, file = judged.failure.file } = await workshop.bench.alone(progress.texts, judged);
    if (status === 'passed' && progress.texts.size > 0)
      decided.push({ judged, outcome: 'proved', why: 'it passes with the same patch', dropped: [] });
    else if (status !== 'failed')
      decided.push(unproved(judged, `unchanged, it ${said}, so a pass would prove nothing`));
    else if (++asked > MOST_ASKED) decided.push(unproved(judged, `one run asks for ${MOST_ASKED} patches at most`));
    else {
      // Many reports name no file, and the run here does.
      const placed = { ...judged, failure: { ...judged.failure, file } };
      const { kept, dropped, stop = 'no patch was proved' } = await mend(workshop, placed, progress);
      const why = 'it fails without the patch and passes with it, and no other test does worse';
      decided.push({
        judged,
        dropped,
        ...(kept ? { outcome: 'proved', why, kept } : { outcome: 'unproved', why: stop }),
      });
      progress = kept ?? progress;
    }
  }
  return { decided, texts: progress.texts };
}

/** Has a model patch the code for each failure that is surely a bug, and keeps only what runs in a scratch copy prove. */
export async function fixCode({ model, apply = false, ...options }: FixCodeOptions): Promise<FixCodeReport> {
  const { budgetMs = DEFAULT_BUDGET_MS } = options;
  const { report, judged } = await explainInFull({ ...options, rerun: true, budgetMs });
  const failed = judged.filter(({ test }) => test.status === 'failed');
  const bugs = failed.filter(isSureBug);
  const tree = workingTree(options.cwd);
  const read = exactReader(tree);
  let mended: Awaited<ReturnType<typeof mendAll>> = { decided: [], texts: new Map() };
  if (bugs.length > 0) {
    const suites = findSuites(tree, await readConfig(tree));
    const copy = scratchCopy(tree);
    const bench = benchOf({ ...options, tree, copy, suites, deadline: performance.now() + budgetMs });
    mended = await mendAll({ tree, read, bench, model }, bugs).finally(copy.remove);
  }
  const decided = failed.map((each): Decided => {
    const { category, confidence } = each.decision;
    const why = `it is ${category} at ${confidence}, and a patch takes REAL_BUG at ${LEAST_CONFIDENCE}`;
    return (
      mended.decided.find(({ judged }) => judged === each) ?? {
        judged: each,
        outcome: 'not-a-sure-bug',
        why,
        dropped: [],
      }
    );
  });
  const result = reportOf({ decided, patch: patchOf(read, mended.texts), apply, explained: report, model });
  if (apply && mended.texts.size > 0) {
    save(tree, mended.texts);
    recordActions(tree.root, 'fix', result.data.decisions);
  }
  return result;
}
