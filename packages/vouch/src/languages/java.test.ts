import { expect, test } from 'vitest';
import { claims, judged, outcomes, rows } from '../../test/cases.ts';

const FILE = 'src/test/java/shop/PriceTest.java';
const JUPITER = 'import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.Test;';
const JUNIT_4 = 'import static org.junit.Assert.*; import org.junit.Test;';
const inClass = (members: string, imports = JUPITER, bases = '') => ({
  [FILE]: `package shop; ${imports} import static org.mockito.Mockito.verify;\nclass PriceTest ${bases} {\n${members}\n}`,
});
const inTest = (body: string, imports?: string) => inClass(`@Test void prices() {\n${body}\n}`, imports);

test.each(
  rows({
    sound: [
      'assertEquals(6, Shop.price(2));',
      'assertEquals(Shop.price(2), Shop.price(2));',
      'try { Shop.price(-1); fail(); } catch (Exception e) {}',
      'try { assertEquals(6, Shop.price(2)); } catch (AssertionError e) { throw e; }',
      'assertThrows(Refused.class, () -> Shop.price(-1));',
      'assertThatThrownBy(() -> Shop.price(-1));',
      'assertThat(Shop.price(2), is(6));',
      'var that = assertThat(Shop.price(2)); that.isEqualTo(6);',
      'assertAll(() -> assertEquals(6, Shop.price(2)));',
      'verify(mailer).send(6);',
      'then(mailer).should().send(6);',
      'mvc.perform(get("/")).andExpect(status().isOk());',
      'given().get("/").then().statusCode(200);',
      'EqualsVerifier.forClass(Money.class).verify();',
      'assert Shop.price(2) == 6;',
      'Money money = Shop.money(); assertEquals(money, money);',
      'SoftAssertions softly = new SoftAssertions(); softly.assertThat(Shop.price(2)).isEqualTo(6); softly.assertAll();',
      'boolean paid = false; for (int n : Shop.all()) paid |= n > 0; assertTrue(paid);',
      'List<Integer> all = new ArrayList<>(); Shop.fill(all); for (int n : all) assertTrue(n > 0);',
      'switch (Shop.price(2)) { case 6: break; default: fail(); }',
      'Shop.onSale(new Listener() { public void sold(int n) { assertEquals(2, n); } });',
    ],
    'unfinished-expectation': [
      'assertThat(Shop.price(2) == 6);',
      'assertThat(Shop.price(2)).as("price");',
      'assertThatExceptionOfType(Refused.class);',
      'verify(mailer);',
      'SoftAssertions softly = new SoftAssertions(); softly.assertThat(Shop.price(2)).isEqualTo(6);',
    ],
    'self-comparison': [
      'int got = Shop.price(2); assertEquals(got, got);',
      'String got = Shop.name(); assertThat(got).isEqualTo(got);',
      'Money money = Shop.money(); assertSame(money, money);',
    ],
    'constant-check': ['assertTrue(true);', 'assertEquals(2, 1 + 1);', 'assertNotNull("no price", Shop.name());'],
    'swallowed-failure': [
      'try { Shop.price(-1); fail(); } catch (Throwable t) {}',
      'try { assertEquals(6, Shop.price(2)); } catch (Refused | AssertionError e) { e.printStackTrace(); }',
    ],
    'never-runs': [
      'if (true) return; assertEquals(6, Shop.price(2));',
      'for (int n : List.<Integer>of()) assertTrue(n > 0);',
    ],
    'no-comparison': ['Shop.price(2);', 'try { Shop.price(2); } catch (Refused e) { throw new RuntimeException(e); }'],
    undecided: ['GoldenTestFiles.compareWith(Shop.price(2));'],
    skipped: ['assumeTrue(false); assertEquals(6, Shop.price(2));'],
  }),
)('%s: %s', async (outcome, body) => {
  expect(await outcomes(inTest(body))).toEqual([outcome]);
});

