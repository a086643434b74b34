import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { globMatcher, TewipError, type Tree } from '@tewip/core';
import { languageOf, readSettings, settingAt, stringsIn } from '@tewip/source';
import { foldersUpFrom, foldersWith, inFolder } from '../folders.ts';
import { manifestAt, scriptAt } from '../launch/package-scripts.ts';
import type { Run } from './framework.ts';

const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };

/** The folders with a package.json. In a workspace, those that belong to it. */
export function packageFolders(tree: Tree): string[] {
  const workspaces = settingAt(manifestAt(tree, ''), 'workspaces');
  const globs = [
    workspaces,
    settingAt(workspaces, 'packages'),
    settingAt(readSettings(tree, 'pnpm-workspace.yaml'), 'packages'),
  ]
    .flatMap(stringsIn)
    .map((glob) => `${glob.replace(/\/$/, '')}/package.json`);
  const folders = foldersWith(tree, /^package\.json$/);
  if (globs.length === 0) return folders.filter((dir) => !/(^|\/)(tests?|__tests__|specs?)\//.test(dir));
  const isMember = globMatcher(globs.filter((glob) => !glob.startsWith('!')));
  const isLeftOut = globMatcher(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return folders.filter((dir) => dir === '' || (isMember(`${dir}/package.json`) && !isLeftOut(`${dir}/package.json`)));
}

/** The name of the script that runs a package's tests. */
export function testScriptOf(tree: Tree, dir: string): string | undefined {
  return ['test', 'test:unit', 'test:run', 'test:ci'].find((name) => {
    const line = scriptAt(tree, dir, name);
    return line?.trim() && !line.includes('no test specified');
  });
}

/** The packages with no test script that depend on one of these. */
export function packagesUsing(tree: Tree, dependency: string): string[] {
  return packageFolders(tree).filter(
    (dir) => !testScriptOf(tree, dir) && settingAt(manifestAt(tree, dir), 'devDependencies', dependency) !== undefined,
  );
}

export function isJavaScript(file: string): boolean {
  return languageOf(file) === 'javascript';
}

function installCommand(root: string, dir: string): string {
  const lock = foldersUpFrom(dir)
    .flatMap((folder) => Object.entries(LOCK_FILES).filter(([name]) => existsSync(join(root, inFolder(folder, name)))))
    .at(0);
  return `${lock?.[1] ?? 'npm'} install`;
}

/** The words that start the project's own copy of its runner. */
export function installedProgram(run: Run): string[] {
  const [first = ''] = run.program;
  const usesPlugAndPlay = foldersUpFrom(run.suite.dir).some((dir) => existsSync(join(run.root, dir, '.pnp.cjs')));
  if (usesPlugAndPlay) return ['yarn', ...run.program];
  const folders = /[\\/]/.test(first) ? [run.cwd] : (run.env.PATH ?? '').split(delimiter);
  if (folders.some((folder) => ['', '.exe', '.cmd'].some((end) => existsSync(join(folder, first + end)))))
    return run.program;
  if (first === 'node')
    throw new TewipError(
      'RUNNER_MISSING',
      'node is not on PATH.',
      'Install Node.js or add its folder to PATH, then try again.',
    );
  throw new TewipError(
    'RUNNER_MISSING',
    `${first} is not installed in ${run.suite.dir || 'this project'}.`,
    `Run \`${installCommand(run.root, run.suite.dir)}\`, then try again.`,
  );
}
