import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { workingTree } from '@tewip/core';
import { folder, repository, write } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { filesOfPlan, readPlans, trace } from './index.ts';

const TESTS = {
  'test/cart.test.js': `
    describe('cart', () => { it('adds', () => {}); it('never adds', () => {}); });
    describe('list', () => { it('adds', () => {}); });
    it('SHOP-12 S2 pays', () => {});
    it('SHOP-123 S3 is another ticket', () => {});`,
  'test/test_cart.py': 'def test_shop_12_s4_empties():\n    pass\n',
  'test/broken.test.js': 'it("a", () => {',
};

const planOf = (...scenarios) => ({
  '.tewip/plans/cart.json': JSON.stringify({
    feature: 'Cart',
    ticket: 'SHOP-12',
    scenarios: scenarios.map((tests, at) => ({ id: `S${at + 1}`, title: 'It works', tests })),
  }),
});
const named = (name, file = 'test/cart.test.js') => [{ file, name }];
const MARKS = { passed: '', failed: '<failure message="no"/>', skipped: '<skipped/>' };

function project(files, cases = []) {
  const cwd = folder({ ...TESTS, ...files });
  const xml = cases.map(
    ([classname, name, status = 'passed', file = 'test/cart.test.js']) =>
      `<testcase classname="${classname}" name="${name}"${file && ` file="${file}"`}>${MARKS[status]}</testcase>`,
  );
  write(cwd, { 'junit.xml': `<testsuite>${xml.join('')}</testsuite>` });
  return { cwd, reports: ['junit.xml'] };
}
const statesOf = async (options) => (await trace(options)).data.scenarios.map(({ state }) => state);

test('a scenario is covered only if its test exists, and passing only if a run tried it', async () => {
  const plan = planOf(named('cart > adds'), [], [], [], named('is gone'), named('a', 'test/broken.test.js'));
  const report = await trace(
    project(plan, [
      ['cart', 'adds'],
      ['', 'SHOP-12 S2 pays', 'failed'],
      ['', 'SHOP-123 S3 is another ticket'],
      ['cart', 'is gone'],
    ]),
  );
  expect(report.data.scenarios.map(({ state }) => state)).toEqual([
    'passing',
    'failing',
    'no-test',
    'not-run',
    'no-test',
    'unread',
  ]);
  expect([report.status, report.summary]).toEqual(['fail', '6 scenarios: 3 with a test, 1 passing.']);
  expect(report.findings[0]).toMatchObject({
    message: 'SHOP-12 S2, "It works", has a test that fails.',
    at: { file: 'test/cart.test.js', line: 4 },
    decidedBy: { layer: 'run', name: 'junit.xml' },
  });
  expect(report.findings[3].evidence).toEqual(['the plan names "is gone" in test/cart.test.js, which is not there']);
});

test.for([
  ['its own result', ['cart', 'adds'], 'passing'],
  ['a name with its suite in it', ['', 'cart adds'], 'passing'],
  ['a skip', ['cart', 'adds', 'skipped'], 'skipped'],
  ['a namesake in another suite', ['list', 'adds'], 'not-run'],
  ['a namesake in another file', ['cart', 'adds', 'passed', 'test/other.test.js'], 'not-run'],
  ['a longer name', ['cart', 'never adds'], 'not-run'],
  ['a report that names no file', ['cart', 'adds', 'passed', ''], 'passing'],
])('%s', async ([, result, state]) => {
  expect(await statesOf(project(planOf(named('cart > adds')), [result]))).toEqual([state]);
});

const ALIKE = {
  'test/alike.test.js': `
    describe('cart', () => { it('pays', () => {}); describe('inner', () => { it('pays', () => {}); }); });
    describe('cart totals', () => { it('pays', () => {}); });
    it('pays', () => {});
    it.each([1])('works %i times', () => {});
    it('works 9 times', () => {});
    it.each([1])('%s leads', () => {});
    describe.each([1])('suite $n', () => { it('holds', () => {}); });
    it('a > b', () => {});
    test('parent', (t) => t.test('child', () => {}));`,
  'test/test_a.py': 'def test_p(): pass\nclass TestCart:\n    def test_p(self): pass\n',
  'test/test_a_more.py': 'def test_p(): pass\n',
};

test.for([
  ['cart > pays', 'cart > inner', 'pays', 'not-run'],
  ['cart > pays', 'cart totals', 'pays', 'not-run'],
  ['pays', 'cart', 'pays', 'not-run'],
  ['works %i times', '', 'works well', 'not-run'],
  ['works %i times', '', 'works 9 times', 'not-run'],
  ['works %i times', '', 'works 1 times', 'passing'],
  ['%s leads', '', '1 leads', 'passing'],
  ['suite $n > holds', 'suite 1', 'holds', 'passing'],
  ['a > b', 'a', 'b', 'passing'],
  ['parent', 'parent', 'child', 'passing'],
  ['test_p', 'test.test_a', 'test_p[a b]', 'passing'],
  ['test_p', 'test.test_a_more', 'test_p', 'not-run'],
  ['test_p', 'test.test_a.TestCart', 'test_p', 'not-run'],
  ['TestCart::test_p', 'test.test_a.TestCart', 'test_p', 'passing'],
])('"%s", given a pass in "%s" of "%s", is %s', async ([planned, suite, name, state]) => {
  const isPython = name.startsWith('test_');
  const file = isPython ? 'test/test_a.py' : 'test/alike.test.js';
  const files = { ...ALIKE, ...planOf(named(planned, file)) };
  expect(await statesOf(project(files, [[suite, name, 'passed', isPython ? '' : file]]))).toEqual([state]);
});

