import { expect, test } from 'vitest';
import { claims, judged, outcomes, rows } from '../../test/cases.ts';

const FILE = 'src/test/kotlin/shop/PriceTest.kt';
const inTest = (body: string) => ({
  [FILE]: `package shop\nimport kotlin.test.*\nclass PriceTest {\n  @Test\n  fun \`prices two\`() = runTest {\n${body}\n  }\n}\n`,
});

test.each(
  rows({
    sound: [
      'assertEquals(6, price(2))',
      'assertTrue { price(2) == 6 }',
      'assertFailsWith<Refused> { price(-1) }',
      'assertThat(price(2) == 6).isTrue',
      'price(2) shouldBe 6',
      'fun Int.costs() = assertEquals(6, this)\nprice(2).costs()',
      'assertIs<Money>(price(2))',
      'onSale(object : Listener { override fun sold() { assertTrue(paid()) } })',
      'runCatching { assertEquals(6, price(2)) }.onFailure { throw it }',
      'names().shouldNotBeEmpty()',
      'shouldThrow<Refused> { price(-1) }',
      'verify(exactly = 1) { mailer.send(6) }',
      'runCatching { assertEquals(6, price(2)) }.getOrThrow()',
      'val outcome = runCatching { price(-1) }\nassertTrue(outcome.isFailure)',
      'try {\nprice(-1)\nfail("accepted")\n} catch (e: Exception) {\n}',
      'var paid = false\nonSale { paid = true }\nassertTrue(paid)',
      'val in1 = open()\nin1.close()\nassertEquals($$"$a", in1.name)',
      'when (price(2)) {\n6 -> Unit\nelse -> fail()\n}',
      'check(price(2) == 6)',
    ],
    'unfinished-expectation': ['assertThat(price(2))', 'price(2) == 6\nprintln()'],
    'self-comparison': ['val got: Int = price(2)\nassertEquals(got, got)', 'val got = price(2)\ngot shouldBe got'],
    'constant-check': ['assertTrue(true)', 'true shouldBe true'],
    'swallowed-failure': [
      'runCatching { assertEquals(6, price(2)) }',
      'runCatching { assertEquals(6, price(2)) }.onFailure { println(it) }',
      'try {\nassertEquals(6, price(2))\n} catch (e: Throwable) {\nprintln(e)\n}',
    ],
    'never-runs': ['return@runTest\nassertEquals(6, price(2))', 'emptyList<Int>().forEach { assertTrue(it > 0) }'],
    'no-comparison': [
      'price(2)',
      'Box<Int>(price(2))',
      'val cheap = if (open()) price(2) < 9 else false',
      'check("named") { sell() }',
    ],
  }),
)('%s: %s', async (outcome, body) => {
  expect(await outcomes(inTest(body))).toEqual([outcome]);
});

test('gives every style of one check the same description', async () => {
  const styles = 'assertEquals(6, f(2))\nf(2) shouldBe 6\nassertThat(f(2)).isEqualTo(6)\nassertTrue { f(2) == 6 }';
  expect(await claims(inTest(styles))).toEqual(Array(4).fill('f(2) | equal | 6 | exact'));
});

test('reads the styles of Kotest', async () => {
  const source = `
class A : StringSpec({
  "plain" { f() shouldBe 1 }
  "!banged" { f() shouldBe 1 }
  "off".config(enabled = false) { f() shouldBe 1 }
})
class B : DescribeSpec() {
  init {
    describe("shop") {
      it("opens") { f() }
      xit("closes") { f() shouldBe 1 }
    }
  }
}
class C : FreeSpec({
  "shop" - {
    "sells" { f() shouldBe 1 }
  }
})`;
  expect((await judged({ [FILE]: source })).map(({ name, verdict }) => [name, verdict])).toEqual([
    ['A > plain', 'sound'],
    ['A > !banged', 'skipped'],
    ['A > off', 'skipped'],
    ['B > shop > opens', 'no-comparison'],
    ['B > shop > closes', 'skipped'],
    ['C > sells', 'sound'],
  ]);
});

test('follows extensions and top-level functions of other files', async () => {
  const files = {
    ...inTest('price(2).costs(6)\nsells(3)'),
    'src/test/kotlin/shop/Checks.kt':
      'package shop\nfun Int.costs(due: Int) = assertEquals(due, this)\nfun sells(n: Int) {\n  assertTrue(f(n))\n}\n',
  };
  expect(await claims(files)).toEqual(['this | equal | 6 | exact', 'f(3) | truthy |  | existence']);
});
