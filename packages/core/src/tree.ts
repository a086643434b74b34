import { type Dirent, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { TewipError } from './errors.ts';
import { askGit, git, gitBytes, splitNul } from './git/git.ts';
import { isWithin, projectPath } from './paths.ts';
import { compareText, decodeText, plural } from './text.ts';

const MAX_FILE_BYTES = 4 * 1024 * 1024;
const MOST_FILES_OUTSIDE_GIT = 100_000;
const NOT_THE_PROJECTS = new Set(['.git', 'node_modules', '.venv', 'venv', '.tox', '__pycache__', 'site-packages']);

/** A project's files, on disk or at a commit. */
export type Tree = {
  /** Absolute. */
  root: string;
  /** Project paths, sorted. Links and what git ignores are left out. */
  files: readonly string[];
  has(path: string): boolean;
  /** Undefined if there is no such file, or it is over 4 MiB. */
  read(path: string): string | undefined;
};

function treeOf(root: string, paths: Iterable<string>, load: (path: string) => Uint8Array | undefined): Tree {
  const known = new Set(paths);
  const texts = new Map<string, string | undefined>();
  return {
    root,
    files: [...known].sort(compareText),
    has: (path) => known.has(path),
    read(path) {
      if (known.has(path) && !texts.has(path)) {
        const bytes = load(path);
        texts.set(path, bytes && decodeText(bytes));
      }
      return texts.get(path);
    },
  };
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // Another user's, or gone since it was listed.
    return [];
  }
}

function walk(root: string): string[] {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const entry of entriesOf(join(root, folder))) {
      if (entry.isFile()) files.push(folder + entry.name);
      else if (entry.isDirectory() && !NOT_THE_PROJECTS.has(entry.name)) folders.push(`${folder}${entry.name}/`);
    }
    if (files.length > MOST_FILES_OUTSIDE_GIT) {
      throw new TewipError(
        'TOO_MANY_FILES',
        `${root} is no git repository, and holds over ${plural(MOST_FILES_OUTSIDE_GIT, 'file')}.`,
        'Run Tewip in the folder of one project.',
      );
    }
  }
  return files;
}

/** Files that git neither tracks nor ignores, less installed dependencies that nobody told it to ignore. */
export function untrackedFiles(root: string): string[] {
  const excludes = [...NOT_THE_PROJECTS].map((name) => `--exclude=${name}`);
  return splitNul(git(root, 'ls-files', '-z', '--others', '--exclude-standard', ...excludes));
}

/** The project around `cwd` as it is on disk: its repository, or else `cwd` itself. */
export function workingTree(cwd: string = process.cwd()): Tree {
  const top = askGit(cwd, 'rev-parse', '--show-toplevel');
  // Only the native call gives the long form of a Windows name such as RUNNER~1, as git and the runners do.
  const root = realpathSync.native(top ?? cwd);
  const paths = top
    ? [...splitNul(git(root, 'ls-files', '-z')), ...untrackedFiles(root)].filter((path) => isFile(join(root, path)))
    : walk(root);
  return treeOf(root, paths, (path) =>
    lstatSync(join(root, path)).size > MAX_FILE_BYTES ? undefined : readFileSync(join(root, path)),
  );
}

function isFile(path: string): boolean {
  try {
    return lstatSync(path).isFile();
  } catch {
    // Tracked, but deleted, or one of its folders has become a file.
    return false;
  }
}

export function commitTree(root: string, commit: string): Tree {
  const blobs = new Map<string, string>();
  for (const entry of splitNul(git(root, 'ls-tree', '-r', '-z', commit))) {
    const [, id, path] = /^100\d+ blob (\w+)\t(.*)$/s.exec(entry) ?? [];
    if (id && path) blobs.set(path, id);
  }
  return treeOf(root, blobs.keys(), (path) => {
    const bytes = gitBytes(root, 'cat-file', 'blob', blobs.get(path) ?? '');
    return bytes.length > MAX_FILE_BYTES ? undefined : bytes;
  });
}

/** The files at or under the paths that a user typed in `cwd`; with none, all under `cwd`. */
export function selectFiles(tree: Tree, typed: readonly string[], cwd: string = process.cwd()): string[] {
  const here = realpathSync.native(cwd);
  const places = typed.map((path) => {
    const place = projectPath(tree.root, resolve(here, path));
    if (place !== undefined && tree.files.some((file) => isWithin(place, file))) return place;
    throw new TewipError(
      'PATH_NOT_FOUND',
      `${path} is not among the files of the project at ${tree.root}.`,
      'Give a file or folder inside it that git does not ignore.',
    );
  });
  if (places.length === 0) places.push(projectPath(tree.root, here) ?? '');
  return tree.files.filter((file) => places.some((place) => isWithin(place, file)));
}
