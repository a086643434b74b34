import { historyOf } from '@tewip/history';
import { commit, git, repository, write } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { review } from './review.ts';

const tests = (from: string, body: string, title = 'works') =>
  `import { expect, test } from 'vitest';\nimport * as shop from '${from}';\ntest('${title}', () => {\n  ${body}\n});\n`;
const tax = (rate: number) => `export function taxed(net) {\n  return net * ${rate};\n}\n`;
const SHOP = {
  'package.json': '{"scripts":{"test":"vitest run"}}',
  'src/tax.js': tax(2),
  'src/index.js': "export * from './tax.js';",
  'test/api.test.js': tests('../src/index.js', 'expect(shop.version).toBe(1);'),
  'test/prices.test.js': tests('../src/tax.js', 'expect(shop.taxed(1)).toBe(2);\n  expect(shop.taxed(0)).toBe(0);'),
  'test/other.test.js': tests('node:os', 'expect(shop.EOL).toBe("");'),
};

const reviewOf = (base, change) => review({ cwd: repository({ ...SHOP, ...base }, change) });

test('names the covering tests and how, best first', async () => {
  const { data, findings } = await reviewOf({ 'e2e/tax.test.js': '' }, { 'src/tax.js': tax(3) });
  expect(data.tests.map(({ file, how, through, names }) => [file, how, through, names])).toEqual([
    ['test/prices.test.js', 'direct', [], ['taxed']],
    ['e2e/tax.test.js', 'by-name', [], []],
    ['test/api.test.js', 'indirect', ['src/index.js'], []],
  ]);
  expect(data.runFirst).toEqual(['npx --no -- vitest run e2e/tax.test.js test/api.test.js test/prices.test.js']);
  expect(findings.map(({ rule }) => rule)).toEqual(['command']);
});

test('says what nothing tests', async () => {
  const change = { 'src/new.js': 'export const a = () => 1;', 'src/tax.js': `${tax(2)}export function refund() {}\n` };
  const { data, findings } = await reviewOf({}, change);
  expect(data.untested).toEqual(['src/new.js']);
  expect(findings.filter(({ rule }) => rule.startsWith('no-test')).map(({ message }) => message)).toEqual([
    'No test imports this file, directly or through others.',
    'No test names `refund`, nor does any other code.',
  ]);
});

test('asks about assertions that are rewritten, withdrawn or renamed, and never blocks', async () => {
  const { status, findings } = await reviewOf(
    {},
    { 'test/prices.test.js': tests('../src/tax.js', 'expect(shop.taxed(1)).toBe(3);', 'works out') },
  );
  expect(status).toBe('pass');
  expect(
    findings.filter(({ rule }) => rule !== 'command').map(({ rule, level, evidence }) => [rule, level, ...evidence]),
  ).toEqual([
    [
      'expectation-changed',
      'question',
      'before: expect(shop.taxed(1)).toBe(2)',
      'after:  expect(shop.taxed(1)).toBe(3)',
    ],
    ['check-withdrawn', 'question', 'before: expect(shop.taxed(0)).toBe(0)', 'after:  (gone)'],
    ['test-renamed', 'question', 'before: works', 'after:  works out'],
  ]);
});

const inFunction = (body: string, parameters = 'n') =>
  `export function pay(${parameters}) {\n  ${body}\n  return n;\n}\n`;

