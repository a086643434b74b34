import { memoryTree } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { testReader } from './read-tests.ts';

/** Each test's title, and what holds it back. */
async function testsIn(file: string, text: string): Promise<string[]> {
  const tests = await testReader(memoryTree({ [file]: text }))(file);
  return tests.map(({ title, holds }) => [title, ...holds.map(({ by }) => by)].join(' '));
}

test.each([
  ['pytest.mark.skipif(True, reason="later")', 'test_sum skipped'],
  ['unittest.skipUnless(0, "later")', 'test_sum skipped'],
  ['unittest.skipIf(False, "later")', 'test_sum'],
  ['skip_if_fewer_gpus_than(2)', 'test_sum conditional-skip'],
  ['skip_unless_device(0)', 'test_sum conditional-skip'],
])('@%s gives "%s"', async (mark, expected) => {
  expect(await testsIn('test_sum.py', `@${mark}\ndef test_sum():\n    assert total() == 3\n`)).toEqual([expected]);
});

test('RSpec’s `skip` declares an example in a group, and not in a helper', async () => {
  const spec = `RSpec.describe Cart do
    def need_database
      skip 'no database' unless DB
    end
    let(:printer) { pending 'no printer' }
    around { |example| CI ? skip('too slow') : example.run }
    pending 'rounds'
    %w[a b].each { |letter| skip 'spells' }
    it('sums') { expect(total).to eq(3) }
  end`;
  expect(await testsIn('cart_spec.rb', spec)).toEqual(['rounds skipped', 'spells skipped', 'sums']);
});

test('a forgotten test of Go is found beside a very long line', { timeout: 10_000 }, async () => {
  const text = `package cart
var sample = "${'totals '.repeat(60_000)}"
func totals(t *testing.T) { t.Fatal("named above") }
// sums is not run.
func sums(t *testing.T) { if total() != 3 { t.Fatal("wrong") } }
`;
  expect(await testsIn('cart_test.go', text)).toEqual(['sums not-collected']);
});
