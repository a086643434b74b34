import { repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { done } from './done.ts';

const BASE = {
  'migrations/1_start.sql': 'CREATE TABLE users (fax text);',
  'user.js': 'exports.fax = (user) => user.fax;',
};

const judge = (sql, options) => done({ cwd: repository(BASE, { 'migrations/2_change.sql': sql }), ...options });
const answerOf = ({ data }) => data.questions.find(({ id }) => id === 'migrations').answer;

test.each([
  ['ALTER TABLE users ADD phone text;', 'yes'],
  ['CREATE INDEX ON users (fax);', 'yes'],
  ['ALTER TABLE users DROP fax;', 'no'],
  ['-- tewip-ignore: unused\nALTER TABLE users DROP fax;', 'no'],
  ['ALTER TABEL users;', 'cannot-tell'],
])('%j is %s', async (sql, answer) => {
  expect(answerOf(await judge(sql))).toBe(answer);
});

test('a finding that a person accepts keeps its effects', async () => {
  const sql = 'ALTER TABLE users DROP fax;';
  const { findings, summary } = await judge(sql);
  expect(summary).toBe('Not ready: a migration is unsafe.');
  const { id } = findings.find(({ rule }) => rule === 'drop-column');
  const accepted = await judge(sql, { accept: [{ id, reason: 'planned downtime' }] });
  expect(answerOf(accepted)).toBe('yes');
  expect(accepted.findings.find((finding) => finding.id === id)).toMatchObject({
    effects: ['breaks-running-version', 'destroys-data'],
    decidedBy: { layer: 'person' },
  });
});
