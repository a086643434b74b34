import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Tree } from '../tree.ts';
import { askGit, git, splitNul } from './git.ts';

const FILES_A_CALL = 100;

/** Path to object id, from `ls-files --stage` or `ls-tree`. */
function objectsIn(listing: string): Map<string, string> {
  return new Map(
    splitNul(listing).map((entry) => {
      const [, id = '', path = ''] = /^\d+ (?:[a-z]+ )?(\w{40,})[^\t]*\t(.*)$/s.exec(entry) ?? [];
      return [path, id];
    }),
  );
}

/**
 * A digest of the files on disk, the same whether they are untracked, staged or committed, and whether they are those
 * of HEAD. Undefined outside git, and while a submodule has changes of its own. `counts` may leave a file out.
 */
export function fingerprintOf(
  tree: Tree,
  counts: (path: string, isTracked: boolean) => boolean,
): { digest: string; isHead: boolean } | undefined {
  const { root } = tree;
  const head = askGit(root, 'ls-tree', '-r', '-z', 'HEAD');
  if (head === undefined) return undefined;
  const objects = objectsIn(git(root, 'ls-files', '--stage', '-z'));
  const untracked = tree.files.filter((path) => !objects.has(path) && counts(path, false));
  const edited = splitNul(git(root, 'diff', '--name-only', '--no-renames', '-z'));
  for (const path of edited.filter((each) => !tree.has(each))) {
    if (existsSync(join(root, path))) return undefined;
    objects.delete(path);
  }
  const unhashed = [...untracked, ...edited.filter(tree.has)];
  for (let start = 0; start < unhashed.length; start += FILES_A_CALL) {
    const paths = unhashed.slice(start, start + FILES_A_CALL);
    const ids = git(root, 'hash-object', '--', ...paths).split('\n');
    for (const [index, path] of paths.entries()) objects.set(path, ids[index] ?? '');
  }
  const digestOf = (all: Map<string, string>): string => {
    const entries = [...all].filter(([path]) => counts(path, true)).map(([path, id]) => `${id} ${path}`);
    return createHash('sha256').update(entries.sort().join('\0')).digest('hex');
  };
  const digest = digestOf(objects);
  return { digest, isHead: digest === digestOf(objectsIn(head)) };
}
