import { realpathSync } from 'node:fs';
import {
  type Config,
  isWithin,
  projectPath,
  readConfig,
  selectFiles,
  TewipError,
  type Tree,
  workingTree,
} from '@tewip/core';
import { findSuites, type Suite } from '@tewip/runner';

/** A suite, and which of its test files are meant. Without `files`, all of it is. */
export type Chosen = { suite: Suite; files?: string[] };

export type Target = { tree: Tree; config: Config /** All files at or under it. */; files: string[]; chosen: Chosen[] };

/** A report can be read anywhere, even in a folder that is too large to be a project. */
export function projectIfAny(cwd: string): Tree | undefined {
  try {
    return workingTree(cwd);
  } catch (error) {
    if (error instanceof TewipError && error.code === 'TOO_MANY_FILES') return undefined;
    throw error;
  }
}

/** The suites that a typed file or folder stands for, the one with the most test files first. */
export async function readTarget(
  cwd: string,
  target: string | undefined,
  { command, report }: { command?: string | undefined; report?: string | undefined } = {},
): Promise<Target> {
  const tree = workingTree(cwd);
  const dir = projectPath(tree.root, realpathSync.native(cwd)) ?? '';
  const config = { ...(await readConfig(tree)), ...(command && { test: [{ command, report, dir }] }) };
  const files = selectFiles(tree, target ? [target] : [], cwd);
  const selected = new Set(files);
  const suites = findSuites(tree, config);
  const isWhollyMeant = ({ dir }: Suite): boolean =>
    tree.files.every((file) => !isWithin(dir, file) || selected.has(file));
  const chosen = suites.flatMap((suite): Chosen[] => {
    const own = suite.testFiles.filter((file) => selected.has(file));
    if (isWhollyMeant(suite) || (own.length > 0 && own.length === suite.testFiles.length)) return [{ suite }];
    return own.length > 0 ? [{ suite, files: own }] : [];
  });
  // With no target, a folder that has no tests of its own stands for the suite around it.
  const around = suites.filter(({ dir }) => !target && files.every((file) => isWithin(dir, file)));
  const all = chosen.length > 0 ? chosen : around.map((suite): Chosen => ({ suite }));
  const size = ({ suite, files: own }: Chosen): number => (own ?? suite.testFiles).length;
  return { tree, config, files, chosen: all.toSorted((a, b) => size(b) - size(a)) };
}
