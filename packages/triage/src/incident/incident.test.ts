import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { folder, git, needs, repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { incident } from '../index.ts';
import { readCrash } from './crash.ts';

const SHOP = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }',
  'src/cart.js': 'export function total(cart) {\n  if (!cart) return 0;\n  return cart.items.length;\n}\n',
};
const testOf = (check) =>
  `import assert from 'node:assert';\nimport test from 'node:test';\nimport { total } from '../src/cart.js';\ntest('totals', () => ${check});\n`;
const saved = (text) => join(folder({ crash: typeof text === 'string' ? text : JSON.stringify(text) }), 'crash');

/** What Node prints when another copy of the shop crashes. */
function realCrash() {
  const deployed = folder({ ...SHOP, 'main.js': "import { total } from './src/cart.js';\ntotal({});\n" });
  return saved(spawnSync('node', ['main.js'], { cwd: deployed, encoding: 'utf8' }).stderr);
}

test.for([
  ['reproduced', 'assert.equal(total({}), 0)'],
  ['passed-through', 'assert.equal(total({ items: [] }), 0)'],
  ['failed-differently', 'assert.equal(total({ items: [] }), 1)'],
  ['never-ran', 'assert.equal(total(), 0)'],
])('%s', async ([verdict, check]) => {
  const cwd = repository({ ...SHOP, 'test/cart.test.js': testOf(check), 'test/other.test.js': 'throw 1;' });
  expect((await incident({ cwd, file: realCrash() })).data).toEqual({
    verdict,
    error: "TypeError: Cannot read properties of undefined (reading 'length')",
    at: { file: 'src/cart.js', line: 3 },
    tests: [{ files: ['test/cart.test.js'], verdict }],
  });
  expect(git(cwd, 'status', '--porcelain', '--ignored')).toBe('');
});

test('the same words from another place reproduce nothing', async () => {
  const cwd = repository({ ...SHOP, 'test/cart.test.js': testOf('total().items.length') });
  expect((await incident({ cwd, file: realCrash() })).data.verdict).toBe('never-ran');
});

test('a file of the language’s own library is not its namesake in the project', async () => {
  const cwd = repository({ 'strings.go': 'package main\n', 'main.go': 'package main\n' });
  const file = saved('panic: a\n\t/usr/local/go/src/strings/strings.go:1 +0x56f\n\t/app/main.go:1 +0x2f');
  expect((await incident({ cwd, file })).data.at.file).toBe('main.go');
});

test('a Python traceback finds its line again after it has moved, and no verdict once it is gone', async (context) => {
  needs(context, 'pytest');
  const cart = 'def total(cart):\n    return len(cart["items"])\n';
  const deployed = folder({ 'shop/cart.py': cart, 'main.py': 'from shop.cart import total\ntotal({})\n' });
  const file = saved(spawnSync('python3', ['main.py'], { cwd: deployed, encoding: 'utf8' }).stderr);
  const tests = {
    'test_cart.py': 'import pytest\nfrom shop.cart import total\ndef test_total():\n    assert total({}) == 0\n',
  };
  const judged = async (text) => (await incident({ cwd: repository({ ...tests, 'shop/cart.py': text }), file })).data;
  expect(await judged(`\n\n${cart}`)).toMatchObject({ verdict: 'reproduced', at: { line: 4 } });
  expect((await judged(cart.replace('len', 'sum'))).verdict).toBe('cannot-tell');
});

test('code that no test imports never ran, and a bundle’s frames tell nothing', async () => {
  const cwd = repository({ ...SHOP, 'a.test.js': '' });
  expect((await incident({ cwd, file: realCrash() })).data).toMatchObject({ verdict: 'never-ran', tests: [] });
  const bundled = saved('TypeError: a\n    at t (/srv/dist/main.4f2a.js:1:9001)');
  expect((await incident({ cwd, file: bundled })).status).toBe('cannot-tell');
});

const STACK = 'TypeError: no items\n    at total (/srv/src/cart.js:3:9)\n    at /srv/node_modules/web/a.js:1:1';
const values = (line) => [
  { type: 'Cause', value: 'earlier' },
  {
    type: 'TypeError',
    value: 'no items',
    stacktrace: {
      frames: [
        { filename: '/srv/main.js', [line]: 1 },
        { filename: '/srv/src/cart.js', [line]: 3 },
      ],
    },
  },
];
const SPAN = { events: [{ attributes: { 'exception.stacktrace': STACK } }] };
const otlp = { name: 'exception', attributes: [{ key: 'exception.stacktrace', value: { stringValue: STACK } }] };

