import { fork } from 'node:child_process';
import { type Report, TewipError, type View } from '@tewip/core';

/** How long a cancelled verb has to end its programs and remove its scratch copy. */
export const GRACE_MS = 2000;

export type Request = { verb: string; input: Record<string, unknown>; cwd: string; caller?: 'person' | 'agent' };
export type Shown<Given extends Report = Report> = { report: Given; view: View };
export type Reply = { progress?: string; shown?: Shown; refusal?: { code: string; message: string }; fault?: string };

/**
 * Calls a verb in a process of its own, for an app that stays running. A verb may compute for seconds without yielding,
 * and the app must still hear a cancellation; nothing that it prints may reach the app's stdout; and nothing that it read
 * may outlive the call. A bundle must have `verb-process.js` beside it.
 */
export function callApart(request: Request, signal: AbortSignal, onProgress: (step: string) => void): Promise<Shown> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const child = fork(new URL('verb-process.js', import.meta.url), {
      cwd: request.cwd,
      execArgv: [],
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    let last: Reply = {};
    let timer: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      if (child.connected) child.disconnect();
      timer = setTimeout(() => child.kill('SIGTERM'), GRACE_MS);
    };
    signal.addEventListener('abort', cancel);
    const ended = new Promise<string>((done) => child.once('exit', (code, by) => done(by ?? `code ${code}`)));
    const silent = new Promise((done) => child.once('disconnect', done));
    child.on('error', reject);
    child.on('message', (text: string) => {
      last = JSON.parse(text);
      if (last.progress !== undefined) onProgress(last.progress);
    });
    Promise.all([ended, silent]).then(([how]) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', cancel);
      if (signal.aborted) reject(signal.reason);
      else if (last.shown) resolve(last.shown);
      else if (last.refusal) reject(new TewipError(last.refusal.code, last.refusal.message, ''));
      else reject(new Error(last.fault ?? `The process for ${request.verb} ended with ${how}.`));
    });
    child.send(request);
  });
}