test('JUnit 4 takes its message first', async () => {
  const body =
    'assertTrue("open", Shop.isOpen()); assertEquals("a", "a", Shop.name()); assertEquals(1.5, Shop.rate(), 0.1); assertNotNull("set", Shop.name());';
  expect(await claims(inTest(body, JUNIT_4))).toEqual([
    'Shop.isOpen() | truthy |  | existence',
    'Shop.name() | equal | "a" | exact',
    'Shop.rate() | equal | 1.5 | exact',
    'Shop.name() | not equal | null | existence',
  ]);
});

test('gives every style of one check the same description', async () => {
  const styles =
    'assertEquals(6, f(2), "why"); assertThat(f(2)).isEqualTo(6); assertThat(f(2), is(equalTo(6))); assertTrue(f(2) == 6);';
  expect(await claims(inTest(styles))).toEqual(Array(4).fill('f(2) | equal | 6 | exact'));
});

test('knows what JUnit runs', async () => {
  const check = '{ assertEquals(6, Shop.price(2)); }';
  const members = `
    @Test private void hidden() ${check}
    @Test @Disabled void off() ${check}
    @Test(expected = Refused.class) void refuses() { Shop.price(-1); }
    public void shouldHaveBeenMarked() ${check}
    void shouldHelp() ${check}
    @ParameterizedTest @ValueSource(ints = {1, 2}) void rows(int n) { shouldHelp(); }
    class NotMarked { @Test void inner() ${check} }
    @Nested class Marked { @Test void inner() ${check} }`;
  const tests = await judged(inClass(members));
  expect(tests.map((each) => [each.name, each.reason ?? each.verdict])).toEqual([
    ['PriceTest > hidden', 'never-runs'],
    ['PriceTest > off', 'skipped'],
    ['PriceTest > refuses', 'sound'],
    ['PriceTest > shouldHaveBeenMarked', 'never-runs'],
    ['PriceTest > rows', 'sound'],
    ['PriceTest > NotMarked > inner', 'never-runs'],
    ['PriceTest > Marked > inner', 'sound'],
  ]);
  expect(tests[4]?.rows).toEqual(['1', '2']);
  expect(await outcomes(inClass(`public void testPrice() ${check}`, '', 'extends TestCase'))).toEqual(['sound']);
});

test('follows overloads, base classes, fields and static imports', async () => {
  const members = `
    private Till till;
    @Test void a() { costs(2); }
    @Test void b() { till.rings(2); }
    @Test void c() { sells(2); }
    @Test void d() { open(); }`;
  const files = {
    ...inClass(members, `${JUPITER} import static shop.util.Sales.sells;`, 'extends Base'),
    'src/test/java/shop/Base.java':
      'class Base { void costs(int n) { costs(n, 6); } void costs(int n, int due) { assertEquals(due, f(n)); } void open() {} }',
    'src/test/java/shop/Till.java': 'class Till { void rings(int n) { assertTrue(g(n)); } }',
    'src/test/java/shop/util/Sales.java': 'class Sales { static void sells(int n) { assertNull(h(n)); } }',
  };
  expect(await outcomes(files)).toEqual(['sound', 'sound', 'sound', 'no-comparison']);
  expect(await claims(files)).toEqual([
    'f(2) | equal | 6 | exact',
    'g(2) | truthy |  | existence',
    'h(2) | equal | null | exact',
  ]);
});

test('cannot tell what an unread base class does', async () => {
  const members = '@Test void a() { replay(2); assertTrue(true); } @Test void b() { Shop.price(2); }';
  expect(await outcomes(inClass(members, JUPITER, 'extends Contract'))).toEqual(['undecided', 'no-comparison']);
});

test('survives classes that extend each other', async () => {
  const source = 'class A extends B { @Test void a() { go(); } } class B extends A {}';
  expect(await outcomes({ [FILE]: source })).toEqual(['no-comparison']);
});