test.for([
  ['a stack in a log', `\uFEFF12:00 started\r\n12:01 ERROR ${STACK.replaceAll('\n', '\r\n')}`],
  ['a Sentry event', { exception: { values: values('lineno') } }],
  ['an event of Sentry’s API', { entries: [{ type: 'exception', data: { values: values('lineNo') } }] }],
  ['a Sentry envelope', `{}\n{"type":"event"}\n${JSON.stringify({ exception: { values: values('lineno') } })}\n`],
  ['a log that names another error first', `WARN TimeoutError: retrying\n${STACK}`],
  ['an aggregate with no frames', { exception: { values: [...values('lineno'), { type: 'AggregateError' }] } }],
  ['Node’s console exporter', inspect(SPAN, { depth: 3 })],
  ['Python’s console exporter', [{ name: 'fine' }, SPAN].map((span) => JSON.stringify(span, null, 4)).join('\n')],
  ['OTLP', { resourceSpans: [{ scopeSpans: [{ spans: [{ name: 'fine' }, { events: [otlp] }] }] }] }],
  ['an exporter’s span', SPAN],
])('%s', ([, text]) => {
  const { type, message, frames } = readCrash('.', saved(text));
  expect([type, message, frames[0].path, frames[0].line]).toEqual(['TypeError', 'no items', '/srv/src/cart.js', 3]);
});

test.for([
  [
    'java.lang.RuntimeException: a\n\tat shop.Web.get(Web.java:1)\nCaused by: java.lang.NullPointerException: b\n\tat shop.Cart.total(Cart.java:3)',
    ['java.lang.NullPointerException', 'b', 'shop/Cart.java'],
  ],
  [
    "/srv/cart.rb:3:in `total': b (NoMethodError)\n\tfrom main.rb:1:in `<main>'",
    ['NoMethodError', 'b', '/srv/cart.rb'],
  ],
  ['Declined: b\n    at pay (/srv/cart.js:3:9)', ['Declined', 'b', '/srv/cart.js']],
  [
    'Unhandled exception. System.Exception: a\n ---> System.FormatException: b\n   at Cart.Total() in /srv/Cart.cs:line 3',
    ['System.FormatException', 'b', '/srv/Cart.cs'],
  ],
  [
    'a.Error: b\n\tat shop.Cart.total(Cart.java:3)\nlater\na.Error: c\nCaused by: a.Error: d\n\tat shop.Web.get(Web.java:1)',
    ['a.Error', 'b', 'shop/Cart.java'],
  ],
  [
    ['b', 'c']
      .map((name) => `Traceback (most recent call last):\n  File "${name}.py", line 1\nKeyError: ${name}\n`)
      .join(''),
    ['KeyError', 'b', 'b.py'],
  ],
  [
    '  + Exception Group Traceback (most recent call last):\n  |   File "a.py", line 1\n  | ExceptionGroup: a\n  +-+--- 1 ---\n    | Traceback (most recent call last):\n    |   File "b.py", line 3\n    | KeyError: b',
    ['KeyError', 'b', 'b.py'],
  ],
  ['panic: b\n\ngoroutine 1 [running]:\nmain.total()\n\t/srv/cart.go:3 +0x1d', ['panic', 'b', '/srv/cart.go']],
])('the stack of another language (%#)', ([text, expected]) => {
  const { type, message, frames } = readCrash('.', saved(text));
  expect([type, message, frames[0].path]).toEqual(expected);
});

test.for([
  ['{"exception": ', 'it is not whole JSON'],
  ['{"message": "slow"}', 'it holds no exception'],
  ['It broke.', 'it has no stack frame'],
])('%s is refused', ([text, cause]) => {
  expect(() => readCrash('.', saved(text))).toThrow(cause);
});

test('a script that cannot be given files is run whole', async () => {
  const cwd = repository({
    ...SHOP,
    'package.json': '{ "type": "module", "scripts": { "test": "node run.js" } }',
    'run.js': "import './test/cart.test.js';",
    'test/cart.test.js': testOf('assert.equal(total({ items: [] }), 0)'),
  });
  const { data } = await incident({ cwd, file: realCrash() });
  expect(data.tests).toEqual([{ files: ['node run.js'], verdict: 'passed-through' }]);
});
