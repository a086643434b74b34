import { posix } from 'node:path';
import { compareText, groupBy } from '@tewip/core';
import type { CountedRun, TestId } from '@tewip/history';
import { flakesIn, minutesLost } from './flakes.ts';
import type { Seen, Window } from './period.ts';

type Share = { failures: number; runs: number };

/** The runs of the default branch, or those of everything else. */
export type Lane = {
  runs: number;
  /** The runs in which no test failed. */
  green: number;
  /** To failures by chance. */
  minutesLost: number;
  days: { day: string; runs: number; green: number; meanSeconds: number }[];
  hotSpots: (TestId & { flakes: number; runs: number; minutesLost: number })[];
  /** Where tests failed for another reason than chance or the environment. */
  fragileAreas: { area: string; commits: number; tests: number }[];
  /** Runs in which several suites began to fail. */
  wideBreaks: { commit?: string | undefined; branch?: string | undefined; at: string; suites: string[] }[];
  /** Each half of the period has enough runs for `worsening`. */
  canCompare: boolean;
  /** The later half of the period beside the earlier. */
  worsening: { area: string; before: Share; after: Share }[];
  /** Tests whose latest result is a failure. */
  stillFailing: (TestId & { category: string; since: string })[];
};

type Event = Seen & { test: TestId; isFlake: boolean; isNew: boolean };

const MANY_SUITES = 3;
const LEAST_FAILURES = 3;
const WORSE = 1.5;

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
const tenths = (value: number): number => Math.round(10 * value) / 10;
const distinct = <Item>(items: readonly Item[], keyOf: (item: Item) => string): string[] =>
  [...new Set(items.map(keyOf))].sort(compareText);
const greenIn = (runs: readonly CountedRun[]): number => runs.filter(({ totals }) => totals.failed === 0).length;

function suiteOf({ name, file }: TestId): string {
  const names = name.split(' > ');
  return file || names.slice(0, -1).join(' > ') || name;
}

/** A test's folder or package, unless that only says that it holds tests. */
function areaOf(test: TestId): string {
  if (!test.file)
    return (
      suiteOf(test)
        .split(' > ')
        .find((part) => part.includes('.'))
        ?.replace(/\.[^.]+$/, '') ?? suiteOf(test)
    );
  const folder = posix.dirname(test.file).replace(/(^|\/)(tests?|specs?|__tests__)$/, '');
  return ['', '.', 'src', 'lib'].includes(folder) ? test.file : folder;
}

function worseningIn(events: readonly Event[], runs: readonly CountedRun[]): Pick<Lane, 'canCompare' | 'worsening'> {
  const middle = ((runs[0]?.at ?? 0) + (runs.at(-1)?.at ?? 0)) / 2;
  const earlier = runs.filter(({ at }) => at <= middle).length;
  if (Math.min(earlier, runs.length - earlier) < LEAST_FAILURES) return { canCompare: false, worsening: [] };
  const rate = ({ failures, runs: count }: Share): number => failures / count;
  const worsening = [...groupBy(events, ({ test }) => areaOf(test))]
    .map(([area, own]) => {
      const failedRuns = [...new Set(own.map(({ run }) => run))];
      const failures = failedRuns.filter(({ at }) => at <= middle).length;
      const after = { failures: failedRuns.length - failures, runs: runs.length - earlier };
      return { area, before: { failures, runs: earlier }, after };
    })
    .filter(({ before, after }) => after.failures >= LEAST_FAILURES && rate(after) >= WORSE * rate(before))
    .sort((a, b) => rate(b.after) - rate(b.before) - (rate(a.after) - rate(a.before)));
  return { canCompare: true, worsening };
}

export function laneOf(window: Window, holds: (run: CountedRun) => boolean): Lane {
  const runs = window.runs.filter(holds);
  const tests = window.troubled.map(({ sightings, ...test }) => {
    const own = sightings.filter(({ run, status }) => holds(run) && status !== 'skipped');
    const flakes = flakesIn(sightings);
    const latest = new Map<string | undefined, Seen>();
    const events = own.flatMap((seen): Event[] => {
      const isNew = latest.get(seen.run.origin.branch)?.status !== 'failed';
      latest.set(seen.run.origin.branch, seen);
      return seen.status === 'passed' ? [] : [{ ...seen, test, isFlake: flakes.has(seen), isNew }];
    });
    return { test, own, events };
  });
  const events = tests.flatMap((test) => test.events);
  const breaks = events.filter(
    ({ status, isFlake, isNew, failure }) =>
      status === 'failed' && isNew && !isFlake && failure?.diagnosis.category !== 'ENV',
  );
  return {
    runs: runs.length,
    green: greenIn(runs),
    minutesLost: tenths(minutesLost(events.filter(({ isFlake }) => isFlake))),
    days: [...groupBy(runs, ({ at }) => dayOf(at))].map(([day, own]) => ({
      day,
      runs: own.length,
      green: greenIn(own),
      meanSeconds: tenths(own.reduce((sum, { durationMs }) => sum + durationMs, 0) / own.length / 1000),
    })),
    hotSpots: tests
      .map(({ test, own, events: all }) => {
        const flakes = all.filter(({ isFlake }) => isFlake);
        return { ...test, flakes: flakes.length, runs: own.length, minutesLost: tenths(minutesLost(flakes)) };
      })
      .filter(({ flakes }) => flakes > 0)
      .sort((a, b) => b.minutesLost - a.minutesLost || b.flakes - a.flakes),
    fragileAreas: [...groupBy(breaks, ({ test }) => areaOf(test))]
      .map(([area, own]) => ({
        area,
        commits: distinct(own, ({ run }) => run.origin.commit ?? run.key).length,
        tests: distinct(own, ({ test }) => `${test.file} ${test.name}`).length,
      }))
      .sort((a, b) => b.commits - a.commits || b.tests - a.tests),
    wideBreaks: [...groupBy(breaks, ({ run }) => run.origin.commit ?? run.key).values()]
      .flatMap((own) => {
        const suites = distinct(own, ({ test }) => suiteOf(test));
        const run = own[0]?.run;
        if (!run || suites.length < MANY_SUITES) return [];
        return [{ commit: run.origin.commit, branch: run.origin.branch, at: dayOf(run.at), suites }];
      })
      .sort((a, b) => b.suites.length - a.suites.length),
    ...worseningIn(events, runs),
    stillFailing: tests.flatMap(({ test, own }) => {
      const streak = own.slice(own.findLastIndex(({ status }) => status !== 'failed') + 1);
      const [first, last] = [streak[0], streak.at(-1)];
      if (!first || !last) return [];
      return [{ ...test, category: last.failure?.diagnosis.category ?? 'UNKNOWN', since: dayOf(first.run.at) }];
    }),
  };
}
