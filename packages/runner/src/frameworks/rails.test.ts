import { needs } from '@tewip/test-kit';
import { beforeEach, expect, test } from 'vitest';
import { named, rerun, results, run } from '../../test/project.ts';

beforeEach((context) => needs(context, 'rails'));

const PROJECT = {
  Gemfile: 'gem "railties"',
  'bin/rails': `APP_PATH = File.expand_path("../config/application", __dir__)
require "pathname"
require "rails/commands"
`,
  'config/application.rb': 'require "rails"\nclass Shop < Rails::Application; end\n',
  'test/test_helper.rb': `require "active_support"
require "active_support/test_case"
module Priced
  def test_has_a_price = assert(true)
end
`,
  'test/models/cart_test.rb': `require "test_helper"
class CartTest < ActiveSupport::TestCase
  include Priced
  test("adds up") { assert_equal 3, 1 + 1 }
  test("adds up twice") { assert true }
  test("ships") { skip "not yet" }
  test("pays") { raise IOError, "down" }
end
`,
  'test/models/tax_test.rb': `require "test_helper"
module Billing
  class TaxTest < ActiveSupport::TestCase
    parallelize workers: 2
    test("adds up") { assert true }
  end
end
`,
  'test/system/checkout_test.rb': 'raise "needs a browser"',
};

test('reports the tests of Minitest from parallel workers, and leaves out system tests as Rails does', async () => {
  const result = await run(PROJECT);
  expect(result.command).toBe('bin/rails test');
  expect(result.suite.testFiles).toEqual(['test/models/cart_test.rb', 'test/models/tax_test.rb']);
  expect(results(result).sort()).toEqual([
    'failed test/models/cart_test.rb: CartTest > test_adds_up',
    'failed test/models/cart_test.rb: CartTest > test_pays',
    'finished',
    'passed test/models/cart_test.rb: CartTest > test_adds_up_twice',
    'passed test/models/cart_test.rb: CartTest > test_has_a_price',
    'passed test/models/tax_test.rb: Billing::TaxTest > test_adds_up',
    'skipped test/models/cart_test.rb: CartTest > test_ships',
  ]);
  expect(named(result, 'test_pays')).toMatchObject({ line: 7, failures: [{ type: 'IOError', message: 'down' }] });
});

test('runs chosen tests, files and names', async () => {
  const fromJUnit = { suite: ['CartTest'], name: 'test_adds_up' };
  expect(await rerun(PROJECT, [fromJUnit])).toEqual({ chosen: ['failed'], others: [] });
  expect(results(await run(PROJECT, { files: ['test/models/cart_test.rb'], testName: 'up twice' }))).toEqual([
    'finished',
    'passed test/models/cart_test.rb: CartTest > test_adds_up_twice',
  ]);
});

test('a file that does not load is a failure, and a gem that is missing is none', async () => {
  const broken = await run({ ...PROJECT, 'test/models/tax_test.rb': 'class TaxTest < Missing; end' });
  expect(broken.tests[0]).toMatchObject({ outsideTest: true, status: 'failed' });
  expect(broken.tests[0]?.failures[0]?.message).toContain('uninitialized constant Missing');
  const bare = await run({ ...PROJECT, Gemfile: 'gem "not_there"', 'bin/rails': 'require "bundler/setup"' });
  expect([bare.outcome, bare.problem]).toEqual(['cannot-start', expect.stringContaining('Run `bundle install`')]);
});
