import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { addTo } from '@tewip/core';
import type { ScratchCopy, Suite } from '@tewip/runner';
import type { Baseline } from '../baseline.ts';
import { adjusted, type Bench, deskOf, inProject, layDesk, linesAt, runWithin } from '../bench.ts';
import type { Bug, Verdict } from '../model.ts';

/** What a warm worker is to do. `file` is absolute, and `failing` counts the tests that fail there with no bug. */
export type Job = {
  bugs: number[];
  files: { file: string; bugs: number[]; failing: number; isSwept: boolean }[];
  deadline: number;
  mostSteps: number;
};

/** `left`: this file could not be trusted with the bug in a warm worker. */
export type Note = ({ bug: number; hasPage?: boolean } & Verdict) | { bug: number; left: string } | { swept: string };

/** For each bug, the test files that reach it. */
export type Reach = ReadonlyMap<number, readonly string[]>;

const POLL_MS = 200;
const MOST_STRIKES = 2;
/** About what a core does in that time. */
const STEPS_A_MS = 2000;

/** Replays make garbage quickly, and most of it dies young. */
const ROOMY = '--max-semi-space-size=64';

const LAUNCHES: Record<string, (suite: Suite, hook: (name: string) => string) => Suite> = {
  vitest: (suite, hook) => adjusted(suite, ['--silent=true'], { TEWIP_VITEST_RUNNER: [hook('vitest.mjs'), ''] }),
  jest: (suite, hook) => adjusted(suite, ['--runInBand', '--silent', `--runner=${hook('jest.cjs')}`]),
  mocha: (suite, hook) => adjusted(suite, ['--no-parallel', '--no-bail', `--require=${hook('mocha.cjs')}`]),
  'node:test': (suite, hook) =>
    adjusted(suite, [], { NODE_OPTIONS: [`--require ${JSON.stringify(hook('node.cjs'))}`, ' '] }),
};

export const canStayWarm = ({ framework }: Suite): boolean => framework in LAUNCHES;

const stemOf = (file: string): string => posix.basename(file).replace(/\..*/, '');

/** The files that are named after the code first, then those that reach most. */
function filesFor(bugs: readonly Bug[], reach: Reach): [file: string, bugs: number[]][] {
  const byFile = new Map<string, number[]>();
  for (const { index } of bugs) {
    for (const file of reach.get(index) ?? []) addTo(byFile, file, index);
  }
  const stems = new Set(bugs.map(({ file }) => stemOf(file)));
  const isNamed = (file: string): number => Number(stems.has(stemOf(file)));
  return [...byFile].sort(([a, ofA], [b, ofB]) => isNamed(b) - isNamed(a) || ofB.length - ofA.length);
}

/** Runs the worker until it ends or stops beating. Returns the bugs that were on at that moment. */
async function supervise(
  bench: Bench,
  copy: ScratchCopy,
  files: string[],
  limitMs: number,
  onPoll: () => void,
): Promise<number[]> {
  const pulses = (): string[] => readdirSync(deskOf(copy)).filter((name) => name.startsWith('pulse-'));
  const beats = (): string[] => pulses().map((name) => readFileSync(deskOf(copy, name), 'utf8'));
  for (const name of pulses()) rmSync(deskOf(copy, name));
  const hook = (name: string): string => deskOf(copy, `tewip-warm-${name}`);
  const { framework } = bench.suite;
  const stall = new AbortController();
  let last = { beats: '', at: Date.now() };
  const poll = setInterval(() => {
    const now = beats().join();
    if (now !== last.beats) last = { beats: now, at: Date.now() };
    else if (Date.now() - last.at > limitMs) stall.abort();
    onPoll();
  }, POLL_MS);
  const suite = adjusted(LAUNCHES[framework]?.(bench.suite, hook) ?? bench.suite, [], { NODE_OPTIONS: [ROOMY, ' '] });
  try {
    await runWithin(bench, copy, suite, {
      files: framework === 'vitest' ? files.slice(0, 1) : files,
      signal: AbortSignal.any([stall.signal, ...(bench.signal ? [bench.signal] : [])]),
    });
  } catch (error) {
    if (!stall.signal.aborted || bench.signal?.aborted) throw error;
  } finally {
    clearInterval(poll);
  }
  return beats().map((beat) => Number.parseInt(beat, 10));
}

/**
 * A Vitest worker keeps its page, its globals and its installed packages from run to run. What an earlier run did to them,
 * such as adding a listener or a plug-in, would hide that a bug no longer does it.
 */
function mayBeHidden({ framework }: Suite, { kind }: Bug, note: Verdict & { hasPage?: boolean }): boolean {
  return (
    framework === 'vitest' &&
    note.status === 'survived' &&
    (note.hasPage === true || /^(call|assignment)-dropped$/.test(kind))
  );
}

/** Tries bugs in one long-lived worker, and starts another if a bug spoils it. What it cannot vouch for stays open. */
export async function tryWarm(
  bench: Bench,
  copy: ScratchCopy,
  all: readonly Bug[],
  reach: Reach,
  baseline: Baseline,
): Promise<void> {
  const byIndex = new Map(all.map((bug) => [bug.index, bug]));
  const [swept, left, strikes] = [new Set<string>(), new Set<number>(), new Map<string, number>()];
  const isTrusted = (file: string): boolean => (strikes.get(join(copy.root, file)) ?? 0) < MOST_STRIKES;
  for (let before = -1; left.size > before && Date.now() < bench.deadline; ) {
    before = left.size;
    const bugs = all.filter(
      (bug) => bench.isOpen(bug) && !left.has(bug.index) && reach.get(bug.index)?.every(isTrusted),
    );
    const files = filesFor(bugs, reach);
    if (files.length === 0) return;
    const job: Job = {
      bugs: bugs.map(({ index }) => index),
      files: files.map(([file, own]) => ({
        file: join(copy.root, file),
        bugs: own,
        failing: baseline.failing.filter((test) => test.file === file).length,
        isSwept: swept.has(join(copy.root, file)),
      })),
      deadline: bench.deadline,
      mostSteps: baseline.limitMs * STEPS_A_MS,
    };
    layDesk(copy, { 'job.json': JSON.stringify(job), notes: '', active: '' });
    let read = 0;
    const readNotes = (): void => {
      for (const note of linesAt(copy, 'notes')
        .slice(read)
        .map((line): Note => JSON.parse(line))) {
        read++;
        const bug = 'bug' in note ? byIndex.get(note.bug) : undefined;
        if ('swept' in note) swept.add(note.swept);
        else if ('left' in note) strikes.set(note.left, (strikes.get(note.left) ?? 0) + 1);
        else if (bug && mayBeHidden(bench.suite, bug, note)) left.add(bug.index);
        else if (bug) bench.settle(bug, inProject(copy, note));
        if ('left' in note) left.add(note.bug);
      }
    };
    const suspects = await supervise(
      bench,
      copy,
      files.map(([file]) => file),
      baseline.limitMs,
      readNotes,
    );
    readNotes();
    for (const index of suspects) if (byIndex.has(index)) left.add(index);
  }
}
