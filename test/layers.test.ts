import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));

/** In an ordered layer a package may also import those listed before it. */
const LAYERS = [
  { names: ['core'] },
  { names: ['importers', 'source', 'runner', 'history', 'model', 'connect'], ordered: true },
  {
    names: 'rules vouch prove pick schema access perf standards secure design replay trace attest'.split(' '),
  },
  { names: ['triage', 'done', 'author'], ordered: true },
  { names: ['verbs'] },
  { names: ['cli', 'mcp', 'action', 'a2a', 'vscode', 'plugin'] },
];

function mayImport(from, to) {
  const [own, other] = [from, to].map((name) => LAYERS.findIndex(({ names }) => names.includes(name)));
  if (own < 0 || other < 0) return false;
  if (from === 'cli' && ['mcp', 'a2a'].includes(to)) return true;
  const { names, ordered = false } = LAYERS[own];
  return other < own || (other === own && ordered && names.indexOf(to) < names.indexOf(from));
}

/** The packages that a file imports, by name or by a path that leaves its own. */
function importedBy(file, text) {
  return ts.preProcessFile(text, true, true).importedFiles.flatMap(({ fileName }) => {
    if (!fileName.startsWith('.')) return /^@tewip\/([^/]+)/.exec(fileName)?.[1] ?? [];
    const target = posix.join(posix.dirname(file), fileName).split('/');
    return target[1] === file.split('/')[1] ? [] : [target.join('/')];
  });
}

const folders = ['packages', 'apps'].flatMap((parent) => readdirSync(join(root, parent)).map((name) => [parent, name]));

test.each(folders)('%s/%s imports only from the layers above it', (parent, name) => {
  const manifest = JSON.parse(readFileSync(join(root, parent, name, 'package.json'), 'utf8'));
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })
    .filter((dependency) => dependency.startsWith('@tewip/') && dependency !== '@tewip/test-kit')
    .map((dependency) => dependency.slice('@tewip/'.length));
  const imported = readdirSync(join(root, parent, name, 'src'), { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => posix.join(parent, name, 'src', file))
    .flatMap((file) => importedBy(file, readFileSync(join(root, file), 'utf8')));

  expect(LAYERS.flatMap(({ names }) => names)).toContain(name);
  expect([...declared, ...imported].filter((other) => !mayImport(name, other))).toEqual([]);
});

test('the rule refuses what it should', () => {
  const text =
    "import type { A } from '@tewip/done'; await import('@tewip/prove'); export * from '../../core/src/x.ts';";
  expect(importedBy('packages/vouch/src/a.ts', text).map((name) => mayImport('vouch', name))).toEqual([
    false,
    false,
    false,
  ]);
  expect([mayImport('runner', 'source'), mayImport('source', 'runner')]).toEqual([true, false]);
});
