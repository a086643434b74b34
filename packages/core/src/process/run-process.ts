import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { normalizeSpawnCommand } from 'tinyexec';
import { CappedOutput } from './capped-output.ts';
import { killGroup, killTree } from './kill-tree.ts';
import { onWindows } from './windows.ts';

/** How long to wait for output after the command has ended, when a daemon that it started still holds the pipes. */
const PIPE_GRACE_MS = 1000;
const IS_WINDOWS = process.platform === 'win32';
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export type ProcessOptions = {
  cwd: string;
  timeoutMs: number;
  /** Added to this process's environment. `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv;
  /** For each stream. 1 MiB unless given. */
  maxOutputBytes?: number;
  /** On abort the processes are killed, and the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Sees all of stdout, uncapped, as it arrives. */
  onStdout?: (chunk: Buffer) => void;
  onStderr?: (chunk: Buffer) => void;
  /** Piped to its standard input. */
  input?: Readable;
};

export type ProcessResult = {
  outcome: 'exited' | 'killed' | 'timed-out' | 'not-started';
  /** -1 unless it exited. */
  exitCode: number;
  stdout: string;
  /** For `not-started`, the reason. */
  stderr: string;
  truncated: boolean;
  durationMs: number;
};

const stoppers = new Set<() => void>();

function stopAll(): void {
  for (const stop of stoppers) stop();
}

// A command has a process group of its own, so the terminal's Ctrl-C does not reach it unless it is passed on.
function stopAllThenDie(signal: NodeJS.Signals): void {
  stopAll();
  if (process.listenerCount(signal) > 1) return;
  process.off(signal, stopAllThenDie);
  // Windows cannot send SIGHUP.
  process.kill(process.pid, IS_WINDOWS ? 'SIGTERM' : signal);
}

function listenForExit(method: 'on' | 'off'): void {
  process[method]('exit', stopAll);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process[method](signal, stopAllThenDie);
}

function programFor(
  command: string,
  args: readonly string[],
  place: { cwd: string; env: NodeJS.ProcessEnv },
): ReturnType<typeof normalizeSpawnCommand> {
  if (!IS_WINDOWS) return { command, args, options: { ...place, detached: true } };
  const start = onWindows(command, args, place);
  const options = { ...place, env: start.env, windowsHide: true, windowsVerbatimArguments: start.verbatim };
  return start.asItIs ? { ...start, options } : normalizeSpawnCommand(start.command, start.args, options);
}

/** Runs a program, never through a shell, within a time limit, and leaves none of its processes behind. */
export function runProcess(command: string, args: readonly string[], options: ProcessOptions): Promise<ProcessResult> {
  const { cwd, signal, maxOutputBytes = 1024 * 1024 } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const started = performance.now();
    const mark = randomUUID();
    const env = {
      ...process.env,
      ...options.env,
      // The code that is being judged has no use for Tewip's own keys.
      TEWIP_A2A_TOKEN: undefined,
      TEWIP_ATTEST_KEY: undefined,
      TEWIP_API_KEY: undefined,
      TEWIP_PROCESS_MARK: `${process.env.TEWIP_PROCESS_MARK ?? ''}${mark}`,
    };
    const program = programFor(command, args, { cwd, env });
    const child = options.input
      ? spawn(program.command, program.args, { ...program.options, stdio: 'pipe' })
      : spawn(program.command, program.args, { ...program.options, stdio: ['ignore', 'pipe', 'pipe'] });
    // A program may end without reading all of its input.
    if (child.stdin) options.input?.pipe(child.stdin.on('error', () => {}));
    const [stdout, stderr] = [new CappedOutput(maxOutputBytes), new CappedOutput(maxOutputBytes)];
    let outcome: ProcessResult['outcome'] | undefined;

    const stop = (): void => {
      // Windows soon gives the id of a process that has ended to another.
      if (child.pid !== undefined && !(IS_WINDOWS && child.exitCode !== null)) killTree(child.pid, mark);
    };
    let timer = setTimeout(
      () => {
        outcome = 'timed-out';
        stop();
      },
      Math.min(options.timeoutMs, LONGEST_TIMER_MS),
    );
    if (stoppers.size === 0) listenForExit('on');
    stoppers.add(stop);
    signal?.addEventListener('abort', stop);

    child.stdout.on('data', (chunk: Buffer) => {
      stdout.add(chunk);
      options.onStdout?.(chunk);
    });
    child.stderr.on('data', (chunk: Buffer) => {
      stderr.add(chunk);
      options.onStderr?.(chunk);
    });
    child.on('error', (error) => {
      outcome = 'not-started';
      stderr.add(Buffer.from(error.message));
    });
    child.on('exit', () => {
      if (child.pid !== undefined) killGroup(child.pid);
      clearTimeout(timer);
      timer = setTimeout(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      }, PIPE_GRACE_MS);
    });
    child.on('close', (code) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
      stoppers.delete(stop);
      if (stoppers.size === 0) listenForExit('off');
      if (signal?.aborted) return reject(signal.reason);
      resolve({
        outcome: outcome ?? (code === null ? 'killed' : 'exited'),
        exitCode: outcome ? -1 : (code ?? -1),
        stdout: stdout.text(),
        stderr: stderr.text(),
        truncated: stdout.truncated || stderr.truncated,
        durationMs: Math.round(performance.now() - started),
      });
    });
  });
}
