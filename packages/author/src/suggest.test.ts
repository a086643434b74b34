import { folder, memoryTree } from '@tewip/test-kit';
import { describe, expect, test } from 'vitest';
import { suggest } from './suggest.ts';
import { testPathFinder } from './test-path.ts';

const suggestions = async (files, target?) => (await suggest({ cwd: folder(files), target })).data.suggestions;
const symbols = async (files) => [...new Set((await suggestions(files)).map(({ symbol }) => symbol))];
const cases = async (files) =>
  Object.fromEntries((await suggestions(files)).map((each) => [each.scenario, each.cases]));

describe('cases come from the code', () => {
  test('in TypeScript', async () => {
    const source = `const MOST = 0.5;
      export function discount(total: number, items: Item[], rate = 0.2) {
        if (total < 0) throw new RangeError('negative');
        for (const item of items) if (MOST < rate) item.flag();
        if (total >= 100) return total * rate;
        return 0;
      }`;
    expect(await cases({ 'src/price.ts': source })).toEqual({
      normal: ['when total >= 100: returns total * rate', 'otherwise: returns 0', 'without rate, which is then 0.2'],
      boundary: [
        'total = -1 and 0 (total < 0)',
        'items empty, and with one item',
        'rate = 0.5 and 0.6 (MOST < rate)',
        'total = 99 and 100 (total >= 100)',
      ],
      invalid: ["when total < 0: throws RangeError('negative')"],
    });
  });

  test('in Python', async () => {
    const source =
      'def grade(n):\n    if not 0 <= n <= 100:\n        raise ValueError(n)\n    elif n > 49:\n        return "pass"\n';
    expect(await cases({ 'school.py': source })).toEqual({
      normal: ['when not (not 0 <= n <= 100) and n > 49: returns "pass"'],
      boundary: ['n = -1 and 0 (0 <= n)', 'n = 100 and 101 (n <= 100)', 'n = 49 and 50 (n > 49)'],
      invalid: ['when not 0 <= n <= 100: raises ValueError(n)'],
    });
  });

  test('in Go', async () => {
    const source =
      'package a\n\nfunc First(xs []int) (int, error) {\n\tif len(xs) == 0 {\n\t\treturn 0, ErrEmpty\n\t}\n\treturn xs[0], nil\n}\n';
    expect(await cases({ 'a.go': source })).toEqual({
      normal: ['otherwise: returns xs[0], nil'],
      boundary: ['len(xs) = 0 and 1 (len(xs) == 0)'],
      invalid: ['when len(xs) == 0: returns ErrEmpty'],
    });
  });
});

describe('a symbol is reached', () => {
  test('through its callers and a barrel, but not by an import alone', async () => {
    expect(
      await symbols({
        'src/index.js': "export { total as gross, unused } from './price.js';",
        'src/price.js':
          "import { fee } from './fee.js';\nexport const total = (n) => n + fee();\nexport function unused() {}\nfunction own() {}",
        'src/fee.js': 'export function fee() { return 5; }',
        'test/a.test.js': "import { gross, unused } from '../src/index.js';\ntest('a', () => gross(1));",
      }),
    ).toEqual(['unused']);
  });

  test('in the module that the test names, and not in its namesake', async () => {
    const found = await suggestions({
      'src/csv.js': 'exports.parse = (text) => text;',
      'src/xml.js': 'module.exports = { parse(text) { return text; } };',
      'test/csv.test.js': "const csv = require('../src/csv');\ntest('a', () => csv.parse(''));",
    });
    expect(found).toMatchObject([{ symbol: 'parse', file: 'src/xml.js', targetPath: 'test/xml.test.js' }]);
  });

  test('as a default export, a constructor or a method', async () => {
    expect(
      await symbols({
        'src/cart.ts': 'export default class Cart { constructor() {} add() {} clear() {} private sum() {} }',
        'src/cart.spec.ts': "import Basket from './cart';\ntest('a', () => new Basket().add());",
      }),
    ).toEqual(['Cart.clear']);
  });

  test('as a route that a decorator registers', async () => {
    expect(
      await symbols({
        'shop/web.py':
          '@app.get("/")\ndef home():\n    return render()\n\ndef render():\n    return 1\n\ndef lonely():\n    return 2\n\ndef _own():\n    pass\n',
        'tests/test_web.py': 'from shop.web import app\n\ndef test_home():\n    assert app.test_client().get("/")\n',
      }),
    ).toEqual(['lonely']);
  });

  test('by its dotted name in the settings, but not in a mock', async () => {
    expect(
      await symbols({
        'shop/settings.py': 'BACKENDS = ["shop.auth.ByEmail"]\nPROCESSORS = ["shop.pages.branding"]\n',
        'shop/auth.py':
          'class Base:\n    def get_user(self):\n        pass\n\nclass ByEmail(Base):\n    def authenticate(self):\n        pass\n\nclass ByKey:\n    def verify(self):\n        pass\n',
        'shop/pages.py': 'def branding(request):\n    return {}\n\ndef send(page):\n    pass\n',
        'tests/test_pages.py':
          'from django.conf import settings\n\n@patch("shop.pages.send")\ndef test_home(mock, client):\n    assert client.get("/")\n',
      }),
    ).toEqual(['ByKey.verify', 'send']);
  });
});

test.each([
  [['src/a.ts', 'src/a.spec.ts'], 'src/ui/b.tsx', 'src/ui/b.spec.tsx'],
  [['src/a.js', 'src/__tests__/a.js'], 'src/ui/b.js', 'src/ui/__tests__/b.js'],
  [['src/db/a.js', 'test/db/a.test.js'], 'src/ui/b.js', 'test/ui/b.test.js'],
  [['src/shop/a.py', 'tests/test_a.py'], 'src/shop/b.py', 'tests/test_b.py'],
  [['spec/smoke.spec.js'], 'lib/b.js', 'spec/b.spec.js'],
  [[], 'pkg/b.go', 'pkg/b_test.go'],
])('beside %j, the tests of %s go in %s', (files, source, expected) => {
  expect(testPathFinder(memoryTree(Object.fromEntries([...files, source].map((file) => [file, '']))))(source)).toBe(
    expected,
  );
});

test('what cannot be read is named, and is no pass', async () => {
  const { status, notChecked } = await suggest({
    cwd: folder({ 'a.js': 'export function (', 'B.java': 'class B {}' }),
  });
  expect([status, ...notChecked.slice(0, 2).map(({ what }) => what)]).toEqual(['cannot-tell', 'a.js', 'B.java']);
});
