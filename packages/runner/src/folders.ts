import { posix } from 'node:path';
import { isWithin, type Tree } from '@tewip/core';
import { roleOf } from '@tewip/source';

/** The project path of `path`, which starts at the project folder `dir`. */
export function inFolder(dir: string, path: string): string {
  return posix.join(dir, path).replace(/^\.(\/|$)|\/$/, '');
}

export function folderOf(file: string): string {
  return inFolder(file, '..');
}

/** `dir`, then each folder around it up to the root. */
export function foldersUpFrom(dir: string): string[] {
  return dir === '' || dir.startsWith('..') ? [''] : [dir, ...foldersUpFrom(folderOf(dir))];
}

/** The files under `dir`, as paths that start there. */
export function filesUnder(tree: Tree, dir: string): string[] {
  return tree.files.filter((file) => isWithin(dir, file)).map((file) => (dir ? file.slice(dir.length + 1) : file));
}

/** The folders that hold a file with such a name, less fixtures, examples and vendored code. */
export function foldersWith(tree: Tree, name: RegExp): string[] {
  const folders = new Set(tree.files.filter((file) => name.test(posix.basename(file))).map(folderOf));
  const isSample = (dir: string): boolean =>
    /(^|\/)(_*fixtures?_*|testdata|templates?)(\/|$)/i.test(dir) || /script|generated/.test(roleOf(`${dir}/a.c`));
  return [...folders].filter((dir) => dir === '' || !isSample(dir)).sort();
}

export function firstFile(tree: Tree, dir: string, names: readonly string[]): string | undefined {
  return names.map((name) => inFolder(dir, name)).find((file) => tree.has(file));
}
