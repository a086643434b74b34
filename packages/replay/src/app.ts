import { connect } from 'node:net';
import { PassThrough } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { inert, type ProcessResult, runProcess, TewipError } from '@tewip/core';
import { environmentFor, lineOf } from './command.ts';
import type { Stage } from './host.ts';
import type { Launch } from './scenario.ts';

const BETWEEN_PROBES_MS = 25;
const LONGEST_LOG = 256 * 1024;
/** Ends the app's process group when the pipe from Tewip closes, which it does even if Tewip is killed outright. */
const GUARD = ['sh', '-c', 'exec 3<&0; (read _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" 3<&- </dev/null', 'launch'];

/** Each that is given must hold. */
export type Ready = { url?: URL | undefined; port?: number | undefined; output?: string | undefined };

export type App = {
  log(): string;
  /** How it ended, if it has. */
  ending(): ProcessResult | undefined;
  stop(): Promise<void>;
};

export function addressOf(text: string, base?: string): URL {
  const url = URL.parse(text, base);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new TewipError('BAD_SCENARIO', `${text} is no web address.`, 'One looks like http://127.0.0.1:${port}/.');
}

export function readinessOf({ ready }: Launch, hasUrl: boolean, { expand }: Stage): Ready {
  const { url, port, output } = ready ?? { url: hasUrl ? '${url}' : undefined };
  const number = port === undefined ? undefined : Number(expand(port));
  if (
    !(url || port || output) ||
    (number !== undefined && !(Number.isInteger(number) && number > 0 && number < 65_536))
  )
    throw new TewipError(
      'BAD_SCENARIO',
      'Nothing says when the app is ready.',
      'Give the scenario a `url`, or give `launch.ready` a `url`, the number of a `port` or some `output`.',
    );
  return {
    url: url ? addressOf(expand(url), url.startsWith('/') ? expand('${url}') : undefined) : undefined,
    port: number,
    output: output && expand(output),
  };
}

function accepts(port: number, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ host: 'localhost', port, autoSelectFamily: true });
    const end = (accepted: boolean): void => {
      signal.removeEventListener('abort', refused);
      socket.destroy();
      resolve(accepted);
    };
    const refused = (): void => end(false);
    signal.addEventListener('abort', refused);
    socket.on('connect', () => end(true)).on('error', refused);
  });
}

/** What is still awaited, or undefined once the app is ready. */
async function awaited({ url, port, output }: Ready, log: string, signal: AbortSignal): Promise<string | undefined> {
  if (output && !inert(log).includes(output)) return `it has not printed "${output}"`;
  if (port && !(await accepts(port, signal))) return `nothing listens on port ${port}`;
  if (!url) return undefined;
  try {
    const { status, body } = await fetch(url, { signal, redirect: 'manual' });
    await body?.cancel();
    return status < 500 ? undefined : `${url} answers ${status}`;
  } catch (error) {
    const code = (error as { cause?: { code?: string } }).cause?.code;
    return `${url} does not answer${code ? ` (${code})` : ''}`;
  }
}

export function describeEnd({ outcome, exitCode, stderr }: ProcessResult): string {
  if (outcome === 'not-started') return `could not be started (${stderr})`;
  return outcome === 'exited' ? `exited with ${exitCode}` : 'was killed';
}

/** Without `app`, it is one that somebody else started. */
export async function untilReady(ready: Ready, launch: Launch, stage: Stage, app?: App): Promise<void> {
  const deadline = AbortSignal.timeout(launch.timeoutSeconds * 1000);
  const signal = AbortSignal.any([deadline, ...(stage.signal ? [stage.signal] : [])]);
  const name = `\`${lineOf(launch.run)}\``;
  let reason: string | undefined;
  // `deadline` is named here because Node collects a time-out that only `AbortSignal.any` refers to.
  while (!deadline.aborted && !signal.aborted) {
    const ending = app?.ending();
    if (ending) {
      const problem = `The app ${name} ${describeEnd(ending)} before it was ready.`;
      throw new TewipError('APP_FAILED', problem, 'It must stay in the foreground. Its output is in app.log.');
    }
    const now = await awaited(app ? ready : { ...ready, output: undefined }, app?.log() ?? '', signal);
    if (now === undefined) return;
    if (!signal.aborted || !reason) reason = now;
    await pause(BETWEEN_PROBES_MS);
  }
  stage.signal?.throwIfAborted();
  throw new TewipError(
    'APP_FAILED',
    `The app was not ready after ${launch.timeoutSeconds} s: ${reason}.`,
    app ? 'See app.log, or raise `launch.timeoutSeconds`.' : `Start ${name}, or leave out --no-launch.`,
  );
}

/** An older copy of the app would answer in place of the new one, and hide what has changed. */
export async function refuseIfTaken({ url, port }: Ready, launch: Launch): Promise<void> {
  for (const each of [{ url }, { port: port ?? launch.port }]) {
    const place = each.url?.href ?? (each.port && `Port ${each.port}`);
    if (!place || (await awaited(each, '', AbortSignal.timeout(launch.timeoutSeconds * 1000)))) continue;
    throw new TewipError(
      'APP_FAILED',
      `${place} is already in use, so the app that would answer is not the one launched.`,
      'Stop what listens there, or play against it with --no-launch.',
    );
  }
}

export function startApp(launch: Launch, stage: Stage): App {
  const stopper = new AbortController();
  const [program = '', ...args] = [...(process.platform === 'win32' ? [] : GUARD), ...launch.run.map(stage.expand)];
  let log = Buffer.alloc(0);
  let ending: ProcessResult | undefined;
  const note = (chunk: Buffer): void => {
    log = Buffer.concat([log, chunk]).subarray(-LONGEST_LOG);
  };
  const ended = runProcess(program, args, {
    cwd: stage.project,
    env: { PYTHONUNBUFFERED: '1', ...environmentFor(stage, { PORT: '${port}', ...launch.env }) },
    timeoutMs: Number.POSITIVE_INFINITY,
    maxOutputBytes: 1024,
    signal: stopper.signal,
    input: new PassThrough(),
    onStdout: note,
    onStderr: note,
  }).then(
    (result) => {
      ending = result;
    },
    (error) => {
      if (stopper.signal.aborted) return;
      const stderr = String(error);
      ending = { outcome: 'not-started', exitCode: -1, stdout: '', stderr, truncated: false, durationMs: 0 };
    },
  );
  return {
    log: () => log.toString(),
    ending: () => ending,
    stop() {
      stopper.abort();
      return ended;
    },
  };
}
