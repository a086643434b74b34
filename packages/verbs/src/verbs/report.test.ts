import { renderReport } from '@tewip/core';
import { commit, folder, git, junit, repository, write } from '@tewip/test-kit';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { report } from './report.ts';

const WRONG = 'AssertionError: expected 90 to equal 100';
const REFUSED = 'Error: connect ECONNREFUSED 127.0.0.1:5432';
const PASSING = Object.fromEntries([...'abcdefghij'].map((name) => [name, 'passed']));

beforeEach(() => {
  for (const name of ['GITHUB_ACTIONS', 'GITLAB_CI', 'GIT_SHA', 'CI_RUN_ID']) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

async function reported(cwd, results, input = {}) {
  write(cwd, { 'junit.xml': junit({ ...PASSING, ...results }) });
  const outcome = await report.call({ reports: ['junit.xml'], ...input }, { cwd });
  const titles = renderReport(outcome.report, { format: 'markdown', view: outcome.view }).match(/(?<=^### ).*/gm);
  return { ...outcome, summary: outcome.report.summary, titles: titles.filter((title) => title !== 'Not checked') };
}

/** The database is down for main too, and then a branch breaks `sums`. */
async function pullRequest(input) {
  const cwd = repository({ '.gitignore': '*.xml', 'a.js': '' });
  await reported(cwd, { sums: 'passed', saves: REFUSED, loads: REFUSED });
  git(cwd, 'checkout', '--quiet', '-b', 'work');
  commit(cwd, { 'a.js': 'edited' });
  return reported(cwd, { sums: WRONG, saves: REFUSED, loads: REFUSED, odd: 'the moon is low' }, input);
}

test('pr-comment says whether it is this change, and the gate trips', async () => {
  expect(await pullRequest({ view: 'pr-comment', gate: true })).toMatchObject({
    summary: 'Is it this change? Probably. 14 tests: 4 failed, 10 passed. 2 failures need a person, and 2 are cleared.',
    titles: [
      'Probably caused by this change (1)',
      'Cannot tell whether it is this change (1)',
      'Not this change, and cleared (2)',
    ],
    tripped: true,
  });
});

test('sdet-board groups by the next action, and leaves a guess to a person', async () => {
  expect(await pullRequest({})).toMatchObject({
    titles: ['Ask a person (2)', 'Mend the environment (2)'],
    tripped: false,
  });
});

test('infra has one row for each problem', async () => {
  const { summary, view } = await pullRequest({ view: 'infra' });
  expect(summary).toBe('1 problem with the environment, behind 2 failures. 2 other failures are not shown here.');
  expect(view.tables[0].rows).toEqual([['2', '2', expect.stringMatching(/ECONNREFUSED .*\(saves and loads\)$/)]]);
});

test.each([
  [{ pays: 'flaky' }, 'READY', false],
  [{ pays: REFUSED }, 'WAIT', true],
  [{ pays: WRONG }, 'NOT READY', true],
])('release with %j is %s', async (results, release, tripped) => {
  expect(await reported(folder(), results, { view: 'release', gate: true })).toMatchObject({
    report: { data: { release } },
    tripped,
  });
});

test('a release waits for a test that was cleared but never passed', async () => {
  const cwd = repository({ '.gitignore': '*.xml' });
  await reported(cwd, { pays: 'passed' });
  expect(await reported(cwd, { pays: REFUSED }, { view: 'release', gate: true })).toMatchObject({
    report: { status: 'cannot-tell', data: { release: 'WAIT' } },
    tripped: false,
  });
});

test('a view of a period needs no report, and does not call too few runs good news', async () => {
  const cwd = repository({ '.gitignore': '*.xml' });
  const summaryOf = async (view) => (await report.call({ view }, { cwd })).report.summary;
  expect(await summaryOf('quality')).toBe('No run was recorded in the last 30 days.');
  await reported(cwd, { pays: 'flaky' });
  expect(await Promise.all(['quality', 'architecture', 'digest'].map(summaryOf))).toEqual([
    '1 flaky test cost about 0.5 CI minutes.',
    'No change broke a test.',
    'Too few runs to tell whether an area is getting worse.',
  ]);
  expect([report.effect({ view: 'quality' }), report.effect({ reports: ['a'] })]).toEqual(['read', 'write']);
});

test.each([[{}], [{ view: 'quality', gate: true }], [{ reports: ['a'], at: '3/4/2026' }], [{ view: 'board' }]])(
  '%j is refused',
  async (input) => {
    await expect(report.call(input, { cwd: folder() })).rejects.toMatchObject({ code: 'BAD_INPUT' });
  },
);

test('the trend of green runs is over the week to each day', async () => {
  const cwd = folder();
  for (const [days, pays] of [
    [12, WRONG],
    [3, 'passed'],
    [2, REFUSED],
  ])
    await reported(cwd, { pays }, { at: new Date(Date.now() - days * 86_400_000).toISOString() });
  const { view } = await report.call({ view: 'quality' }, { cwd });
  expect(view.trends[0].points.map(({ value }) => value)).toEqual([0, 100, 50]);
});
