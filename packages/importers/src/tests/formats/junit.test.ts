import { describe, expect, test } from 'vitest';
import { parseReport } from '../../index.ts';

const read = (xml: string) => parseReport(xml, 'junit.xml');
const cases = (body: string, attributes = 'name="s"') => read(`<testsuite ${attributes}>${body}</testsuite>`).tests;
const outcomes = (body: string, attributes?: string) =>
  cases(body, attributes).map((each) => `${each.status} ${each.attempts.length}`);

test('keeps all that a case records', () => {
  const failure = {
    type: 'org.opentest4j.AssertionFailedError',
    message: 'expected: <007> but was: <8>',
    stack: 'at shop.CartTest.adds(CartTest.java:12)',
    expected: '007',
    actual: '8',
  };
  expect(
    read(`<testsuites><testsuite name="unit" tests="99" failures="0">
      <testcase classname="shop.CartTest" name="adds&#10;one" time="0.25" file="CartTest.java" line="10">
        <failure type="${failure.type}" message="expected: &lt;007> but was: &lt;8>"><![CDATA[${failure.stack}]]></failure>
        <system-out>[[ATTACHMENT|shots/cart.png]]</system-out><system-err>warned</system-err>
      </testcase></testsuite></testsuites>`),
  ).toEqual({
    kind: 'tests',
    format: 'junit',
    source: 'junit.xml',
    warnings: [],
    tests: [
      {
        name: 'adds\none',
        suite: ['unit', 'shop.CartTest'],
        file: 'CartTest.java',
        line: 10,
        status: 'failed',
        durationMs: 250,
        failures: [failure],
        attempts: [{ status: 'failed', durationMs: 250, failures: [failure] }],
        output: { stdout: '[[ATTACHMENT|shots/cart.png]]', stderr: 'warned' },
        attachments: [{ name: 'cart.png', path: 'shots/cart.png' }],
      },
    ],
  });
});

test.each([
  ['<testcase name="a" status="disabled"/>', 'skipped 1'],
  ['<testcase name="a" status="fail"/>', 'failed 1'],
  ['<testcase name="a" status="run"><error/></testcase>', 'failed 1'],
  ['<testcase name="a"><skipped/><failure/></testcase>', 'failed 1'],
  ['<testcase name="a"><skipped type="todo"/><failure/></testcase>', 'skipped 1'],
  ['<testcase name="a"><flakyFailure/><flakyError/></testcase>', 'flaky 3'],
  ['<testcase name="a"><failure/><rerunFailure/></testcase>', 'failed 2'],
  ['<testcase name="a"><!-- <failure/> --></testcase>', 'passed 1'],
])('%s is %s', (body, outcome) => {
  expect(outcomes(body)).toEqual([outcome]);
});

describe('a repeated name', () => {
  const failed = (name: string) => `<testcase classname="a.Cart" name="${name}"><failure/></testcase>`;
  const passed = (name: string) => `<testcase classname="a.Cart" name="${name}"/>`;

  test('is a retry when a function failed and then passed', () => {
    expect(outcomes(failed('adds()') + passed('other()') + passed('adds()'))).toEqual(['flaky 2', 'passed 1']);
  });

  test('is another test when it passed first', () => {
    expect(outcomes(passed('row') + failed('row') + passed('row'))).toEqual(['passed 1', 'failed 1', 'passed 1']);
  });

  test('is another test where titles are free text, or Surefire would have said so', () => {
    const both = failed('works') + passed('works');
    expect(outcomes(both.replaceAll('a.Cart', 'cart'))).toEqual(['failed 1', 'passed 1']);
    expect(outcomes(both, 'xsi:noNamespaceSchemaLocation="surefire-test-report.xsd"')).toEqual([
      'failed 1',
      'passed 1',
    ]);
  });

  test('is another test in another suite', () => {
    const xml = `<testsuites><testsuite>${failed('a()')}</testsuite><testsuite>${passed('a()')}</testsuite></testsuites>`;
    expect(read(xml).tests.map((each) => each.status)).toEqual(['failed', 'passed']);
  });

  test("is the same attempt when it is pytest's teardown", () => {
    const [only, ...rest] = cases(`<testcase name="test_a"><failure message="assert 0"/></testcase>
      <testcase name="test_a"><error message="failed on teardown"/></testcase>`);
    expect([rest, only.attempts.length, only.failures]).toEqual([
      [],
      1,
      [{ message: 'assert 0' }, { message: 'failed on teardown' }],
    ]);
  });
});

test('finds failures outside tests', () => {
  const found = cases(`<error message="no database"/>
    <testcase name="tests.test_a"><error message="collection failure">E   ImportError: nope</error></testcase>
    <testcase name="a.test.ts" classname="a.test.ts"><failure message="no module"/></testcase>`);
  expect(found.map((each) => [each.name, each.outsideTest, each.failures[0].message])).toEqual([
    ['tests.test_a', true, 'ImportError: nope'],
    ['a.test.ts', true, 'no module'],
    ['s', true, 'no database'],
  ]);
});

test("passes over an empty failure beside one that speaks, and lends a failure its suite's output", () => {
  const [only] = cases('<testcase name="a"><failure/><error message="gone"/></testcase><system-out>log</system-out>');
  expect([only.failures, only.output]).toEqual([[{ message: 'gone' }], { stdout: 'log', stderr: '' }]);
});

test('warns of a header whose failures are not listed', () => {
  expect(read('<testsuites failures="2"><testsuite name="s" failures="2"/></testsuites>')).toMatchObject({
    tests: [],
    warnings: ['The header of "s" counts 2 failures, but no failed test is listed.'],
  });
});

test.each([
  [
    ['0,014', '1,234'],
    [14, 1234],
  ],
  [
    ['2,503.1', '1,234'],
    [2_503_100, 1_234_000],
  ],
  [
    ['1.234,5', '-3', 'NaN', '1e-3'],
    [1_234_500, undefined, undefined, 1],
  ],
])('reads the times %j', (times, durations) => {
  const body = times.map((time) => `<testcase name="a" time="${time}"/>`).join('');
  expect(cases(body).map((each) => each.durationMs)).toEqual(durations);
});

test('takes colour codes out, though XML forbids them', () => {
  const [only] = cases('<testcase name="a"><failure message="\u001b[31mred&#27;[0m"/></testcase>');
  expect(only.failures).toEqual([{ message: 'red' }]);
});

test.each([
  ['pays', ['flaky']],
  ['pays by card()', ['flaky']],
  ['[2] card', ['flaky']],
  ['accepts the card', ['failed', 'passed']],
])('on the JVM, a pass after a failure of "%s" reads as %j', (name, statuses) => {
  const opening = `<testcase classname="shop.PayTest" name="${name}">`;
  const found = cases(`${opening}<failure message="no"/></testcase>${opening}</testcase>`);
  expect(found.map(({ status }) => status)).toEqual(statuses);
});
