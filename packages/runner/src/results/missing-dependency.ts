import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { literally } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import { folderOf, foldersUpFrom } from '../folders.ts';

const NOT_FOUND =
  /(?:No module named|Cannot find (?:module|package)|Failed to resolve import) ["']((?:@[\w.-]+\/)?[\w-]+)["']/;
/** Vite's words, and Node's. */
const NO_ENTRY =
  /Failed to resolve entry for package "([^"]+)"|Cannot find (?:module|package) '([^']*[\\/]node_modules[\\/]((?:@[\w.-]+[\\/])?[\w.-]+)[\\/](?:dist|lib|build|out))[\\/]/;
const MANIFESTS = [
  'package.json',
  'pyproject.toml',
  'setup.py',
  'setup.cfg',
  'requirements.txt',
  'requirements-dev.txt',
];

/**
 * What to say if every failure is that a package which the project declares is not installed, or not built.
 * That is the state of this machine, and no fault of the code.
 */
export function missingDependency(root: string, dir: string, tests: readonly TestCase[]): string | undefined {
  const failed = tests.filter((test) => test.status === 'failed');
  const causes = failed.map(({ outsideTest, failures: [failure] }) => {
    const message = outsideTest ? (failure?.message ?? '') : '';
    const [, byVite, output, byNode] = NO_ENTRY.exec(message) ?? [];
    // Where the build's folder is there, the import is wrong.
    const unbuilt = (output && existsSync(output) ? undefined : (byVite ?? byNode))?.replace('\\', '/');
    return { name: unbuilt ?? NOT_FOUND.exec(message)?.[1], unbuilt };
  });
  const [first] = causes;
  if (!first || !causes.every(({ name }) => name)) return undefined;
  // One run at the root of a workspace takes in packages with manifests of their own.
  const folders = new Set(
    [dir, ...failed.flatMap(({ file }) => (file && !isAbsolute(file) ? folderOf(file) : []))].flatMap(foldersUpFrom),
  );
  const declared = [...folders]
    .flatMap((folder) => MANIFESTS.map((name) => join(root, folder, name)))
    .map((file) => (existsSync(file) ? readFileSync(file, 'utf8') : ''))
    .join('\n');
  const isDeclared = (name: string): boolean =>
    new RegExp(`(^|["'])(py|python-)?${literally(name).replace(/[-_]/g, '[-_]')}(?![\\w./-])`, 'im').test(declared);
  if (!causes.every(({ name = '' }) => isDeclared(name))) return undefined;
  return first.unbuilt
    ? `The tests need ${first.name}, whose entry file is not there. Build the workspace's packages, then try again.`
    : `The tests need ${first.name}, which the project declares but is not installed here. Install the project and its dependencies, then try again.`;
}
