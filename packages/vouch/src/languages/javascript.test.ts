import { expect, test } from 'vitest';
import { claims, judged, outcomes, rows } from '../../test/cases.ts';

const FILE = 'src/price.test.ts';
const IMPORTS = "import assert from 'node:assert/strict';\nimport { price, load } from './price';\n";
const inTest = (body: string) => ({ [FILE]: `${IMPORTS}test('prices', async () => {\n${body}\n});` });

test.each(
  rows({
    sound: [
      'expect(price(2)).toBe(6);',
      'assert.equal(price(2), price(2));',
      "require('node:assert').strictEqual(price(2), 6);",
      "require('assert')(price(2));",
      "require('chai').expect(price(2)).to.equal(6);",
      'expect(price(2) > 0).to.be.true;',
      'price(2).should.equal(6);',
      'const pending = expect(load()).rejects.toThrow(); await pending;',
      "return request(app).get('/').expect(200);",
      "screen.getByText('Six');",
      'expectTypeOf(price).returns.toEqualTypeOf<number>();',
      'if (price(2) !== 6) throw new Error("wrong price");',
      'try { expect(price(2)).toBe(6); } catch (error) { cleanUp(); throw error; }',
      'expect.assertions(1); try { await load(); } catch { expect(true).toBe(true); }',
      'const rows = []; rows.push(2); for (const row of rows) expect(price(row)).toBe(6);',
      'let ok = false; load(() => { ok = true; }); expect(ok).toBe(true);',
      'expect(true).toBe(false);',
      'try { assert.equal(price(2), 6); } catch { assert.ok(false); }',
    ],
    'unfinished-expectation': [
      'expect(price(2));',
      'expect(price(2)).toBeTruthy;',
      'await expect(load()).resolves;',
      'price(2) === 6;',
    ],
    'self-comparison': [
      'const got = price(2); assert.equal(got, got);',
      'const a = price(2), b = a; expect(a).toBe(b);',
    ],
    'constant-check': [
      'price(2); assert.ok(true);',
      "require('node:assert').ok(true);",
      'expect(1 + 1).toBe(2);',
      'expect(price(2) === 6 || true).toBe(true);',
    ],
    'swallowed-failure': [
      'try { expect(price(2)).toBe(6); } catch (error) { console.log(error); }',
      'await load().then((got) => expect(got).toBe(6)).catch(() => {});',
    ],
    'never-runs': [
      'return; expect(price(2)).toBe(6);',
      'const later = () => expect(price(2)).toBe(6);',
      'for (const row of []) expect(price(row)).toBe(6);',
      'if (false) expect(price(2)).toBe(6);',
    ],
    'no-comparison': ['price(2);', ''],
    undecided: ['checkedElsewhere(price(2));'],
  }),
)('%s: %s', async (outcome, body) => {
  expect(await outcomes(inTest(body))).toEqual([outcome]);
});

test('tells what holds each test back', async () => {
  const source = `
    test.skip('a', () => { expect(f()).toBe(1); });
    test.todo('b');
    test.fails('c', () => { expect(f()).toBe(1); });
    test.skipIf(onWindows)('d', () => { expect(f()).toBe(1); });
    describe.skip('suite', () => { it('e', () => { expect(f()).toBe(1); }); });`;
  expect((await judged({ [FILE]: source })).map(({ name, verdict, held }) => [name, verdict, held?.by])).toEqual([
    ['a', 'skipped', 'skipped'],
    ['b', 'skipped', 'skipped'],
    ['c', 'skipped', 'expected-to-fail'],
    ['d', 'sound', 'conditional-skip'],
    ['suite > e', 'skipped', 'skipped'],
  ]);
});

test('a focused test shadows the others', async () => {
  const source = "it.only('a', () => expect(f()).toBe(1)); it('b', () => expect(f()).toBe(2));";
  expect((await judged({ [FILE]: source })).map(({ held }) => held?.by)).toEqual([undefined, 'shadowed-by-only']);
});

test('follows helpers into test support, and not into the code under test', async () => {
  const files = {
    [FILE]: `
      import { costs, prepare } from '../test/helpers';
      import { gone } from '../test/gone';
      import { price } from './price';
      test('a', () => costs(2, 6));
      test('b', () => prepare());
      test('c', () => gone());
      test('d', () => price(2));`,
    'test/helpers.ts': 'export const costs = (n, due) => expect(price(n)).toBe(due);\nexport function prepare() {}',
    'src/price.ts': "import assert from 'node:assert';\nexport function price(n) { assert(n > 0); }",
  };
  expect(await outcomes(files)).toEqual(['sound', 'no-comparison', 'undecided', 'no-comparison']);
  expect(await claims(files)).toEqual(['price(2) | equal | 6 | exact']);
});

test('follows a helper that calls itself, for every test that uses it', async () => {
  const source = `
    function sorted(tree) { if (tree.left) sorted(tree.left); expect(tree.isSorted).toBe(true); }
    test('a', () => sorted(small));
    test('b', () => sorted(large));`;
  expect(await outcomes({ [FILE]: source })).toEqual(['sound', 'sound']);
});

test('gives every style of one check the same description', async () => {
  const styles =
    'expect(price(2)).toBe(6); assert.equal(6, price(2)); const got = price(2); assert(got === 6); got.should.eql(6);';
  expect(await claims(inTest(styles))).toEqual(Array(4).fill('price(2) | equal | 6 | exact'));
  expect(await claims(inTest('expect(price(2)).toBeDefined();'))).toEqual([
    'price(2) | not equal | undefined | existence',
  ]);
});

test('a value may be compared with itself in a test of equality', async () => {
  const source = "test('equality is reflexive', () => { const a = make(); expect(a).toEqual(a); });";
  expect(await outcomes({ [FILE]: source })).toEqual(['sound']);
});
