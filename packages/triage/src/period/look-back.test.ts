import { join } from 'node:path';
import { commit, git } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { commitsRan, project, ran, WRONG } from '../../test/recorded.ts';
import { history } from './look-back.ts';

const daysAgo = (days) => ({ at: Date.now() - days * 86_400_000 });
const NAMES = ['cart/test/a.test.js > adds', 'cart/test/b.test.js > sums', 'pay/test/c.test.js > pays'];
const resultsOf = (...statuses) => Object.fromEntries(NAMES.map((name, index) => [name, statuses[index] ?? 'passed']));

test('keeps the default branch apart, and finds what broke and what is getting worse', async () => {
  const cwd = project();
  for (const days of [40, 20, 19, 18]) await commitsRan(cwd, [resultsOf()], daysAgo(days));
  await commitsRan(cwd, [resultsOf(WRONG, WRONG, WRONG)], daysAgo(3));
  const wide = git(cwd, 'rev-parse', 'HEAD');
  await commitsRan(cwd, [resultsOf(WRONG), resultsOf(WRONG)]);
  git(cwd, 'checkout', '--quiet', '-b', 'work');
  await commitsRan(cwd, [resultsOf('passed', 'passed', 'flaky')]);

  const { data } = await history({ cwd });
  expect(data.previous).toEqual({ runs: 1, green: 1 });
  expect(data.defaultBranch).toMatchObject({
    runs: 6,
    green: 3,
    hotSpots: [],
    fragileAreas: [
      { area: 'cart', commits: 1, tests: 2 },
      { area: 'pay', commits: 1, tests: 1 },
    ],
    wideBreaks: [{ commit: wide, suites: NAMES.map((name) => name.split(' > ')[0]) }],
    worsening: [{ area: 'cart', before: { failures: 0, runs: 3 }, after: { failures: 3, runs: 3 } }],
    stillFailing: [{ name: 'adds' }],
  });
  expect(data.proposals).toMatchObject({ runs: 1, hotSpots: [{ name: 'pays', minutesLost: 0.5 }], fragileAreas: [] });
  expect(data.grid.rows[0]).toEqual({
    test: 'adds',
    cells: ['passed', 'passed', 'passed', 'failed', 'failed', 'failed', 'passed'],
  });
});

test('the shards of one CI run merge into one run', async () => {
  const [cwd, shard] = [project(), project()];
  const env = { CI_RUN_ID: '7', GIT_SHA: 'abc' };
  await ran(cwd, { pays: 'passed' }, { env });
  await ran(shard, { ships: WRONG }, { env });
  const { data } = await history({ cwd, merge: [join(shard, '.tewip/history.db')] });
  expect(data).toMatchObject({ merged: 1, defaultBranch: { runs: 1, green: 0 } });
});

test('recording prunes by the configured age, which a change cannot shorten', async () => {
  const cwd = project();
  const runsIn = async () => (await history({ cwd, days: 999 })).data.grid.runs.length;
  await ran(cwd, resultsOf(), daysAgo(200));
  await ran(cwd, resultsOf(), daysAgo(20));
  git(cwd, 'checkout', '--quiet', '-b', 'work');
  commit(cwd, { '.tewip/config.yaml': 'historyDays: 10\n' });
  await ran(cwd, resultsOf());
  expect(await runsIn()).toBe(2);
  git(cwd, 'checkout', '--quiet', '-B', 'main');
  await commitsRan(cwd, [resultsOf(), resultsOf()]);
  expect(await runsIn()).toBe(3);
});