test.each([
  [
    'src/a.js',
    inFunction("if (n < 0) throw new Error('no');"),
    inFunction("if (n < -5) throw new Error('no');"),
    ['guard'],
  ],
  ['src/a.js', inFunction("if (n < 0) throw new Error('no');"), inFunction(''), ['guard']],
  [
    'src/a.js',
    inFunction("if (n < 0) throw new Error('no');"),
    inFunction('if (n < 0) {\n throw new Error("never");\n}'),
    [],
  ],
  ['src/a.js', inFunction(''), inFunction("if (n < 0) throw new Error('no');"), []],
  ['src/a.js', inFunction('', 'n, tries = 3'), inFunction('', 'n, tries = 4'), ['default']],
  ['src/a.js', inFunction("n ??= 'eur';"), inFunction("n ??= 'usd';"), ['default']],
  ['src/a.js', inFunction("log('by default');"), inFunction("log('usually');"), []],
  ['src/a.py', 'MAX_ITEMS = 100\r\n', 'MAX_ITEMS = 500\r\n', ['limit']],
  [
    'src/a.py',
    'def pay(n):\n    if not n:\n        raise ValueError("no")\n    return n\n',
    'def pay(n):\n    return n\n',
    ['guard'],
  ],
  [
    'a.go',
    'package a\nfunc A(n []int) bool {\n\treturn len(n) > 10\n}\n',
    'package a\nfunc A(n []int) bool {\n\treturn len(n) >= 10\n}\n',
    ['limit'],
  ],
  ['src/A.java', 'if (n < 0) {\n  throw new Bad();\n}\nrun();\n', 'run();\n', ['guard']],
  ['lib/a.rb', 'raise Bad unless n > 0\n', 'raise Bad unless n >= 0\n', ['guard']],
  [
    '.github/workflows/ci.yml',
    'runs-on: ubuntu-22.04\nuses: a/b@v3\n',
    'runs-on: macos-latest\nuses: a/b@v4\n',
    ['pin', 'pin'],
  ],
  [
    'lib/package.json',
    '{\n"version": "1.0.0",\n"left": "1.2.3"\n}',
    '{\n"version": "1.0.1",\n"left": "^2.0.0",\n"new": "1"\n}',
    ['pin'],
  ],
  ['config/app.yaml', 'timeout: 30\nname: a\n', 'timeout: 300\nname: b\n', ['limit']],
])('%s from %j to %j renegotiates %j', async (file, before, after, kinds) => {
  const { data, findings } = await reviewOf({ [file]: before }, { [file]: after });
  expect(data.decisions.map(({ kind }) => kind)).toEqual(kinds);
  expect(findings.filter(({ level }) => level === 'question').flatMap(({ evidence }) => evidence)).toHaveLength(
    2 * kinds.length,
  );
});

test('recalls fixes, recorded failures and flaky tests', async () => {
  const cwd = repository(SHOP);
  write(cwd, { 'src/tax.js': tax(4) });
  git(cwd, 'commit', '--all', '--message', 'Fix the rate');
  git(cwd, 'checkout', '-b', 'work');
  commit(cwd, { 'src/tax.js': tax(5) });
  const failure = (category: string) => ({
    shape: 'x',
    message: 'expected 2',
    diagnosis: { category, confidence: 0.9, rule: 'x', decidedBy: 'rule' },
  });
  const results = [
    { file: 'test/prices.test.js', name: 'works', status: 'failed', durationMs: 1, failure: failure('REAL_BUG') },
    { file: 'test/api.test.js', name: 'waits', status: 'flaky', durationMs: 1, failure: failure('TIMING') },
    { file: 'test/other.test.js', name: 'far', status: 'flaky', durationMs: 1, failure: failure('TIMING') },
  ];
  historyOf(cwd).record({ key: 'a', at: Date.now(), origin: { clean: true, setting: '' } }, [
    { digest: 'a', durationMs: 1, results },
  ]);
  const { data, findings } = await review({ cwd });
  expect(data.tests.map(({ flaky }) => flaky)).toEqual([[], ['waits']]);
  expect(findings.map(({ rule, at }) => [rule, at?.file])).toEqual([
    ['flaky-watch', 'test/api.test.js'],
    ['failed-before', 'test/prices.test.js'],
    ['fixed-before', 'src/tax.js'],
    ['command', undefined],
  ]);
});

test('has nothing to say of no change', async () => {
  expect(await reviewOf({}, {})).toMatchObject({ status: 'nothing-to-check', findings: [] });
});
