import { DAY_MS } from '../diagnosis/record.ts';
import { isOnDefault, type Seen, type Window } from './period.ts';

const isDecided = ({ failure }: Seen, category: string): boolean =>
  failure?.diagnosis.category === category &&
  failure.diagnosis.decidedBy !== 'rule' &&
  failure.diagnosis.rule !== 'rerun-not-repeated';

/** Failures of the default branch between two passes, where one error did that at least twice. */
function blipsIn(sightings: readonly Seen[]): Seen[] {
  const own = sightings.filter(({ run, status }) => isOnDefault(run) && status !== 'skipped');
  const blips = own.filter(
    (each, index) =>
      each.status === 'failed' && own[index - 1]?.status === 'passed' && own[index + 1]?.status === 'passed',
  );
  return blips.filter((blip) => blips.filter(({ failure }) => failure?.shape === blip.failure?.shape).length > 1);
}

/** The results of one test that are shown to be chance. A rule's guess from the message is not enough. */
export function flakesIn(sightings: readonly Seen[]): Set<Seen> {
  const keyOf = ({ run: { origin } }: Seen): string => `${origin.code} ${origin.setting}`;
  const passedOn = new Set(
    sightings.filter(({ run, status }) => run.origin.code && (status === 'passed' || status === 'flaky')).map(keyOf),
  );
  const blips = new Set(blipsIn(sightings));
  const isChance = (each: Seen): boolean =>
    each.status === 'flaky' ||
    (each.status === 'failed' && (isDecided(each, 'TIMING') || passedOn.has(keyOf(each)) || blips.has(each)));
  // An outage is no fault of the test's.
  const hasOtherCause = (each: Seen): boolean =>
    isDecided(each, 'REAL_BUG') ||
    (each.failure?.diagnosis.category === 'ENV' && each.failure.diagnosis.confidence >= 0.7);
  return new Set(sightings.filter((each) => isChance(each) && !hasOtherCause(each)));
}

/** A retry wastes about half the test's time. A failure wastes its share of a run that has to be repeated. */
export function minutesLost(flakes: Iterable<Seen>): number {
  const lost = [...flakes].map(({ status, durationMs, run }) =>
    status === 'flaky' ? durationMs / 2 : run.durationMs / Math.max(1, run.totals.failed),
  );
  return lost.reduce((sum, each) => sum + each, 0) / 60_000;
}

/** Less than a week of history counts as a week, so that one bad afternoon is not multiplied. */
export function perWeek(minutes: number, { runs }: Window): number {
  const weeks = (Date.now() - (runs[0]?.at ?? Date.now())) / (7 * DAY_MS);
  return Math.round((10 * minutes) / Math.max(1, weeks)) / 10;
}
