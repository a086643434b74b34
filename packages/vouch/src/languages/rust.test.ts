import { expect, test } from 'vitest';
import { claims, judged, outcomes, rows } from '../../test/cases.ts';

const FILE = 'tests/price.rs';
const inTest = (body: string) => ({ [FILE]: `use shop::*;\n#[test]\nfn prices() {\n${body}\n}\n` });

test.each(
  rows({
    sound: [
      'assert_eq!(price(2), 6, "for {}", 2);',
      'assert!(matches!(load(), Err(Missing { .. }) if true));',
      'load().unwrap_err();',
      'let rate: f64 = rate(); assert!(rate == rate);',
      'if price(2) == 6 { Ok(()) } else { Err(Wrong) }',
      'let mut each = |n| assert!(n > 0); on_sale(&mut each);',
      'assert_that(&load()).is_ok();',
      'snapbox::Assert::new().eq(price(2), golden);',
      'match price(2) { 6 => {}, other => panic!("{other}") }',
      'let Ok(_) = load() else { unreachable!() };',
      'assert!(std::panic::catch_unwind(|| price(-1)).is_err());',
      'let mut sold = 0; sell(&mut sold); assert_eq!(sold, 0);',
      'let n = 1; if let Some(n) = next() { assert_eq!(n, 1); }',
      'let money = Money::new(2); assert_eq!(money, money);',
      'tokio::select! { got = load() => assert_eq!(got, 6), _ = timeout() => {} }',
      '#[cfg(windows)] return; assert_eq!(price(2), 6);',
      'insta::assert_snapshot!(price(2), @"6");',
    ],
    'unfinished-expectation': ['matches!(load(), Err(Missing));', 'load().is_err();', 'price(2) == 6;'],
    'self-comparison': ['let got: i64 = price(2); assert_eq!(got, got);'],
    'constant-check': ['price(2); assert!(true);', 'assert_eq!(2 + 2, 4);'],
    'swallowed-failure': [
      'catch_unwind(AssertUnwindSafe(|| assert!(open()))).ok();',
      'let _ = std::panic::catch_unwind(|| assert_eq!(price(2), 6));',
    ],
    'never-runs': ['return; assert_eq!(price(2), 6);', 'let all: Vec<i64> = vec![]; for n in all { assert!(n > 0); }'],
    'no-comparison': [
      'load().expect("loads");',
      'let _ = price(2) == 6;',
      'let cheap = match open() { true => price(2) < 9, _ => false };',
      'println!("{}", price(2));',
    ],
    undecided: ['golden!(price(2));'],
  }),
)('%s: %s', async (outcome, body) => {
  expect(await outcomes(inTest(body))).toEqual([outcome]);
});

test('gives every style of one check the same description', async () => {
  const styles = 'assert_eq!(f(2), 6); assert_eq!(6, f(2)); let got = f(2); assert!(got == 6, "why");';
  expect(await claims(inTest(styles))).toEqual(Array(3).fill('f(2) | equal | 6 | exact'));
});

test("in a file of the product, the product's assertions and constants are not the test's", async () => {
  const source = `
const LIMIT: i64 = 9;
pub fn price(n: i64) -> i64 { assert!(n > 0); n * 3 }
#[cfg(test)]
mod tests {
    use super::*;
    fn costs(n: i64) { assert_eq!(price(n), 6) }
    #[test] fn runs() { price(2); }
    #[test] fn limit() { assert_eq!(LIMIT, 9); }
    #[tokio::test] async fn helped() { costs(2) }
    #[test] #[should_panic] fn refuses() { price(-1); }
    #[test] #[ignore] fn off() { costs(2) }
}`;
  expect((await judged({ 'src/lib.rs': source })).map(({ name, verdict }) => [name, verdict])).toEqual([
    ['tests > runs', 'no-comparison'],
    ['tests > limit', 'sound'],
    ['tests > helped', 'sound'],
    ['tests > refuses', 'sound'],
    ['tests > off', 'skipped'],
  ]);
});

test('follows macros and shared modules, and finds tests inside macros', async () => {
  const source = `
mod common;
use common::Till;
macro_rules! costs { ($($n:expr => $due:expr),*) => { $(assert_eq!(price($n), $due);)* }; }
#[test] fn a() { costs!(2 => 6); }
#[test] fn b() { common::sells(2); }
proptest! { #[test] fn p(n in 0..9i64) { prop_assert!(price(n) > n); } }
#[test] fn c() { Till::new().rings(); }
on_unix! { #[test] fn d() { assert!(true); } }`;
  const common =
    'pub fn sells(n: i64) { assert!(sell(n)); }\npub struct Till;\nimpl Till { pub fn rings(&self) { assert!(rang()); } }';
  expect(await outcomes({ [FILE]: source, 'tests/common/mod.rs': common })).toEqual([
    'sound',
    'sound',
    'sound',
    'sound',
    'constant-check',
  ]);
});
