import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { junit, write } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { project, REFUSED, ran } from '../../test/recorded.ts';
import { correct } from './correct.ts';
import { recall } from './decisions.ts';
import { learn } from './learn.ts';

const decide = (cwd, subject, decision, reason = 'so it was', more = {}) =>
  correct({ cwd, kind: 'diagnosis', subject, decision, reason, by: 'lead', ...more });
const PASSING = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`passes ${index}`, 'passed']));

test('a test is named by a part of its name or by its id, but never ambiguously', async () => {
  const cwd = project();
  const { findings } = await ran(cwd, { 'pays by card': REFUSED, 'pays in cash': REFUSED });
  const testOf = async (subject) => (await decide(cwd, subject, 'ENV')).data.decisions[0].test;
  expect([await testOf('CARD'), await testOf(findings[1].id)]).toEqual(['pays by card', 'pays in cash']);
  await expect(testOf('pays')).rejects.toThrow(/could be "pays by card" .* and "pays in cash"/);
  await expect(testOf('ships')).rejects.toMatchObject({ code: 'UNKNOWN_TEST' });
  await expect(decide(cwd, 'card', 'flake')).rejects.toThrow(/Give one of: REAL_BUG/);
});

test('a failure that was never recorded is corrected from its report', async () => {
  const cwd = project();
  write(cwd, { 'junit.xml': junit({ pays: REFUSED }) });
  const { data } = await decide(cwd, 'pays', 'REAL_BUG', 'a wrong port', { reports: ['junit.xml'] });
  expect(data.decisions).toMatchObject([{ test: 'pays', said: { category: 'ENV', rule: 'env-network' } }]);
});

test('recall finds decisions by their words, as theirs, and says which were replaced', async () => {
  const cwd = project();
  await ran(cwd, { paysByCard: REFUSED, ships: REFUSED });
  await decide(cwd, 'paysByCard', 'ENV', 'The café’s sandbox times out');
  await decide(cwd, 'paysByCard', 'REAL_BUG', '支払いのポートが違う');
  await correct({ cwd, kind: 'security', subject: 'a.js:3', decision: 'noise', reason: 'a made-up key', by: 'ops' });
  const found = async (words) => (await recall({ cwd, words })).data.decisions.map(({ decision }) => decision);
  expect(await found('what did we do about cafe sandboxes')).toEqual(['ENV']);
  expect(await found('cards')).toEqual(['REAL_BUG', 'ENV']);
  expect(await found('ポート')).toEqual(['REAL_BUG']);
  expect(await found('shipping')).toEqual([]);
  expect(await found(undefined)).toEqual(['noise', 'REAL_BUG']);
  const [replaced] = (await recall({ cwd, words: 'sandbox' })).findings;
  expect(replaced).toMatchObject({ decidedBy: { layer: 'person', name: 'lead' } });
  expect(replaced.evidence.at(-1)).toMatch(/^No longer in force: lead on .* decided REAL_BUG/);
});

test('learn counts distinct tests, and finds a rule that errs and one that is missing', async () => {
  const cwd = project();
  const odd = { d: 'the moon is low', e: 'the tide is high', f: 'duplicate key value violates unique constraint' };
  await ran(cwd, { ...PASSING, a: REFUSED, b: REFUSED, c: REFUSED, ...odd });
  const lessons = async () => (await learn({ cwd })).findings.map(({ rule, message }) => `${rule}: ${message}`);
  for (const name of ['a', 'a', 'b']) await decide(cwd, name, 'REAL_BUG');
  expect(await lessons()).toEqual([
    'not-yet-a-pattern: env-network erred on 2 tests, which people called REAL_BUG. That is not yet a pattern.',
  ]);
  await decide(cwd, 'c', 'REAL_BUG');
  for (const name of Object.keys(odd)) await decide(cwd, name, 'TIMING');
  expect(await lessons()).toEqual([
    'rule-errs: env-network erred on 3 tests, which people called REAL_BUG.',
    'rule-missing: No single rule is at fault for 3 tests that people called TIMING, so a rule is missing.',
  ]);
  await learn({ cwd, labels: 'out/labels.jsonl' });
  const labels = readFileSync(join(cwd, 'out/labels.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(labels).toHaveLength(6);
  expect(labels.at(-1)).toMatchObject({
    test: 'a',
    label: 'REAL_BUG',
    labelledBy: 'lead',
    message: expect.stringContaining('ECONNREFUSED'),
  });
});
