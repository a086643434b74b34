import { posix, resolve } from 'node:path';
import type { Tree } from '@tewip/core';
import { insideTree, mapAbsolute } from './absolute.ts';
import { inGoModule, mapRelative } from './relative.ts';
import { indexOf, type TreeIndex } from './tree-index.ts';
import { isAbsolutePath, normalPath, splitsOf } from './written-path.ts';

/** The folders of the tree that hold the report, innermost first. A tool ran in one of them, as a rule. */
export function foldersAround(index: TreeIndex, source: string | undefined): string[] {
  const inside = source && insideTree(index, normalPath(resolve(index.root, source)));
  return ['', ...splitsOf(inside ?? '').map((split) => split.folder)].reverse();
}

function mapTogether(index: TreeIndex, paths: readonly string[], near: readonly string[]): Map<string, string> {
  const relative = paths.filter((path) => !isAbsolutePath(path));
  return new Map([...mapAbsolute(index, paths.filter(isAbsolutePath), near), ...mapRelative(index, relative, near)]);
}

/**
 * The project path of each written path that can be told. They are judged together, since one report's paths share a
 * root. `source` is where the report lies.
 */
export function mapPaths(
  tree: Tree,
  written: readonly string[],
  writtenRoots: readonly string[],
  source?: string,
): Map<string, string> {
  const index = indexOf(tree);
  const near = foldersAround(index, source);
  const roots = writtenRoots.map(normalPath);
  const mapped = new Map<string, string>();
  const open = new Map<string, string>();
  for (const each of written) {
    const file = inGoModule(index, normalPath(each));
    if (file) mapped.set(each, file);
    else open.set(each, normalPath(each));
  }
  const readingsOf = (path: string): string[] =>
    isAbsolutePath(path) || roots.length === 0 ? [path] : roots.map((root) => normalPath(posix.join(root, path)));
  const found = mapTogether(index, [...new Set([...open.values()].flatMap(readingsOf))], near);

  // Roots such as a container's /app say nothing about this tree; the paths below them may still.
  const rootsAreNoHelp =
    roots.length > 0 && found.size === 0 && roots.every((root) => insideTree(index, `${root}/`) === undefined);
  const withoutRoots = rootsAreNoHelp ? mapTogether(index, [...open.values()], near) : undefined;
  for (const [each, path] of open) {
    const files = new Set(readingsOf(path).flatMap((reading) => found.get(reading) ?? []));
    const file = files.size === 1 ? [...files][0] : path.includes('/') ? withoutRoots?.get(path) : undefined;
    if (file) mapped.set(each, file);
  }
  return mapped;
}

/**
 * Finds the project path of a path that a tool wrote, such as a test's file or a stack frame's. `roots` are folders
 * that a relative path may start from, and are tried first, in order. Undefined when the file is not in the tree or
 * could be one of several.
 */
export function pathMapper(tree: Tree): (path: string, roots?: readonly string[]) => string | undefined {
  const index = indexOf(tree);
  return (path, roots = []) => {
    const normal = normalPath(path);
    for (const root of isAbsolutePath(normal) ? [] : roots) {
      const joined = normalPath(posix.join(normalPath(root), normal));
      const file = isAbsolutePath(joined) ? mapPaths(tree, [joined], []).get(joined) : index.find(joined);
      if (file) return file;
    }
    return mapPaths(tree, [path], []).get(path);
  };
}
