import { realpathSync } from 'node:fs';
import { compareText, splitLines } from '../text.ts';
import { commitTree, type Tree, untrackedFiles, workingTree } from '../tree.ts';
import { type ChangedFile, diffFiles } from './diff.ts';
import { repositoryRoot } from './git.ts';
import { type Range, refuseIfShallow, resolveRange } from './range.ts';

export type Change = Range & {
  root: string;
  before: Tree;
  after: Tree;
  /** The files on disk. The same as `after` unless the change ends at a commit. */
  onDisk: Tree;
  files: ChangedFile[];
  /** Files that are on disk otherwise than in `after`. A test run would see these, and not the change. */
  differentOnDisk: string[];
};

function changesOnDisk(onDisk: Tree, commit: string): ChangedFile[] {
  const untracked = untrackedFiles(onDisk.root).filter((path) => onDisk.has(path));
  const added = untracked.map((path): ChangedFile => {
    const addedLines = splitLines(onDisk.read(path)?.trimEnd() ?? '').map((_, index) => index + 1);
    return { path, basePath: path, status: 'added', addedLines, removedLines: [] };
  });
  return [...diffFiles(onDisk.root, commit), ...added];
}

function pathsOf(files: readonly ChangedFile[]): string[] {
  return [...new Set(files.flatMap((file) => [file.path, file.basePath]))];
}

/** Each read from a commit starts git, so files that are the same in `other` are read from there. */
function sharing(tree: Tree, other: Tree, differing: readonly string[]): Tree {
  const own = new Set(differing);
  return { ...tree, read: (path) => (tree.has(path) && other.has(path) && !own.has(path) ? other : tree).read(path) };
}

/** With no `range`: all since the merge base with the default branch, uncommitted and untracked files included. */
export function readChange(cwd: string, range?: string): Change {
  const root = realpathSync.native(repositoryRoot(cwd));
  const resolved = resolveRange(root, range);
  const { base, head } = resolved;
  const onDisk = workingTree(root);
  const files = head ? diffFiles(root, base, head) : changesOnDisk(onDisk, base);
  if (files.length === 0 && !range) refuseIfShallow(root, 'the commits before this work');
  const differentOnDisk = head ? pathsOf(changesOnDisk(onDisk, head)) : [];
  const after = head ? sharing(commitTree(root, head), onDisk, differentOnDisk) : onDisk;
  return {
    ...resolved,
    root,
    before: sharing(commitTree(root, base), after, pathsOf(files)),
    after,
    onDisk,
    files: files.sort((a, b) => compareText(a.path, b.path)),
    differentOnDisk,
  };
}
