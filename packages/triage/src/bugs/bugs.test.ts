import { git, junit, repository, write } from '@tewip/test-kit';
import { LOCAL_TRACKERS } from '@tewip/test-kit/trackers';
import { expect, test } from 'vitest';
import { bugs, correct } from '../index.ts';

const CRASH = 'TypeError: cart.total is not a function';
const WRONG = 'AssertionError: expected 90 to equal 100';
const inRun = (id) => ({
  GITHUB_ACTIONS: 'true',
  GITHUB_RUN_ID: id,
  GITHUB_SERVER_URL: 'https://ci.invalid',
  GITHUB_REPOSITORY: 'acme/shop',
});

async function filer(name = 'Jira Cloud') {
  const [local, cwd] = [await LOCAL_TRACKERS[name](), repository({ '.gitignore': '*.xml', 'cart.test.js': '' })];
  function call(results, { env, ...options } = {}) {
    write(cwd, { 'junit.xml': typeof results === 'string' ? results : junit(results) });
    return bugs({
      cwd,
      reports: ['junit.xml'],
      project: local.project,
      create: true,
      env: { ...local.env, ...env },
      ...options,
    });
  }
  const actions = async (...given) => (await call(...given)).data.tickets.map(({ action }) => action);
  return { local, cwd, call, actions };
}

test('without --create it shows the ticket, says why the rest are not filed, and sends and writes nothing', async () => {
  const { local, cwd, call } = await filer();
  const results = {
    'cart.test.js > totals': CRASH,
    sums: WRONG,
    loads: 'connect ECONNREFUSED 127.0.0.1:5432',
    waits: 'flaky',
    odd: 'Hm',
    fine: 'passed',
  };
  const { data, summary, status } = await call(results, { create: false, env: { ...inRun('7'), JIRA_API_TOKEN: '' } });
  expect([status, summary]).toEqual([
    'fail',
    '1 real bug for SHOP: 1 to file. 4 failures are not filed. Nothing was sent: add --create.',
  ]);
  expect(data.tickets).toMatchObject([{ title: `totals fails: ${CRASH}`, action: 'would-file' }]);
  expect(data.tickets[0].text).toMatch(
    /Place: cart.test.js.*https:\/\/ci.invalid\/acme\/shop\/actions\/runs\/7.*real-bug-error, at 0.6/s,
  );
  expect(data.notFiled.map(({ test, why }) => `${test}: ${why}`)).toEqual([
    'sums: REAL_BUG at 0.4 is a guess, and a ticket takes 0.6',
    expect.stringContaining('loads: it is ENV at 0.8'),
    expect.stringContaining('waits: it is TIMING'),
    'odd: Tewip cannot tell why it failed',
  ]);
  expect([local.calls, git(cwd, 'status', '--porcelain', '--ignored')]).toEqual([[], '!! junit.xml']);
});

test.for(Object.keys(LOCAL_TRACKERS))('%s: one ticket, one note a run, and a word when it comes back', async (name) => {
  const { local, call, actions } = await filer(name);
  const results = { totals: `${CRASH} at https://app:hunter2@db.invalid with of-this-job` };
  const seen = [];
  for (const id of ['1', '1', '2', '2'])
    seen.push(...(await actions(results, { env: { ...inRun(id), DB_PASSWORD: 'of-this-job' } })));
  expect(seen).toEqual(['filed', 'unchanged', 'noted', 'unchanged']);
  local.tickets[0].isClosed = true;
  const { findings } = await call(results, { link: 'https://ci.invalid/3' });
  expect(findings).toMatchObject([
    { rule: 'came-back', next: expect.stringContaining(`Reopen ${local.tickets[0].key}`) },
  ]);
  expect(local.tickets.map(({ notes }) => notes.map((note) => JSON.stringify(note)))).toEqual([
    [
      expect.stringMatching(/It failed again.*runs\/2/),
      expect.stringMatching(/is closed, but it failed again.*ci.invalid\/3/),
    ],
  ]);
  expect(JSON.stringify(local.requests.map(({ body }) => body))).not.toMatch(/hunter2|of-this-job/);
});

