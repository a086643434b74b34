import { gitWithIndex, splitNul } from './git.ts';

const FILES_A_CALL = 100;

/**
 * Writes those of `paths` that a commit has into another folder, with their modes and links. `index` is a file for git
 * to use in place of the repository's own, which stays as it is.
 */
export function checkOutInto(
  root: string,
  commit: string,
  paths: readonly string[],
  { folder, index }: { folder: string; index: string },
): void {
  const git = (...args: string[]): string => gitWithIndex(root, index, '-c', 'core.splitIndex=false', ...args);
  git('read-tree', '--no-sparse-checkout', commit);
  const wanted = new Set(paths);
  const known = splitNul(git('ls-files', '-z')).filter((path) => wanted.has(path));
  for (let start = 0; start < known.length; start += FILES_A_CALL) {
    git('checkout-index', '--force', `--prefix=${folder}/`, '--', ...known.slice(start, start + FILES_A_CALL));
  }
}
