import { expect, test } from 'vitest';
import { comparedValues } from './compared-values.ts';

test.each([
  ['Jest', 'expect(received).toBe(expected)\n\nExpected: 3\nReceived: 4'],
  ['Jest, as a diff', '- Expected  - 1\n+ Received  + 1\n\n- 3\n+ 4'],
  ['Vitest', 'AssertionError: expected 4 to be 3 // Object.is equality'],
  ['Chai', 'expected 4 to deeply equal 3'],
  ['Jasmine', 'Expected 4 to equal 3.'],
  ['Mocha, as a diff', '      + expected - actual\n\n      -4\n      +3\n'],
  ['node:assert', 'Expected values to be strictly equal:\n\n4 !== 3\n'],
  ['node:assert, as a diff', '+ actual - expected\n\n+ 4\n- 3\n    at f (a.js:1:1)'],
  ['pytest', '>       assert total == 3\nE       assert 4 == 3'],
  ['pytest, after its source', '    assert first == 1\n>   assert total == 3\nE   assert 4 == 3'],
  ['unittest', 'AssertionError: 4 != 3'],
  ['JUnit', 'total ==> expected: <3> but was: <4>'],
  ['TestNG', 'expected [3] but found [4]'],
  ['Hamcrest', 'Expected: is <3>\n     but: was <4>'],
  ['AssertJ', '\nexpected: 3\n but was: 4'],
  ['NUnit', '  Expected: 3\n  But was:  4'],
  ['xUnit.net', 'Assert.Equal() Failure\nExpected: 3\nActual:   4'],
  ['MSTest', 'Assert.AreEqual failed. Expected:<3>. Actual:<4>.'],
  ['FluentAssertions', 'Expected total to be 3, but found 4.'],
  ['RSpec', 'expected: 3\n     got: 4\n\n(compared using ==)'],
  ['PHPUnit', 'Failed asserting that 4 is identical to 3.'],
  ['Rust', 'assertion `left == right` failed\n  left: 4\n right: 3'],
  ['Go', 'cart_test.go:9: Total(1) = 4, want 3'],
  ['testify', '\tError:  \tNot equal: \n\t        \texpected: 3\n\t        \tactual  : 4'],
  ['Perl', '         got: 4\n    expected: 3'],
])('%s', (_, message) => {
  expect(comparedValues(message)).toEqual({ expected: '3', actual: '4' });
});

test.each([
  'expected 4 to be greater than 5',
  'expected 4 to not equal 4',
  'expected undefined to be defined',
  "expected 'x' to be a number",
  'assert 4 is not None',
  'Expected: not 4',
  'def test_a():\n    assert first == 1\n>   load()\nE   KeyError: 3',
])('finds no pair in %j', (message) => {
  expect(comparedValues(message)).toBeUndefined();
});
