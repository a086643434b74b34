import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commit, folder, git, junit, repository, write } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { tewip } from '../test/tewip.ts';

const KEYS = generateKeyPairSync('ed25519', {
  publicKeyEncoding: { type: 'spki', format: 'pem' },
  privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
});
const SIGNING = { env: { TEWIP_ATTEST_KEY: KEYS.privateKey } };
const HEAD = "import assert from 'node:assert';\nimport test from 'node:test';\nimport { add } from '../sum.js';\n";
const BASE = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }',
  'sum.js': 'export const add = (a, b) => a + b;\n',
  'test/sum.test.js': `${HEAD}test('adds', () => assert.equal(add(1, 2), 3));
    test('has no key', () => assert.equal(process.env.TEWIP_ATTEST_KEY, undefined));\n`,
};

const read = (root, file) => readFileSync(join(root, file), 'utf8');
const statementIn = (root, file) => JSON.parse(Buffer.from(JSON.parse(read(root, file)).payload, 'base64').toString());
const publicKey = () => join(folder({ 'public.pem': KEYS.publicKey }), 'public.pem');

test('a build of the default branch is signed, verifies, and stops doing so for other code or with no signature', () => {
  const root = repository(BASE);
  commit(root, { 'sum.js': 'export const add = (a, b) => b + a;\n' });
  const made = tewip(root, ['attest', '--run', '--strict', '--out', 'build.json'], SIGNING);
  expect([made.status, made.stderr]).toEqual([0, expect.stringContaining('wrote build.json and build.md.')]);
  const { subject, predicate } = statementIn(root, 'build.json');
  expect(subject[0].digest).toEqual({ gitCommit: git(root, 'rev-parse', 'HEAD') });
  expect(predicate.suites[0].tests.map(({ name, status }) => [name, status])).toEqual([
    ['adds', 'passed'],
    ['has no key', 'passed'],
  ]);
  expect(read(root, 'build.md')).toContain('| Did the new code run? | ✓ yes | run |');
  expect(made.stdout + made.stderr + read(root, 'build.md') + JSON.stringify(predicate)).not.toContain(
    KEYS.privateKey.split('\n')[1],
  );

  const verify = (...more) => tewip(root, ['attest', '--verify', 'build.json', ...more]).status;
  const key = ['--key', publicKey()];
  expect([verify(...key, '--strict'), verify('--strict')]).toEqual([0, 1]);
  write(root, { 'sum.js': '' });
  expect([verify(...key), verify(...key, '--strict')]).toEqual([0, 1]);
  write(root, { 'build.json': JSON.stringify({ ...JSON.parse(read(root, 'build.json')), signatures: [] }) });
  expect(verify(...key)).toBe(1);
});

test('done --json FILE seals the verdict that done --json prints', () => {
  const root = repository(BASE, { 'test/more.test.js': `${HEAD}test('subtracts', () => assert.ok(true));\n` });
  const elsewhere = folder();
  const file = join(elsewhere, 'verdict.json');
  const printed = JSON.parse(tewip(root, ['done', '--json']).stdout);
  const { status, stdout } = tewip(root, ['done', '--json', file, '--strict'], SIGNING);
  expect([status, stdout.split('\n')[0]]).toEqual([1, '✗ Not ready: a test cannot fail.']);
  expect(statementIn(elsewhere, 'verdict.json').predicate.reports).toEqual([printed]);
  const checked = JSON.parse(tewip(root, ['attest', '--verify', file, '--key', publicKey(), '--json']).stdout);
  expect([checked.status, checked.summary]).toEqual([
    'pass',
    expect.stringContaining('Not ready: a test cannot fail.'),
  ]);
});

test('a first commit is attested from a report, until the code is newer; a page never replaces another file', () => {
  const root = repository({ ...BASE, 'notes.md': 'mine' });
  write(root, { 'junit.xml': junit({ adds: 'passed' }) });
  const attested = () => {
    tewip(root, ['attest', '--report', 'junit.xml', '--out', 'notes.json']);
    const { subject, predicate } = statementIn(root, 'notes.json');
    return [subject[0].name, predicate.claims[0].answer, predicate.suites[0].tests.length];
  };
  expect(attested()).toEqual(['commit', 'yes', 1]);
  write(root, { 'sum.js': 'export const add = () => 0;\n' });
  expect(attested()).toEqual(['working tree', 'cannot-tell', 0]);
  expect(read(root, 'notes.md')).toBe('mine');
});

test('a page replaces an empty file', () => {
  const root = repository({ ...BASE, 'build.md': '' });
  tewip(root, ['attest', '--out', 'build.json']);
  expect(read(root, 'build.md')).toContain('Do the tests pass?');
});

test.each([
  [['attest', '--diff', 'main...main'], /a seal is of the commit that is checked out/],
  [['attest', '--key', 'private.pem'], /TEWIP_ATTEST_KEY/],
  [['attest', '--verify', 'a.json', '--run'], /takes no run/],
  [['attest', '--out', 'a.md'], /--format markdown/],
])('%j is refused', (args, cause) => {
  expect(tewip(repository(BASE, { 'a.txt': '' }), args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

test('what pursue attests is of the code here', () => {
  const root = repository(BASE);
  const { acted } = JSON.parse(tewip(root, ['pursue', 'sum', '--run', '--act', '--json'], SIGNING).stdout).data;
  const verified = tewip(root, ['attest', '--verify', acted.why.split(' ').at(-1), '--key', publicKey(), '--json']);
  expect(JSON.parse(verified.stdout).data.isOfCodeHere).toBe(true);
});
