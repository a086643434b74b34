import { lstatSync, readlinkSync, realpathSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { ACTIONS_FILE, askGit, compareText, TewipError } from '@tewip/core';
import { isSealedFile, sha256 } from './bundle.ts';
import type { Code } from './statement.ts';

const FILES_A_CALL = 100;
const INSTALLED = ['node_modules', '.venv', 'venv', '.tox', '__pycache__', 'site-packages'];

/** A commit, and the state of each file that is on disk otherwise than in it. */
export type Snapshot = {
  root: string;
  commit: string;
  tree: string;
  differing: Map<string, string>;
  untracked: Set<string>;
};

function git(root: string, ...args: string[]): string {
  const output = askGit(root, ...args);
  if (output !== undefined) return output;
  throw new TewipError(
    'GIT_FAILED',
    `\`git ${args[0]}\` failed in ${root}, so Tewip cannot tell which code is here.`,
    'Check that `git status` works there, and that each file can be read.',
  );
}

/** Each entry of the listing is a letter, one character more, and a path. */
function tagged(listing: string): [tag: string, path: string][] {
  return listing.split('\0').flatMap((entry) => (entry ? [[entry.charAt(0), entry.slice(2)]] : []));
}

function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    // It is gone, or one of its folders has become a file.
    return undefined;
  }
}

function statesOf(root: string, paths: readonly string[]): Map<string, string> {
  const states = new Map<string, string>();
  const files: string[] = [];
  for (const path of paths) {
    const place = join(root, path);
    const entry = entryAt(place);
    if (entry?.isFile()) files.push(path);
    else if (entry?.isSymbolicLink()) states.set(path, `link to ${readlinkSync(place)}`);
    else if (entryAt(join(place, '.git'))) states.set(path, digestOf(snapshotAt(place)) ?? 'a repository');
    else states.set(path, 'gone');
  }
  for (let start = 0; start < files.length; start += FILES_A_CALL) {
    const some = files.slice(start, start + FILES_A_CALL);
    const ids = git(root, 'hash-object', '--', ...some).split('\n');
    for (const [index, path] of some.entries()) states.set(path, ids[index] ?? '');
  }
  return states;
}

/** Undefined outside a repository, and in one with no commit. */
export function snapshotAt(cwd: string): Snapshot | undefined {
  const [top, commit, tree] = askGit(cwd, 'rev-parse', '--show-toplevel', 'HEAD', 'HEAD^{tree}')?.split('\n') ?? [];
  if (!top || !commit || !tree) return undefined;
  const root = realpathSync(top);
  const excludes = INSTALLED.map((name) => `--exclude=${name}`);
  const listed = tagged(git(root, 'ls-files', '-z', '-v', '--cached', '--others', '--exclude-standard', ...excludes));
  const untracked = listed.filter(([tag]) => tag === '?').map(([, path]) => path);
  const status = git(root, 'status', '--porcelain=v2', '-z', '-uno', '--no-renames', '--ignore-submodules=none');
  const edited = status.split('\0').flatMap((entry) => /^(?:1(?: \S+){7}|u(?: \S+){9}) (.*)$/s.exec(entry)?.[1] ?? []);
  // Git does not look at a file that it was told to take as unchanged, or that a sparse checkout leaves out.
  const unwatched = listed.filter(([tag]) => /[a-zS]/.test(tag)).map(([, path]) => path);
  const committed = new Set(unwatched.length > 0 ? git(root, 'ls-tree', '-r', '-z', 'HEAD').split('\0') : []);
  const hidden = [...statesOf(root, unwatched)].filter(
    ([path, id]) => !['100644', '100755'].some((mode) => committed.has(`${mode} blob ${id}\t${path}`)),
  );
  const differing = new Map([...statesOf(root, [...edited, ...untracked]), ...hidden]);
  // Sealing is itself logged there, afterwards.
  differing.delete(ACTIONS_FILE);
  return { root, commit, tree, differing, untracked: new Set(untracked.filter((path) => !edited.includes(path))) };
}

function digestOf(snapshot: Snapshot | undefined): string | undefined {
  return (
    snapshot && sha256(JSON.stringify([snapshot.tree, [...snapshot.differing].sort(([a], [b]) => compareText(a, b))]))
  );
}

/** What a run adds is its output. Whatever else differs was changed while it was being checked. */
function changedBetween(before: Snapshot, after: Snapshot | undefined): string[] {
  if (after?.commit !== before.commit) return ['HEAD'];
  const paths = [
    ...before.differing.keys(),
    ...[...after.differing.keys()].filter((path) => !after.untracked.has(path)),
  ];
  return [...new Set(paths)].filter((path) => before.differing.get(path) !== after.differing.get(path));
}

/** `results` are project paths. They and earlier attestations are no part of the code, unless git tracks them. */
export function codeOf(before: Snapshot, after: Snapshot | undefined, results: readonly string[]): Code {
  const { root, commit, tree, untracked } = before;
  const isPlainFile = (path: string): boolean => entryAt(join(root, path))?.isFile() === true;
  const setAside = new Set(
    [...untracked].filter((path) => results.includes(path) || (isPlainFile(path) && isSealedFile(join(root, path)))),
  );
  const differing = new Map([...before.differing].filter(([path]) => !setAside.has(path)));
  const changedMeanwhile = changedBetween(before, after).filter((path) => !setAside.has(path));
  return {
    commit,
    tree,
    digest: digestOf({ ...before, differing }) ?? '',
    uncommitted: [...differing.keys()].sort(compareText),
    changedMeanwhile: changedMeanwhile.sort(compareText),
    setAside: [...setAside].sort(compareText),
  };
}
