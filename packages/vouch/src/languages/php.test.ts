import { expect, test } from 'vitest';
import { claims, judged, outcomes, rows } from '../../test/cases.ts';

const FILE = 'tests/Unit/PriceTest.php';
const inClass = (members: string, base = 'TestCase') => ({
  [FILE]: `<?php\nnamespace Tests\\Unit;\nuse PHPUnit\\Framework\\TestCase;\nuse Tests\\Base;\nclass PriceTest extends ${base} {\n${members}\n}`,
});
const inTest = (body: string) => inClass(`public function testPrices(): void {\n${body}\n}`);

test.each(
  rows({
    sound: [
      'self::assertSame(6, price(2));',
      '$this->expectException(Refused::class); price(-1);',
      '$mailer->expects($this->once())->method("send");',
      '$mailer->shouldReceive("send")->once();',
      '$mailer->send(6)->shouldBeCalled();',
      '$this->get("/")->assertOk();',
      'expect(price(2))->not->toBeNull();',
      'try { price(-1); $this->fail(); } catch (\\InvalidArgumentException $e) { $this->assertTrue(true); }',
      'try { price(-1); $this->fail(); } catch (Exception $e) {}',
      '$paid = false; onSale(function () use (&$paid) { $paid = true; }); $this->assertFalse($paid);',
      '$count = 0; str_replace("a", "b", name(), $count); $this->assertSame(0, $count);',
    ],
    'unfinished-expectation': ['expect(price(2) === 6);', 'price(2) === 6;'],
    'self-comparison': ['$got = price(2); $this->assertEquals($got, $got);'],
    'constant-check': ['price(2); $this->assertTrue(true);', 'expect(true)->toBeTrue();'],
    'swallowed-failure': [
      'try { price(-1); $this->fail(); } catch (\\Exception $e) { $this->assertTrue(true); }',
      'try { price(-1); $this->fail(); } catch (\\Exception $e) {}',
      'try { $this->assertSame(6, price(2)); } catch (\\Throwable $e) { echo $e; }',
    ],
    'never-runs': [
      'return; $this->assertSame(6, price(2));',
      '$all = []; foreach ($all as $n) { $this->assertTrue($n); }',
    ],
    'no-comparison': ['$this->expectNotToPerformAssertions(); price(2);', '$mailer->shouldReceive("send"); price(2);'],
    skipped: ['$this->markTestIncomplete(); $this->assertSame(6, price(2));'],
  }),
)('%s: %s', async (outcome, body) => {
  expect(await outcomes(inTest(body))).toEqual([outcome]);
});

test('gives every style of one check the same description', async () => {
  const styles =
    '$this->assertSame(6, f(2)); $got = f(2); static::assertEquals(6, $got, "why"); expect(f(2))->toBe(6);';
  expect(await claims(inTest(styles))).toEqual(Array(3).fill('f(2) | equal | 6 | exact'));
});

test('a constant check proves that it was reached only where risky tests fail', async () => {
  const files = inTest('onSale(function () { $this->assertTrue(true); });');
  expect(await outcomes(files)).toEqual(['constant-check']);
  expect(await outcomes({ ...files, 'phpunit.xml': '<phpunit failOnRisky="true"/>' })).toEqual(['sound']);
});

test('knows what PHPUnit collects, and follows base classes and traits', async () => {
  const members = `
    use Tills;
    /** @test */
    public function by_comment() { $this->costs(2); }
    #[Test] public function by_attribute() { $this->rings(); }
    private function testHidden() { $this->assertSame(6, price(2)); }
    public function testInherited() { $this->replay(); }`;
  const files = {
    ...inClass(members, 'Base'),
    'tests/Base.php':
      '<?php namespace Tests; class Base extends Contract { function costs($n) { $this->assertSame(6, price($n)); } }',
    'tests/Tills.php': '<?php trait Tills { function rings() { $this->assertTrue(rang()); } }',
  };
  expect(await outcomes(files)).toEqual(['sound', 'sound', 'never-runs', 'undecided']);
});

test('reads Pest', async () => {
  const source = `<?php
describe('shop', function () {
  it('sells', function ($n) { expect(price($n))->toBe(6); })->with([1, 2]);
  it('refuses', fn () => price(-1))->throws(Refused::class);
  it('waits', function () { expect(price(2))->toBe(6); })->skip();
});
test('opens')->get('/')->assertOk();`;
  expect((await judged({ [FILE]: source })).map(({ name, verdict, rows }) => [name, verdict, rows])).toEqual([
    ['shop > sells', 'sound', ['1', '2']],
    ['shop > refuses', 'sound', undefined],
    ['shop > waits', 'skipped', undefined],
    ['opens', 'sound', undefined],
  ]);
});
