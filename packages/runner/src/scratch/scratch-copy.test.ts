import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readChange, workingTree } from '@tewip/core';
import { folder, git, needs, repository, write } from '@tewip/test-kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findSuites } from '../find-suites.ts';
import { scratchCopy } from './scratch-copy.ts';

const PACKAGE = { 'package.json': '{ "scripts": { "test": "node --test" } }', '.gitignore': 'node_modules\n.env\n' };
const testOf = (body) => `const assert = require('node:assert'), fs = require('node:fs');
  require('node:test')('it', () => { ${body} });`;

function copyOf(root, change) {
  const tree = workingTree(root);
  const copy = scratchCopy(tree, change);
  onTestFinished(copy.remove);
  const [suite] = findSuites(tree, { test: [], ignore: [] });
  return async () => (await copy.run(suite, {})).tests.map(({ status }) => status);
}

test('the base’s copy has its own workspace packages, and shares what is installed or ignored', async () => {
  const check = `assert.equal(require('@shop/price') + require('lib'), 3);
    assert(fs.existsSync('.env') && fs.existsSync('gone.txt') && !fs.existsSync('new.txt'));`;
  const root = repository(
    { ...PACKAGE, 'price/index.js': 'module.exports = 1;', 'a.test.js': testOf(check), 'gone.txt': 'old' },
    { 'price/index.js': 'module.exports = 9;', 'gone.txt': null },
  );
  write(root, { 'node_modules/lib/index.js': 'module.exports = 2;', '.env': '', 'new.txt': 'untracked' });
  mkdirSync(join(root, 'node_modules/@shop'));
  symlinkSync('../../price', join(root, 'node_modules/@shop/price'));
  expect([await copyOf(root)(), await copyOf(root, readChange(root))()]).toEqual([['failed'], ['passed']]);
  expect(git(root, 'status', '--porcelain')).toBe('?? new.txt');
});

test.each([
  "assert(!fs.existsSync('left')); fs.mkdirSync('left/behind', { recursive: true });",
  "assert.equal(fs.readFileSync('data.txt', 'utf8'), 'one'); fs.writeFileSync('data.txt', 'three');",
  "assert(fs.existsSync('data/rows/a.txt')); fs.rmSync('data', { recursive: true });",
])('what a run writes reaches neither the next run nor the project: %s', async (body) => {
  const root = repository({ ...PACKAGE, 'a.test.js': testOf(body), 'data.txt': 'one', 'data/rows/a.txt': '' });
  const run = copyOf(root);
  expect([await run(), await run()]).toEqual([['passed'], ['passed']]);
  expect(git(root, 'status', '--porcelain', '--ignored')).toBe('');
});

test('an editable install leads to the copy', async (context) => {
  needs(context, 'pytest');
  const base = {
    '.gitignore': '.venv\n',
    'pyproject.toml': '[tool.pytest.ini_options]\n',
    'src/shop/__init__.py': 'PRICE = 1\n',
    'tests/test_shop.py': 'import shop\ndef test_price():\n    assert shop.PRICE == 1\n',
  };
  const root = repository(base, { 'src/shop/__init__.py': 'PRICE = 2\n' });
  const python = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: 'utf8' }).trim();
  python('python3', '-m', 'venv', '--without-pip', '.venv');
  const site = python(join(root, '.venv/bin/python'), '-c', 'import site; print(site.getsitepackages()[0])');
  const withPytest = python('python3', '-c', 'import pytest; print(pytest.__path__[0] + "/..")');
  write(site, { 'shop.pth': `${join(root, 'src')}\n${withPytest}\n` });
  expect([await copyOf(root)(), await copyOf(root, readChange(root))()]).toEqual([['failed'], ['passed']]);
});

test('removes the copy that a dead process left, and its own, but no other', () => {
  const [dead, alive] = [spawnSync(process.execPath, ['-e', '']).pid, process.ppid];
  const temporary = folder({ [`tewip-scratch-${dead}-a/x`]: '', [`tewip-scratch-${alive}-b/x`]: '' });
  const root = repository({ ...PACKAGE, 'node_modules/lib/index.js': '' });
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => vi.unstubAllEnvs());
  scratchCopy(workingTree(root)).remove();
  expect(readdirSync(temporary)).toEqual([`tewip-scratch-${alive}-b`]);
  expect(existsSync(join(root, 'node_modules/lib/index.js'))).toBe(true);
});
