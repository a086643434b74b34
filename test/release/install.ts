import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import { FILES, ROOT } from '../docs/pages.ts';
import { commit, folder, git } from '../kit/src/index.ts';

export const manifestIn = (path: string) => JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'));

export const WORKSPACES = ['packages', 'apps'].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => ({ path: `${group}/${name}`, ...manifestIn(join(ROOT, group, name)) })),
);
export const PUBLISHED = WORKSPACES.filter((each) => !each.private);

// What `npm run` sets would point an install back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle)_|npm_config_local_prefix$)/i.test(name)),
);

export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

export const npmInstall = (cwd: string, ...args: string[]) =>
  run(cwd, 'npm', 'install', '--loglevel=error', '--no-audit', '--no-fund', '--prefer-offline', ...args);

const shelf = mkdtempSync(join(tmpdir(), 'tewip-tarballs-'));
afterAll(() => rmSync(shelf, { recursive: true }));
const tarballs = new Map<string, string>();

export async function tarballOf(name: string): Promise<string> {
  if (!tarballs.has(name)) {
    const file = join(shelf, `${basename(name)}.tgz`);
    const { path } = PUBLISHED.find((each) => each.name === name);
    await run(join(ROOT, path), join(ROOT, 'node_modules/.bin/pnpm'), 'pack', '--out', file);
    tarballs.set(name, file);
  }
  return tarballs.get(name);
}

/** An empty project with one package. Those of Tewip's that it needs come as tarballs too, so that none is sought by name. */
export async function installAlone(name: string): Promise<string> {
  const [needed, files] = [new Set([name]), []];
  for (const each of needed) {
    files.push(await tarballOf(each));
    const { dependencies = {} } = PUBLISHED.find((other) => other.name === each);
    for (const other of Object.keys(dependencies)) if (other.startsWith('@tewip/')) needed.add(other);
  }
  const project = folder({ 'package.json': '{ "type": "module" }' });
  await npmInstall(project, ...files);
  return project;
}

/** A repository of this checkout's files as they are now, with nothing installed or built. */
export function freshClone(): string {
  const clone = folder();
  for (const file of FILES) cpSync(join(ROOT, file), join(clone, file));
  git(clone, 'init', '--quiet', '--initial-branch=main');
  commit(clone);
  return clone;
}
