import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, posix } from 'node:path';
import { type Change, checkOutInto, type Tree } from '@tewip/core';
import { runSuite } from '../run-suite.ts';
import type { RunOptions, Suite, SuiteRun } from '../suite.ts';
import { fill, REBUILT } from './fill.ts';

const PREFIX = 'tewip-scratch-';
const PYTHON_PROJECT = /(^|\/)(pyproject\.toml|setup\.py|setup\.cfg)$/;
const BUILD_OUTPUT = /(^|\/)(dist|lib|out|build)\/$/;

export type ScratchCopy = {
  /** Folders that git ignores and a build has filled. They are copied as they are, whichever code built them. */
  builtFolders: string[];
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
    if (isOwn && !isAlive(Number.parseInt(name.slice(PREFIX.length), 10))) remove(path);
  }
}

/** Path to a stamp that changes with the file. */
function stampsIn(folder: string, stamps = new Map<string, string>()): Map<string, string> {
  for (const name of readdirSync(folder).filter((each) => each !== 'node_modules' && !REBUILT.test(each))) {
    const entry = lstatSync(join(folder, name));
    stamps.set(join(folder, name), entry.isDirectory() ? '' : `${entry.size} ${entry.mtimeMs}`);
    if (entry.isDirectory()) stampsIn(join(folder, name), stamps);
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
  const folder = realpathSync(mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`)));
  const root = join(folder, 'project');
  let ignored: string[] = [];
  function refill(): Map<string, string> {
    remove(root);
    mkdirSync(root);
    ignored = fill(tree, root);
    if (without) {
      const paths = [...without.files.flatMap(({ path, basePath }) => [path, basePath]), ...without.differentOnDisk];
      for (const path of paths) remove(join(root, path));
      checkOutInto(tree.root, without.base, paths, { folder: root, index: join(folder, 'index') });
    }
    return stampsIn(root);
  }
  let stamps = refill();
  return {
    builtFolders: ignored.filter((path) => BUILD_OUTPUT.test(path)),
    run(suite, options) {
      const now = stampsIn(root);
      if ([...stamps].some(([path, stamp]) => now.get(path) !== stamp)) stamps = refill();
      else for (const path of now.keys()) if (!stamps.has(path)) remove(path);
      return runSuite(root, withOwnPackages(suite, tree, root), options);
    },
    remove: () => remove(folder),
  };
}
