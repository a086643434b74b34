import { posix } from 'node:path';
import type { Tree } from '@tewip/core';
import type { ParsedReport } from '../parse-report.ts';
import { inferRoots, insideTree, linksToTree } from './absolute.ts';
import { foldersAround } from './map-paths.ts';
import { indexOf } from './tree-index.ts';
import { isAbsolutePath, normalPath, splitsOf } from './written-path.ts';

/** What .NET's deterministic builds write in place of any checkout's root. */
const ANY_ROOT = '/_/';

function absolutePathsIn(report: ParsedReport): string[] {
  const written =
    report.kind === 'tests' ? report.tests.flatMap((test) => test.file ?? []) : report.files.map((file) => file.path);
  const roots = report.kind === 'coverage' ? report.roots.map(normalPath) : [];
  return [...new Set(written)]
    .map(normalPath)
    .flatMap((path) => (isAbsolutePath(path) ? [path] : roots.map((root) => normalPath(posix.join(root, path)))))
    .filter((path) => isAbsolutePath(path) && !path.startsWith(ANY_ROOT));
}

/**
 * The root of the other checkout that the report was made in. Undefined if it was made in this one, or has no absolute
 * path to tell by.
 */
export function foreignRoot(report: ParsedReport, tree: Tree): string | undefined {
  const index = indexOf(tree);
  const paths = absolutePathsIn(report);
  if (paths.some((path) => index.find(insideTree(index, path) ?? '', true))) return undefined;
  const inferred = inferRoots(index, paths, foldersAround(index, report.path ?? report.source))[0]?.folder;
  if (!inferred && paths.some((path) => insideTree(index, path) !== undefined)) return undefined;
  const folders = splitsOf(paths[0] ?? '').map((split) => split.folder);
  const root = inferred ?? folders.findLast((folder) => paths.every((path) => path.startsWith(folder))) ?? folders[0];
  const isThisOne = root && linksToTree(index, root);
  return isThisOne ? undefined : root?.replace(/(?<=.)\/$/, '');
}
