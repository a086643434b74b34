import { readFileSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  askGit,
  type Change,
  CONFIG_FILE,
  type Config,
  compareText,
  projectPath,
  readConfig,
  selectFiles,
  type Tree,
  workingTree,
} from '@tewip/core';

/** What is asked about: the files as the tests would see them, and those that changed. */
export type Scope = {
  tree: Tree;
  /** Under both names if renamed. Deleted files are among them. */
  changed: string[];
  /** The files before the change, if there is one. */
  before?: Tree;
  config: Config;
  /** The tree is that of the files on disk. */
  isOnDisk?: boolean;
};

const AS_TEXT = { encoding: 'utf8' } as const;
const CODE = /\.([cm]?[jt]sx?|py|go)$/;

const isTewips = (file: string): boolean => file.startsWith('.tewip/') && file !== CONFIG_FILE;

export async function scopeOfChange(
  { root, base, head, before, after, files }: Change,
  config?: Config,
): Promise<Scope> {
  // A file's mode, its line ends and a submodule's commit change no line, and a test can notice each.
  const flags = ['--numstat', '-z', '--no-renames', '--no-relative', '--no-ext-diff', '--no-textconv'];
  const listed = askGit(root, 'diff', ...flags, '--ignore-submodules=dirty', base, ...(head ? [head] : []), '--') ?? '';
  const others = listed.split('\0').flatMap((row) => /^(?:\d+|-)\t(?:\d+|-)\t(.+)$/s.exec(row)?.[1] ?? []);
  const changed = new Set([...files.flatMap(({ path, basePath }) => [path, basePath]), ...others]);
  return {
    tree: after,
    before,
    isOnDisk: head === undefined,
    changed: [...changed].filter((file) => !isTewips(file)).sort(compareText),
    config: config ?? (await readConfig(after)),
  };
}

/** As if these files, or all in these folders, had changed. */
export async function scopeOfFiles(cwd: string, typed: readonly string[]): Promise<Scope> {
  const tree = workingTree(cwd);
  const here = realpathSync.native(cwd);
  // `git diff --name-only` names deleted files too.
  const gone = (path: string): string[] => {
    const file = projectPath(tree.root, resolve(here, path));
    const wasThere =
      file && !tree.has(file) && askGit(tree.root, 'log', '-1', '--diff-filter=D', '--', `:(literal)${file}`);
    const isTracked = file && !tree.has(file) && askGit(tree.root, 'cat-file', '-t', `HEAD:${file}`) === 'blob';
    return (wasThere || isTracked) && !tree.files.some((each) => each.startsWith(`${file}/`)) ? [file] : [];
  };
  const changed = typed.flatMap((path) => {
    const deleted = gone(path);
    return deleted.length > 0 ? deleted : selectFiles(tree, [path], cwd);
  });
  return { tree, isOnDisk: true, changed: [...new Set(changed)].sort(compareText), config: await readConfig(tree) };
}

/** Asks Node for text, and keeps none, which is several times faster over a whole project. */
function quickReader({ tree, isOnDisk }: Scope): Tree['read'] {
  if (!isOnDisk) return tree.read;
  return (file) => {
    const text = tree.has(file) && CODE.test(file) ? readFileSync(`${tree.root}/${file}`, AS_TEXT) : undefined;
    // A byte order mark, of UTF-8 or of another encoding.
    return text === undefined || text[0] === '\uFEFF' || text[0] === '\uFFFD' ? tree.read(file) : text;
  };
}

/** With the deleted files too, so that what still imports one is seen to reach it. */
export function withDeleted(scope: Scope): Tree {
  const { tree, before, changed } = scope;
  const deleted = new Set(changed.filter((file) => !tree.has(file) && (before?.has(file) ?? true)));
  const read = quickReader(scope);
  return {
    root: tree.root,
    files: deleted.size > 0 ? [...tree.files, ...deleted].sort(compareText) : tree.files,
    has: (file) => tree.has(file) || deleted.has(file),
    read: (file) => (deleted.has(file) ? (before?.read(file) ?? '') : read(file)),
  };
}
