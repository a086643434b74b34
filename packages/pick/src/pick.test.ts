import { execSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { historyOf } from '@tewip/history';
import { commit, git, linkRunners, needs, repository, write } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { pick } from './index.ts';

const manifest = (script: string, more = {}) => JSON.stringify({ scripts: { test: script }, ...more });
const SHOP = {
  '.gitignore': 'node_modules',
  'package.json': manifest('vitest run'),
  'src/tax.js': 'export const rate = 2;',
  'src/cart.js': "export * from './tax.js';",
  'src/greet.js': 'export const hi = 1;',
  'test/cart.test.js': "import '../src/cart.js';",
  'test/greet.test.js': "import '../src/greet.js';",
};
const TAX = { 'src/tax.js': 'export const rate = 3;' };
const ALL = ['test/cart.test.js', 'test/greet.test.js'];

const pickFor = async (base, change) => (await pick({ cwd: repository({ ...SHOP, ...base }, change) })).data;

test('gives each test its reason', async () => {
  const base = {
    'test/edited.test.js': '',
    'test/cli.test.js': "import './run.js';",
    'test/run.js': "\nimport 'node:child_process';",
  };
  expect(await pickFor(base, { ...TAX, 'test/edited.test.js': '// new' })).toEqual({
    narrowed: true,
    changed: ['src/tax.js', 'test/edited.test.js'],
    run: ['test/cart.test.js', 'test/cli.test.js', 'test/edited.test.js'],
    skipped: ['test/greet.test.js'],
    commands: ['npx --no -- vitest run test/cart.test.js test/cli.test.js test/edited.test.js'],
    reasons: {
      'test/cart.test.js': {
        kind: 'reaches',
        why: 'reaches src/cart.js → src/tax.js',
        chain: ['test/cart.test.js', 'src/cart.js', 'src/tax.js'],
      },
      'test/cli.test.js': {
        kind: 'unbounded',
        why: 'reaches test/run.js, which starts a program (node:child_process), at line 2',
        chain: ['test/cli.test.js', 'test/run.js'],
      },
      'test/edited.test.js': { kind: 'edited', why: 'was edited' },
      'test/greet.test.js': { kind: 'out-of-reach', why: 'loads only files that are known, and none of them changed' },
    },
  });
});

test.each([
  ['a deleted file that is still imported', {}, { 'src/tax.js': null }],
  [
    'a renamed file',
    {},
    { 'src/tax.js': null, 'src/rate.js': SHOP['src/tax.js'], 'src/cart.js': "import './rate.js';" },
  ],
  [
    'a file that goes with its test',
    { 'src/old.js': '1', 'test/old.test.js': "import '../src/old.js';" },
    { ...TAX, 'src/old.js': null, 'test/old.test.js': null },
  ],
  [
    'a file that shadowed another',
    { 'src/cart.js': "import './tax';", 'src/tax/index.js': '' },
    { 'src/tax.js': null },
  ],
  ['a snapshot', {}, { 'test/__snapshots__/cart.test.js.snap': 'a' }],
  ['a fixture that it names', { 'test/cart.test.js': "load('./fixtures');" }, { 'test/fixtures/a.csv': 'a' }],
  [
    'a style sheet',
    { 'src/tax.js': "import './a.scss';", 'src/a.scss': "@use 'colors';" },
    { 'styles/_colors.scss': 'a' },
  ],
  ['a mock', {}, { 'src/__mocks__/tax.js': 'a' }],
  ['a file saved as UTF-16', { 'src/cart.js': Buffer.from("\uFEFFimport './tax.js';", 'utf16le') }, TAX],
  ['an ignored file beside code', { '.tewip/config.yaml': 'ignore: ["*.md"]' }, { ...TAX, 'README.md': 'a' }],
  [
    'an import of types elsewhere',
    { 'src/greet.js': "import './types.ts';", 'src/types.ts': "import type { A } from './tax.js';" },
    TAX,
  ],
])('narrows for %s', async (_, base, change) => {
  expect(await pickFor(base, change)).toMatchObject({ narrowed: true, run: ['test/cart.test.js'] });
});

const config = (settings: string) => ({ 'vitest.config.js': `export default { test: { ${settings} } };` });

test.each([
  [
    'dependencies',
    { 'src/cart.js': "import '../package.json';" },
    { 'package.json': manifest('vitest run', { version: '2' }) },
  ],
  ['configuration', {}, { ...TAX, 'tsconfig.json': '{}' }],
  ['configuration', { 'vitest.config.js': "import './src/tax.js';\nexport default {};" }, TAX],
  [
    'configuration',
    { 'package.json': manifest('node make.js && vitest run'), 'make.js': "import './src/tax.js';" },
    TAX,
  ],
  ['shared set-up', config("setupFiles: ['./src/tax']"), TAX],
  ['shared set-up', { 'package.json': manifest('node --import=./src/tax.js --test') }, TAX],
  ['traced to no test', {}, { ...TAX, 'README.md': 'a' }],
  ['traced to no test', { 'src/cart.js': "load('data/rates.csv');" }, { 'data/rates.csv': 'a' }],
  ['drives a browser', config('browser: { enabled: true }'), TAX],
  ['which tests to run', { 'package.json': manifest('ava') }, TAX],
  ['nothing has changed', {}, {}],
])('runs everything and says "%s"', async (words, base, change) => {
  const { summary, data } = await pick({ cwd: repository({ ...SHOP, ...base }, change) });
  expect(data).toMatchObject({ narrowed: false, run: ALL, skipped: [] });
  expect(summary).toContain(words);
});

test.each([
  ['set-up that imports it', { ...config("globalSetup: 'prepare.js'"), 'prepare.js': "import './src/tax.js';" }],
  ['set-up that reads files', { ...config("setupFiles: 'prepare.js'"), 'prepare.js': "import 'fs';" }],
  [
    'its own environment',
    { 'test/greet.test.js': '// @vitest-environment ./env.js', 'env.js': "import './src/tax.js';" },
  ],
  [
    'a folder that is built first',
    { 'package.json': manifest('tsc && vitest run'), 'lib/a.js': '', 'test/greet.test.js': "import '../lib/a.js';" },
  ],
  ['a string that names it', { 'test/greet.test.js': "compile('src/tax.js');" }],
  [
    'types, where they are checked',
    {
      ...config('typecheck: { enabled: true }'),
      'src/greet.js': "import './types.ts';",
      'src/types.ts': "import type { A } from './tax.js';",
    },
  ],
])('reaches the change through %s', async (_, base) => {
  expect((await pickFor(base, TAX)).run).toEqual(ALL);
});

test('a change cannot ignore its own files', async () => {
  expect((await pickFor({}, { '.tewip/config.yaml': 'ignore: ["*.csv"]', 'a.csv': '1' })).narrowed).toBe(false);
});

test('sees a mode, line ends and a submodule, which change no line', async () => {
  const cwd = repository({ ...SHOP, 'run.sh': '', 'data.csv': 'a\n' }, TAX);
  chmodSync(join(cwd, 'run.sh'), 0o755);
  commit(cwd, { 'data.csv': 'a\r\n' });
  git(cwd, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},vendor`);
  git(cwd, 'commit', '--message', 'submodule');
  expect((await pick({ cwd, diff: 'main...HEAD' })).data.changed).toEqual([
    'data.csv',
    'run.sh',
    'src/tax.js',
    'vendor',
  ]);
});

test('runs what failed recently', async () => {
  const cwd = repository({ ...SHOP, 'test/old.test.js': '' }, TAX);
  const failure = {
    shape: 'x',
    message: 'x',
    diagnosis: { category: 'REAL_BUG', confidence: 1, rule: 'x', decidedBy: 'rule' },
  };
  for (const [file, days] of [
    ['test/greet.test.js', 1],
    ['test/old.test.js', 9],
  ]) {
    const results = [{ file, name: 'greets', status: 'failed', durationMs: 1, failure }];
    const run = { key: file, at: Date.now() - days * 86_400_000, origin: { clean: true, setting: '' } };
    historyOf(cwd).record(run, [{ digest: file, durationMs: 1, results }]);
  }
  const { run, reasons } = (await pick({ cwd })).data;
  expect([run, reasons['test/greet.test.js'].why]).toEqual([ALL, 'holds "greets", which failed in the last 7 days']);
});

test('takes files and folders from where it is started, deleted ones too', async () => {
  const root = repository(SHOP);
  const cwd = join(root, 'src');
  expect((await pick({ cwd, files: ['.'] })).data.run).toEqual(ALL);
  write(root, { 'src/tax.js': null });
  expect((await pick({ cwd, files: ['tax.js'] })).data.run).toEqual(['test/cart.test.js']);
  await expect(pick({ cwd, files: ['typo.js'] })).rejects.toThrow('typo.js is not among the files');
  await expect(pick({ cwd, files: ['.'], diff: 'main' })).rejects.toThrow('Both files and a range');
});

test('has no limit of depth', async () => {
  const hops = Array.from({ length: 1500 }, (_, at) => [
    `src/${at}.js`,
    `import './${at < 1499 ? at + 1 : 'tax'}.js';`,
  ]);
  const cwd = repository(SHOP);
  write(cwd, { ...Object.fromEntries(hops), 'src/greet.js': "import './0.js';" });
  expect((await pick({ cwd, files: ['src/tax.js'] })).data.reasons['test/greet.test.js'].chain).toHaveLength(1503);
});

test.each([
  ['vitest', 'vitest --globals test', ''],
  ['jest', 'MODE=1 jest test', ''],
  ['mocha', 'mocha --timeout 5000 "test/**/*.js"', ''],
  ['mocha with its own list', 'mocha', ''],
  ['node:test', 'node --test test/*.test.js', "const { it } = require('node:test');"],
])('the command for %s runs just the selection', async (name, script, start) => {
  const files = {
    '.gitignore': 'node_modules\nran',
    'app/package.json': manifest(script),
    ...(name.includes('own list') && { 'app/.mocharc.json': '{"spec":"test/*.js"}' }),
    'app/tax.js': '',
    "app/test/it's.test.js": `${start}require('../tax.js'); it('a', () => console.log('TAX RAN'));`,
    'app/test/greet.test.js': `${start}it('b', () => { throw new Error('greet ran'); });`,
  };
  const cwd = linkRunners(repository(files, { 'app/tax.js': '1' }));
  const [command] = (await pick({ cwd })).data.commands;
  expect(execSync(command, { cwd, stdio: 'pipe' }).toString()).toContain('TAX RAN');
});

test('the command for unittest runs just the selection', async (context) => {
  needs(context, 'python');
  const tests = (body: string) =>
    `import unittest\nclass A(unittest.TestCase):\n    def test_a(self):\n        ${body}\n`;
  const files = {
    'tax.py': '',
    'tests/test_tax.py': tests('import tax; print("TAX RAN")'),
    'tests/test_greet.py': tests('self.fail()'),
  };
  const cwd = repository(files, { 'tax.py': '1' });
  const [command] = (await pick({ cwd })).data.commands;
  expect(execSync(command.replace('python ', 'python3 '), { cwd, stdio: 'pipe' }).toString()).toContain('TAX RAN');
});

test("Mocha's root hooks run with any selection", async () => {
  const base = {
    'package.json': manifest('mocha'),
    'test/hooks.js': 'beforeEach(() => {});',
    'test/greet.test.js': "it('a')",
    'test/cart.test.js': "import '../src/cart.js'; it('a')",
  };
  expect((await pickFor(base, TAX)).run).toEqual(['test/cart.test.js', 'test/hooks.js']);
});

test('release notes do not keep it from narrowing, and a test that names them runs', async () => {
  const change = { ...TAX, 'CHANGELOG.md': '- Tax', '.changeset/tax.md': 'Tax' };
  expect(await pickFor({}, change)).toMatchObject({ narrowed: true, run: ['test/cart.test.js'] });
  const reader = { 'test/notes.test.js': "import '../CHANGELOG.md?raw';" };
  expect((await pickFor(reader, change)).run).toEqual(['test/cart.test.js', 'test/notes.test.js']);
});
