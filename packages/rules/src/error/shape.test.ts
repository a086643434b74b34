import { expect, test } from 'vitest';
import { errorShape } from './shape.ts';

const shape = (error) => errorShape(typeof error === 'string' ? { message: error } : error);
const java = (type, message, frame) => ({
  type,
  message: message || type,
  stack: `${type}${message && `: ${message}`}\n\tat org.junit.Assert.fail(Assert.java:86)\n\tat ${frame}`,
});
const playwright = (...lines) => ({
  type: 'expect.toHaveText',
  message: 'expect(locator).toHaveText(expected) failed',
  stack: ['a.spec.js:8:1 › text ───', '    Error: expect(locator).toHaveText(expected) failed', ...lines].join('\n'),
});

// Users have these stored. A change to one is a change of format.
test.each([
  [{ type: 'Error', message: 'connect ECONNREFUSED 127.0.0.1:5432' }, 'connect ECONNREFUSED <address>'],
  ['Test timed out in 5000ms.', 'Test timed out in <duration>.'],
  [{ type: 'AssertionError', message: 'expected 500 to be 200' }, 'AssertionError: expected 500 to be 200'],
  ['Order 4711 got status 503 at 2024-05-01T10:00:00.123Z', 'Order <n> got status 503 at <time>'],
  ["ENOENT: open '/tmp/pytest-3/a.txt'", "ENOENT: open '<tmp>'"],
  [
    'no route to postgres://ann:hunter2@db:5432/shop?password=hunter2',
    'no route to postgres://db:<port>/shop?password <id>',
  ],
  [`bad key ghp_${'a1'.repeat(18)}`, 'bad key [credential]'],
  [java('java.lang.AssertionError', '', 'a.CartTest.adds(CartTest.java:12)'), 'AssertionError at CartTest.java:12'],
  [
    { message: 'assert False', stack: '    ok = f()\n>       assert ok\nE       assert False' },
    'assert False at assert ok',
  ],
  ['word '.repeat(50), `${'word '.repeat(31)}word… #2d44024f`],
])('%j', (error, expected) => {
  expect(shape(error)).toBe(expected);
});

test.each([
  ['no user 0b7e4c1a-94d2-4f6b-8a57-3c2d1e0f9a8b', 'no user 5d1f0e3c-2222-4abc-9def-0123456789ab'],
  ['connect ECONNREFUSED ::1:41125', 'connect ECONNREFUSED 127.0.0.1:38001'],
  ['expected Cart@1a2b3c4d to be empty at 1714557600000', 'expected Cart@ffee0011 to be empty at 1714557699999'],
  ['cannot read /home/ann/shop/a.json', 'cannot read C:\\Users\\bob\\shop\\a.json'],
  ['cannot read /var/folders/x1/T/a-Xk2', 'cannot read C:\\Users\\bob\\AppData\\Local\\Temp\\a-9Qz'],
  ['timed out after 0.09996804299998985 seconds', 'timed out after 0.1 seconds'],
  ['cart_test.go:12: Sum() = 3, want 4', 'cart_test.go:40: Sum() = 3, want 4'],
  ['\x1b[31mone\x1b[39m\r\ntwo', 'one\ntwo'],
  [
    'Unable to find Save\n\nIgnored nodes: comments\n<body>a</body>',
    'Unable to find Save\n\nIgnored nodes: comments\n<body>b</body>',
  ],
  [
    "Timeout\nCall log:\n - waiting for getByText('a')\n - 2 × retrying",
    "Timeout\nCall log:\n - waiting for getByText('a')",
  ],
  [java('a.Oops', 'no cart', 'a.B.c(B.java:1)'), java('a.Oops', 'no cart', 'a.B.c(B.java:9)')],
])('one shape: %j', (one, other) => {
  expect(shape(one)).toBe(shape(other));
});

test.each([
  ['expected 404 to be 200', 'expected 500 to be 200'],
  ['expected 0.30000000000000004 to be 0.3', 'expected 0.50000000000000004 to be 0.3'],
  ['Request failed with status code 404', 'Request failed with status code 503'],
  [`${'a '.repeat(200)}b`, `${'a '.repeat(200)}c`],
  ["Timeout\nCall log:\n - waiting for getByText('a')", "Timeout\nCall log:\n - waiting for getByText('b')"],
  [playwright('Expected: "4 items"'), playwright('Expected: "Paid"')],
  [java('AssertionError', '', 'a.T.t(T.java:1)'), java('AssertionError', '', 'a.T.t(T.java:2)')],
  [
    { message: 'Failed', stack: 'a_test.go:1: no cart' },
    { message: 'Failed', stack: 'panic: test timed out' },
  ],
  [
    { message: 'no cart', stack: 'Caused by: a.Slow' },
    { message: 'no cart', stack: 'Caused by: a.Wrong' },
  ],
  ...[(actual) => ({ message: 'expected { …(2) } to equal { …(2) }', expected: '{a: 1}', actual })].map((of) => [
    of('{a: 2}'),
    of('{}'),
  ]),
  [[{ message: 'slow' }], [{ message: 'slow' }, { message: 'expected 1 to be 2' }]],
])('two shapes (%#)', (one, other) => {
  expect(shape(one)).not.toBe(shape(other));
});
