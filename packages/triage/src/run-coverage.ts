import { listSome, type NotChecked, type Tree } from '@tewip/core';
import type { FileCoverage } from '@tewip/importers';
import type { SuiteRun } from '@tewip/runner';
import { runnableUnits, UnreadableSource } from '@tewip/source';
import { type CoverageFigures, figuresOf } from './coverage-data.ts';

async function neverLoaded(tree: Tree, file: string): Promise<Map<number, number> | undefined> {
  try {
    const units = await runnableUnits(file, tree.read(file) ?? '');
    return new Map(units.filter(({ kind }) => kind !== 'callback-body').map(({ line }) => [line, 0]));
  } catch (error) {
    if (error instanceof UnreadableSource) return undefined;
    throw error;
  }
}

/**
 * Joins what the runs measured of `files`. A file that may have run unseen is not counted.
 * `onlyLoaded` is for a few tests, which say nothing of the files that they do not load.
 */
export async function coverageOfRuns(
  tree: Tree,
  files: readonly string[],
  runs: readonly SuiteRun[],
  onlyLoaded: boolean,
): Promise<{ figures: CoverageFigures; notChecked: NotChecked[] }> {
  const measures = runs.flatMap((run) => run.coverage ?? []);
  const doubts = new Map(measures.flatMap(({ unmeasured }) => unmeasured.map(({ file, why }) => [file, why])));
  const measurable = new Set(measures.flatMap((measure) => measure.measurable));
  const covered: FileCoverage[] = [];
  for (const path of files.filter((file) => !doubts.has(file))) {
    const loaded = measures.flatMap((measure) => measure.lines.get(path) ?? []);
    if (onlyLoaded && loaded.length === 0 && measurable.has(path)) {
      doubts.set(path, 'the chosen tests do not load it');
      continue;
    }
    const lines =
      loaded.length > 0 ? new Map<number, number>() : measurable.has(path) && (await neverLoaded(tree, path));
    if (!lines) {
      doubts.set(path, 'no suite here measures it');
      continue;
    }
    for (const [line, hits] of loaded.flatMap((each) => [...each])) lines.set(line, (lines.get(line) ?? 0) + hits);
    if (lines.size > 0) covered.push({ path, lines, functions: [], branches: [], statements: [] });
  }
  const notChecked = [...new Set(doubts.values())].map((why) => ({
    what: `Coverage of ${listSome([...doubts.keys()].filter((file) => doubts.get(file) === why))}`,
    why,
  }));
  return { figures: figuresOf(covered), notChecked };
}
