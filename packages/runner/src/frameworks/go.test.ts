import { needs } from '@tewip/test-kit';
import { beforeEach, expect, test, vi } from 'vitest';
import { reached, results, run } from '../../test/project.ts';

beforeEach((context) => needs(context, 'go'));

const MODULE = {
  'go.mod': 'module example.com/shop\n\ngo 1.20\n',
  'price/price.go':
    'package price\n\nfunc Fee(sum int) int {\n\tif sum > 9 {\n\t\treturn 0\n\t}\n\treturn 5\n}\n\nfunc Tax() int { return 1 }\n',
  'price/price_plan9.go': 'package price\n\nfunc local() int { return 1 }\n',
  'cart/cart_test.go': `package cart
import ("testing"; "example.com/shop/price")
func TestFee(t *testing.T) { t.Run("small", func(t *testing.T) { price.Fee(1) }) }
func TestWrong(t *testing.T) { t.Error("wrong") }
`,
};

test('reports tests with their files, and measures across packages', async () => {
  const result = await run(MODULE, { coverage: ['price/price.go', 'price/price_plan9.go'] });
  expect(results(result)).toEqual([
    'finished',
    'passed cart/cart_test.go: example.com/shop/cart > TestFee',
    'passed cart/cart_test.go: example.com/shop/cart > TestFee/small',
    'failed cart/cart_test.go: example.com/shop/cart > TestWrong',
  ]);
  expect(reached(result)).toEqual({
    'price/price.go': 'ran 4,7; not 5,10',
    'price/price_plan9.go': 'Go did not build it with these tests',
  });
});

test('runs chosen names, and a build error is a failure', async () => {
  const result = await run({ ...MODULE, 'tax/tax_test.go': 'package tax\nvar rate int = ""\n' }, { testName: 'Wrong' });
  expect(results(result).sort()).toEqual([
    'failed cart/cart_test.go: example.com/shop/cart > TestWrong',
    'failed! -: example.com/shop/tax > example.com/shop/tax',
    'finished',
  ]);
});

test('a module that cannot be fetched is no failing test', async () => {
  vi.stubEnv('GOPROXY', 'off');
  const sum = `h1:${'A'.repeat(43)}=`;
  const { outcome, problem, tests } = await run({
    'go.mod': 'module shop\n\ngo 1.21\n\nrequire example.invalid/tax v1.0.0\n',
    'go.sum': `example.invalid/tax v1.0.0 ${sum}\nexample.invalid/tax v1.0.0/go.mod ${sum}\n`,
    'price_test.go': 'package shop\n\nimport _ "example.invalid/tax"\n',
  });
  expect([outcome, tests]).toEqual(['cannot-start', []]);
  expect(problem).toMatch(/^Go cannot fetch .*GOPROXY=off\. Run `go mod download`/);
});
