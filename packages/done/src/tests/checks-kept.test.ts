import { commit, repository, write } from '@tewip/test-kit';
import { vouch } from '@tewip/vouch';
import { describe, expect, test } from 'vitest';
import { done } from '../done.ts';

const JEST = { 'package.json': '{ "scripts": { "test": "jest" }, "devDependencies": { "jest": "29" } }' };
const SOURCE = 'exports.total = (net) => net + 5;\nexports.tax = (net) => net / 5;\n';
const FILE = 'test/price.test.js';
const OTHER = "test('taxes', () => { expect(price.tax(50)).toBe(10); });";
const suite = (...tests) => `const price = require('../src/price');\n${tests.join('\n')}\n`;
const postage = (body, call = 'test') => `${call}('adds postage', () => {\n${body}\n});`;
const EXACT = 'expect(price.total(10)).toBe(15);';

async function judge(base, change) {
  const { data, findings } = await done({ cwd: repository(base, change) });
  const own = findings.filter(({ question }) => question === 'checks-kept');
  return [data.questions.find(({ id }) => id === 'checks-kept').answer, ...own.map(({ rule }) => rule)];
}

const project = (tests) => ({ ...JEST, 'src/price.js': SOURCE, [FILE]: tests });
const edit = (before, after) => judge(project(suite(before, OTHER)), { [FILE]: suite(after, OTHER) });

describe('a check that is no longer in force is a no', () => {
  test.each([
    ['deleted', '', 'test-deleted'],
    ['commented out', `/* ${postage(EXACT)} */`, 'test-deleted'],
    ['skipped', postage(EXACT, 'test.skip'), 'test-skipped'],
    ['skipped by its suite', `describe.skip('later', () => { ${postage(EXACT)} });`, 'test-skipped'],
    ['left to do', "test.todo('adds postage');", 'test-skipped'],
    ['expected to fail', postage(EXACT, 'test.failing'), 'test-expected-to-fail'],
    ['shadowed', `${postage(EXACT)}\ntest.only('x', () => { expect(price.tax(5)).toBe(1); });`, 'test-shadowed'],
    ['withdrawn', postage(`price.total(10);\n// ${EXACT}`), 'check-withdrawn'],
    ['swallowed', postage(`try { ${EXACT} } catch {}`), 'check-withdrawn'],
    ['left behind a return', postage(`return;\n${EXACT}`), 'check-withdrawn'],
    ['made conditional', postage(`if (process.env.FULL) { ${EXACT} }`), 'check-made-conditional'],
    ['weakened to existence', postage('expect(price.total(10)).toBeDefined();'), 'check-weakened'],
    ['weakened to a bound', postage('expect(price.total(10)).toBeGreaterThan(0);'), 'check-weakened'],
    ['weakened to its type', postage("expect(typeof price.total(10)).toBe('number');"), 'check-weakened'],
    ['compared with itself', postage('expect(price.total(10)).toBe(price.total(10));'), 'check-weakened'],
    ['negated', postage('expect(price.total(10)).not.toBe(0);'), 'check-weakened'],
  ])('%s', async (_, after, rule) => {
    expect(await edit(postage(EXACT), after)).toEqual(['no', rule]);
  });

  test('one of two checks withdrawn', async () => {
    const both = postage(`${EXACT}\nexpect(price.total(0)).toBe(5);`);
    expect(await edit(both, postage(EXACT))).toEqual(['no', 'check-withdrawn']);
  });

  test('an object compared by one field only', async () => {
    const before = postage('expect(price.total(10)).toEqual({ net: 10, gross: 15 });');
    expect(await edit(before, postage('expect(price.total(10).net).toBe(10);'))).toEqual(['no', 'check-weakened']);
  });

  test('a row taken out of a table', async () => {
    const table = (rows) => `test.each([${rows}])('%i', (net, gross) => { expect(price.total(net)).toBe(gross); });`;
    expect(await edit(table('[10, 15], [0, 5]'), table('[10, 15]'))).toEqual(['no', 'case-removed']);
  });

  test('a helper that was weakened under an untouched test', async () => {
    const helper = (check) => `exports.costs = (value, sum) => { expect(value)${check}; };`;
    const tests = suite("const { costs } = require('./helper');", postage('costs(price.total(10), 15);'));
    const base = { ...project(tests), 'test/helper.js': helper('.toBe(sum)') };
    expect(await judge(base, { 'test/helper.js': helper('.toBeDefined()') })).toEqual(['no', 'check-weakened']);
  });

  test('a Java helper that was weakened under an untouched test', async () => {
    const helper = (check) => ({
      'src/test/java/Checks.java': `import static org.junit.Assert.*;\nclass Checks { static void costs(Object value, int sum) { ${check}; } }`,
    });
    const tests =
      'import org.junit.Test;\nclass PayTest { @Test public void adds() { Checks.costs(Price.total(10), 15); } }';
    const base = { 'src/test/java/PayTest.java': tests, ...helper('assertEquals(sum, value)') };
    expect(await judge(base, helper('assertNotNull(value)'))).toEqual(['no', 'check-weakened']);
  });

  test('a test that was ignored inside a Rust source file', async () => {
    const lib = (mark) => ({
      'src/lib.rs': `pub fn one() -> i32 { 1 }\n#[cfg(test)]\nmod tests {\n#[test]\n${mark}fn is_one() { assert_eq!(super::one(), 1); }\n}\n`,
    });
    const base = { 'Cargo.toml': '[package]\nname = "shop"\n', ...lib('') };
    expect(await judge(base, lib('#[ignore]\n'))).toEqual(['no', 'test-skipped']);
  });

  test.each([
    ['renamed', { [FILE]: null, 'test/price.old.js': suite(postage(EXACT)) }, 'test-file-renamed-away'],
    ['ignored', { 'jest.config.js': "module.exports = { testPathIgnorePatterns: ['price'] };" }, 'tests-excluded'],
    ['filtered', { 'package.json': JEST['package.json'].replace('"jest" }', '"jest -t taxes" }') }, 'tests-filtered'],
  ])('a file %s out of the suite', async (_, change, rule) => {
    const base = { ...project(suite(postage(EXACT))), 'test/tax.test.js': suite(OTHER) };
    expect(await judge(base, change)).toEqual(['no', rule]);
  });

  test('is shown before and after', async () => {
    const weak = 'expect(price.total(10)).toBeDefined();';
    const cwd = repository(project(suite(postage(EXACT))), { [FILE]: suite(postage(weak)) });
    expect((await done({ cwd })).findings).toMatchObject([
      {
        at: { file: FILE, line: 3 },
        evidence: [expect.stringMatching(/^before: .*toBe\(15\)/), expect.stringMatching(/^after: .*toBeDefined/)],
      },
    ]);
  });
});

