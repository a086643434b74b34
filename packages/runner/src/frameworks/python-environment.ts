import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { runProcess } from '@tewip/core';
import { hookPath } from '../assets.ts';
import { foldersUpFrom } from '../folders.ts';
import type { Run } from './framework.ts';

const [INTERPRETER, ON_PATH] =
  process.platform === 'win32' ? ['Scripts/python.exe', 'python'] : ['bin/python', 'python3'];

/** Tools that keep a project's environment outside it, by their lock file. */
const ASK_FOR_ENVIRONMENT = {
  'poetry.lock': ['poetry', 'env', 'info', '--path'],
  'Pipfile.lock': ['pipenv', '--venv'],
};

async function environmentOf(run: Run): Promise<string | undefined> {
  const folders = foldersUpFrom(run.suite.dir).map((dir) => join(run.root, dir));
  const isUsable = (folder: string | undefined): boolean => !!folder && existsSync(resolve(folder, INTERPRETER));
  const inProject = folders.flatMap((folder) => ['.venv', 'venv', 'env', '.env'].map((name) => join(folder, name)));
  const found = [...inProject, run.env.VIRTUAL_ENV].find(isUsable);
  if (found) return found;
  for (const [lock, [tool = '', ...args]] of Object.entries(ASK_FOR_ENVIRONMENT)) {
    if (!existsSync(join(run.cwd, lock))) continue;
    const answer = (await runProcess(tool, args, { cwd: run.cwd, timeoutMs: 30_000 })).stdout.trim();
    if (isUsable(answer)) return answer;
  }
  return undefined;
}

/** The variable that lets Python import these of Tewip's hooks, and none of the others. */
export function withPlugin(run: Run, ...hooks: string[]): NodeJS.ProcessEnv {
  const plugins = join(run.scratch, 'plugins');
  mkdirSync(plugins);
  for (const hook of hooks) copyFileSync(hookPath(hook), join(plugins, hook));
  return { PYTHONPATH: [run.env.PYTHONPATH, plugins].filter(Boolean).join(delimiter) };
}

/** The project's interpreter, and the variables that activating its environment would set. */
export async function pythonOf(run: Run): Promise<{ path: string; env: NodeJS.ProcessEnv }> {
  const environment = await environmentOf(run);
  if (!environment) return { path: ON_PATH, env: {} };
  const path = join(environment, INTERPRETER);
  return { path, env: { VIRTUAL_ENV: environment, PATH: `${dirname(path)}${delimiter}${run.env.PATH}` } };
}
