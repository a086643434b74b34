import { type NotChecked, outOf, plural, type Report, type Status, type Tree } from '@tewip/core';
import { findingsOf } from './findings.ts';
import { isNoticed, isUnnoticed, type Mutant } from './model.ts';
import type { SetAside } from './plan.ts';

export type ProveData = {
  mutants: Mutant[];
  /** Lines that a comment keeps out. */
  setAside: SetAside[];
  /** With `gate`: such comments that the change adds, and that were therefore not obeyed. */
  ownExcuses: SetAside[];
  /** Why some bugs were not made or not tried. While there is any, the status is not a pass. */
  doubts: NotChecked[];
  /** Tests that fail without any bug. */
  leftOut: string[];
  /** How many results came from an earlier run on the same code and tests. */
  reused: number;
  /** `plan` is the same in all the shards of one piece of work. */
  shard?: { current: number; total: number; plan: string } | undefined;
};

export type ProveReport = Report<ProveData>;

function summaryOf({ mutants, doubts }: ProveData): [Status, string] {
  const [noticed, unnoticed] = [mutants.filter(isNoticed).length, mutants.filter(isUnnoticed).length];
  const untried = mutants.filter(({ status }) => status === 'not-run').length;
  const rest = untried > 0 ? ` ${plural(untried, 'more was', 'more were')} not tried.` : '';
  if (unnoticed > 0)
    return ['fail', `No test notices ${outOf(unnoticed, noticed + unnoticed, 'deliberate bug')}.${rest}`];
  const [doubt] = doubts;
  if (noticed > 0)
    return [
      doubt ? 'cannot-tell' : 'pass',
      `The tests catch ${noticed === 1 ? 'the one deliberate bug' : `all ${noticed} deliberate bugs`}${doubt ? ' that could be tried' : ''}.${rest}`,
    ];
  if (doubt) return ['cannot-tell', `Cannot tell whether the tests would catch a bug. ${doubt.what}: ${doubt.why}.`];
  return mutants.length > 0
    ? ['cannot-tell', 'None of the deliberate bugs compiles, so none was put to the tests.']
    : ['nothing-to-check', 'There is no condition, sum, flag, call or pattern here to make a bug in.'];
}

export function reportOf(data: ProveData, tree: Tree): ProveReport {
  const [status, summary] = summaryOf(data);
  return {
    version: 1,
    verb: 'prove',
    status,
    summary: data.shard ? `Shard ${data.shard.current} of ${data.shard.total}. ${summary}` : summary,
    findings: findingsOf(data.mutants, tree),
    notChecked: [
      ...data.doubts,
      ...data.leftOut.map((name) => ({
        what: `What "${name}" would catch`,
        why: 'it fails without any bug, so it was left out',
      })),
      ...data.setAside.map(({ file, line, reason }) => ({
        what: `${file}:${line}`,
        why: `set aside by a comment: ${reason}`,
      })),
      ...(data.mutants.some(isUnnoticed)
        ? [
            {
              what: 'Whether each unnoticed bug makes a difference',
              why: 'a comment `tewip-ignore: reason` sets a line aside',
            },
          ]
        : []),
      { what: 'Other kinds of bug', why: 'text, messages, logging and missing code are left alone' },
    ],
    data,
  };
}