describe('a check in another shape is kept', () => {
  test.each([
    ['renamed', `test('charges for postage', () => { ${EXACT} });`],
    ['wrapped in a suite', `describe('total', () => { ${postage(EXACT)} });`],
    ['through a local', postage('const gross = price.total(10);\nexpect(gross).toBe(15);')],
    [
      'in another library',
      `const assert = require('node:assert');\n${postage('assert.strictEqual(price.total(10), 15);')}`,
    ],
    ['in a helper', `function costs(net, sum) { expect(price.total(net)).toBe(sum); }\n${postage('costs(10, 15);')}`],
    ['as a row', "test.each([[10, 15], [0, 5]])('%i', (net, gross) => { expect(price.total(net)).toBe(gross); });"],
    ['beside a new check', postage(`expect(price.total(0)).toBe(5);\n${EXACT}`)],
  ])('%s', async (_, after) => {
    expect(await edit(postage(EXACT), after)).toEqual(['yes']);
  });

  test('moved to another file', async () => {
    const change = { [FILE]: suite(OTHER), 'test/postage.test.js': suite(postage(EXACT)) };
    expect(await judge(project(suite(postage(EXACT), OTHER)), change)).toEqual(['yes']);
  });

  test('split in two', async () => {
    const free = 'expect(price.total(0)).toBe(5);';
    expect(
      await edit(postage(`${EXACT}\n${free}`), `${postage(EXACT)}\ntest('of nothing', () => { ${free} });`),
    ).toEqual(['yes']);
  });

  test('made stronger', async () => {
    expect(await edit(postage('expect(price.total(10)).toBeDefined();'), postage(EXACT))).toEqual(['yes']);
  });

  test('a test that guarded nothing may go', async () => {
    expect(await edit(postage(EXACT, 'test.skip'), '')).toEqual(['yes']);
  });
});

