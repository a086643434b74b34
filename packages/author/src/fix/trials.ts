import { type Context, distinct, groupBy, inert, plural, shorten, splitLines } from '@tewip/core';
import type { ScratchCopy, SuiteRun } from '@tewip/runner';
import { withTexts } from '../patch/draft.ts';
import { withEdits } from './calls.ts';
import type { Edit, FixDecision } from './decision.ts';
import type { Sources } from './place.ts';
import type { Plan } from './plan.ts';

export type Trial = Plan & Pick<FixDecision, 'tried'> & { kept?: Edit[] | undefined; why?: string | undefined };

type Bench = Context & { copy: ScratchCopy; sources: Sources; deadline: number };
type Result = { status: 'passed' | 'failed' | 'none'; said: string };

const placeOf = ({ file, start }: Edit): string => `${file} ${start}`;

/** File, to its text with these edits. Tests that share a locator give the same edit. */
export function textsWith(edits: readonly Edit[], sources: Sources): Map<string, string> {
  const byFile = groupBy(distinct(edits, placeOf), ({ file }) => file);
  return new Map([...byFile].map(([file, own]) => [file, withEdits(sources.read(file)?.text ?? '', own)]));
}

function resultOf(run: SuiteRun, index: number): Result {
  const own = run.chosen?.[index] ?? [];
  const failed = own.find(({ status }) => status === 'failed');
  if (failed) {
    const { type, message = '' } = failed.failures[0] ?? {};
    return { status: 'failed', said: `failed: ${shorten(splitLines(inert(message))[0] ?? `${type}`, 100)}` };
  }
  if (own.length > 0 && own.every(({ status }) => status === 'passed')) return { status: 'passed', said: 'passed' };
  if (own.some(({ status }) => status === 'flaky')) return { status: 'none', said: 'passed only on a retry' };
  if (run.outcome === 'timed-out') return { status: 'none', said: 'did not end within the budget' };
  const problem = run.tests.find(({ outsideTest }) => outsideTest)?.failures[0]?.message ?? run.problem;
  return { status: 'none', said: `did not run${problem ? ` (${shorten(inert(problem), 200)})` : ''}` };
}

/** One start of each suite serves all its tests. */
async function runWith(bench: Bench, edits: readonly Edit[], trials: readonly Trial[]): Promise<Map<Trial, Result>> {
  const { copy, sources, deadline, signal } = bench;
  const results = new Map<Trial, Result>();
  await withTexts(copy, textsWith(edits, sources), async () => {
    for (const [suite, own] of groupBy(trials, (trial) => trial.suite)) {
      const tests = own.map(({ judged: { test, failure } }) => ({ ...test, file: failure.file }));
      const run = await copy.run(suite, { tests, signal, timeoutMs: Math.max(1, deadline - performance.now()) });
      for (const [index, trial] of own.entries()) results.set(trial, resultOf(run, index));
    }
  });
  return results;
}

const keptIn = (trials: readonly Trial[]): Edit[] => trials.flatMap(({ kept = [] }) => kept);

/** Tries the next candidate of each open test. Returns the edits that were in place, if any test ran. */
async function tryNext(bench: Bench, trials: readonly Trial[]): Promise<Edit[] | undefined> {
  const inPlace = new Map(keptIn(trials).map((edit) => [placeOf(edit), edit]));
  const isFree = (edit: Edit): boolean => (inPlace.get(placeOf(edit)) ?? edit).became === edit.became;
  const entrants = new Map<Trial, Edit[]>();
  for (const trial of trials.filter(({ kept, why }) => !kept && !why)) {
    const isNew = ([edit]: Edit[]): boolean => !trial.tried.some(({ locator }) => locator === edit?.became);
    const next = trial.candidates.find((edits) => isNew(edits) && edits.every(isFree));
    if (next) entrants.set(trial, next);
    for (const edit of next ?? []) inPlace.set(placeOf(edit), edit);
  }
  if (entrants.size === 0) return undefined;
  bench.onProgress?.(`Trying a new locator in ${plural(entrants.size, 'test')}`);
  for (const [trial, { status, said }] of await runWith(bench, [...inPlace.values()], [...entrants.keys()])) {
    trial.tried.push({ locator: entrants.get(trial)?.[0]?.became ?? '', result: said });
    if (status === 'passed') trial.kept = entrants.get(trial);
  }
  return [...inPlace.values()];
}

/** Keeps an edit only if its test fails without it, and passes with exactly the edits that are kept. */
export async function prove(bench: Bench, plans: readonly Plan[]): Promise<Trial[]> {
  const trials = plans.map((plan): Trial => ({ ...plan, tried: [] }));
  bench.onProgress?.(`Running ${plural(trials.length, 'test')} unchanged`);
  for (const [trial, { status, said }] of await runWith(bench, [], trials))
    if (status !== 'failed') trial.why = `unchanged, it ${said} here, so a pass would prove nothing`;

  const rounds: Edit[][] = [];
  for (let edits = await tryNext(bench, trials); edits; edits = await tryNext(bench, trials)) rounds.push(edits);

  // A test may have passed thanks to another's edit that was then dropped, or be broken by a later one.
  const countKept = (): number => new Set(keptIn(trials).map(placeOf)).size;
  let isSettled = rounds.length === 1 && rounds[0]?.length === countKept();
  while (!isSettled && countKept() > 0) {
    const proved = trials.filter(({ kept }) => kept);
    bench.onProgress?.(`Running ${plural(proved.length, 'test')} with the edits that are kept`);
    const lost = [...(await runWith(bench, keptIn(trials), proved))].filter(([, { status }]) => status !== 'passed');
    for (const [trial, { said }] of lost)
      Object.assign(trial, { kept: undefined, why: `with only the edits that are kept, it ${said}` });
    isSettled = lost.length === 0;
  }
  return trials;
}
