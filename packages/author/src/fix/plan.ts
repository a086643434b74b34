import type { Tree } from '@tewip/core';
import { type Suite, suitesWith } from '@tewip/runner';
import type { Judged } from '@tewip/triage';
import { editOf } from './calls.ts';
import { isCheckedAfter } from './checked-after.ts';
import type { Edit, FixDecision } from './decision.ts';
import { placeOf, type Sources } from './place.ts';

const LEAST_CONFIDENCE = 0.85;
const MOST_CANDIDATES = 3;

/** A failed test that has passed every guard, and the edits of each candidate. */
export type Plan = { judged: Judged; suite: Suite; candidates: Edit[][] };

export type Refusal = Pick<FixDecision, 'outcome' | 'why'>;

const refused = (why: string): Refusal => ({ outcome: 'refused', why });

export async function planOf(
  judged: Judged,
  tree: Tree,
  suites: readonly Suite[],
  sources: Sources,
): Promise<Plan | Refusal> {
  const { test, failure, decision } = judged;
  const { category, confidence, decidedBy, drift } = decision;
  if (decidedBy.layer !== 'rule')
    return { outcome: 'not-drift', why: `${decidedBy.name} called it ${category}, and no rule` };
  if (category === 'UNKNOWN') return { outcome: 'not-drift', why: 'no rule knows why it failed' };
  if (category !== 'LOCATOR_DRIFT' || confidence <= LEAST_CONFIDENCE) {
    const why = `it is ${category} at ${confidence}, and a repair takes LOCATOR_DRIFT above ${LEAST_CONFIDENCE}`;
    return { outcome: 'not-drift', why };
  }
  if (!drift?.candidates.length) return refused('the saved page gives no role by which to find the element');
  const { frames } = failure;
  const [suite] = suitesWith(tree, suites, test).filter(({ framework }) => framework === 'playwright');
  // A JUnit report names the file from the test folder.
  const own = suite?.testFiles.filter((each) => `/${each}`.endsWith(`/${failure.file?.replaceAll('\\', '/')}`)) ?? [];
  const file = own.find((each) => frames.some((frame) => frame.file === each)) ?? own[0];
  if (!suite || !file) return refused('no Playwright suite here holds the test');
  const calls = placeOf(drift.call, frames, sources);
  if (typeof calls === 'string') return refused(calls);
  if (frames.length === 0) return refused('the report does not say where the test was');
  if (!(await isCheckedAfter(tree, sources, { file, line: test.line, title: test.name }, frames, calls[0])))
    return refused(
      'it has no assertion after the broken call, so a pass would not show that the element is the right one',
    );
  const candidates = drift.candidates
    .slice(0, MOST_CANDIDATES)
    .map((candidate) => calls.flatMap((call) => editOf(call, candidate) ?? []))
    .filter((edits) => edits.length === calls.length);
  return candidates.length > 0
    ? { judged, suite, candidates }
    : refused('a role cannot say what its selector says of siblings');
}
