import { compareText, outOf, plural } from '@tewip/core';
import type { Correction, TestId } from '@tewip/history';
import { flakesIn, minutesLost, perWeek } from './flakes.ts';
import { type Seen, type Troubled, USUAL_DAYS, type Window, windowOf } from './period.ts';

export type FlakyTest = TestId & {
  /** `release`: it has passed often enough since its last failure to come back from quarantine. */
  advice: 'quarantine' | 'fix' | 'watch' | 'release';
  why: string;
  runs: number;
  /** The runs in which it failed by chance. */
  flakes: number;
  /** The branches of those runs. */
  branches: string[];
  minutesAWeek: number;
  /** It can come back once it has passed `needed` times in a row. */
  passes: { inARow: number; needed: number };
  /** The latest thing that a person has decided about it. */
  decision?: Extract<Correction, { kind: 'flaky' }> | undefined;
};

const LEAST_FLAKES = 3;
const LEAST_RUNS = 5;
const LEAST_RATE = 0.1;
const FEWEST_PASSES = 10;
const DOUBT = 0.05;

function adviceOf(
  ran: readonly Seen[],
  flakes: ReadonlySet<Seen>,
  known: readonly Seen[],
): Pick<FlakyTest, 'advice' | 'why'> {
  const failed = ran.filter(({ status }) => status === 'failed');
  if (failed.length > ran.length / 2) {
    return { advice: 'fix', why: `it failed ${outOf(failed.length, ran.length, 'run')}, so it is broken` };
  }
  // A flaky test's record is too uneven for a rule to name a bug in it, so an error that was never chance counts as one.
  const knownFlakes = flakesIn(known);
  const byChance = new Set([...knownFlakes].map(({ failure }) => failure?.shape));
  const mayBeBug = ({ failure }: Seen): boolean =>
    failure?.diagnosis.category === 'REAL_BUG' ||
    (failure?.diagnosis.category !== 'ENV' && !byChance.has(failure?.shape));
  const bug = known.findLast((each) => each.status === 'failed' && !knownFlakes.has(each) && mayBeBug(each));
  if (bug) {
    const where = bug.run.origin.commit ? ` at ${bug.run.origin.commit.slice(0, 7)}` : '';
    return { advice: 'fix', why: `it failed on what may have been a real bug${where}, so it must keep running` };
  }
  if (flakes.size < LEAST_FLAKES || ran.length < LEAST_RUNS) return { advice: 'watch', why: 'too little is known yet' };
  return flakes.size / ran.length < LEAST_RATE
    ? { advice: 'fix', why: 'it keeps coming back, but too seldom to give up what it checks' }
    : { advice: 'quarantine', why: 'it often fails by chance, and never failed on a real bug' };
}

function judge({ sightings, ...id }: Troubled, window: Window, known: readonly Seen[]): FlakyTest[] {
  const flakes = flakesIn(sightings);
  if (flakes.size === 0) return [];
  const ran = sightings.filter(({ status }) => status !== 'skipped');
  const troubled = ran.slice(0, ran.findLastIndex(({ status }) => status !== 'passed') + 1);
  // So many passes in a row would be unlikely, were it still failing as often as it did.
  const rate = Math.min(0.9, flakes.size / troubled.length);
  const needed = Math.max(FEWEST_PASSES, Math.ceil(Math.log(DOUBT) / Math.log(1 - rate)));
  const passes = { inARow: ran.length - troubled.length, needed };
  const decision = window.corrections.findLast(
    (each): each is NonNullable<FlakyTest['decision']> =>
      each.kind === 'flaky' && each.test === id.name && each.file === id.file,
  );
  const wasQuarantined = decision?.decision === 'quarantine' || sightings.some(({ status }) => status === 'skipped');
  const why = `it has passed its last ${plural(passes.inARow, 'run')}`;
  const calm = { advice: wasQuarantined ? 'release' : 'watch', why } as const;
  return [
    {
      ...id,
      ...(passes.inARow >= needed ? calm : adviceOf(ran, flakes, known)),
      runs: ran.length,
      flakes: flakes.size,
      branches: [...new Set([...flakes].flatMap(({ run }) => run.origin.branch ?? []))].sort(compareText),
      minutesAWeek: perWeek(minutesLost(flakes), window),
      passes,
      decision,
    },
  ];
}

/** The costliest first. */
export function flakyTestsIn(window: Window): FlakyTest[] {
  // A short period, such as the weekly note's, must not forget a bug that the test caught just before it.
  const longer = window.days < USUAL_DAYS ? windowOf({ cwd: window.tree.root }) : window;
  const keyOf = ({ file, name }: TestId): string => `${file}\0${name}`;
  const known = new Map(longer.troubled.map((test) => [keyOf(test), test.sightings]));
  return window.troubled
    .flatMap((test) => judge(test, window, known.get(keyOf(test)) ?? test.sightings))
    .sort((a, b) => b.minutesAWeek - a.minutesAWeek || b.flakes - a.flakes);
}
