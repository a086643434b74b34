import { expect, test } from 'vitest';
import { claims, judged, outcomes, rows } from '../../test/cases.ts';

const FILE = 'src/test/scala/shop/PriceSpec.scala';
const inSuite = (body: string, library = 'org.scalatest._', base = 'AnyFlatSpec') => ({
  [FILE]: `package shop\nimport ${library}\nclass PriceSpec extends ${base} {\n${body}\n}\n`,
});
const inTest = (body: string, library?: string) => inSuite(`"A shop" should "sell" in {\n${body}\n}`, library);

test.each(
  rows({
    sound: [
      'price(2) shouldBe 2 + 4',
      'price(2) shouldEqual\n  6',
      'price(2) should not be 0',
      'names should have size 2',
      'price(2) shouldBe a[Money]',
      'assert(price(2) === 6)',
      'assert { price(2) == 6 }',
      'assert(1 == price(2) && true == true)',
      'intercept[Refused] { price(-1) }',
      'an[Refused] should be thrownBy price(-1)',
      'the[Refused] thrownBy price(-1)',
      '"price(a)" shouldNot compile',
      'price(2) match { case 6 => ; case _ => fail() }',
      'for (n <- Seq(1, 2) if n > 0) price(n) should be > 0',
      'def holds(ok: => Boolean) = assert(ok)\nholds { price(2) == 6 }',
      'var sold = 0\nonSale { n => sold += n }\nsold shouldBe 0',
      'try { price(-1); fail() } catch { case _: Refused => () }',
    ],
    'unfinished-expectation': ['price(2) === 6', 'price(2) == 6'],
    'self-comparison': ['val got: Int = price(2)\ngot shouldEqual got', 'val got = price(2)\nassert(got == got)'],
    'constant-check': ['assert(true)', '1 + 1 shouldBe 2'],
    'swallowed-failure': [
      'try { price(-1); fail() } catch { case _: Exception => () }',
      'try { price(2) shouldBe 6 } catch { case NonFatal(e) => println(e) }',
      'Try { price(2) shouldBe 6 }',
    ],
    'never-runs': ['Seq.empty[Int].foreach { n => price(n) shouldBe 6 }'],
    'no-comparison': ['price(2)'],
    skipped: ['pending'],
  }),
)('%s: %s', async (outcome, body) => {
  expect(await outcomes(inTest(body))).toEqual([outcome]);
});

test('gives every style of one check the same description', async () => {
  const styles =
    'f(2) shouldBe 6\nf(2) should equal(6)\nassert(f(2) === 6)\nassertResult(6) { f(2) }\nassertEquals(f(2), 6)\nf(2) must_== 6';
  expect(await claims(inTest(styles))).toEqual(Array(6).fill('f(2) | equal | 6 | exact'));
});

test('specs2 takes a comparison for a check', async () => {
  expect(await outcomes(inTest('price(2) === 6', 'org.specs2.mutable._'))).toEqual(['sound']);
  expect(await outcomes(inTest('price(2) == 6', 'org.specs2.mutable._'))).toEqual(['sound']);
});

test('reads the styles of declaring tests', async () => {
  const body = `
  "A shop" when {
    "open" should {
      "sell" in new Till(1) with Stock {
        f() shouldBe 1
      }
      "refund" ignore { f() shouldBe 1 }
      "log" in Filter[Sale](1).intercept { f() }
    }
  }
  it should "close" in withShop { shop => shop.close() }
  test("munit".ignore) { assertEquals(f(), 1) }
  test("by trait") { costs(2) }
  "by its making" in new Refunds with Stock`;
  const files = {
    ...inSuite(body, undefined, 'AnyWordSpec with Checks'),
    'src/test/scala/shop/Support.scala':
      'trait Checks {\n  def costs(n: Int) = assert(f(n) == 6)\n  def withShop(run: Shop => Unit) = run(new Shop)\n  trait Refunds { f() shouldBe 1 }\n}\n',
  };
  expect((await judged(files)).map(({ name, verdict }) => [name, verdict])).toEqual([
    ['PriceSpec > A shop > open > sell', 'sound'],
    ['PriceSpec > A shop > open > refund', 'skipped'],
    ['PriceSpec > A shop > open > log', 'sound'],
    ['PriceSpec > close', 'no-comparison'],
    ['PriceSpec > munit', 'skipped'],
    ['PriceSpec > by trait', 'sound'],
    ['PriceSpec > by its making', 'sound'],
  ]);
});
