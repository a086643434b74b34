import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Context, projectPath, shellWord, type Tree } from '@tewip/core';
import type { RunOptions, ScratchCopy, Suite, SuiteRun } from '@tewip/runner';
import type { Bug, Verdict } from './model.ts';

/** One suite's attempt on some bugs. */
export type Bench = Context & {
  tree: Tree;
  suite: Suite;
  /** As in `Date.now()`. */
  deadline: number;
  mostLanes: number;
  /** A scratch copy, made when it is first asked for. */
  lane(index: number): ScratchCopy;
  settle(bug: Bug, verdict: Verdict): void;
  isOpen(bug: Bug): boolean;
};

const HOOKS = fileURLToPath(new URL('../assets/', import.meta.url));

/** The folder in a copy through which Tewip and its hooks talk. */
export const deskOf = ({ root }: ScratchCopy, name = ''): string => join(root, '.tewip', 'prove', name);

export function layDesk(copy: ScratchCopy, files: Record<string, string>): void {
  if (mkdirSync(deskOf(copy), { recursive: true })) {
    const own = readdirSync(HOOKS).filter((name) => /^tewip.(switch|warm|forks)/.test(name));
    for (const name of own) cpSync(join(HOOKS, name), deskOf(copy, name));
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(deskOf(copy, name), text);
}

/** A last line that a kill cut off is left out. */
export function linesAt(copy: ScratchCopy, name: string): string[] {
  return readFileSync(deskOf(copy, name), 'utf8').split('\n').slice(0, -1);
}

/** A hook names a test's file by its path in the copy. */
export function inProject({ root }: ScratchCopy, { status, by }: Verdict): Verdict {
  return { status, by: by && { name: by.name, file: by.file && projectPath(root, by.file) } };
}

/** The suite with more arguments, and with text put before what its variables hold. */
export function adjusted(
  suite: Suite,
  args: readonly string[],
  env: Record<string, [text: string, separator: string]> = {},
): Suite {
  const { launch } = suite;
  const variables = Object.entries(env).map(([name, [text, separator]]) => {
    const { text: own = process.env[name], raw } = launch.env[name] ?? {};
    return [
      name,
      { text: own ? text + separator + own : text, ...(raw && { raw: shellWord(text + separator) + raw }) },
    ];
  });
  return {
    ...suite,
    launch: {
      ...launch,
      args: [...launch.args, ...args.map((text) => ({ text }))],
      env: { ...launch.env, ...Object.fromEntries(variables) },
    },
  };
}

export function runWithin(bench: Bench, copy: ScratchCopy, suite: Suite, options: RunOptions = {}): Promise<SuiteRun> {
  const timeoutMs = Math.max(1, Math.min(options.timeoutMs ?? Number.POSITIVE_INFINITY, bench.deadline - Date.now()));
  return copy.run(suite, { signal: bench.signal, maxOutputBytes: 64 * 1024, ...options, timeoutMs });
}

/** Deals the bugs out to as many lanes as have `fewest` each, since each lane costs a start. */
export async function dealt(
  bench: Bench,
  bugs: readonly Bug[],
  fewest: number,
  work: (copy: ScratchCopy, share: Bug[]) => Promise<void>,
): Promise<void> {
  const lanes = Math.max(1, Math.min(bench.mostLanes, Math.floor(bugs.length / fewest)));
  const shareOf = (lane: number): Bug[] => bugs.filter((_, index) => index % lanes === lane);
  if (bugs.length > 0)
    await allEnded(Array.from({ length: lanes }, (_, lane) => work(bench.lane(lane), shareOf(lane))));
}

/** Unlike Promise.all, it lets nothing run on in a copy that is about to be removed. */
export async function allEnded<Value>(works: readonly Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(works);
  return Promise.all(works);
}
