import { type Context, type NotChecked, plural, type Report, type Tree, workingTree } from '@tewip/core';
import { type Correction, type CountedRun, historyOf, type Period, type Sighting } from '@tewip/history';
import { correctionFinder, correctionsIn } from '../diagnosis/by-person.ts';
import { DAY_MS } from '../diagnosis/record.ts';

export type PeriodOptions = Context & {
  /** How far to look back. */
  days?: number | undefined;
};

export const USUAL_DAYS = 30;

export type Seen = Sighting<CountedRun>;

export type Troubled = Period['troubled'][number];

/** The last `days` of a project's history, with people's decisions in place of the diagnoses that they corrected. */
export type Window = Period & { tree: Tree; days: number; since: number; corrections: Correction[] };

export function windowOf({ cwd = process.cwd(), days = USUAL_DAYS }: PeriodOptions): Window {
  const tree = workingTree(cwd);
  const since = Date.now() - days * DAY_MS;
  const period = historyOf(tree.root).periodSince(since);
  const corrections = correctionsIn(tree);
  const correctionOf = correctionFinder(corrections);
  for (const test of period.troubled) {
    for (const { failure } of test.sightings) {
      const category = failure && correctionOf(test, failure.shape)?.decision;
      if (!category || failure.diagnosis.rule === 'rerun-regression') continue;
      failure.diagnosis = { category, confidence: 1, rule: 'correction', decidedBy: 'person' };
    }
  }
  return { ...period, tree, days, since, corrections };
}

/** Uncommitted work on the default branch is not yet of it. */
export const isOnDefault = ({ origin }: CountedRun): boolean => origin.onDefaultBranch === true && origin.clean;

export function scopeOf({ runs, days }: Window): string {
  return `${plural(runs.length, 'run')} in the last ${plural(days, 'day')}`;
}

export const UNRECORDED: NotChecked = {
  what: 'Runs that were not recorded here',
  why: '`tewip run` and `tewip report` record, and `tewip history --merge` brings in those of CI',
};

export function withoutRuns<Data>(verb: string, { days }: Window, data: Data): Report<Data, never> {
  const summary = `No run was recorded in the last ${plural(days, 'day')}.`;
  return { version: 1, verb, status: 'nothing-to-check', summary, findings: [], notChecked: [UNRECORDED], data };
}
