import { expect, test } from 'vitest';
import { manifest, results, run } from '../../test/project.ts';

test("reports tests and hooks, with nyc's preloads but not nyc", async () => {
  const result = await run({
    'package.json': manifest('nyc --reporter text mocha -R dot', { nyc: { require: ['./setup.js'] } }),
    'setup.js': "globalThis.assert = require('node:assert/strict');",
    'test/a.js': `const args = process.argv.slice(2);
      describe('sum', () => {
        it('sees its script', () => assert.deepEqual(args, ['--require=./setup.js']));
        it('carries', () => assert.equal(1, 2));
        it('later');
      });
      describe('db', () => { before(() => { throw new Error('down'); }); it('reads', () => {}); });`,
  });
  expect(results(result)).toEqual([
    'finished',
    'passed test/a.js: sum > sees its script',
    'failed test/a.js: sum > carries',
    'skipped test/a.js: sum > later',
    'failed! test/a.js: db > "before all" hook for "reads"',
  ]);
});

test('a file that does not load is a failure', async () => {
  const result = await run({ 'package.json': manifest('mocha'), 'test/a.js': 'missing();' });
  expect(results(result)).toEqual(['finished', 'failed! -: Loading the tests']);
  expect(result.tests[0]?.failures[0]?.message).toContain('missing is not defined');
});

test('runs chosen files although its configuration names others', async () => {
  const tests = "it('one', () => {}); it('two', () => {});";
  const files = {
    'package.json': manifest('mocha'),
    '.mocharc.yml': 'spec: spec/*.js',
    'spec/a.js': tests,
    'spec/b.js': tests,
  };
  expect(results(await run(files, { files: ['spec/b.js'], testName: 'two' }))).toEqual([
    'finished',
    'passed spec/b.js: two',
  ]);
});
