import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, posix } from 'node:path';
import { type Change, checkOutInto, foldersAbove, type Tree } from '@tewip/core';
import { runSuite } from '../run-suite.ts';
import type { RunOptions, Suite, SuiteRun } from '../suite.ts';
import { discard } from './discard.ts';
import { bring, fill, REBUILT } from './fill.ts';

const PREFIX = 'tewip-scratch-';
const [FOLDER, MISSING] = ['folder', 'missing'];
const PYTHON_PROJECT = /(^|\/)(pyproject\.toml|setup\.py|setup\.cfg)$/;
const BUILD_OUTPUT = /(^|\/)(dist|lib|out|build)\/$/;

export type ScratchCopy = {
  root: string;
  /** Folders that git ignores and a build has filled. They are copied as they are, whichever code built them. */
  builtFolders: string[];
  /** Gives a file this text in every later run or, with none, its own again. */
  edit(path: string, text?: string): void;
  /** Each run starts from the same files, whatever the last one wrote. */
  run(suite: Suite, options: RunOptions): Promise<SuiteRun>;
  remove(): void;
};

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function remove(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

/** A process that was killed could not remove its own. */
function removeLeftovers(): void {
  for (const name of readdirSync(tmpdir()).filter((each) => each.startsWith(PREFIX))) {
    const path = join(tmpdir(), name);
    const owner = lstatSync(path, { throwIfNoEntry: false })?.uid;
    const isOwn = owner === (process.getuid?.() ?? owner);
    if (isOwn && !isAlive(Number.parseInt(name.slice(PREFIX.length), 10))) discard(path);
  }
}

/** Changes when the file does. */
function stampOf(path: string): string {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  return entry ? (entry.isDirectory() ? FOLDER : `${entry.size} ${entry.mtimeMs}`) : MISSING;
}

function stampsIn(root: string, folder = '', stamps = new Map<string, string>()): Map<string, string> {
  for (const name of readdirSync(join(root, folder)).filter((each) => each !== 'node_modules' && !REBUILT.test(each))) {
    const stamp = stampOf(join(root, folder, name));
    stamps.set(folder + name, stamp);
    if (stamp === FOLDER) stampsIn(root, `${folder}${name}/`, stamps);
  }
  return stamps;
}

/** An editable install points at the original, so the copy's packages go before it on Python's path. */
function withOwnPackages(suite: Suite, tree: Tree, root: string): Suite {
  const { env } = suite.launch;
  const folders = tree.files
    .filter((file) => PYTHON_PROJECT.test(file))
    .map((file) => join(root, posix.dirname(file)))
    .map((folder) => (existsSync(join(folder, 'src')) ? join(folder, 'src') : folder));
  if (folders.length === 0 || env.PYTHONPATH?.raw) return suite;
  const paths = [env.PYTHONPATH?.text, ...new Set(folders), process.env.PYTHONPATH];
  const PYTHONPATH = { text: paths.filter(Boolean).join(delimiter) };
  return { ...suite, launch: { ...suite.launch, env: { ...env, PYTHONPATH } } };
}

/** A copy of the project in the temporary folder: as it is on disk or, given a change, as it was before that. */
export function scratchCopy(tree: Tree, without?: Change): ScratchCopy {
  removeLeftovers();
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`)));
  const root = join(folder, 'project');
  const edits = new Map<string, string>();
  const reverted = new Set(
    without?.files.flatMap(({ path, basePath }) => [path, basePath]).concat(without.differentOnDisk),
  );

  /** Makes these paths what they should be. */
  function place(paths: readonly string[]): void {
    for (const path of paths) {
      remove(join(root, path));
      const text = edits.get(path);
      if (text !== undefined) writeFileSync(join(root, path), text);
      else if (!reverted.has(path)) bring({ from: tree.root, to: root }, path);
    }
    const old = paths.filter((path) => reverted.has(path) && !edits.has(path));
    if (without && old.length > 0)
      checkOutInto(tree.root, without.base, old, { folder: root, index: join(folder, 'index') });
  }

  mkdirSync(root);
  const ignored = fill(tree, root);
  place([...reverted]);
  const stamps = stampsIn(root);
  function restamp(paths: readonly string[]): void {
    for (const path of paths) stamps.set(path, stampOf(join(root, path)));
  }
  return {
    root,
    builtFolders: ignored.filter((path) => BUILD_OUTPUT.test(path)),
    edit(path, text) {
      if (text === undefined) edits.delete(path);
      else edits.set(path, text);
      mkdirSync(dirname(join(root, path)), { recursive: true });
      place([path]);
      restamp([...foldersAbove(path).slice(1), path]);
    },
    run(suite, options) {
      const now = stampsIn(root);
      for (const path of now.keys()) if (!stamps.has(path)) remove(join(root, path));
      // A folder comes before what it holds.
      const spoilt = [...stamps].filter(([path, stamp]) => (now.get(path) ?? MISSING) !== stamp);
      for (const [path] of spoilt.filter(([, stamp]) => stamp === FOLDER)) {
        remove(join(root, path));
        mkdirSync(join(root, path));
      }
      const files = spoilt.filter(([, stamp]) => stamp !== FOLDER).map(([path]) => path);
      place(files);
      restamp(files);
      return runSuite(root, withOwnPackages(suite, tree, root), options);
    },
    remove: () => discard(folder),
  };
}
