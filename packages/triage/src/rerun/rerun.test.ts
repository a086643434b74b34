import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { utimesSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { folder, git, repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { explain } from '../explain.ts';

const HEAD = `const assert = require('node:assert'), fs = require('node:fs'), { test } = require('node:test');
const shop = require('./shop.js');
const connect = (port) => require('node:events').once(require('node:net').connect(port, '127.0.0.1'), 'connect');\n`;

async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** An expression for how often it has been evaluated before, in any copy of the project. */
function counter() {
  const file = JSON.stringify(join(folder(), 'count'));
  return `(fs.appendFileSync(${file}, '.'), fs.statSync(${file}).size - 1)`;
}

function failedRun(tests, change, variables = {}) {
  const base = {
    '.gitignore': '*.xml\n',
    'package.json': '{ "scripts": { "test": "node --test" } }',
    'shop.js': 'exports.price = 1;',
    'shop.test.js': `${HEAD}${tests}\ntest('opens', () => {});`,
  };
  const root = repository(base, change);
  const flags = ['--test', '--test-reporter=junit', '--test-reporter-destination=junit.xml'];
  spawnSync(process.execPath, flags, { cwd: root, env: { ...process.env, ...variables } });
  return root;
}

const rerun = (cwd, more = {}) => explain({ cwd, reports: ['junit.xml'], rerun: true, env: {}, ...more });
const outcomesOf = ({ findings }) =>
  Object.fromEntries(
    findings.map(({ test, rule, category, level }) => [test.split(' > ').at(-1), `${rule} ${category} ${level}`]),
  );

test('tells a bug, chance, an old fault, an outage and an order apart, and leaves the project as it was', async () => {
  const root = failedRun(
    `test('broken by the change', () => assert.equal(shop.price, 1));
    test('now and then', () => assert.notEqual(${counter()} % 3, 0));
    test('broken before', () => assert.equal(shop.tax, 7));
    test('needs a server', () => connect(${await closedPort()}));
    test('leaves state', () => { shop.cart = ['book']; });
    test('needs an empty cart', () => assert.equal(shop.cart, undefined));`,
    { 'shop.js': 'exports.price = 2;', 'new.test.js': `${HEAD}test('is new', () => assert.equal(shop.price, 3));` },
  );
  const report = await rerun(root);
  expect(outcomesOf(report)).toEqual({
    'broken by the change': 'rerun-regression REAL_BUG blocking',
    'now and then': 'rerun-flaky TIMING advice',
    'broken before': 'rerun-on-base-too REAL_BUG blocking',
    'needs a server': 'rerun-on-base-too ENV advice',
    'needs an empty cart': 'rerun-order TEST_DATA blocking',
    'is new': 'rerun-new-test REAL_BUG blocking',
  });
  const bug = report.findings.find(({ rule }) => rule === 'rerun-regression');
  expect(bug).toMatchObject({ confidence: 0.95, decidedBy: { layer: 'run' }, byChange: 'yes' });
  expect(bug.evidence.at(-1)).toMatch(/^Without the change, on main at \w{7}: failed 0 of 3 runs\.$/);
  expect(git(root, 'status', '--porcelain', '--ignored')).toBe('!! junit.xml');
});

test('a refused connection that the change causes is a bug', async () => {
  const root = failedRun("test('pays', () => shop.port && connect(shop.port));", {
    'shop.js': `exports.port = ${await closedPort()};`,
  });
  expect(outcomesOf(await rerun(root))).toEqual({ pays: 'rerun-regression REAL_BUG blocking' });
});

test('a file that no longer loads is the change’s doing', async () => {
  const root = failedRun('', { 'shop.js': 'exports.price = ;' });
  expect(Object.values(outcomesOf(await rerun(root)))).toEqual(['rerun-regression REAL_BUG blocking']);
});

test('a failure on the base excuses nothing when the change edits what is installed', async () => {
  const root = failedRun(`test('pays', () => connect(${await closedPort()}));`, { 'package-lock.json': '{}' });
  const report = await rerun(root);
  expect(outcomesOf(report)).toEqual({ pays: 'env-network ENV blocking' });
  expect(report.notChecked).toContainEqual({
    what: 'By experiment, "pays"',
    why: expect.stringContaining('package-lock.json'),
  });
});

test('a failure that never comes again is chance only if the report is of this code', async () => {
  const root = failedRun(
    `test('pays', () => { if (${counter()} === 0) throw new Error('Timeout of 50ms exceeded'); });`,
    { 'shop.js': '' },
  );
  expect(outcomesOf(await rerun(root))).toEqual({ pays: 'rerun-flaky TIMING advice' });
  const ofOtherCommit = await rerun(root, { env: { GIT_SHA: 'abc1234' } });
  expect(outcomesOf(ofOtherCommit)).toEqual({ pays: 'timing-timeout TIMING blocking' });
  utimesSync(join(root, 'junit.xml'), 1000, 1000);
  expect((await rerun(root)).findings).toMatchObject([{ level: 'blocking', decidedBy: { layer: 'rule' } }]);
});

test('a wrong value that needs the variables of the reported run is not cleared', async () => {
  const change = { 'shop.js': 'exports.price = process.env.SHOP_COUNTRY ? 2 : 1;' };
  const root = failedRun("test('pays', () => assert.equal(shop.price, 1));", change, { SHOP_COUNTRY: 'fr' });
  expect(outcomesOf(await rerun(root))).toEqual({ pays: 'rerun-not-repeated TIMING blocking' });
});

test('a budget that runs out settles nothing, and says so', async () => {
  const root = failedRun("test('pays', () => assert.equal(shop.price, 1));", { 'shop.js': '' });
  const { findings, notChecked } = await rerun(root, { budgetMs: 1 });
  expect(findings).toMatchObject([{ level: 'blocking', decidedBy: { layer: 'rule' } }]);
  expect(notChecked.map(({ why }) => why)).toContain('the budget of 0.001 s ran out');
});
