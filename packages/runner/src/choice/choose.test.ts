import { memoryTree, needs } from '@tewip/test-kit';
import { describe, expect, test } from 'vitest';
import { manifest, named, rerun, run } from '../../test/project.ts';
import { findSuites, suitesWith } from '../index.ts';

const TITLED = `it('adds', () => {});
describe('sum', () => {
  it('adds', () => { throw new Error('wrong'); });
  describe('of rows', () => { for (const row of ['a > b', '(c+', '(c+d']) it(\`holds \${row}\`, () => {}); });
});`;

/** How each runner's usual JUnit reporter names `sum > of rows > holds (c+`. */
describe.for([
  ['vitest --globals', '', { suite: ['a.test.js'], name: 'sum > of rows > holds (c+', file: 'a.test.js' }],
  ['jest', '', { suite: ['sum'], name: 'sum of rows holds (c+' }],
  ['mocha *.test.js', '', { suite: ['of rows'], name: 'sum of rows holds (c+', file: 'C:\\ci\\shop\\a.test.js' }],
  [
    'node --test',
    "const { describe, it } = require('node:test');",
    { suite: ['sum', 'of rows'], name: 'holds (c+', file: '/ci/shop/a.test.js' },
  ],
] as const)('%s', ([script, head, fromJUnit]) => {
  const project = {
    'package.json': manifest(script),
    'a.test.js': head + TITLED,
    'b.test.js': `${head}it('b', () => {});`,
  };

  test('runs the tests of its own report, of a JUnit report, and none for one that is gone', async () => {
    const result = await run(project);
    const failed = result.tests.find(({ status }) => status === 'failed');
    const gone = { suite: ['product'], name: 'holds (c+d', file: 'a.test.js' };
    expect(await rerun(project, [failed, named(result, 'holds a > b'), fromJUnit, gone])).toEqual({
      chosen: ['failed', 'passed', 'passed', ''],
      // Node knows a test by its own title alone.
      others: head ? ['adds'] : [],
    });
  });
});

test('node:test: a subtest is reached through the test around it', async () => {
  const project = {
    'package.json': manifest('node --test'),
    'a.test.js':
      "const test = require('node:test'); test('sum', (t) => t.test('adds', () => {})); test('b', () => {});",
  };
  expect(await rerun(project, [{ suite: ['sum'], name: 'adds' }])).toEqual({ chosen: ['passed'], others: ['sum'] });
});

test('a failure outside the tests runs its file again', async () => {
  const project = { 'package.json': manifest('vitest --globals'), 'a.test.js': 'missing();', 'b.test.js': TITLED };
  const failure = named(await run(project), 'a.test.js');
  expect(await rerun(project, [failure])).toEqual({ chosen: ['failed'], others: [] });
  const mended = { ...project, 'a.test.js': "it('a', () => {}); it('b', () => {});" };
  expect(await rerun(mended, [failure])).toEqual({ chosen: ['passed passed'], others: [] });
});

test('pytest', async (context) => {
  needs(context, 'pytest');
  const tests = `import pytest
class TestSum:
    @pytest.mark.parametrize("text", ["a::b or c", "a.b", "é"])
    def test_adds(self, text): assert text == "a.b"
def test_adds(): pass`;
  const project = { 'tests/test_a.py': tests, 'tests/test_b.py': tests };
  const own = named(await run(project), 'test_adds[a::b or c]');
  const fromJUnit = [
    { suite: ['pytest', 'tests.test_b.TestSum'], name: 'test_adds[a.b]' },
    { suite: ['pytest', 'tests.test_a.TestSum'], name: 'test_adds[\\xe9]', file: 'tests/test_a.py' },
    { suite: ['pytest', 'tests.test_b'], name: 'test_adds' },
    { suite: ['pytest', 'tests.test_gone'], name: 'test_adds' },
  ];
  expect((await rerun(project, [own, ...fromJUnit])).chosen).toEqual(['failed', 'passed', 'failed', 'passed', '']);
  expect(await rerun(project, [own])).toEqual({ chosen: ['failed'], others: [] });
});

test('go', async (context) => {
  needs(context, 'go');
  const tests = `package a
import "testing"
func TestFee(t *testing.T) { for _, row := range []string{"a (b)", "a (b) c", "d/e", "d/e"} { t.Run(row, func(*testing.T) {}) } }
func TestFeeTwice(t *testing.T) {}`;
  const project = { 'go.mod': 'module example.com/shop\ngo 1.20', 'a_test.go': tests, 'b/a_test.go': tests };
  const wanted = ['TestFee/a_(b)', 'TestFee/d/e#01'].map((name) => ({ suite: ['example.com/shop/b'], name }));
  expect(await rerun(project, wanted)).toEqual({ chosen: ['passed', 'passed'], others: ['TestFee'] });
});

test('finds the suite of a reported test in a monorepo', () => {
  const tree = memoryTree({
    'web/package.json': manifest('jest'),
    'web/a.test.js': '',
    'ml/pyproject.toml': '',
    'ml/tests/test_a.py': '',
    'api/pom.xml': '',
    'api/src/test/java/shop/CartTest.java': 'package shop; class CartTest {}',
  });
  const suites = findSuites(tree, { test: [], ignore: [] });
  const of = (test) => suitesWith(tree, suites, { name: 'adds', suite: [], ...test }).map(({ dir }) => dir);
  expect(of({ file: '/ci/work/web/a.test.js' })).toEqual(['web']);
  expect(of({ suite: ['pytest', 'tests.test_a'] })).toEqual(['ml']);
  expect(of({ suite: ['shop.CartTest$Empty'] })).toEqual(['api']);
  expect(of({ suite: ['shop.CartTest', 'library.ListTester'] })).toEqual(['api']);
  expect(of({ suite: ['sum'] })).toEqual(['api', 'ml', 'web']);
});
