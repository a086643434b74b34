import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, linkRunners } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { runProcess } from './run-process.ts';

const node = (code, options = {}) =>
  runProcess(process.execPath, ['-e', code], { cwd: folder(), timeoutMs: 60_000, ...options });

// The grandchild leaves the process group, as a daemon does.
const STARTS_A_DAEMON = `
  const { pid } = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { detached: true, stdio: 'ignore' });
  require('fs').writeFileSync('pids', process.pid + ' ' + pid);
  console.log('started');
  setInterval(() => {}, 1000);`;

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync(`/proc/${pid}/stat`) || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

const alive = (cwd) => readFileSync(join(cwd, 'pids'), 'utf8').split(' ').map(Number).map(isAlive);

test('gives the exit code and both streams', async () => {
  expect(await node('console.log("out"); console.error("err"); process.exitCode = 3')).toMatchObject({
    outcome: 'exited',
    exitCode: 3,
    stdout: 'out\n',
    stderr: 'err\n',
    truncated: false,
  });
});

test('passes arguments as they are, through no shell', async () => {
  const args = ['-p', 'process.argv[1]', '$(echo x); "y" *'];
  expect((await runProcess(process.execPath, args, { cwd: folder(), timeoutMs: 60_000 })).stdout).toBe(
    '$(echo x); "y" *\n',
  );
});

test('tells a program that is missing from one that failed', async () => {
  const result = await runProcess('tewip-no-such-program', [], { cwd: folder(), timeoutMs: 60_000 });
  expect(result).toMatchObject({ outcome: 'not-started', exitCode: -1, stderr: expect.stringContaining('ENOENT') });
});

test('keeps the head and the tail of long output', async () => {
  const { stdout, truncated } = await node('console.log("head" + "é".repeat(1e6) + "tail")', { maxOutputBytes: 1001 });
  expect(truncated).toBe(true);
  expect(stdout).toMatch(/^headé+\n.*\né+tail\n$/);
  expect(Buffer.byteLength(stdout)).toBeLessThan(1100);
});

test('a time-out is its own outcome', async () => {
  expect(await node('setInterval(() => {}, 1000)', { timeoutMs: 50 })).toMatchObject({
    outcome: 'timed-out',
    exitCode: -1,
  });
});

test('an abort kills the whole tree', async () => {
  const [cwd, controller] = [folder(), new AbortController()];
  const running = node(STARTS_A_DAEMON, { cwd, signal: controller.signal, onStdout: () => controller.abort() });
  await expect(running).rejects.toThrow('aborted');
  await expect.poll(() => alive(cwd), { timeout: 20_000 }).toEqual([false, false]);
});

test('Ctrl-C kills the whole tree, and then the caller', async () => {
  const cwd = linkRunners(
    folder({
      'caller.mts': `
        import { runProcess } from ${JSON.stringify(new URL('run-process.ts', import.meta.url).href)};
        await runProcess(process.execPath, ['-e', ${JSON.stringify(STARTS_A_DAEMON)}], { cwd: '.', timeoutMs: 60000, onStdout: () => console.log('go') });`,
    }),
  );
  const caller = spawn(process.execPath, ['--import', 'tsx', 'caller.mts'], { cwd });
  await once(caller.stdout, 'data');
  expect(alive(cwd)).toEqual([true, true]);
  caller.kill('SIGINT');
  expect(await once(caller, 'exit')).toEqual([null, 'SIGINT']);
  await expect.poll(() => alive(cwd), { timeout: 20_000 }).toEqual([false, false]);
});
