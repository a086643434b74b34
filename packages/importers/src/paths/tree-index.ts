import { posix } from 'node:path';
import { groupBy, type Tree } from '@tewip/core';
import { asFolder, normalPath } from './written-path.ts';

export type TreeIndex = {
  /** Absolute, with a slash at the end. */
  root: string;
  /** The tree's spelling of a project path. Paths from Windows match in any letter case. */
  find(path: string, anyCase?: boolean): string | undefined;
  /** The folders from which the relative path leads to a file, '' for the root. */
  basesOf(path: string): string[];
  hasTopFolder(name: string): boolean;
  /** Longest module path first. */
  goModules: { module: string; folder: string }[];
};

function buildIndex(tree: Tree): TreeIndex {
  const byName = groupBy(
    tree.files.map((file) => file.normalize('NFC')),
    posix.basename,
  );
  const byFoldedPath = groupBy(tree.files, (file) => file.normalize('NFC').toLowerCase());
  const topFolders = new Set(tree.files.map((file) => file.slice(0, Math.max(0, file.indexOf('/')))));
  const goModules = (byName.get('go.mod') ?? []).flatMap((file) => {
    const module = /^\s*module\s+"?([^\s"]+)/m.exec(tree.read(file) ?? '')?.[1];
    return module ? [{ module: `${module}/`, folder: asFolder(posix.dirname(file)) }] : [];
  });
  return {
    root: asFolder(normalPath(tree.root)),
    find(path, anyCase) {
      const alike = byFoldedPath.get(path.toLowerCase()) ?? [];
      return (
        alike.find((file) => file.normalize('NFC') === path) ?? (anyCase && alike.length === 1 ? alike[0] : undefined)
      );
    },
    basesOf: (path) =>
      (byName.get(posix.basename(path)) ?? [])
        .filter((file) => file === path || file.endsWith(`/${path}`))
        .map((file) => file.slice(0, -path.length)),
    hasTopFolder: (name) => topFolders.has(name),
    goModules: goModules.sort((a, b) => b.module.length - a.module.length),
  };
}

const indexes = new WeakMap<Tree, TreeIndex>();

export function indexOf(tree: Tree): TreeIndex {
  const index = indexes.get(tree) ?? buildIndex(tree);
  indexes.set(tree, index);
  return index;
}
