import { addTo, compareText, type Tree } from '@tewip/core';
import { mapPaths } from '../paths/map-paths.ts';
import { Collector, type FileCollector } from './collector.ts';
import type { CoverageFormat, CoverageReport, FileCoverage } from './model.ts';

type Part = { format: CoverageFormat; file: FileCoverage };

/** Formats name functions and branches differently, so each file takes them from one: the one that lists the most. */
function ofOneFormat<Item>(parts: readonly Part[], itemsOf: (file: FileCoverage) => Item[]): Item[] {
  const [fullest] = parts.toSorted(
    (a, b) => itemsOf(b.file).length - itemsOf(a.file).length || compareText(a.format, b.format),
  );
  return parts.filter((part) => part.format === fullest?.format).flatMap((part) => itemsOf(part.file));
}

function addParts(merged: FileCollector, parts: readonly Part[]): void {
  for (const { file } of parts) for (const [line, hits] of file.lines) merged.addLine(line, hits);
  for (const item of ofOneFormat(parts, (file) => file.functions)) merged.addFunction(item);
  for (const item of ofOneFormat(parts, (file) => file.branches)) merged.addBranch(item);
  for (const item of ofOneFormat(parts, (file) => file.statements)) merged.addStatement(item);
  // Counts cannot be added up, as they may be of the same lines. The highest is a lower bound.
  const summaries = parts.flatMap((part) => part.file.summary ?? []);
  if (summaries.length === parts.length) [merged.summary] = summaries.sort((a, b) => b.lines.covered - a.lines.covered);
}

/**
 * One entry a file, in order of path. A file that is found in `tree` has its project path. The others keep the
 * report's path, and `unmapped` names them.
 */
export function mergeCoverage(
  reports: readonly CoverageReport[],
  tree?: Tree,
): { files: FileCoverage[]; unmapped: string[] } {
  const partsByPath = new Map<string, Part[]>();
  const unmapped = new Set<string>();
  for (const { format, files, roots, source, path: location } of reports) {
    const written = files.map((file) => file.path);
    const found = tree && mapPaths(tree, written, roots, location ?? source);
    for (const file of files) {
      let path = found?.get(file.path);
      if (path === undefined) {
        // Kept as written, it would pass for the project's file of that name.
        path = tree?.has(file.path) ? `${roots[0] ?? source}/${file.path}` : file.path;
        if (tree) unmapped.add(path);
      }
      addTo(partsByPath, path, { format, file });
    }
  }
  const collector = new Collector();
  for (const [path, parts] of partsByPath) addParts(collector.file(path), parts);
  return { files: collector.toFiles(), unmapped: [...unmapped].sort(compareText) };
}
