import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { requiredModel } from '@tewip/model';
import { git, junit, repository, write } from '@tewip/test-kit';
import { localModel } from '@tewip/test-kit/hosts';
import { expect, test } from 'vitest';
import { recordedActions } from '../actions.ts';
import { pursue } from '../index.ts';

const HEAD =
  "import assert from 'node:assert';\nimport test from 'node:test';\nimport { total } from '../src/cart.js';\n";
const SHOP = {
  '.gitignore': '*.xml',
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }',
  'src/cart.js': 'export const total = (prices) => prices.reduce((a, b) => a + b, 0);\n',
  'test/cart.test.js': `${HEAD}test('totals', () => assert.equal(total([1, 2]), 3));\n`,
};
const HOLLOW = { 'test/hollow.test.js': `${HEAD}test('nothing', () => assert.ok(true));\n` };
const PLAN = {
  '.tewip/plans/cart.json': JSON.stringify({
    feature: 'Cart totals',
    scenarios: [{ id: 'S1', title: 'An empty cart costs nothing', expected: 'The total is 0' }],
  }),
};
const DRAFT = {
  file: 'test/empty.test.js',
  code: `${HEAD}test('is empty', () => {\n  assert.equal(total([]), 0);\n});\n`,
};
const FAILURES = {
  odd: 'The spooler is jammed',
  slow: 'flaky',
  saves: 'connect ECONNREFUSED 127.0.0.1:5432',
  sums: 'AssertionError: expected 3 to equal 4',
};

async function next(files, results, goal = 'cart totals') {
  const cwd = repository({ ...SHOP, ...files });
  write(cwd, { 'junit.xml': junit({ 'test/cart.test.js > totals': 'passed', ...results }) });
  const { data } = await pursue({ cwd, goal, reports: results && ['junit.xml'] });
  expect(git(cwd, 'status', '--porcelain')).toBe('');
  return data.action;
}

test('the order is fixed', async () => {
  const actions = [];
  for (const count of [4, 3, 2, 1, 0])
    actions.push(await next({ ...HOLLOW, ...PLAN }, Object.fromEntries(Object.entries(FAILURES).slice(0, count))));
  actions.push(await next(PLAN, {}), await next({}, {}));
  expect(actions).toEqual([
    'fix-bug',
    'mend-environment',
    'steady-test',
    'explain-failure',
    'mend-test',
    'write-test',
    'attest',
  ]);
});

test('a goal is not met without a run, or with no test that is about it', async () => {
  expect([await next({}, undefined), await next({}, {}, 'dark mode')]).toEqual(['run-tests', 'cover']);
});

async function actor(files, ...script) {
  const [cwd, { env }] = [repository({ ...SHOP, ...files }), await localModel(...script)];
  const act = {
    model: () => requiredModel({ cwd, env }),
    seal: (reports) => JSON.stringify(reports.map(({ verb }) => verb)),
  };
  return { cwd, act: async () => (await pursue({ cwd, goal: 'cart totals', run: true, act })).data };
}

test('--act refuses every other action, and records that', async () => {
  const { cwd, act } = await actor(HOLLOW);
  expect(await act()).toMatchObject({ action: 'mend-test', acted: { outcome: 'refused' } });
  expect(recordedActions(cwd)).toMatchObject([{ verb: 'pursue', action: 'mend-test', outcome: 'refused' }]);
});

test('--act takes one action a time: it writes the missing test, attests, and does not attest again', async () => {
  const { cwd, act } = await actor(PLAN, DRAFT);
  const steps = [await act(), await act(), await act()];
  expect(steps.map(({ action, acted }) => `${action} ${acted.outcome}`)).toEqual([
    'write-test done',
    'attest done',
    'attest refused',
  ]);
  expect(readFileSync(join(cwd, steps[1].acted.why.split(' ').at(-1)), 'utf8')).toBe('["done","vouch"]');
});

test('an attempt that failed is refused until there is new evidence', async () => {
  const { cwd, act } = await actor(PLAN, ...Array(6).fill('I cannot.'));
  const outcomes = [await act(), await act()];
  write(cwd, { 'src/cart.js': `// Sums.\n${SHOP['src/cart.js']}` });
  expect([...outcomes, await act()].map(({ acted }) => acted.outcome)).toEqual(['failed', 'refused', 'failed']);
});

test('a ticket is not met by tests that share only its letters', async () => {
  const named = { 'test/cart.test.js > CART-12 totals': 'passed' };
  expect([await next({}, named, 'CART-999'), await next({}, named, 'CART-12')]).toEqual(['cover', 'attest']);
});

test('a plan that cannot be read stands in the way', async () => {
  expect(await next({ '.tewip/plans/cart.json': '{ "feature": "Cart totals",' }, {})).toBe('cover');
});
