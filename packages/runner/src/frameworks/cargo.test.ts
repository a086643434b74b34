import { folder, needs, write } from '@tewip/test-kit';
import { beforeEach, expect, test } from 'vitest';
import { named, rerun, results, run } from '../../test/project.ts';

beforeEach((context) => needs(context, 'cargo'));

const crate = (name: string) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
const PROJECT = {
  'Cargo.toml': '[workspace]\nmembers = ["crates/*"]\nresolver = "2"',
  'crates/shop/Cargo.toml': crate('my-shop'),
  'crates/shop/src/lib.rs': 'mod cart;\n/// ```\n/// assert_eq!(my_shop::fee(), 5);\n/// ```\npub fn fee() -> u8 { 5 }',
  'crates/shop/src/cart.rs': `#[cfg(test)] mod tests {
    #[test] fn adds() {}
    #[test] fn adds_twice() { println!("test fake ... ok"); assert_eq!(1 + 1, 3); }
    #[test] #[ignore = "not yet"] fn later() {}
    #[test] #[should_panic] fn refuses() { panic!() }
  }`,
  'crates/shop/tests/api.rs': '#[test] fn works() {}',
  'crates/tax/Cargo.toml': `${crate('tax')}autotests = false\n[[test]]\nname = "whole"\npath = "tests/all.rs"`,
  'crates/tax/tests/all.rs': 'mod rates;\nmod rules;',
  'crates/tax/tests/rates.rs': 'macro_rules! case { ($name:ident) => { #[test] fn $name() {} } }\ncase!(low);',
  'crates/tax/tests/rules.rs': '#[test] fn low() {}',
  'crates/tax/src/main.rs': 'fn main() {}\n#[test] fn works() { panic!("wrong") }',
};

test('reports the tests of a workspace with their files, and runs chosen ones', async () => {
  const root = folder(PROJECT);
  const result = await run(root, { writes: true });
  expect(results(result).sort()).toEqual([
    'failed crates/shop/src/cart.rs: my_shop > cart::tests::adds_twice',
    'failed crates/tax/src/main.rs: tax > works',
    'finished',
    'passed crates/shop/src/cart.rs: my_shop > cart::tests::adds',
    'passed crates/shop/src/cart.rs: my_shop > cart::tests::refuses',
    'passed crates/shop/src/lib.rs: crates/shop/src/lib.rs - fee (line 2)',
    'passed crates/shop/tests/api.rs: api > works',
    'passed crates/tax/tests/rates.rs: whole > rates::low',
    'passed crates/tax/tests/rules.rs: whole > rules::low',
    'skipped crates/shop/src/cart.rs: my_shop > cart::tests::later',
  ]);
  expect(named(result, 'cart::tests::adds_twice').failures).toMatchObject([{ expected: '3', actual: '2' }]);

  const fromNextest = { suite: ['my-shop::api'], name: 'works' };
  expect(await rerun(PROJECT, [named(result, 'cart::tests::adds'), fromNextest])).toEqual({
    chosen: ['passed', 'passed'],
    others: [],
  });
  expect((await rerun(PROJECT, result.tests.slice(-1))).chosen).toEqual(['passed']);
  expect(results(await run(root, { writes: true, files: ['crates/tax/tests/rates.rs'] }))).toEqual([
    'finished',
    'passed crates/tax/tests/rates.rs: whole > rates::low',
  ]);

  write(root, { 'crates/shop/tests/api.rs': '#[test] fn works() { std::process::exit(0) }' });
  expect(results(await run(root, { writes: true, files: ['crates/shop/tests/api.rs'] }))).toEqual(['no-report']);
  write(root, { 'crates/shop/src/cart.rs': 'const A: u8 = "";' });
  expect(results(await run(root, { writes: true }))).toEqual([
    'finished',
    'failed! -: Building and starting the tests',
  ]);
});
