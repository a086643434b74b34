import { expect, test } from 'vitest';
import { diagnose, verdict } from '../../test/incident.ts';

test.each([
  `page.goto: net::ERR_CONNECTION_REFUSED at http://127.0.0.1:41125/`,
  `TypeError: fetch failed`,
  `urllib.error.URLError: <urlopen error [Errno 111] Connection refused>`,
  `dial tcp: lookup db on 127.0.0.11:53: no such host`,
  `No connection could be made because the target machine actively refused it.`,
])('%s', (message) => {
  expect(verdict(message)).toBe('env-network 0.8');
});

test('reads the cause under a wrapper', () => {
  const stack = 'a.Wrapped: no cart\n\tat a.B.c(B.java:3)\nCaused by: java.net.ConnectException: Connection refused';
  expect(verdict({ type: 'a.Wrapped', message: 'no cart', stack })).toBe('env-network 0.8');
});

test('is less sure of a status', () => {
  expect([503, 401, 404].map((status) => verdict(`Request failed with status code ${status}`))).toEqual([
    'env-network 0.3',
    'env-network 0.4',
    'unknown 0',
  ]);
});

test.each([
  { message: "expected 'ok' to be 'ECONNREFUSED'", expected: "'ECONNREFUSED'", actual: "'ok'" },
  { message: "Failed: DID NOT RAISE <class 'ConnectionRefusedError'>" },
  { message: 'assert 2 == 3', stack: '    except ConnectionRefusedError: pass\n>   assert n == 3\nE   assert 2 == 3' },
  { type: 'AssertionError', message: 'expected 200 "OK", got 500 "Internal Server Error"' },
])('is not misled by $message', (failure) => {
  expect(verdict(failure)).toBe('real-bug-assertion 0.4');
});

const adds = (line) => ({ changeMentions: (text) => line.includes(text) });

test.each([
  ['pay.acme.com', adds('total += 1'), true],
  ['pay.acme.com', {}, false],
  ['pya.acme.com', adds("url = 'https://pya.acme.com'"), false],
  ['eu9.acme.com', adds("region = 'eu9'"), false],
  ['undefined.acme.com', adds(''), false],
  ['postgres', adds(''), false],
  ['pay.test', adds(''), false],
  ['pay.acme.com', { ...adds(''), past: 'w1' }, false],
  ['pay.acme.com', { ...adds(''), test: { name: 'works offline' } }, false],
])('a lookup of %s clears only if the change cannot be the cause (%#)', (host, known, clears) => {
  expect(diagnose(`getaddrinfo ENOTFOUND ${host}`, known)).toMatchObject({ category: 'ENV', gate: { clears } });
});