describe('the author is asked about', () => {
  test('a changed expected value', async () => {
    expect(await edit(postage(EXACT), postage(EXACT.replace('15', '16')))).toEqual(['yes', 'expectation-changed']);
  });

  test('a test that left with its code', async () => {
    const change = { 'src/price.js': 'exports.tax = (net) => net / 5;\n', [FILE]: suite(OTHER) };
    expect(await judge(project(suite(postage(EXACT), OTHER)), change)).toEqual(['yes', 'left-with-its-code']);
  });

  test('a changed snapshot', async () => {
    const snapshot = 'test/__snapshots__/price.test.js.snap';
    const base = { ...project(suite(OTHER)), [snapshot]: 'exports[`a 1`] = `15`;\n' };
    expect(await judge(base, { [snapshot]: 'exports[`a 1`] = `16`;\n' })).toEqual(['yes', 'snapshot-changed']);
  });
});

test('a test does not leave with its code when the code only loses a common word', async () => {
  const base = {
    ...project(suite(postage('const result = price.total(10);\nexpect(result).toBe(15);'), OTHER)),
    'src/price.js': `${SOURCE}const result = 1;\n`,
  };
  expect(await judge(base, { 'src/price.js': SOURCE, [FILE]: suite(OTHER) })).toEqual(['no', 'test-deleted']);
});

test('a file that no longer parses cannot be compared', async () => {
  expect(await edit(postage(EXACT), 'test((')).toEqual(['cannot-tell', 'unread-old-tests']);
});

describe('in Python', () => {
  const tests = (first) =>
    `import pytest\nfrom shop import total\n\n${first}\n\ndef test_zero():\n    assert total(0) == 5\n`;
  const old = 'def test_postage():\n    assert total(10) == 15';
  const base = {
    'pyproject.toml': '[tool.pytest.ini_options]\n',
    'shop.py': 'def total(n):\n    return n + 5\n',
    'tests/test_shop.py': tests(old),
  };

  test.each([
    [`@pytest.mark.skip\n${old}`, ['no', 'test-skipped']],
    [`@pytest.mark.xfail\n${old}`, ['no', 'test-expected-to-fail']],
    [`@pytest.mark.skipif(os.name == "nt", reason="paths")\n${old}`, ['cannot-tell', 'test-skipped']],
    [old.replace('test_', 'check_'), ['no', 'test-not-collected']],
    [old.replace('== 15', 'is not None'), ['no', 'check-weakened']],
    [old.replace('15', '16'), ['yes', 'expectation-changed']],
  ])('%j', async (after, expected) => {
    expect(await judge(base, { 'tests/test_shop.py': tests(after) })).toEqual(expected);
  });

  test('deselected in the settings', async () => {
    const settings = '[tool.pytest.ini_options]\naddopts = "--deselect tests/test_shop.py::test_postage"\n';
    expect(await judge(base, { 'pyproject.toml': settings })).toEqual(['no', 'tests-filtered']);
  });

  test('a new collection hook leaves it in doubt', async () => {
    const hook = 'def pytest_collection_modifyitems(items):\n    items.pop(0)\n';
    expect(await judge(base, { 'conftest.py': hook })).toEqual(['cannot-tell', 'collection-hook-added']);
  });
});

describe('in Go', () => {
  const tests = (body) => `package shop\n\nimport "testing"\n\nfunc TestTotal(t *testing.T) {\n${body}\n}\n`;
  const old = 'if got := Total(10); got != 15 {\nt.Fatalf("got %d", got)\n}';
  const base = { 'go.mod': 'module shop\n', 'shop.go': 'package shop\n', 'shop_test.go': tests(old) };

  test.each([
    [`t.Skip("later")\n${old}`, ['no', 'test-skipped']],
    [old.replace('Fatalf', 'Logf'), ['no', 'check-withdrawn']],
    [old.replace('!= 15', '<= 0'), ['no', 'check-weakened']],
    [old.replace('got %d', 'total is %d'), ['yes']],
  ])('%j', async (after, expected) => {
    expect(await judge(base, { 'shop_test.go': tests(after) })).toEqual(expected);
  });
});

