import { memoryTree } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { foreignRoot, mergeCoverage, pathMapper } from '../index.ts';

const tree = memoryTree({
  ...Object.fromEntries(
    [
      'index.js',
      'util.py',
      'src/index.ts',
      'src/café.ts',
      'packages/a/src/index.ts',
      'packages/a/src/only-a.ts',
      'packages/b/src/index.ts',
      'packages/b/src/only-b.ts',
      'lib/util.py',
      'one/src/main/java/org/A.java',
      'one/src/main/java/org/Twice.java',
      'two/src/main/java/org/Twice.java',
      'two/src/main/kotlin/org/B.kt',
      'api/cart/cart.go',
    ].map((path) => [path, '']),
  ),
  'api/go.mod': 'module example.com/shop/v2\n',
});

function report(paths: string[], roots: string[] = [], source = 'report') {
  const files = paths.map((path) => ({ path, lines: new Map(), functions: [], branches: [], statements: [] }));
  return { kind: 'coverage', format: 'lcov', source, roots, files } as const;
}

function mapped(...given: Parameters<typeof report>) {
  const { files, unmapped } = mergeCoverage([report(...given)], tree);
  return files.map((file) => file.path).filter((path) => !unmapped.includes(path));
}

test.each([
  ['/project/src/index.ts', 'src/index.ts'],
  ['./src/index.ts', 'src/index.ts'],
  ['file:///project/src/caf%C3%A9.ts', 'src/café.ts'],
  ['src/cafe\u0301.ts', 'src/café.ts'],
  ['webpack:///./src/index.ts', 'src/index.ts'],
  ['d:\\a\\shop\\SRC\\Index.ts', 'src/index.ts'],
  ['/ci/shop/packages/a/src/index.ts', 'packages/a/src/index.ts'],
  ['/home/runner/work/shop/shop/index.js', 'index.js'],
  ['example.com/shop/v2/cart/cart.go', 'api/cart/cart.go'],
  ['org/A.java', 'one/src/main/java/org/A.java'],
  ['org/Twice.java', undefined],
  ['example.com/other/cart/cart.go', undefined],
  ['/project/dist/index.js', undefined],
  ['/ci/shop/dist/index.js', undefined],
  ['/ci/shop/packages/gone/src/index.ts', undefined],
  ['/ci/shop/node_modules/x/src/index.ts', undefined],
  ['only-a.ts', undefined],
  ['../index.js', undefined],
])('%s is %s', (path, file) => {
  expect(pathMapper(tree)(path)).toBe(file);
});

test('the roots that a caller knows come first', () => {
  expect(pathMapper(tree)('src/index.ts', ['packages/b'])).toBe('packages/b/src/index.ts');
  expect(pathMapper(tree)('only-a.ts', ['/project/packages/a/src'])).toBe('packages/a/src/only-a.ts');
});

test("a report's paths share one root", () => {
  expect(mapped(['/ci/src/index.ts', '/ci/index.js', '/ci/built/util.py'])).toEqual(['index.js', 'src/index.ts']);
  expect(mapped(['src/index.ts', 'src/only-b.ts'])).toEqual(['packages/b/src/index.ts', 'packages/b/src/only-b.ts']);
});

test('the place of the report settles what its paths leave open', () => {
  const source = 'packages/a/coverage/lcov.info';
  expect(mapped(['src/index.ts'], [], source)).toEqual(['packages/a/src/index.ts']);
  expect(mapped(['/app/src/index.ts'], [], source)).toEqual(['packages/a/src/index.ts']);
  expect(mapped(['org/Twice.java', 'org/B.kt'], [], 'two/build/jacoco.xml')).toEqual([
    'two/src/main/java/org/Twice.java',
    'two/src/main/kotlin/org/B.kt',
  ]);
});

test("Cobertura's sources", () => {
  expect(mapped(['util.py'], ['/ci/shop/lib'])).toEqual(['lib/util.py']);
  expect(mapped(['util.py'], ['/project', '/project/lib'])).toEqual([]);
  expect(mergeCoverage([report(['util.py'], ['/ci/shop/gone'])], tree).unmapped).toEqual(['/ci/shop/gone/util.py']);
});

test.each([
  [['/project/src/index.ts', '/usr/include/a.h'], [], undefined],
  [['/project/dist/a.js'], [], undefined],
  [['src/index.ts'], [], undefined],
  [['/_/src/index.ts'], [], undefined],
  [['/ci/shop/src/index.ts'], [], '/ci/shop'],
  [['/project/.worktrees/old/src/index.ts'], [], '/project/.worktrees/old'],
  [['util.py'], ['/ci/shop/lib'], '/ci/shop'],
  [['/other/a/x.c', '/other/b/y.c'], [], '/other'],
])('%j under %j was made in %s', (paths, roots, root) => {
  expect(foreignRoot(report(paths, roots), tree)).toBe(root);
});
