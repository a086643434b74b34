import { folder, linkRunners } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { run } from './run.ts';

const HEAD = "const test = require('node:test'); const assert = require('node:assert/strict');\n";
const script = (line: string) => JSON.stringify({ scripts: { test: line } });
const PROJECT = {
  'package.json': script('eslint . && node --test'),
  'src/fee.js': 'exports.fee = (sum) => {\n  if (sum > 9) {\n    return 0;\n  }\n  return 5;\n};\n',
  'src/unused.js': 'console.log(1);\n',
  'src/tax.rb': '1\n',
  'test/a.js': `${HEAD}test('adds', () => assert.equal(require('../src/fee').fee(1), 5));`,
  'test/b.js': `${HEAD}test('carries', () => {\n  assert.equal(1, 2);\n});\ntest.skip('later', () => {});`,
};

test('gives each result, and each failure with its difference and source', async () => {
  const { status, data, findings, notChecked } = await run({ cwd: folder(PROJECT) });
  expect(status).toBe('fail');
  expect(data.summary).toEqual({ total: 3, passed: 1, failed: 1, skipped: 1, flaky: 0, exitCode: 1, timedOut: false });
  expect(data.testResults.map(({ file, name, status }) => `${file} ${name} ${status}`)).toEqual([
    'test/a.js adds passed',
    'test/b.js carries failed',
    'test/b.js later skipped',
  ]);
  expect(data.failures).toMatchObject([
    { at: { file: 'test/b.js', line: 3 }, diff: '- 2\n+ 1', codeContext: expect.stringMatching(/^> 3 +assert/m) },
  ]);
  expect(findings).toMatchObject([{ rule: 'real-bug-assertion', level: 'blocking' }]);
  expect(notChecked[0]?.what).toBe('`eslint .`');
});

test('measures lines, without calling unseen code uncovered', async () => {
  const { data, notChecked } = await run({ cwd: folder(PROJECT), coverage: true });
  expect(data.coverage).toMatchObject({
    files: [
      { path: 'src/fee.js', lines: 4, linesCovered: 3 },
      { path: 'src/unused.js', lines: 1, linesCovered: 0 },
    ],
    uncoveredFiles: ['src/unused.js'],
  });
  expect(notChecked).toContainEqual({ what: 'Coverage of src/tax.rb', why: 'no suite here measures it' });
});

test('one test file counts only what it loads, and a folder only its own source', async () => {
  const cwd = folder({ ...PROJECT, 'tax/rate.js': 'console.log(1);', 'tax/a.test.js': PROJECT['test/a.js'] });
  const { status, data, notChecked } = await run({ cwd, target: 'test/a.js', coverage: true });
  expect([status, data.summary.total]).toEqual(['pass', 1]);
  expect(data.coverage).toMatchObject({ files: [{ path: 'src/fee.js' }], uncoveredFiles: [] });
  expect(notChecked.map(({ why }) => why)).toContain('the chosen tests do not load it');
  expect((await run({ cwd, target: 'tax', coverage: true })).data.coverage?.files).toMatchObject([
    { path: 'tax/rate.js', linesCovered: 0 },
  ]);
});

test('a name need be in only one suite of a monorepo, but in none it has not passed', async () => {
  const cwd = folder({
    'a/package.json': script('node --test'),
    'a/test/a.js': `${HEAD}test('adds', () => {});`,
    'b/package.json': script('node --test'),
    'b/test/b.js': `${HEAD}test('carries', () => {});`,
    'c/package.json': script('ava'),
    'c/test/c.js': '',
  });
  const found = await run({ cwd, testName: 'carr' });
  expect([found.status, found.data.summary.total, found.findings]).toEqual(['pass', 1, []]);
  expect(found.notChecked).toContainEqual({ what: '`ava` in c', why: 'it cannot run chosen tests' });
  const missing = await run({ cwd, target: 'a', testName: 'carr' });
  expect(missing.status).toBe('cannot-tell');
  expect(missing.findings[0]?.message).toBe('`node --test` ran no test whose name contains "carr".');
});

test('browser tests outside the test script run only when they are named', async () => {
  const cwd = linkRunners(
    folder({
      ...PROJECT,
      'playwright.config.js': "module.exports = { testDir: 'e2e' };",
      'e2e/a.spec.js': "require('@playwright/test').test('opens', () => {});",
    }),
  );
  const usual = await run({ cwd });
  expect([usual.data.summary.total, usual.notChecked[0]?.what]).toEqual([3, '`playwright test`']);
  expect((await run({ cwd, target: 'e2e' })).data).toMatchObject({ framework: 'playwright', summary: { passed: 1 } });
});

test('a time-out is exit code -1, and a capped stream keeps its head and tail', async () => {
  const cwd = folder({
    'package.json': script('node loud.js'),
    'loud.js': "console.log('first', '.'.repeat(9000), 'last'); setInterval(() => {}, 1000);",
  });
  const { status, data, findings } = await run({ cwd, timeoutMs: 3000, maxOutputBytes: 200 });
  expect([status, findings[0]?.rule]).toEqual(['cannot-tell', 'timed-out']);
  expect(data.summary).toMatchObject({ timedOut: true, exitCode: -1 });
  expect(data.stdout).toMatch(/^first .{0,400} last\n$/s);
});

test('a script that exits with 0 and reports nothing has not passed', async () => {
  const { status, findings } = await run({ cwd: folder({ 'package.json': script('echo ok') }) });
  expect([status, findings[0]?.rule]).toEqual(['cannot-tell', 'no-report']);
});

test('nothing to run is an error with the remedy', async () => {
  await expect(run({ cwd: folder({ 'a.txt': '' }) })).rejects.toMatchObject({ code: 'NO_SUITE' });
  await expect(run({ cwd: folder(PROJECT), target: 'src' })).rejects.toMatchObject({ code: 'NO_TESTS' });
});