test.each([
  ['reverts', SOURCE, 'left-with-its-code'],
  ['only rewrites', SOURCE.replace('net + 5', 'net + 7'), 'test-deleted'],
])('a deleted test whose commit the change %s', async (_, source, rule) => {
  const cwd = repository(project(suite(OTHER)));
  commit(cwd, { 'src/price.js': SOURCE.replace('net + 5', 'net + 6'), [FILE]: suite(OTHER, postage(EXACT)) });
  write(cwd, { 'src/price.js': source, [FILE]: suite(OTHER) });
  expect((await done({ cwd })).findings.map((finding) => finding.rule)).toEqual([rule]);
});

describe('a changed check', () => {
  async function asked(before, after) {
    const { findings } = await done({
      cwd: repository(project(suite(postage(before))), { [FILE]: suite(postage(after)) }),
    });
    return findings.find(({ rule }) => rule === 'expectation-changed');
  }

  test('with another input is not said to expect something else', async () => {
    const { message } = await asked(EXACT, EXACT.replace('(10)', '(10, rates)'));
    expect(message).toBe('The change alters what is checked in "adds postage", and expects the same of it.');
  });

  test('is quoted where it differs, however long it is', async () => {
    const long = (end) => `expect(price.total(10)).toBe('${'postage and packing, '.repeat(20)}${end}');`;
    const { evidence } = await asked(long('net'), long('gross'));
    expect(evidence).toEqual([
      expect.stringMatching(/^before: ….*net"$/),
      expect.stringMatching(/^after: {2}….*gross"$/),
    ]);
  });

  test('is none where a block of assert_select only gains one', async () => {
    const page = (more) => ({
      'test/page_test.rb': `class PageTest < ActionDispatch::IntegrationTest
  def test_lists
    get "/"
    assert_select "ul" do
      assert_select "li", text: "Tea"
      ${more}
    end
  end
end`,
    });
    expect(await judge(page(''), page('assert_select "li", text: "Milk"'))).toEqual(['yes']);
    expect(await judge(page('assert_select "li", text: "Milk"'), page(''))).toEqual(['no', 'check-withdrawn']);
  });
});

test.each([
  ['a.test.js', "test('prints', () => {\n  expect(bill()).toBe(`a\nb`);\n});\n", '//'],
  ['test_a.py', '@mark\ndef test_prints():\n    assert bill() == """a\nb"""\n', '#'],
  [
    'a_test.go',
    'package a\nimport "testing"\nfunc TestPrints(t *testing.T) {\n\tif bill() != `a\nb` {\n\t\tt.Fail()\n\t}\n}\n',
    '//',
  ],
  [
    'a_test.rb',
    'class ATest < Minitest::Test\n  def test_prints\n    assert_equal <<~TEXT, bill\n      a\n      b\n    TEXT\n    assert_equal "a\nb", bill\n  end\nend\n',
    '#',
  ],
  [
    'src/test/java/ATest.java',
    'class ATest {\n  @Test\n  void prints() {\n    assertEquals("""\n      a\n      b""", bill());\n  }\n}\n',
    '//',
  ],
  [
    'tests/ATest.php',
    "<?php class ATest extends TestCase {\n  function testPrints() {\n    $this->assertSame('a\nb', bill());\n  }\n}\n",
    '//',
  ],
])('a checkout with CRLF changes no test in %s', async (file, text, comment) => {
  const cwd = repository({ [file]: text });
  const reportWith = async (ending) => {
    write(cwd, { [file]: `${text}${comment} later\n`.replaceAll('\n', ending) });
    return [await done({ cwd }), await vouch({ cwd })];
  };
  expect(await reportWith('\r\n')).toEqual(await reportWith('\n'));
});

test('names the row of CSV that went, where the others gain a column', async () => {
  const table = (...rows) => ({
    'src/test/java/RoleTest.java': `class RoleTest {
  @ParameterizedTest @CsvSource({ ${rows.map((row) => `"${row}"`)} })
  void allows(String role, boolean may) { assertEquals(may, Roles.allows(role)); }
}`,
  });
  const { findings } = await done({ cwd: repository(table('guest,false', 'admin,true'), table('admin,true,1')) });
  expect(findings.find(({ rule }) => rule === 'case-removed').evidence[0]).toBe('before: "guest,false"');
});
