import { needs } from '@tewip/test-kit';
import { beforeEach, expect, test } from 'vitest';
import { named, rerun, results, run } from '../../test/project.ts';

beforeEach((context) => needs(context, 'rspec'));

const PROJECT = {
  Gemfile: "gem 'rspec'",
  '.rspec': '--format documentation\r\n--require shared\r\n',
  'spec/shared.rb': "RSpec.shared_examples('a list') { it('is empty') { expect([]).to be_empty } }",
  'spec/cart_spec.rb': `RSpec.describe Array do
    describe '#sum' do
      [1, 10].each { |n| it("holds #{n}") { expect(n).to eq 1 } }
      it { expect(2).to eq 2 }
      xit('later') {}
    end
    it_behaves_like 'a list'
  end`,
  'spec/tax_spec.rb': "RSpec.describe('tax') { it('rounds') {} }",
};

test('reports examples through Bundler, and runs generated, unnamed and shared ones again', async () => {
  const result = await run(PROJECT, { writes: true });
  expect(result.command).toBe('bundle exec rspec');
  expect(results(result)).toEqual([
    'finished',
    'passed spec/cart_spec.rb: Array#sum > holds 1',
    'failed spec/cart_spec.rb: Array#sum > holds 10',
    'passed spec/cart_spec.rb: Array#sum > is expected to eq 2',
    'skipped spec/cart_spec.rb: Array#sum > later',
    'passed spec/shared.rb: Array behaves like a list > is empty',
    'passed spec/tax_spec.rb: tax > rounds',
  ]);
  const fromJUnit = { suite: ['rspec', 'spec.cart_spec'], name: 'Array#sum holds 1', file: './spec/cart_spec.rb' };
  const chosen = [fromJUnit, named(result, 'is expected to eq 2'), named(result, 'is empty')];
  expect(await rerun(PROJECT, chosen)).toEqual({ chosen: ['passed', 'passed', 'passed'], others: [] });
});

test('runs chosen files and names', async () => {
  expect(results(await run(PROJECT, { writes: true, files: ['spec/cart_spec.rb'], testName: 'holds 10' }))).toEqual([
    'finished',
    'failed spec/cart_spec.rb: Array#sum > holds 10',
  ]);
});

test.for([
  ['a file that does not load', 'missing', ['finished', 'failed! spec/a_spec.rb: spec/a_spec.rb']],
  ['exit', "describe('a') { it('b') {}; it('c') { exit 0 } }", ['no-report', 'passed spec/a_spec.rb: a > b']],
  ['a crash', "describe('a') { it('b') {}; it('c') { exit! 0 } }", ['no-report', 'passed spec/a_spec.rb: a > b']],
] as const)('%s', async ([, spec, expected]) => {
  expect(results(await run({ 'spec/a_spec.rb': spec }))).toEqual(expected);
});

test('a gem that is not installed', async () => {
  expect(await run({ ...PROJECT, Gemfile: "gem 'shop-db'" })).toMatchObject({
    outcome: 'cannot-start',
    problem: expect.stringContaining('bundle install'),
  });
});
