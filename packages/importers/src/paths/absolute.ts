import { realpathSync } from 'node:fs';
import { posix } from 'node:path';
import { addTo } from '@tewip/core';
import type { TreeIndex } from './tree-index.ts';
import { asFolder, normalPath, splitsOf } from './written-path.ts';

const INSTALLED =
  /\/(?:node_modules|site-packages|dist-packages|vendor|gems|pkg\/mod|\.cargo|rustc|usr\/(?:local\/)?(?:lib|include|go))\//;
const ONE_OF_MANY = /\/(packages|apps|libs|services|crates|modules|examples)\/[^/]+\/$/;

/** A checkout's root, as a report wrote it, and the folder of this tree that it stands for. */
type Root = { folder: string; base: string };

function isWindows(path: string): boolean {
  return !path.startsWith('/');
}

function below(folder: string, path: string): string | undefined {
  const inside = isWindows(folder) ? path.toLowerCase().startsWith(folder.toLowerCase()) : path.startsWith(folder);
  return inside ? path.slice(folder.length) : undefined;
}

/** The path from the tree's root, if it lies there. */
export function insideTree(index: TreeIndex, path: string): string | undefined {
  return below(index.root, path);
}

/** Whether the folder is the tree's root by another name, as /tmp is /private/tmp on macOS. */
export function linksToTree(index: TreeIndex, folder: string): boolean {
  // Asking Windows about another machine's path would start a connection.
  if (folder.startsWith('//')) return false;
  try {
    return asFolder(normalPath(realpathSync.native(folder))) === index.root;
  } catch {
    return false;
  }
}

/** One file at the top, such as index.js, is found by its base name alone, so the folder has to look like a root. */
function looksLikeRoot(index: TreeIndex, folder: string): boolean {
  const name = posix.basename(folder);
  // GitHub's runners check out into NAME/NAME.
  return (
    name === posix.basename(index.root) || name === posix.basename(posix.dirname(folder)) || linksToTree(index, folder)
  );
}

function rootsFor(index: TreeIndex, paths: readonly string[], base: string): (Root & { matches: number })[] {
  const matches = new Map<string, string[]>();
  for (const path of paths) {
    const split = splitsOf(path).find(({ rest }) => index.find(base + rest, isWindows(path)));
    if (!split || INSTALLED.test(split.folder)) continue;
    addTo(matches, split.folder, split.rest);
  }
  const believed = [...matches].filter(([folder, rests]) => {
    const siblings = ONE_OF_MANY.exec(folder)?.[1];
    if (siblings && index.hasTopFolder(siblings) && !(base && folder.endsWith(`/${base}`))) return false;
    if (rests.some((rest) => rest.includes('/')) || looksLikeRoot(index, folder)) return true;
    const listed = paths.filter((path) => path.startsWith(folder)).length;
    return rests.length > 1 && rests.length * 2 > listed && !index.hasTopFolder(posix.basename(folder));
  });
  // A folder inside a root is not a second root, whatever names its files share with the tree's.
  return believed
    .filter(([folder]) => !believed.some(([outer]) => outer !== folder && folder.startsWith(outer)))
    .map(([folder, rests]) => ({ folder, base, matches: rests.length }))
    .sort((a, b) => b.matches - a.matches);
}

/** The roots that these absolute paths had where they were written, judged from all of them together. */
export function inferRoots(index: TreeIndex, paths: readonly string[], bases: readonly string[]): Root[] {
  const total = (roots: { matches: number }[]): number => roots.reduce((sum, root) => sum + root.matches, 0);
  return bases.map((base) => rootsFor(index, paths, base)).sort((a, b) => total(b) - total(a))[0] ?? [];
}

/** `bases` are the folders that another machine's root may stand for, likeliest first. */
export function mapAbsolute(index: TreeIndex, paths: readonly string[], bases: readonly string[]): Map<string, string> {
  const outside = paths.filter((path) => insideTree(index, path) === undefined);
  const roots = [{ folder: index.root, base: '' }, ...inferRoots(index, outside, bases)];
  const mapped = new Map<string, string>();
  for (const path of paths) {
    const root = roots.find(({ folder }) => below(folder, path) !== undefined);
    const file = root && index.find(root.base + below(root.folder, path), isWindows(path));
    if (file) mapped.set(path, file);
  }
  return mapped;
}
