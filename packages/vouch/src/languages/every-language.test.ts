import { memoryTree } from '@tewip/test-kit';
import { describe, expect, test } from 'vitest';
import { judged } from '../../test/cases.ts';
import { judgeTests } from '../judge.ts';

/** A hollow test with `NOTE` on the line above it, then a sound one. */
const SAMPLES = {
  'a.test.js':
    "// NOTE\ntest('a', () => {\n  expect(1).toBe(1);\n});\ntest('b', () => {\n  expect(f('é')).toBe(`x\ny`);\n});\n",
  'test_a.py': '# NOTE\ndef test_a():\n    assert True\n\ndef test_b():\n    assert f("é") == 1\n',
  'a_test.go':
    'package a\n// NOTE\nfunc TestA(t *testing.T) {\n\tif 1 != 1 { t.Fail() }\n}\nfunc TestB(t *testing.T) {\n\tif f("é") != 1 { t.Fail() }\n}\n',
  'ShopTest.java':
    'class ShopTest {\n  // NOTE\n  @Test\n  void a() {\n    assertTrue(true);\n  }\n  @Test void b() { assertEquals("""\n x\n y""", f("é")); }\n}\n',
  'ShopTest.kt':
    'class ShopTest {\n  // NOTE\n  @Test\n  fun a() {\n    assertTrue(true)\n  }\n  @Test\n  fun b() {\n    assertIs<A>(f("é"))\n  }\n}\n',
  'ShopSpec.scala':
    'class ShopSpec extends AnyFunSuite {\n  // NOTE\n  test("a") {\n    assert(true)\n  }\n  test("b") {\n    f("é") shouldEqual\n      1\n  }\n}\n',
  'ShopTests.cs':
    'class ShopTests {\n  // NOTE\n  [Fact]\n  void A() {\n    Assert.True(true);\n  }\n#if DEBUG\n  [Fact] void B() { Assert.Equal(1, F("é")); }\n#endif\n}\n',
  'shop_spec.rb':
    "describe Shop do\n  # NOTE\n  it 'a' do\n    assert true\n  end\n  it 'b' do\n    expect(f('é')).to eq(<<~A)\n      x\n    A\n  end\nend\n",
  'ShopTest.php':
    '<?php\nclass ShopTest extends TestCase {\n  /**\n   * NOTE\n   * @test\n   */\n  function a() {\n    $this->assertTrue(true);\n  }\n  function testB() { $this->assertSame(1, f("é")); }\n}\n',
  'tests/shop.rs':
    '// NOTE\n#[test]\nfn a() {\n    assert!(true);\n}\n#[test]\nfn b() {\n    assert_eq!(f("é"), 1);\n}\n',
};

describe.each(Object.entries(SAMPLES))('%s', (file, source) => {
  test('a comment sets aside the test below it, and no other', async () => {
    const tests = await judged({ [file]: source.replace('NOTE', 'tewip-ignore: only starts the runner') });
    expect(tests.map(({ verdict, setAside }) => [verdict, setAside?.reason])).toEqual([
      ['cannot-fail', 'only starts the runner'],
      ['sound', undefined],
    ]);
  });

  test('Windows line ends change nothing', async () => {
    expect(await judged({ [file]: source.replaceAll('\n', '\r\n') })).toEqual(await judged({ [file]: source }));
  });

  test.each([
    ['broken', source.replace(/\bf\(|\bF\(/, 'f((')],
    ['too deeply nested', source.replace(/["']é["']/, `${'('.repeat(20_000)}1${')'.repeat(20_000)}`)],
  ])('a %s file is named as unread', async (_, text) => {
    const { tests, unread } = await judgeTests(memoryTree({ [file]: text }), [file]);
    expect([tests, unread.map((each) => each.file)]).toEqual([[], [file]]);
  });
});
