import { expect, test } from 'vitest';
import { claims, judged, outcomes, rows } from '../../test/cases.ts';

const FILE = 'shop/price_test.go';
const HEAD = 'package shop\nimport (\n"errors"\n"testing"\n"github.com/stretchr/testify/assert"\n)\n';
const inTest = (body: string) => ({ [FILE]: `${HEAD}func TestPrices(t *testing.T) {\n${body}\n}\n` });

test.each(
  rows({
    sound: [
      'if got := Price(2); got != 6 { t.Errorf("got %d", got) }',
      'assert.Equal(t, Price(2), Price(2))',
      'defer func() { _ = recover() }()\nPrice(-1)\nt.Error("accepted")',
      'if testing.Short() { t.Skip() }\nassert.Equal(t, 6, Price(2))',
      'for _, n := range []int{2} { t.Run(name(n), func(t *testing.T) { assert.Equal(t, 6, Price(n)) }) }',
    ],
    'unfinished-expectation': ['errors.Is(Load(), ErrMissing)'],
    'self-comparison': ['got := Price(2)\nassert.Equal(t, got, got)', 'got := Price(2)\nif got != got { t.Fail() }'],
    'constant-check': ['Price(2)\nassert.True(t, true)'],
    'never-runs': [
      'return\nassert.Equal(t, 6, Price(2))',
      '_ = func() { t.Fail() }',
      'rows := []int{}\nfor _, n := range rows { assert.Equal(t, 6, Price(n)) }',
    ],
    'no-comparison': ['t.Log(Price(2))'],
    undecided: ['golden.Compare(t, Price(2))'],
    skipped: ['t.Skip("later")\nassert.Equal(t, 6, Price(2))'],
  }),
)('%s: %s', async (outcome, body) => {
  expect(await outcomes(inTest(body))).toEqual([outcome]);
});

test('follows a helper in another file of the package', async () => {
  const helper = `${HEAD}func costs(t *testing.T, n, due int) { if Price(n) != due { t.Fatal(n) } }\n`;
  expect(await claims({ ...inTest('costs(t, 2, 6)'), 'shop/helper_test.go': helper })).toEqual([
    'Price(2) | equal | 6 | exact',
  ]);
});

test('lists named subtests, examples and misnamed tests', async () => {
  const source = `${HEAD}
func TestAll(t *testing.T) {
  t.Run("real", func(t *testing.T) { assert.Equal(t, 6, Price(2)) })
  t.Run("hollow", func(t *testing.T) { assert.True(t, true) })
}
func ExamplePrice() {
  fmt.Println(Price(2))
  // Output: 6
}
func Testlower(t *testing.T) { if Price(2) != 6 { t.Fail() } }
`;
  expect((await judged({ [FILE]: source })).map((each) => [each.name, each.reason ?? each.verdict])).toEqual([
    ['TestAll', 'sound'],
    ['TestAll > real', 'sound'],
    ['TestAll > hollow', 'constant-check'],
    ['ExamplePrice', 'sound'],
    ['Testlower', 'never-runs'],
  ]);
});
