import { expect, test } from 'vitest';
import { claims, judged, outcomes, rows } from '../../test/cases.ts';

const FILE = 'test/Shop.Tests/PriceTests.cs';
const inClass = (members: string, framework = 'Xunit', bases = '') => ({
  [FILE]: `using ${framework};\nnamespace Shop.Tests;\npublic class PriceTests ${bases} {\n${members}\n}`,
});
const inTest = (body: string) => inClass(`[Fact] public async Task Prices() {\n${body}\n}`);

test.each(
  rows({
    sound: [
      'Assert.Equal(6, Shop.Price(2));',
      'await Assert.ThrowsAsync<Refused>(() => Shop.LoadAsync());',
      'Shop.Price(2).Should().Be(6);',
      'await act.Should().ThrowAsync<Refused>();',
      'Shop.Price(2).ShouldBe(6);',
      '#if A\nif (a) {\n#else\nif (b) {\n#endif\nAssert.True(Shop.IsOpen()); }',
      'Should.Throw<Refused>(() => Shop.Price(-1));',
      'mailer.Verify(m => m.Send(6), Times.Once);',
      'await mailer.Received(1).Send(6);',
      'mailer.DidNotReceive().Name = "a";',
      'A.CallTo(() => mailer.Send(6)).MustHaveHappened();',
      'var due = 0; Shop.TryPrice(2, out due); Assert.Equal(0, due);',
      'var paid = false; shop.Sold += (_, _) => paid = true; Assert.False(paid);',
      'Money due = 6; Assert.Equal(6, due);',
      'try { Assert.Equal(6, Shop.Price(2)); } catch (Exception e) when (e is Refused) { }',
      '#if DEBUG\nreturn;\n#endif\nAssert.Equal(6, Shop.Price(2));',
    ],
    'unfinished-expectation': [
      'Shop.Price(2).Should();',
      'act.Should().ThrowAsync<Refused>();',
      'Assert.ThrowsAsync<Refused>(() => Shop.LoadAsync());',
      'mailer.Received(2);',
    ],
    'self-comparison': [
      'var got = Shop.Price(2); Assert.Equal(got, got);',
      'int got = Shop.Price(2); got.Should().Be(got);',
    ],
    'constant-check': ['Assert.True(true);', 'var paid = false; Shop.Price(2); paid.ShouldBeFalse();'],
    'swallowed-failure': ['try { Assert.Equal(6, Shop.Price(2)); } catch (Exception e) { Console.WriteLine(e); }'],
    'never-runs': [
      'return; Assert.Equal(6, Shop.Price(2));',
      'var all = new List<int>(); foreach (var n in all) Assert.True(n > 0);',
    ],
    'no-comparison': ['await Shop.LoadAsync();'],
    skipped: ['Assert.Skip("later"); Assert.Equal(6, Shop.Price(2));'],
  }),
)('%s: %s', async (outcome, body) => {
  expect(await outcomes(inTest(body))).toEqual([outcome]);
});

test('gives every style of one check the same description', async () => {
  const styles =
    'Assert.Equal<int>(6, F(2)); Assert.AreEqual(6, F(2), "why"); Assert.That(F(2), Is.EqualTo(6)); F(2).Should().Be(6, "why"); F(2).ShouldBe(6);';
  expect(await claims(inTest(styles))).toEqual(Array(5).fill('F(2) | equal | 6 | exact'));
});

test('knows NUnit: a noted failure cannot be caught, and a result is compared', async () => {
  const members = `
    [Test] public void A() { try { Assert.That(Shop.Price(2), Is.EqualTo(6)); } catch { } }
    [Test] public void B() { Assert.ThrowsAsync<Refused>(() => Shop.LoadAsync()); }
    [TestCase(2, ExpectedResult = 6)] public int C(int n) => Shop.Price(n);
    [Test, Ignore("later")] public void D() { Assert.That(Shop.IsOpen()); }`;
  expect(await outcomes(inClass(members, 'NUnit.Framework'))).toEqual(['sound', 'sound', 'sound', 'skipped']);
});

test('knows what is collected, and keeps the rows of a theory', async () => {
  const members = `
    [Theory] [InlineData(1, 3)] [InlineData(2, 6)] public void Rows(int n, int due) => Assert.Equal(due, Shop.Price(n));
    [Fact(Skip = "later")] public void Off() { Assert.True(Shop.IsOpen()); }
    public void Price_WhenEmpty_ReturnsZero() { Assert.Equal(0, Shop.Price(0)); }`;
  expect(await outcomes(inClass(members))).toEqual(['sound', 'skipped', 'never-runs']);
  expect((await judged(inClass(members)))[0]?.rows).toEqual(['[1, 3]', '[2, 6]']);
  expect(await outcomes(inClass('[TestMethod] public void A() { Assert.IsTrue(Shop.IsOpen()); }', 'MSTest'))).toEqual([
    'never-runs',
  ]);
});

test('follows base classes and extensions', async () => {
  const members =
    '[Fact] public void A() => Costs(2); [Fact] public void B() { Shop.Till().Rings(); } [Fact] public void C() { Replay(); }';
  const files = {
    ...inClass(members, 'Xunit', ': Base'),
    'test/Common/Support.cs': `
      public class Base : Contract { protected void Costs(int n) { Assert.Equal(6, Shop.Price(n)); } }
      public static class Tills { public static void Rings(this Till till) { Assert.True(till.Rang); } }`,
  };
  expect(await outcomes(files)).toEqual(['sound', 'sound', 'undecided']);
});
