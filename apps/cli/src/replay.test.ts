import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, write } from '@tewip/test-kit';
import { expect, test, vi } from 'vitest';
import { TEWIP, tewip } from '../test/tewip.ts';

const REPLAY = ['replay', '--scenarios', 'scenarios', '--baselines', 'baselines', '--out', 'out'];

const read = (root, path) => readFileSync(join(root, path), 'utf8');

test('replay exits 0 for a pass, 1 for a failure and 2 for an error, and explain reads its JUnit file', () => {
  const root = folder({
    'scenarios/price.yaml': 'name: a <price> & "more"\nhost: cli\nsteps:\n  - cat ${project}/price.txt',
    'scenarios/same.yaml': 'host: cli\nsteps: [echo same]',
    'price.txt': '12\n',
  });
  expect(tewip(root, [...REPLAY, '--update']).status).toBe(0);
  write(root, { 'price.txt': 'ENOSPC: no space left on device ]]> \0\n' });
  expect(tewip(root, REPLAY).status).toBe(1);
  write(root, { 'scenarios/new.yaml': 'host: cli\nsteps: [echo new]' });
  const { status, stdout } = tewip(root, [...REPLAY, '--json']);
  expect([status, JSON.parse(stdout).data]).toEqual([2, JSON.parse(read(root, 'out/report.json'))]);

  const { data, findings } = JSON.parse(tewip(root, ['explain', 'out/junit.xml', '--json']).stdout);
  expect(data.totals).toMatchObject({ total: 3, passed: 1, failed: 2 });
  expect(findings.find(({ at }) => at.file === 'scenarios/price.yaml')).toMatchObject({
    test: expect.stringContaining('a <price> & "more"'),
    level: 'blocking',
    evidence: expect.arrayContaining(['expected: "12"']),
  });
  expect(findings.map(({ level }) => level)).toEqual(['blocking', 'blocking']);
});

test('an empty folder exits 0 with a total of 0, and a missing one exits 2', () => {
  const root = folder({ 'scenarios/README.md': '' });
  expect(tewip(root, REPLAY).status).toBe(0);
  expect(JSON.parse(read(root, 'out/report.json'))).toMatchObject({ total: 0, passed: 0, scenarios: [] });
  expect(tewip(folder(), REPLAY)).toMatchObject({ status: 2, stderr: expect.stringContaining('Give --scenarios') });
});

const LAUNCHING = {
  'scenarios/a.yaml': `host: cli\nsteps: [echo]\nlaunch:\n  run: sh -c 'echo $$ > new; mv new pid; exec tail -f /dev/null'\n  ready: { output: never }`,
};

test('--no-launch starts no app', () => {
  const root = folder(LAUNCHING);
  expect([tewip(root, [...REPLAY, '--no-launch', '--update']).status, existsSync(join(root, 'pid'))]).toEqual([
    0,
    false,
  ]);
});

test.each(['SIGINT', 'SIGKILL'])('the app does not outlive a %s', async (signal) => {
  const root = folder(LAUNCHING);
  const child = spawn(process.execPath, [TEWIP, ...REPLAY], {
    cwd: root,
    env: { ...process.env, TMPDIR: root },
    stdio: 'ignore',
  });
  const pid = await vi.waitFor(() => read(root, 'pid').trim(), 60_000);
  const isRunning = () => existsSync(`/proc/${pid}/fd/0`);
  expect(isRunning()).toBe(true);
  child.kill(signal);
  await vi.waitFor(() => expect(isRunning()).toBe(false), 20_000);
});
