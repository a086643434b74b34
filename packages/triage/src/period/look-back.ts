import { resolve } from 'node:path';
import { plural, type Report, type View, workingTree } from '@tewip/core';
import { type Correction, type CountedRun, historyOf } from '@tewip/history';
import { DAY_MS } from '../diagnosis/record.ts';
import { type FlakyTest, flakyTestsIn } from './advice.ts';
import { type Lane, laneOf } from './lane.ts';
import { isOnDefault, type PeriodOptions, scopeOf, UNRECORDED, type Window, windowOf, withoutRuns } from './period.ts';

export type HistoryOptions = PeriodOptions & {
  /** First adds the runs in these history files, such as those of CI's shards. */
  merge?: readonly string[] | undefined;
  /** First removes the runs that are older than this. */
  pruneDays?: number | undefined;
};

export type HistoryData = {
  days: number;
  defaultBranch: Lane;
  /** Pull requests, other branches and uncommitted work. */
  proposals: Lane;
  /** The default branch in as many days before these. */
  previous: Pick<Lane, 'runs' | 'green'>;
  flaky: FlakyTest[];
  decisions: Correction[];
  /** The tests that failed most, by the latest runs. */
  grid: Omit<NonNullable<View['grid']>, 'title'>;
  merged?: number | undefined;
  pruned?: number | undefined;
};

const GRID = { runs: 30, tests: 40 };

function labelOf({ at, origin: { branch, commit } }: CountedRun): string {
  return [new Date(at).toISOString().slice(0, 16).replace('T', ' '), branch, commit?.slice(0, 7)]
    .filter(Boolean)
    .join(' ');
}

function gridOf({ runs: all, troubled }: Window): HistoryData['grid'] {
  const runs = all.slice(-GRID.runs);
  const rows = troubled.map(({ name, sightings }) => {
    const statuses = new Map(sightings.map(({ run, status }) => [run, status]));
    return { test: name, cells: runs.map((run) => statuses.get(run) ?? null) };
  });
  const troubleIn = ({ cells }: (typeof rows)[number]): number =>
    cells.filter((cell) => cell === 'failed' || cell === 'flaky').length;
  const worst = rows.filter(troubleIn).sort((a, b) => troubleIn(b) - troubleIn(a));
  return { runs: runs.map(labelOf), rows: worst.slice(0, GRID.tests) };
}

/** What the history shows of a period, with the default branch apart from all else. */
export async function history(options: HistoryOptions = {}): Promise<Report<HistoryData>> {
  const { cwd = process.cwd(), merge, pruneDays } = options;
  const store = historyOf(workingTree(cwd).root);
  const merged = merge?.reduce((sum, file) => sum + store.merge(resolve(cwd, file)), 0);
  const pruned = pruneDays === undefined ? undefined : store.removeRunsBefore(Date.now() - pruneDays * DAY_MS);
  const window = windowOf(options);
  const { days, since } = window;
  const before = store.periodSince(since - days * DAY_MS).runs.filter((run) => run.at < since && isOnDefault(run));
  const data: HistoryData = {
    days,
    defaultBranch: laneOf(window, isOnDefault),
    proposals: laneOf(window, (run) => !isOnDefault(run)),
    previous: { runs: before.length, green: before.filter(({ totals }) => totals.failed === 0).length },
    flaky: flakyTestsIn(window),
    decisions: window.corrections.filter(({ at }) => Date.parse(at) >= since),
    grid: gridOf(window),
    merged,
    pruned,
  };
  const upkeep = [
    merged !== undefined && `Merged ${plural(merged, 'new report')}. `,
    pruned !== undefined && `Removed ${plural(pruned, 'old run')}. `,
  ]
    .filter(Boolean)
    .join('');
  if (window.runs.length === 0) {
    const empty = withoutRuns('history', window, data);
    return { ...empty, summary: upkeep + empty.summary };
  }
  const { runs, green, stillFailing } = data.defaultBranch;
  const state =
    stillFailing.length > 0 ? `, and ${plural(stillFailing.length, 'test is', 'tests are')} failing there` : '';
  const onDefault =
    runs > 0 ? `The default branch was green in ${green} of its ${runs}${state}` : 'None was of the default branch';
  return {
    version: 1,
    verb: 'history',
    status: stillFailing.length > 0 ? 'fail' : runs > 0 ? 'pass' : 'cannot-tell',
    summary: `${upkeep}${scopeOf(window)}. ${onDefault}.`,
    findings: [],
    notChecked: [UNRECORDED],
    data,
  };
}
