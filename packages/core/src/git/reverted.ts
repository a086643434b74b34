import { askGit, gitAccepts, gitBytes, splitNul } from './git.ts';

/**
 * The commit that wrote these lines of a file at `base`, if the files on disk have undone all that it did to those for
 * which `isCode` holds: its patch to them would apply again.
 */
export function undoneCommitOf(
  root: string,
  base: string,
  { file, line, endLine }: { file: string; line: number; endLine: number },
  isCode: (path: string) => boolean,
): string | undefined {
  const blame = askGit(root, 'blame', '--no-textconv', '--porcelain', `-L${line},${endLine}`, base, '--', file) ?? '';
  const [commit] = /^[\da-f]{40,}/.exec(blame) ?? [];
  if (!commit) return undefined;
  const code = splitNul(askGit(root, 'diff-tree', '-r', '-z', '--name-only', '--no-commit-id', commit) ?? '').filter(
    isCode,
  );
  if (code.length === 0) return undefined;
  const patch = gitBytes(root, '--literal-pathspecs', 'diff-tree', '-r', '-p', '--no-commit-id', commit, '--', ...code);
  return gitAccepts(root, patch, 'apply', '--check') ? commit : undefined;
}
