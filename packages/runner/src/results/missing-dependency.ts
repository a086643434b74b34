import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestCase } from '@tewip/importers';
import { foldersUpFrom } from '../folders.ts';
import { literally } from '../frameworks/patterns.ts';

const NOT_FOUND =
  /(?:No module named|Cannot find (?:module|package)|Failed to resolve import) ["']((?:@[\w.-]+\/)?[\w-]+)["']/;
const MANIFESTS = [
  'package.json',
  'pyproject.toml',
  'setup.py',
  'setup.cfg',
  'requirements.txt',
  'requirements-dev.txt',
];

/**
 * The package that the project declares but has not installed, if every failure is that one is missing.
 * That is the state of this machine, and no fault of the code.
 */
export function missingDependency(root: string, dir: string, tests: readonly TestCase[]): string | undefined {
  const failed = tests.filter((test) => test.status === 'failed');
  const names = failed.map((test) => test.outsideTest && NOT_FOUND.exec(test.failures[0]?.message ?? '')?.[1]);
  if (names.length === 0 || !names.every(Boolean)) return undefined;
  const declared = foldersUpFrom(dir)
    .flatMap((folder) => MANIFESTS.map((name) => join(root, folder, name)))
    .map((file) => (existsSync(file) ? readFileSync(file, 'utf8') : ''))
    .join('\n');
  const isDeclared = (name: string): boolean =>
    new RegExp(`(^|["'])(py|python-)?${literally(name).replace(/[-_]/g, '[-_]')}(?![\\w./-])`, 'im').test(declared);
  return names.every((name) => name && isDeclared(name)) ? names[0] || undefined : undefined;
}
