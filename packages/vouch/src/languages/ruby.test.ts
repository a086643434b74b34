import { expect, test } from 'vitest';
import { claims, judged, outcomes, rows } from '../../test/cases.ts';

const FILE = 'spec/price_spec.rb';
const inGroup = (body: string) => ({ [FILE]: `RSpec.describe Shop do\n${body}\nend\n` });
const inTest = (body: string) => inGroup(`it 'prices' do\n${body}\nend`);

test.each(
  rows({
    sound: [
      'expect(Shop.price(2)).to eq 6',
      'expect(Shop.price(2)).to be > 0',
      'is_expected.to be_open',
      'expect(token).to eq(token)\nexpect(Shop).to be_open',
      'expect { Shop.sell }.to change { Shop.stock }.by(-1)',
      'attempt = expect { Shop.price(-1) }\nattempt.to raise_error(Refused)',
      'expect(mailer).to receive(:deliver)',
      'mailer.expects(:deliver)',
      'mailer.stubs(:deliver).never',
      'Shop.price(2).should == 6',
      '_(Shop.price(2)).must_equal 6',
      'assert_raises(Refused) { Shop.price(-1) }',
      'assert { Shop.price(2) == 6 }',
      'begin\nassert_equal 6, Shop.price(2)\nrescue => e\nwarn e\nend',
      'paid = false\nShop.on_sale { paid = true }\nrefute paid',
      "log = ''\nShop.write_to(log)\nassert_equal '', log",
      'raise "wrong price" unless Shop.price(2) == 6',
    ],
    'unfinished-expectation': ['expect(Shop.price(2) == 6)', 'expect { Shop.price(-1) }', 'Shop.price(2) == 6'],
    'self-comparison': ['got = Shop.price(2)\nexpect(got).to eq(got)', 'got = Shop.price(2)\nassert_equal got, got'],
    'constant-check': ['assert 6, Shop.price(2)', 'expect(true).to be true', 'expect(1 + 1).to eq(2)'],
    'swallowed-failure': [
      'assert_equal 6, Shop.price(2)\nrescue Exception\nnil',
      'Shop.price(-1)\nraise "accepted"\nrescue\n# expected',
    ],
    'never-runs': ['next\nassert_equal 6, Shop.price(2)', '[].each { |n| expect(n).to eq 1 }'],
    'no-comparison': ['Shop.price(2)', 'allow(Mailer).to receive(:deliver)\nShop.sell'],
    undecided: ['replay Shop.price(2)'],
    skipped: ['skip "later"\nassert_equal 6, Shop.price(2)', 'pending\nassert_equal 6, Shop.price(2)'],
  }),
)('%s: %s', async (outcome, body) => {
  expect(await outcomes(inTest(body))).toEqual([outcome]);
});

test('gives every style of one check the same description', async () => {
  const styles = 'expect(f(2)).to eq(6)\nassert_equal 6, f(2), "why"\n_(f(2)).must_equal 6\nf(2).should == 6';
  expect(await claims(inTest(styles))).toEqual(Array(4).fill('f(2) | equal | 6 | exact'));
  expect(await claims(inTest('expect(f).to eq(<<~A)\n  six\nA'))).toEqual(['f() | equal | template("six\\n") | exact']);
});

test('reads groups, metadata, hooks and shared support', async () => {
  const body = `
    it 'is to come'
    it 'waits', skip: 'later' do expect(a).to eq 1 end
    it('is followed') { costs 2 }
    it { is_expected.to be_open }
    context 'with a mailer' do
      before { expect(Mailer).to receive(:deliver) }
      it('mails') { Shop.sell }
    end`;
  const support = 'module Prices\n  def costs(n)\n    expect(Shop.price(n)).to eq 6\n  end\nend\n';
  const tests = await judged({ ...inGroup(body), 'spec/support/prices.rb': support });
  expect(tests.map(({ name, verdict }) => [name, verdict])).toEqual([
    ['Shop > is to come', 'skipped'],
    ['Shop > waits', 'skipped'],
    ['Shop > is followed', 'sound'],
    ['Shop > is_expected.to be_open', 'sound'],
    ['Shop > with a mailer > mails', 'sound'],
  ]);
});

test('knows Minitest: a second method of one name replaces the first', async () => {
  const source = `
class PriceTest < Base
  def test_price; assert_equal 3, Shop.price(1); end
  def test_price; costs 2; end
  test('by Rails') { assert Shop.open? }
  should validate_presence_of(:name)
  def costs(n) = super
end`;
  const base = 'class Base < Minitest::Test\n  def costs(n)\n    assert_equal 6, Shop.price(n)\n  end\nend\n';
  expect(await outcomes({ 'test/price_test.rb': source, 'test/base.rb': base })).toEqual([
    'never-runs',
    'sound',
    'sound',
    'sound',
  ]);
});
