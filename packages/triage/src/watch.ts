import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Context, listSome, type Report, TewipError, workingTree } from '@tewip/core';
import { type RunData, run } from './run.ts';
import { countsInFingerprint } from './scene/scene.ts';

const LEAST_PAUSE_MS = 250;
/** In a large project, looking takes at most about this share of the time. */
const LOOKING_SHARE = 0.1;

export type WatchOptions = Context & {
  /** A line for the shell. By default, the project's suites. */
  command?: string | undefined;
  /** The report that the command writes, if it starts no runner that Tewip knows. */
  report?: string | undefined;
};

type Stamps = Map<string, string>;

// Looking is slower than being told, but it needs no watch for each folder and honours what git ignores.
function stampsAt({ cwd, report }: WatchOptions): Stamps {
  const { root, files } = workingTree(cwd);
  const counts = countsInFingerprint(report ? [report] : []);
  return new Map(
    files
      .filter((file) => counts(file, false))
      .map((file) => {
        const entry = statSync(join(root, file), { throwIfNoEntry: false });
        return [file, `${entry?.size} ${entry?.mtimeMs}`];
      }),
  );
}

function differences(before: Stamps, after: Stamps): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((file) => before.get(file) !== after.get(file));
}

/** Waits until a file has changed, and then until the saving has stopped. */
async function nextSave(options: WatchOptions, since: Stamps): Promise<string[]> {
  for (let last = since; ; ) {
    const started = performance.now();
    const now = stampsAt(options);
    const saved = differences(since, now);
    if (saved.length > 0 && differences(last, now).length === 0) return saved;
    last = now;
    const pause = Math.max(LEAST_PAUSE_MS, (performance.now() - started) / LOOKING_SHARE);
    await setTimeout(pause, undefined, { signal: options.signal });
  }
}

/** Runs the tests now and after each save, and yields each diagnosed run, until `signal` aborts. */
export async function* watch(options: WatchOptions = {}): AsyncGenerator<Report<RunData>> {
  const { signal, onProgress } = options;
  const timesWritten = new Map<string, number>();
  try {
    for (let isFirst = true; ; isFirst = false) {
      const before = stampsAt(options);
      try {
        yield await run(options);
      } catch (error) {
        // A half-edited configuration is mended by the next save.
        if (isFirst || !(error instanceof TewipError)) throw error;
        onProgress?.(error.message);
      }
      // A save during a run starts another. A file that changes in every run is the tests' own output.
      const after = stampsAt(options);
      const written = differences(before, after);
      for (const file of timesWritten.keys()) if (!written.includes(file)) timesWritten.delete(file);
      for (const file of written) timesWritten.set(file, (timesWritten.get(file) ?? 0) + 1);
      const isOutput = (file: string): boolean => !before.has(file) || (timesWritten.get(file) ?? 0) > 1;
      onProgress?.('Waiting for a save. Ctrl-C ends this.');
      const saved = written.every(isOutput) ? await nextSave(options, after) : written;
      onProgress?.(`Saved: ${listSome(saved)}`);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}
