import {
  ACTIONS_FILE,
  type Finding,
  findingId,
  type NotChecked,
  outOf,
  plural,
  type Status,
  withDistinctIds,
} from '@tewip/core';
import type { Judged } from '@tewip/triage';
import type { FixDecision, FixReport } from './decision.ts';

export type Decided = { judged: Judged; decision: FixDecision };

function findingOf({ judged, decision }: Decided, applied: boolean): Finding {
  const { test, at, outcome, why, tried, edits } = decision;
  const { cause, evidence, next, category, decidedBy } = judged.decision;
  const common = { id: findingId('fix', judged.id.file, test), rule: `fix-${outcome}`, ...(at && { at }) };
  const diagnosis = category === 'UNKNOWN' ? evidence.filter((line) => line.startsWith('Not ')) : evidence;
  const trials = tried.map(({ locator, result }) => `With ${locator}, it ${result}.`);
  const byRun = { layer: 'run', name: 'playwright' } as const;
  if (outcome !== 'proved') {
    const [error] = judged.failure.evidence;
    return {
      ...common,
      level: 'blocking',
      message: `"${test}" is left as it is: ${why}.`,
      evidence: [...(error ? [error] : []), ...diagnosis, ...trials],
      next: outcome === 'not-drift' ? next : 'If the page is as it is meant to be, mend the test by hand.',
      decidedBy: outcome === 'unproved' ? byRun : decidedBy,
    };
  }
  return {
    ...common,
    ...(edits[0] && { at: { file: edits[0].file, line: edits[0].line } }),
    level: 'advice',
    message: `"${test}" ${applied ? 'is repaired' : 'can be repaired'}: ${cause}.`,
    evidence: [...diagnosis, ...edits.flatMap(({ was, became }) => [`- ${was}`, `+ ${became}`]), ...trials],
    next: applied ? 'Check that the page was meant to change, then commit it.' : 'Add --apply to write it.',
    decidedBy: byRun,
  };
}

function summaryOf(failed: number, proved: number, applied: boolean): string {
  const rest = failed > proved ? ` ${plural(failed - proved, 'needs', 'need')} a person.` : '';
  if (proved === 0) return `${plural(failed, 'test')} failed, and none could be repaired.`;
  return applied
    ? `Repaired ${outOf(proved, failed, 'failed test')}.${rest} ${ACTIONS_FILE} has each decision.`
    : `${outOf(proved, failed, 'failed test')} can be repaired.${rest} Nothing was written.`;
}

/** `explained` is what `explain` made of the same results. */
export function reportOf(
  decided: readonly Decided[],
  explained: { status: Status; summary: string; notChecked: NotChecked[] },
  apply: boolean,
): FixReport {
  const decisions = decided.map(({ decision }) => decision);
  const proved = decisions.filter(({ outcome }) => outcome === 'proved').length;
  const applied = apply && proved > 0;
  const isWhole = explained.status !== 'cannot-tell';
  const idle = explained.status === 'pass' ? 'nothing-to-check' : 'cannot-tell';
  return {
    version: 1,
    verb: 'fix',
    status: decisions.length === 0 ? idle : applied && isWhole && proved === decisions.length ? 'pass' : 'fail',
    summary:
      decisions.length === 0 ? `Nothing to repair. ${explained.summary}` : summaryOf(decisions.length, proved, applied),
    findings: withDistinctIds(decided.map((each) => findingOf(each, applied))),
    notChecked: [
      ...explained.notChecked.filter(({ why }) => !/--rerun|tewip done/.test(why)),
      ...(proved > 0
        ? [
            { what: 'Whether the page was meant to change', why: 'a passing test cannot show that' },
            { what: 'Other tests that use the edited lines', why: 'only those that failed were run' },
          ]
        : []),
    ],
    data: { applied, decisions },
  };
}
