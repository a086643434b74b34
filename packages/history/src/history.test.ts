import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, git, repository } from '@tewip/test-kit';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { HISTORY_FILE, historyOf } from './history.ts';

const diagnosis = { category: 'ENV', confidence: 0.8, rule: 'env-network', decidedBy: 'rule' };
const failure = { shape: 'ECONNREFUSED', message: 'connect ECONNREFUSED', diagnosis };
const runAt = (at, more = {}) => ({
  key: `run ${at}`,
  at,
  origin: { clean: true, setting: 'linux', code: 'c' },
  ...more,
});
const result = (name, status) => ({
  name,
  file: 'a.js',
  status,
  durationMs: 5,
  ...(status === 'failed' && { failure }),
});
const part = (digest, ...results) => ({ digest, durationMs: 100, results });
const statuses = (history, name, before = 1e9, most = 50) =>
  history.pastOf([{ name, file: 'a.js' }], before, most)[0].map(({ run, status }) => `${run.at} ${status}`);

test('gives a test’s past, newest first, and nothing from that time on', () => {
  const history = historyOf(folder());
  for (const [at, status] of [
    [3, 'failed'],
    [1, 'passed'],
    [2, 'skipped'],
    [4, 'passed'],
  ]) {
    history.record(runAt(at), [part(`report ${at}`, result('pays', status))]);
  }
  expect(statuses(history, 'pays', 4)).toEqual(['3 failed', '1 passed']);
  expect(statuses(history, 'pays', 9, 1)).toEqual(['4 passed']);
  const [none, [latest]] = history.pastOf([result('other'), result('pays')], 4, 1);
  expect(none).toEqual([]);
  expect(latest).toEqual({ run: runAt(3), status: 'failed', durationMs: 5, failure });
});

test('a report counts once, whichever run it comes with', () => {
  const history = historyOf(folder());
  const report = part('same', result('pays', 'passed'));
  expect([history.record(runAt(1), [report, report]), history.record(runAt(2), [report])]).toEqual([1, 0]);
  expect(history.periodSince(0).runs).toMatchObject([{ at: 1, durationMs: 100, totals: { passed: 1 } }]);
  expect(history.runHolding('another key', ['same'])).toEqual(runAt(1));
});

test('a test that failed anywhere in a run has failed in it', () => {
  const history = historyOf(folder());
  history.record(runAt(1), [part('a', result('pays', 'failed')), part('b', result('pays', 'passed'))]);
  expect(history.periodSince(0).troubled).toMatchObject([{ name: 'pays', sightings: [{ status: 'failed', failure }] }]);
});

test('shards merge into one run, and merging again adds nothing', () => {
  const [own, other] = [folder(), folder()];
  historyOf(own).record(runAt(1), [part('shard 1', result('pays', 'passed'))]);
  historyOf(other).record({ ...runAt(1), at: 2 }, [part('shard 2', result('ships', 'failed'))]);
  const merge = (root) => historyOf(own).merge(join(root, HISTORY_FILE));
  expect([merge(other), merge(other), merge(own)]).toEqual([1, 0, 0]);
  const { runs, troubled } = historyOf(own).periodSince(0);
  expect(runs).toEqual([{ ...runAt(1), durationMs: 200, totals: { passed: 1, failed: 1, flaky: 0, skipped: 0 } }]);
  expect(troubled).toMatchObject([{ name: 'ships', sightings: [{ failure }] }]);
});

test('pruning removes old runs with all that they hold', () => {
  const history = historyOf(folder());
  history.record(runAt(1), [part('old', result('pays', 'failed'), result('gone', 'failed'))]);
  history.record(runAt(5), [part('new', result('pays', 'passed'))]);
  expect(history.removeRunsBefore(5)).toBe(1);
  expect(statuses(history, 'pays')).toEqual(['5 passed']);
  expect(history.periodSince(0).troubled).toEqual([]);
  expect(history.runHolding('', ['old'])).toBeUndefined();
});

test('finds the latest whole run on the same files', () => {
  const history = historyOf(folder());
  history.record(runAt(1, { wholeRunOf: 'npm test' }), [part('1', result('pays', 'passed'))]);
  history.record(runAt(2, { wholeRunOf: 'npm test' }), [part('2', result('pays', 'failed'))]);
  history.record(runAt(3), [part('3', result('pays', 'passed'))]);
  expect(history.latestWholeRunOn('c')).toEqual({
    run: runAt(2, { wholeRunOf: 'npm test' }),
    results: [result('pays', 'failed')],
  });
  expect(history.latestWholeRunOn('other')).toBeUndefined();
});

