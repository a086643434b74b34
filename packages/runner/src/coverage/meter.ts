import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, messageOf, TewipError } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import { type RunnableUnit, runnableUnits, UnreadableSource } from '@tewip/source';
import type { SuiteCoverage } from '../suite.ts';

/** `doubts` has, for a file that may have run unseen, the reason. */
export type Measurement = { lines: Map<string, Map<number, number>>; doubts: Map<string, string> };

/** Made before the runner starts, and read after it has ended. */
export type Meter = {
  /** The variables to set, given all the others. */
  env?(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv;
  read(tests: readonly TestCase[]): Promise<Measurement>;
};

export type Source = { text: string; lines: string[]; units: RunnableUnit[] };

/** Adds a file's lines to a measurement, or the reason why it cannot be read. */
export async function measureFile(
  measurement: Measurement,
  root: string,
  file: string,
  hitsOf: (source: Source) => Map<number, number>,
): Promise<void> {
  const text = decodeText(readFileSync(join(root, file)));
  try {
    measurement.lines.set(file, hitsOf({ text, lines: text.split(/\r?\n/), units: await runnableUnits(file, text) }));
  } catch (error) {
    if (!(error instanceof UnreadableSource)) throw error;
    measurement.doubts.set(file, messageOf(error));
  }
}

export function bothOf(first: Meter, second: Meter): Meter {
  return {
    env: (env) => ({ ...first.env?.(env), ...second.env?.(env) }),
    async read(tests) {
      const [a, b] = [await first.read(tests), await second.read(tests)];
      return { lines: new Map([...a.lines, ...b.lines]), doubts: new Map([...a.doubts, ...b.doubts]) };
    },
  };
}

/** `doubt` holds for every file, as when the run was cut short. */
export async function coverageOf(
  measurable: string[],
  measure: (() => Promise<Measurement>) | undefined,
  doubt: string | undefined,
): Promise<SuiteCoverage> {
  const measured = await measure?.().catch((error: unknown) => {
    if (!(error instanceof TewipError)) throw error;
    return { lines: new Map(), doubts: new Map(measurable.map((file) => [file, error.message])) };
  });
  const coverage: SuiteCoverage = { measurable, lines: new Map(), unmeasured: [] };
  for (const file of measurable) {
    const why = doubt ?? measured?.doubts.get(file);
    const lines: [number, number][] = [...(measured?.lines.get(file) ?? [])];
    const certain = why ? lines.filter(([, hits]) => hits > 0) : lines;
    if (why) coverage.unmeasured.push({ file, why });
    if (why ? certain.length > 0 : measured?.lines.has(file))
      coverage.lines.set(file, new Map(certain.sort(([a], [b]) => a - b)));
  }
  return coverage;
}