test('outside CI a run is known by its results, however its file was saved, and a matrix gives one ticket', async () => {
  const { cwd, actions } = await filer();
  const report = junit({ totals: CRASH, fine: 'passed' });
  write(cwd, { 'other.xml': report.replaceAll('60', '61') });
  expect(await actions(report, { reports: ['junit.xml', 'other.xml'] })).toEqual(['filed']);
  expect(await actions(`\uFEFF${report.replaceAll('\n', '\r\n')}`)).toEqual(['unchanged']);
  expect(await actions(report.replaceAll('60', '62'))).toEqual(['noted']);
  expect(await actions({ totals: 'ReferenceError: rate is not defined' })).toEqual(['filed']);
});

test('a guess is filed once a person has confirmed it, and with no bug the tracker is not asked', async () => {
  const { local, cwd, call, actions } = await filer();
  expect([(await call({ sums: WRONG })).status, (await call({ sums: 'passed' })).status, local.calls]).toEqual([
    'cannot-tell',
    'pass',
    [],
  ]);
  write(cwd, { 'junit.xml': junit({ sums: WRONG }) });
  git(cwd, 'config', 'user.name', 'release-lead');
  await correct({
    cwd,
    kind: 'diagnosis',
    subject: 'sums',
    decision: 'REAL_BUG',
    reason: 'the rate is wrong',
    reports: ['junit.xml'],
  });
  expect(await actions({ sums: WRONG })).toEqual(['filed']);
});

test('the limit holds back new tickets only, and what failed half way is reported and can be finished', async () => {
  const { local, actions } = await filer();
  const results = { a: CRASH, b: CRASH, c: CRASH };
  local.fail('create', { status: 400 });
  expect(await actions(results, { limit: 1, link: 'https://ci.invalid/1' })).toEqual(['failed', 'filed', 'over-limit']);
  expect(await actions(results, { limit: 1 })).toEqual(['filed', 'noted', 'over-limit']);
  local.fail('create', { status: 429, headers: { 'retry-after': '600' } });
  expect(await actions({ ...results, d: CRASH })).toEqual(['noted', 'noted', 'failed', 'failed']);
  expect(await actions({ ...results, d: CRASH })).toEqual(['unchanged', 'unchanged', 'filed', 'filed']);
  expect(local.tickets).toHaveLength(4);
});

test('when a whole suite fails, the tracker is not asked about each test', async () => {
  const { local, actions } = await filer('Rally');
  const results = Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`test ${at}`, CRASH]));
  expect(await actions(results, { limit: 2 })).toEqual(['filed', 'filed', ...Array(48).fill('over-limit')]);
  expect(local.calls.filter((call) => call === 'find')).toHaveLength(6);
});

test('a ticket that takes no note is still named, and a failing line that moves is the same failure', async () => {
  const { local, call, actions } = await filer('GitHub');
  const failingAt = (line) =>
    `<testsuite><testcase name="totals" time="${line}"><failure type="TypeError" message="null">at run (cart.js:${line}:1)</failure></testcase></testsuite>`;
  expect([await actions(failingAt(3)), await actions(failingAt(9))]).toEqual([['filed'], ['noted']]);
  local.fail('note', { status: 403, body: { message: 'Unable to create comment because issue is locked.' } });
  expect((await call(failingAt(12))).data.tickets).toMatchObject([
    { action: 'failed', key: '#1', problem: expect.stringContaining('locked') },
  ]);
});

test('a tracker that refuses each ticket is not offered all of them', async () => {
  const { local, actions } = await filer('Jira Data Center');
  local.required = ['components'];
  const results = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`test ${at}`, CRASH]));
  expect(await actions(results, { limit: 2 })).toEqual(Array(20).fill('failed'));
  expect(local.calls.filter((call) => call === 'create')).toHaveLength(3);
});

test('a secret that the tests took from .env is not sent, and .env does not choose the tracker', async () => {
  const { local, cwd, actions } = await filer('Linear');
  write(cwd, { '.env': 'MAIL_PASSWORD=only-in-this-file\nTEWIP_TRACKER_FIELDS=broken\n' });
  const env = { MAIL_PASSWORD: '' };
  expect(await actions({ mails: `${CRASH} for only-in-this-file` }, { env })).toEqual(['filed']);
  expect(JSON.stringify(local.requests.map(({ body }) => body))).not.toContain('only-in-this-file');
});
