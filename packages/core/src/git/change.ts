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

/** With no `range`: all since the merge base with the default branch, uncommitted and untracked files included. */
export function readChange(cwd: string, range?: string): Change {
  const root = realpathSync(repositoryRoot(cwd));
  const resolved = resolveRange(root, range);
  const { base, head } = resolved;
  const onDisk = workingTree(root);
  const files = head ? diffFiles(root, base, head) : changesOnDisk(onDisk, base);
  if (files.length === 0 && !range) refuseIfShallow(root, 'the commits before this work');
  const differentOnDisk = head ? changesOnDisk(onDisk, head).flatMap((file) => [file.path, file.basePath]) : [];
  return {
    ...resolved,
    root,
    before: commitTree(root, base),
    after: head ? commitTree(root, head) : onDisk,
    onDisk,
    files: files.sort((a, b) => compareText(a.path, b.path)),
    differentOnDisk: [...new Set(differentOnDisk)],
  };
}
