import { git, write } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { resultsOf, shop } from '../test/shop.ts';
import { mergeShards } from './merge.ts';
import { prove } from './prove.ts';

const SOURCE = 'exports.isFree = (sum) => sum >= 100;\nexports.tax = (sum) => sum / 5;\n';
const LOOSE =
  "test('prices', () => assert.deepEqual([shop.isFree(150), shop.isFree(10), shop.tax(10)], [true, false, 2]));\n";
const project = (source = SOURCE, tests = LOOSE, more = {}) => shop('node --test', source, tests, more);

test('a survivor comes with its line, the bug and the test to add', async () => {
  const { status, summary, findings } = await prove({ cwd: project() });
  expect([status, summary]).toEqual(['fail', 'No test notices 1 of 3 deliberate bugs.']);
  expect(findings).toMatchObject([
    {
      level: 'blocking',
      message: 'No test fails when `sum >= 100` becomes `sum > 100`.',
      at: { file: 'shop.js', line: 1 },
      evidence: ['1  exports.isFree = (sum) => sum >= 100;'],
      next: expect.stringContaining('the two sides of `sum >= 100` are equal'),
    },
  ]);
});

test('a failing test is named and catches nothing, and with none passing nothing is known', async () => {
  const broken = "test('is broken', () => assert.equal(shop.isFree(100), 'free'));";
  const mixed = await prove({ cwd: project(SOURCE, LOOSE + broken) });
  expect([resultsOf(mixed)[0], mixed.data.leftOut]).toEqual(['1 sum > 100: survived', ['is broken']]);
  const red = await prove({ cwd: project(SOURCE, broken) });
  expect([red.status, red.findings]).toEqual(['cannot-tell', []]);
});

test('a file that the tests never load has no survivors', async () => {
  const { status, findings, notChecked } = await prove({
    cwd: project(SOURCE, LOOSE, { 'src/shop.js': SOURCE }),
    paths: ['src'],
  });
  expect([status, findings]).toEqual(['cannot-tell', []]);
  expect(notChecked[0]).toEqual({ what: 'src/shop.js', why: expect.stringContaining('built or installed copy') });
});

test('a diff limits it to the changed lines, and a comment sets a line aside unless the change is being judged', async () => {
  const cwd = project();
  write(cwd, { 'shop.js': SOURCE.replace('sum / 5;', 'sum / 5.0; // tewip-ignore: a legal rate') });
  const aside = await prove({ cwd, diff: 'main' });
  expect(aside.data).toMatchObject({ mutants: [], setAside: [{ file: 'shop.js', line: 2, reason: 'a legal rate' }] });
  const judged = await prove({ cwd, gate: { config: { test: [], ignore: [] } } });
  expect([judged.status, resultsOf(judged), judged.data.ownExcuses.length]).toEqual([
    'pass',
    ['2 sum * 5.0: caught'],
    1,
  ]);
});

test('a spent budget names what was not tried, and is no pass', async () => {
  const slow = "test('waits', () => shop.limit > 0 || new Promise((resolve) => setTimeout(resolve, 600_000)));";
  const report = await prove({ cwd: project('exports.limit = 1 + 2;', slow), budgetMs: 3000 });
  expect([report.status, resultsOf(report)]).toEqual(['cannot-tell', ['1 1 - 2: not-run']]);
  expect(report.notChecked[0].why).toMatch(/^the budget ran out/);
});

test('a catch is reused until the code or its test changes, and a survivor until anything does', async () => {
  const cwd = project();
  const reusedAfter = async (files) => {
    write(cwd, files);
    return (await prove({ cwd })).data.reused;
  };
  const more = "require('node:test')('at 100', () => require('node:assert').ok(require('./shop.js').isFree(100)));";
  expect([
    await reusedAfter({}),
    await reusedAfter({ 'README.md': '' }),
    await reusedAfter({ 'more.test.js': more }),
  ]).toEqual([0, 3, 2]);
  expect((await prove({ cwd })).status).toBe('pass');
  expect(await reusedAfter({ 'rates.json': '{}' })).toBe(0);
  expect(git(cwd, 'status', '--porcelain')).not.toContain('.tewip');
});

test('shards add up to the whole, and a missing or foreign one is noticed', async () => {
  const cwd = project(SOURCE.replace('>= 100', '=== 150'));
  const shard = async (current, total) => JSON.stringify(await prove({ cwd, shard: { current, total } }));
  write(cwd, { 'a.out': await shard(1, 2), 'b.out': await shard(2, 2), 'c.out': await shard(2, 3), 'd.out': '{}' });
  const merge = (...files) => mergeShards({ cwd, files });
  expect(await merge('b.out', 'a.out', 'a.out')).toMatchObject({
    status: 'pass',
    data: { mutants: (await prove({ cwd })).data.mutants },
  });
  expect(await merge('a.out')).toMatchObject({ status: 'cannot-tell', data: { doubts: [{ what: 'Shard 2 of 2' }] } });
  await expect(merge('a.out', 'c.out')).rejects.toThrow(/shards of different work/);
  await expect(merge('d.out')).rejects.toThrow(/d\.out cannot be merged/);
});

test('a bug over several lines has the same id in a checkout with CRLF', async () => {
  const source = 'exports.isFree = (sum) => sum >=\n  100;\nexports.tax = () => 2;\n';
  const idsIn = async (text) => (await prove({ cwd: project(text) })).findings.map(({ id }) => id);
  const ids = await idsIn(source);
  expect([ids.length, await idsIn(source.replaceAll('\n', '\r\n'))]).toEqual([1, ids]);
});
