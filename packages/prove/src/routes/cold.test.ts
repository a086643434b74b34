import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, needs, repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { resultsOf } from '../../test/shop.ts';
import { prove } from '../prove.ts';

test('go: a bug that does not compile is neither caught nor missed, and another package’s test counts', async (context) => {
  needs(context, 'go');
  const cwd = repository({
    'go.mod': 'module example.com/shop\ngo 1.20\n',
    'price/price.go':
      'package price\nfunc Adult(age int) bool {\n\treturn age >= 18\n}\nfunc Join(a, b string) string {\n\treturn a + b\n}\n',
    'price/price_test.go': 'package price\nimport "testing"\nfunc TestJoin(t *testing.T) { Join("a", "b") }\n',
    'shop_test.go':
      'package shop\nimport ("testing"; "example.com/shop/price")\nfunc TestAdult(t *testing.T) { if !price.Adult(40) { t.Fail() } }\n',
  });
  expect(resultsOf(await prove({ cwd }))).toEqual(['3 age > 18: survived', '3 age < 18: caught', '6 a - b: invalid']);
});

test('cargo: the tests in a source file catch bugs, and get none', async (context) => {
  needs(context, 'cargo');
  const cwd = repository({
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
    'src/lib.rs': `pub fn adult(age: u8) -> bool { age >= 18 }
pub fn join(a: String, b: &str) -> String { a + b }
#[test]
fn grown() { let age = 20 + 20; assert!(adult(age)); }`,
  });
  expect(resultsOf(await prove({ cwd }))).toEqual(['1 age > 18: survived', '1 age < 18: caught', '2 a - b: invalid']);
});

test.for([
  ['by itself', '', 2],
  ['only after another', 'self.assertTrue(price.seen)', 3],
] as const)(
  'the test file of the same name goes first, unless it needs others: %s',
  async ([, more, wholeRuns], context) => {
    needs(context, 'python');
    const log = join(folder(), 'runs');
    const file = (body: string) =>
      `import unittest, price\nclass Case(unittest.TestCase):\n    def test_it(self):\n        ${body}\n`;
    const cwd = repository({
      'price.py': 'seen = []\ndef adult(age):\n    return age >= 18\n',
      'test_price.py': file(`self.assertTrue(price.adult(40)); ${more}`),
      'test_a.py': file(`price.seen.append(1); open(${JSON.stringify(log)}, "a").write("x")`),
      ...Object.fromEntries([...'bcdefg'].map((name) => [`test_${name}.py`, file('pass')])),
    });
    expect(resultsOf(await prove({ cwd, jobs: 1 }))).toEqual(['3 age > 18: survived', '3 age < 18: caught']);
    expect(readFileSync(log, 'utf8')).toHaveLength(wholeRuns);
  },
);
