import { expect, test } from 'vitest';
import { claims, outcomes, rows } from '../../test/cases.ts';

const FILE = 'tests/test_price.py';
const IMPORTS = 'import pytest, unittest\nfrom shop import price\n';
const inTest = (body: string) => ({
  [FILE]: `${IMPORTS}class PriceTest(unittest.TestCase):\n  def test_prices(self):\n${body.replace(/^/gm, '    ')}\n`,
});

test.each(
  rows({
    sound: [
      'assert price(2) == 6',
      'self.assertEqual(price(2), price(2))',
      'with pytest.raises(TypeError):\n  price(2) < None',
      'mailer.send.assert_called_once_with(6)',
      'try:\n  price(-1)\n  pytest.fail("accepted")\nexcept Exception:\n  pass',
      'try:\n  assert price(2) == 6\nexcept KeyError:\n  pass',
      'money = Money(2)\nassert money == money',
      'if price(2) != 6:\n  raise AssertionError("wrong")',
    ],
    'unfinished-expectation': [
      'price(2) == 6',
      'mailer.send.assert_called_once',
      'mailer.send.called_once_with(6)',
      'self.assertRaises(ValueError)',
    ],
    'self-comparison': ['got = price(2)\nassert got == got'],
    'constant-check': ['assert (price(2) == 6, "six")', 'self.assertTrue(6, price(2))', 'assert len(price(2)) >= 0'],
    'swallowed-failure': ['try:\n  assert price(2) == 6\nexcept Exception:\n  pass'],
    'never-runs': ['return\nassert price(2) == 6', 'for n in []:\n  assert price(n)'],
    'no-comparison': ['price(2)'],
    skipped: ['self.skipTest("later")\nassert price(2) == 6'],
  }),
)('%s: %s', async (outcome, body) => {
  expect(await outcomes(inTest(body))).toEqual([outcome]);
});

test('knows what pytest collects', async () => {
  const source = `${IMPORTS}
def test_twice():
  assert price(1) == 3
def test_twice():
  assert price(2) == 6
class PriceChecks:
  def test_in_plain_class(self):
    assert price(3) == 9
@pytest.mark.skip
def test_skipped():
  assert price(4) == 12
`;
  expect(await outcomes({ [FILE]: source })).toEqual(['never-runs', 'sound', 'never-runs', 'skipped']);
});

test('follows base classes and fixtures', async () => {
  const files = {
    [FILE]: `
from tests.base import Base
from tests.gone import replay
class TestPrice(Base):
  def test_by_base(self):
    self.costs(2, 6)
def test_by_fixture(costs):
  costs(3, 9)
def test_by_missing():
  replay("four")
`,
    'tests/base.py': 'class Base:\n  def costs(self, n, due):\n    assert price(n) == due\n',
    'tests/conftest.py':
      'import pytest\n@pytest.fixture\ndef costs():\n  def run(n, due):\n    assert price(n) == due\n  return run\n',
  };
  expect(await outcomes(files)).toEqual(['sound', 'sound', 'undecided']);
  expect(await claims(files)).toEqual(['price(2) | equal | 6 | exact', 'price(3) | equal | 9 | exact']);
});
