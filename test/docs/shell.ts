import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { TEWIP } from '../../apps/cli/test/tewip.ts';
import { folder } from '../kit/src/index.ts';

/**
 * Types into a shell that has the built command, and none of this machine's accounts.
 * What goes on until it is stopped gets Ctrl-C once it has printed `until`.
 */
export async function typed(cwd: string, lines: string, env = {}, until?: RegExp) {
  const home = folder({ tewip: `#!/bin/sh\nexec "${process.execPath}" "${TEWIP}" "$@"\n` });
  chmodSync(join(home, 'tewip'), 0o755);
  const own = { PATH: `${home}:${process.env.PATH}`, HOME: home, TMPDIR: home, NO_COLOR: '1', TRIAGE_LLM: 'off' };
  const shell = spawn('sh', ['-c', lines], {
    cwd,
    env: { ...own, npm_config_update_notifier: 'false', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  onTestFinished(() => void (shell.exitCode ?? shell.signalCode ?? process.kill(-shell.pid, 'SIGKILL')));
  const said = { stdout: '', stderr: '', wasStopped: false };
  for (const stream of ['stdout', 'stderr'])
    shell[stream].setEncoding('utf8').on('data', (text) => {
      said[stream] += text;
      if (said.wasStopped || !until?.test(said[stream])) return;
      said.wasStopped = true;
      process.kill(-shell.pid, 'SIGINT');
    });
  const [status] = await once(shell, 'close');
  return { status, ...said };
}
