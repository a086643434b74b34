import type { JudgedTest } from '@tewip/vouch';
import { beforeAndAfter, finding, lineOf } from '../finding.ts';
import { ASKS, BLOCKS, DOUBTS, type Weighed } from '../question.ts';
import type { TestChanges } from './compare.ts';
import type { Outcome } from './outcome.ts';

type Hold = NonNullable<JudgedTest['held']>['by'];

const HOLDS: Record<Hold, { rule: string; words: string; next: string }> = {
  skipped: { rule: 'test-skipped', words: 'is now skipped', next: 'Switch it back on, and make it pass.' },
  'conditional-skip': {
    rule: 'test-skipped',
    words: 'is now skipped under a condition',
    next: 'Is it right that it does not run where the condition holds?',
  },
  'expected-to-fail': {
    rule: 'test-expected-to-fail',
    words: 'is now expected to fail',
    next: 'Remove the mark, and make it pass.',
  },
  'shadowed-by-only': {
    rule: 'test-shadowed',
    words: 'is switched off by `.only` on another test',
    next: 'Remove `.only`.',
  },
  'not-collected': {
    rule: 'test-not-collected',
    words: 'is no longer collected',
    next: 'Give it a name of its own, of the kind that the runner collects.',
  },
};

/** Whether the test guarded anything. One that is skipped only under a condition does. */
export function isInForce({ held, verdict }: JudgedTest): boolean {
  return verdict !== 'cannot-fail' && (!held || held.by === 'conditional-skip');
}

/** One finding for each mark that holds back tests that were in force, however many it holds. */
export function newlyHeld(changes: TestChanges, outcomeOf: (test: JudgedTest) => Outcome): Weighed[] {
  const byMark = new Map<string, [JudgedTest, JudgedTest][]>();
  for (const [old, now] of changes.became) {
    if (!now.held || !isInForce(old) || (old.held?.by === now.held.by && old.held.quote === now.held.quote)) continue;
    const mark = `${now.file}:${now.held.line}:${now.held.by}`;
    byMark.set(mark, [...(byMark.get(mark) ?? []), [old, now]]);
  }
  return [...byMark.values()].flatMap((pairs) => {
    const [old, now] = pairs[0] ?? [];
    if (!old || !now?.held) return [];
    const { by, line, quote } = now.held;
    const outcomes = pairs.map(([, test]) => outcomeOf(test));
    const isConditional = by === 'conditional-skip' && (old.held !== undefined || !outcomes.includes('skipped'));
    const weight = !isConditional ? BLOCKS : old.held || outcomes.every((each) => each === 'ran') ? ASKS : DOUBTS;
    const { rule, words, next } = HOLDS[by];
    const others = pairs.length > 1 ? `, and so ${pairs.length > 2 ? 'are' : 'is'} ${pairs.length - 1} more` : '';
    return finding(rule, weight, {
      identity: [old.file, old.name],
      at: { file: now.file, line },
      message: `"${old.name}" ${words}${others}.`,
      evidence: beforeAndAfter(old.held?.quote ?? lineOf(changes.before.tree, old.file, old.line), quote),
      next: weight === BLOCKS && by === 'conditional-skip' ? `It was skipped in this run. ${HOLDS.skipped.next}` : next,
    });
  });
}