test('jest-junit’s name for a file lends no suite to a test outside it', async () => {
  const file = 'test/alike.test.js';
  const cases = [
    ['cart', 'cart pays', 'skipped', file],
    ['cart', ' pays', 'passed', file],
  ];
  expect(await statesOf(project({ ...ALIKE, ...planOf(named('cart > pays', file)) }, cases))).toEqual(['skipped']);
});

test('a report that is older than the code tried nothing', async () => {
  const options = project(planOf(named('cart > adds')), [['cart', 'adds']]);
  utimesSync(join(options.cwd, 'junit.xml'), 1, 1);
  expect(await trace(options)).toMatchObject({ status: 'cannot-tell', data: { scenarios: [{ state: 'not-run' }] } });
});

test.for([
  ['a source file is deleted', { 'src/cart.js': null }, 'not-run'],
  ['a dependency changes', { 'package.json': '{ "dependencies": { "money": "2" } }' }, 'not-run'],
  ['only prose changes', { 'README.md': 'A cart.' }, 'passing'],
])('after a report is written, %s', async ([, edit, state]) => {
  const files = {
    ...TESTS,
    ...planOf(named('cart > adds')),
    'src/cart.js': '',
    'src/tax.js': '',
    'package.json': '{}',
  };
  const cwd = repository(files);
  write(cwd, { 'reports/junit.xml': '<testsuite><testcase classname="cart" name="adds"/></testsuite>' });
  for (const path of [...Object.keys(files), 'src']) utimesSync(join(cwd, path), 1, 1);
  utimesSync(join(cwd, 'reports/junit.xml'), 2, 2);
  write(cwd, edit);
  expect(await statesOf({ cwd, reports: ['reports/junit.xml'] })).toEqual([state]);
});

test('--only takes a ticket, a plan’s name, or a ticket that only tests name', async () => {
  const options = project(planOf([]), [['', 'SHOP-123 S3 is another ticket']]);
  expect(await statesOf({ ...options, only: 'shop-12' })).toEqual(['no-test']);
  expect(await statesOf({ ...options, only: 'cart' })).toEqual(['no-test']);
  expect(await statesOf({ ...options, only: 'SHOP-123' })).toEqual(['passing']);
  await expect(trace({ ...options, only: 'SHOP-1' })).rejects.toThrow('There are plans for SHOP-12.');
});

test.for([
  ['{ "feature": ', 'it is not whole JSON'],
  ['{ "version": 2, "feature": "a", "scenarios": [] }', 'version: this Tewip reads version 1'],
  ['{ "feature": "a", "scenarios": [{ "id": "S1", "title": "a" }, { "id": "s1", "title": "b" }] }', 'the same id'],
])('a plan that cannot be read is no pass (%#)', async ([json, why]) => {
  const { status, notChecked } = await trace({ cwd: folder({ '.tewip/plans/a.json': json }) });
  expect([status, notChecked[0].why]).toEqual(['cannot-tell', expect.stringContaining(why)]);
});

test('with no plan there is nothing to check', async () => {
  expect((await trace({ cwd: folder(TESTS) })).status).toBe('nothing-to-check');
});

test('a plan that is written reads back whole, and its text stays text on its page', () => {
  const scenario = { id: 'S1', title: '<b>', priority: 'low', steps: ['![a](b)'], expected: '', risks: [], tests: [] };
  const plan = { name: 'cart', version: 1, feature: 'Cart\n# x', risks: [], scenarios: [scenario] };
  const files = filesOfPlan(plan);
  expect(readPlans(workingTree(folder(files))).plans).toEqual([plan]);
  expect(files['.tewip/plans/cart.md']).toContain('### S1: \\<b\\> (low)\n\n1. !\\[a\\](b)');
  expect(files['.tewip/plans/cart.md']).toMatch(/^# Cart # x\n/);
});

test.for([
  ["it('SHOP-12 S1 uploads the invoice to S3', () => {})", ['S1']],
  ["it('SHOP-12 uploads (to S3)', () => {})", []],
  ["it('SHOP-12: S1, S2 and S3 pay', () => {})", ['S1', 'S2', 'S3']],
  ["it('pays [SHOP-12 S2]', () => {})", ['S2']],
  ["it('SHOP-12 pays (S1, S3)', () => {})", ['S1', 'S3']],
  ["it('pays @SHOP-12 @S3', () => {})", ['S3']],
  ["describe('SHOP-12 cart', () => { it('Scenario S2: pays', () => {}); })", ['S2']],
])('an id links only where it stands as a label: %s', async ([code, ids]) => {
  const { data } = await trace({ cwd: folder({ ...planOf([], [], []), 'a.test.js': code }) });
  expect(data.scenarios.filter(({ tests }) => tests.length > 0).map(({ id }) => id)).toEqual(ids);
});