test.each(["'); DROP TABLE runs; --", '007', 'null', '["a"]', '支払い 💳', 'a\0b', 'half \ud83d'])(
  'the name %j finds its own past',
  (name) => {
    const history = historyOf(folder());
    history.record(runAt(1), [part('1', result(name, 'failed'), result('a', 'passed'), result('7', 'passed'))]);
    expect(statuses(history, name)).toEqual(['1 failed']);
  },
);

test('a credential in a message is not stored', () => {
  const [root, token] = [folder(), `ghp_${'a1'.repeat(18)}`];
  historyOf(root).record(runAt(1), [
    part('1', { ...result('pays', 'failed'), failure: { ...failure, message: token } }),
  ]);
  expect(readFileSync(join(root, HISTORY_FILE)).includes(token)).toBe(false);
  expect(historyOf(root).periodSince(0).troubled[0].sightings[0].failure.message).toBe('[credential]');
});

test('reading writes nothing, and recording leaves git’s status clean', () => {
  const root = repository({ 'a.js': '' });
  const history = historyOf(root);
  expect(statuses(history, 'pays')).toEqual([]);
  expect(existsSync(join(root, '.tewip'))).toBe(false);
  history.record(runAt(1), [part('1', result('pays', 'failed'))]);
  const bytes = readFileSync(join(root, HISTORY_FILE));
  history.periodSince(0);
  expect(readFileSync(join(root, HISTORY_FILE)).equals(bytes)).toBe(true);
  expect(readdirSync(join(root, '.tewip'))).toEqual(['.gitignore', 'history.db']);
  expect(git(root, 'status', '--porcelain')).toBe('');
});

test.each([
  ['HISTORY_TOO_NEW', 'PRAGMA user_version = 99'],
  ['HISTORY_DAMAGED', 'PRAGMA application_id = 7'],
])('%s is refused, and the file is left as it is', (code, sql) => {
  const root = folder();
  historyOf(root).record(runAt(1), [part('1', result('pays', 'passed'))]);
  new Sqlite(join(root, HISTORY_FILE)).exec(sql);
  const bytes = readFileSync(join(root, HISTORY_FILE));
  expect(() => historyOf(root).record(runAt(2), [part('2')])).toThrow(expect.objectContaining({ code }));
  expect(readFileSync(join(root, HISTORY_FILE)).equals(bytes)).toBe(true);
});

test('a file that is no database is named, with the remedy', () => {
  const root = folder({ [HISTORY_FILE]: 'version https://git-lfs.github.com/spec/v1\n'.repeat(9) });
  expect(() => historyOf(root).periodSince(0)).toThrow(/history\.db cannot be used: .*not a database.*Restore it/);
});

/** Another process, which records runs of `size` tests through the built package and prints each once it is stored. */
function writer(root, name, runs, size) {
  const program = `import { writeSync } from 'node:fs';
    import { historyOf } from ${JSON.stringify(new URL('../dist/index.js', import.meta.url).href)};
    const results = Array.from({ length: ${size} }, (_, n) => ({ name: 't' + n, file: '', status: 'passed', durationMs: 1 }));
    for (let at = 1; at <= ${runs}; at++) {
      const key = '${name}' + at;
      historyOf(process.cwd()).record({ key, at, origin: {} }, [{ digest: key, durationMs: 1, results }]);
      writeSync(1, key + ' ');
    }`;
  const options = { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] };
  return spawn(process.execPath, ['--input-type=module', '--eval', program], options);
}

test('parallel writers lose nothing, even while they create the file', async () => {
  const root = folder();
  const exits = await Promise.all(['a', 'b', 'c', 'd'].map((name) => once(writer(root, name, 10, 200), 'exit')));
  expect(exits.map(([code]) => code)).toEqual([0, 0, 0, 0]);
  const { runs } = historyOf(root).periodSince(0);
  expect(runs.map(({ totals }) => totals.passed)).toEqual(Array(40).fill(200));
});

test('a kill in mid-write keeps each run that was stored, and no part of another', async () => {
  const root = folder();
  const child = writer(root, 'run', 1000, 20_000);
  let stored = '';
  child.stdout.on('data', (chunk) => {
    stored += chunk;
  });
  const isWriting = () => stored !== '' && existsSync(join(root, `${HISTORY_FILE}-journal`));
  await expect.poll(isWriting, { interval: 5, timeout: 120_000 }).toBe(true);
  child.kill('SIGKILL');
  await once(child, 'close');
  const { runs } = historyOf(root).periodSince(0);
  expect(runs.map(({ key }) => key)).toEqual(expect.arrayContaining(stored.trim().split(' ')));
  expect(new Set(runs.map(({ totals }) => totals.passed))).toEqual(new Set([20_000]));
  expect(historyOf(root).record(runAt(2000), [part('after', result('pays', 'passed'))])).toBe(1);
});
