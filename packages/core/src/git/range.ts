import { TewipError } from '../errors.ts';
import { askGit, git } from './git.ts';

const USUAL_DEFAULT_BRANCHES = ['main', 'master', 'trunk', 'develop'];

export type Range = {
  /** The base as the user knows it, such as `origin/main`. */
  baseName: string;
  /** The merge base. */
  base: string;
  /** Absent when the change ends at the working tree. */
  head?: string;
};

function commitOf(root: string, ref: string): string | undefined {
  return askGit(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
}

export function refuseIfShallow(root: string, missing: string): void {
  if (askGit(root, 'rev-parse', '--is-shallow-repository') !== 'true') return;
  throw new TewipError(
    'SHALLOW_CLONE',
    `This is a shallow clone, and it lacks ${missing}.`,
    'Fetch the history with `git fetch --unshallow origin "+refs/heads/*:refs/remotes/origin/*"`, or in GitHub Actions set `fetch-depth: 0` on the checkout.',
  );
}

function requireCommit(root: string, ref: string): string {
  // A CI checkout has the remote's branches, and often no local ones.
  const commit = commitOf(root, ref) ?? commitOf(root, `refs/remotes/origin/${ref}`);
  if (commit) return commit;
  refuseIfShallow(root, `"${ref}"`);
  throw new TewipError(
    'UNKNOWN_REF',
    `Git knows no branch, tag or commit "${ref}" here.`,
    'See the names with `git branch --all`, or fetch it first. A range looks like `--diff main...HEAD`.',
  );
}

function mergeBase(root: string, baseName: string, head: string): string {
  const base = askGit(root, 'merge-base', requireCommit(root, baseName), head);
  if (base) return base;
  refuseIfShallow(root, `the commit where this work left ${baseName}`);
  throw new TewipError(
    'NO_MERGE_BASE',
    `This work shares no history with ${baseName}.`,
    'Name the commit that it started from: `--diff COMMIT`.',
  );
}

/** The name to compare with, which may start with `origin/`. */
export function defaultBranch(root: string): string {
  const remoteDefault = askGit(root, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
  const current = askGit(root, 'symbolic-ref', '--short', 'HEAD');
  // A clone of a local repository takes whatever was checked out there for its default.
  const names =
    remoteDefault === current ? [...USUAL_DEFAULT_BRANCHES, current] : [remoteDefault, ...USUAL_DEFAULT_BRANCHES];
  for (const name of names.filter((each) => each !== undefined)) {
    const [remote, local] = [commitOf(root, `refs/remotes/origin/${name}`), commitOf(root, `refs/heads/${name}`)];
    // On the default branch itself, the work is what has not been pushed.
    if (remote && (!local || name === current)) return `origin/${name}`;
    if (!local) continue;
    const localIsAhead = !remote || askGit(root, 'merge-base', '--is-ancestor', remote, local) !== undefined;
    return localIsAhead ? name : `origin/${name}`;
  }
  const branches = git(root, 'for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/remotes').trim().split('\n');
  refuseIfShallow(root, 'the default branch');
  if (current && branches.length === 1) return current;
  throw new TewipError(
    'NO_DEFAULT_BRANCH',
    `Tewip cannot tell which branch is the default: origin names none, and there is no ${USUAL_DEFAULT_BRANCHES.join(', ')}.`,
    'Name the branch that this work will be merged into: `--diff BRANCH`.',
  );
}

/** `A...B` and `A..B` are what B adds since it left A. `A` alone, or nothing, ends at the working tree. */
export function resolveRange(root: string, range: string | undefined): Range {
  if (!commitOf(root, 'HEAD')) {
    throw new TewipError(
      'NO_COMMITS',
      `The repository at ${root} has no commit yet, so there is nothing to compare this work with.`,
      'Commit a starting point first. `git commit --allow-empty -m "Start"` makes all that is here count as the change.',
    );
  }
  const [, from, to] = /^(.*?)\.{2,3}(.*)$/.exec(range ?? '') ?? [];
  if (from === undefined) {
    const baseName = range || defaultBranch(root);
    return { baseName, base: mergeBase(root, baseName, 'HEAD') };
  }
  const head = requireCommit(root, to || 'HEAD');
  return { baseName: from || 'HEAD', base: mergeBase(root, from || 'HEAD', head), head };
}
