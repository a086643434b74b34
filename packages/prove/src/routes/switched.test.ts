import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, git } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { RUNNERS, resultsOf, shop } from '../../test/shop.ts';
import { prove } from '../prove.ts';

const SOURCE = `exports.isFree = (sum) => sum >= 100;
exports.limit = 10 + 5;
exports.unused = (a) => a - 1;
let kept;
exports.rate = () => (kept ??= 2 * 3);
const cart = [];
exports.add = (item) => cart.push(item);
exports.empty = () => { cart.splice(0); };
exports.twice = (n) => n + n;
exports.steps = (n) => { let count = 0; for (; n; n -= 1) count++; return count; };
`;

const TESTS = `let saved;
afterEach(() => { shop.empty(); });
test('is free', () => assert.deepEqual([150, 10].map(shop.isFree), [true, false]));
test('has a limit, set at import', () => assert.equal(shop.limit, 15));
test('fills a cache', () => { shop.rate(); });
test('checks what was cached', () => assert.equal(shop.rate(), 6));
test('adds to the cart', () => { shop.add('book'); });
test('finds it emptied', () => assert.equal(shop.add('pen'), 1));
test('saves a result', () => { saved = shop.twice(2); });
test('checks what was saved', () => assert.equal(saved, 4));
test('counts', () => assert.equal(shop.steps(3), 3));
`;

test.each(Object.keys(RUNNERS))(
  '%s: imports, caches, shared state and hangs give the plain route’s results',
  async (script) => {
    const starts = join(folder(), 'starts');
    const noteStart = `require('node:fs').appendFileSync(${JSON.stringify(starts)}, process.pid + ' ');\n`;
    const cwd = shop(script, SOURCE, noteStart + TESTS);
    expect(resultsOf(await prove({ cwd, jobs: 1 }))).toEqual([
      '1 sum > 100: survived',
      '1 sum < 100: caught',
      '2 10 - 5: caught',
      '3 a + 1: no-coverage',
      '5 2 / 3: caught',
      '8 void 0: caught',
      '9 n - n: caught',
      '10 n += 1: timeout',
    ]);
    // One for the baseline and one that stays warm. Without new modules, what no replay catches takes a process each.
    const processes = new Set(readFileSync(starts, 'utf8').trim().split(' ')).size;
    expect(processes).toBe(/vitest|jest/.test(script) ? 2 : 7);
    expect(git(cwd, 'status', '--porcelain')).toBe('');
  },
);

test('a test that cannot be repeated catches only what it catches by itself', async () => {
  const tests = `let runs = 0;
    test('fails every other time', () => { assert.equal(runs++ % 2, 0); shop.f(1); });
    test('fails after its first time', () => { shop.f(2); assert.equal(globalThis.seen, undefined); globalThis.seen = true; });`;
  const cwd = shop('vitest run --globals', 'exports.f = (n) => n + 1;', tests);
  expect(resultsOf(await prove({ cwd }))).toEqual(['1 n - 1: survived']);
});

test('a bug that ends the process is caught, and the rest are still tried', async () => {
  const source = 'exports.check = (n) => { if (n < 0) process.kill(process.pid, 9); return n + 1; };';
  const cwd = shop('jest', source, "test('checks', () => assert.equal(shop.check(5), 6));");
  expect(resultsOf(await prove({ cwd }))).toEqual([
    '1 n <= 0: survived',
    '1 n >= 0: caught',
    '1 void 0: no-coverage',
    '1 n - 1: caught',
  ]);
});

test('code that only another process runs is reached, even with no variables passed on', async () => {
  const run =
    "require('node:child_process').execFileSync(process.execPath, ['-p', 'require(\"./shop.js\").f(2)'], { env: {} })";
  const cwd = shop(
    'node --test',
    'exports.f = (n) => n + 1;',
    `test('prints', () => assert.equal(String(${run}), '3\\n'));`,
  );
  expect(resultsOf(await prove({ cwd }))).toEqual(['1 n - 1: caught']);
});

test('code that is sent elsewhere as text takes the plain route', async () => {
  const tests = "test('runs there', () => assert.equal(require('node:vm').runInNewContext('(' + shop.f + ')(2)'), 3));";
  const report = await prove({ cwd: shop('node --test', 'exports.f = (n) => n + 1;', tests) });
  expect([...resultsOf(report), ...report.data.leftOut]).toEqual(['1 n - 1: caught']);
});

test.each([
  [
    'a call',
    '',
    'exports.start = () => { process.on("sale", () => { globalThis.sold = true; }); };',
    '1 void 0: caught',
  ],
  [
    'a page',
    'globalThis.document ??= {};',
    'exports.start = (on = true) => on === true && process.on("sale", () => { globalThis.sold = true; });',
    '1 on !== true: caught',
  ],
])('vitest: what an earlier run left behind hides no bug: %s', async (_, page, source, caught) => {
  const tests = `${page} test('sells', () => { shop.start(); globalThis.sold = false; process.emit('sale'); assert.ok(globalThis.sold); });`;
  const results = resultsOf(await prove({ cwd: shop('vitest run --globals', source, tests), jobs: 1 }));
  expect(results).toContain(caught);
});
