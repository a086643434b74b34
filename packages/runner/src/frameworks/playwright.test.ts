import { expect, test } from 'vitest';
import { manifest, rerun, results, run } from '../../test/project.ts';

const HEAD = "const { test, expect } = require('@playwright/test');\n";
const PROJECT = {
  'package.json': manifest('playwright test --reporter=html'),
  'playwright.config.js': "module.exports = { testDir: 'e2e', projects: [{ name: 'wide' }, { name: 'narrow' }] };",
  'e2e/shop/cart.spec.js': `${HEAD}test.describe('cart', { tag: '@fast' }, () => {
    for (const n of [1, 10]) test(\`holds (\${n})\`, { tag: '@sum' }, () => expect(n).toBe(1));
  });`,
  'e2e/other.spec.js': `${HEAD}test.skip('later', () => {});`,
};

test('reports each project, and runs one test of one project again', async () => {
  const result = await run(PROJECT);
  expect(results(result).slice(0, 1)).toEqual(['finished']);
  expect(results(result).filter((line) => line.includes('narrow'))).toEqual([
    'skipped e2e/other.spec.js: narrow > other.spec.js > later',
    'passed e2e/shop/cart.spec.js: narrow > shop/cart.spec.js > cart > holds (1)',
    'failed e2e/shop/cart.spec.js: narrow > shop/cart.spec.js > cart > holds (10)',
  ]);
  const failed = result.tests.filter(({ status }) => status === 'failed');
  expect(failed[0]?.failures).toMatchObject([{ expected: '1', actual: '10' }]);
  const fromJUnit = { suite: ['narrow', 'shop/cart.spec.js'], name: 'cart › holds (1)', file: 'shop/cart.spec.js' };
  expect(await rerun(PROJECT, [failed[0], fromJUnit])).toEqual({ chosen: ['failed', 'passed'], others: [] });
});

test('runs chosen files, writes no snapshot, and a file that does not load is a failure', async () => {
  const project = { ...PROJECT, 'e2e/[id].spec.js': `${HEAD}test('looks', () => expect('a').toMatchSnapshot());` };
  expect(results(await run(project, { files: ['e2e/[id].spec.js'], testName: 'wide' }))).toEqual([
    'finished',
    'failed e2e/[id].spec.js: wide > [id].spec.js > looks',
  ]);
  expect(results(await run({ ...PROJECT, 'e2e/other.spec.js': 'missing();' }))).toEqual([
    'finished',
    'failed! e2e/other.spec.js: e2e/other.spec.js',
  ]);
});

test('keeps the results of a run that is killed', async () => {
  const project = {
    ...PROJECT,
    'playwright.config.js': "module.exports = { testMatch: 'a.js' };",
    'a.js': `${HEAD}test('one', () => {});
      test('two', async () => { await new Promise((done) => setTimeout(done, 1000)); process.kill(process.ppid, 'SIGKILL'); });`,
  };
  expect(results(await run(project))).toEqual(['no-report', 'passed a.js: a.js > one']);
});
