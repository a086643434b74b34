import { folder, junit, repository, write } from '@tewip/test-kit';
import { LOCAL_TRACKERS } from '@tewip/test-kit/trackers';
import { afterEach, expect, test, vi } from 'vitest';
import { bugs } from './bugs.ts';
import { jira } from './jira.ts';

afterEach(() => vi.unstubAllEnvs());

test('bugs only reads, unless it is told to rerun or to file', () => {
  const inputs = [{}, { rerun: true }, { create: true }].map((more) => ({
    reports: ['a.xml'],
    project: 'SHOP',
    ...more,
  }));
  expect(inputs.map(bugs.effect)).toEqual(['read', 'run', 'send']);
});

test('a wrong value is filed once reruns have shown it, and a ticket that is refused is an error', async () => {
  const local = await LOCAL_TRACKERS.Rally();
  for (const name of Object.keys(process.env)) if (/^(GITHUB_|GITLAB_|CI_)/.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(local.env)) vi.stubEnv(name, value);
  const cwd = repository(
    {
      '.gitignore': '*.xml',
      'package.json': '{ "scripts": { "test": "node --test" } }',
      'sum.js': 'exports.add = (a, b) => a + b;\n',
      'sum.test.js':
        "require('node:test')('adds', () => require('node:assert').equal(require('./sum.js').add(1, 2), 3));\n",
    },
    { 'sum.js': 'exports.add = (a, b) => a - b;\n' },
  );
  write(cwd, { 'junit.xml': junit({ 'sum.test.js > adds': 'AssertionError: -1 == 3' }) });
  const call = (more) => bugs.call({ reports: ['junit.xml'], project: local.project, create: true, ...more }, { cwd });
  expect([(await call()).report.status, local.tickets]).toEqual(['cannot-tell', []]);
  expect(await call({ rerun: true })).toMatchObject({
    errored: false,
    report: { data: { tickets: [{ key: 'DE1' }] } },
  });
  expect(local.tickets[0].body).toContain('this change broke it');

  write(cwd, { 'junit.xml': junit({ other: 'TypeError: add is not a function' }) });
  local.fail('create', { status: 403 });
  expect((await call()).errored).toBe(true);
});

test('jira gives a command line the rows to write', async () => {
  const plan = { feature: 'Codes', scenarios: [{ id: 'S1', title: 'FIVE', steps: ['=5'] }] };
  const cwd = folder({ '.tewip/plans/codes.json': JSON.stringify(plan) });
  const { lines } = await jira.call({ plan: 'codes', export: 'Zephyr' }, { cwd });
  expect(lines.slice(1)).toEqual(["codes S1: FIVE,Codes,Normal,,'=5,,"]);
  await expect(jira.call({ plan: 'codes' }, { cwd })).rejects.toThrow('give xray or zephyr');
});
