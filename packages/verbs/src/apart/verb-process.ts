// The process in which one verb is called. See `call-apart.ts`.
import { setFlagsFromString } from 'node:v8';
import { TewipError, withoutCredentials } from '@tewip/core';
import { verbNamed } from '../agents/verb-named.ts';
import { GRACE_MS, type Reply, type Request } from './call-apart.ts';

// The parsers are WebAssembly, and a call is over before V8's optimising compiler would pay for itself.
setFlagsFromString('--liftoff-only');

// An editor sets this to start its own program as Node. A project's tests that start Electron must not inherit it.
delete process.env.ELECTRON_RUN_AS_NODE;

const cancel = new AbortController();

function send(reply: Reply, then = (): void => {}): void {
  const text = JSON.stringify(reply, (_, value: unknown) =>
    typeof value === 'string' ? withoutCredentials(value) : value,
  );
  if (process.connected) process.send?.(text, undefined, undefined, then);
  else then();
}

async function answer({ verb, input, cwd, caller = 'agent' }: Request): Promise<Reply> {
  try {
    const onProgress = (progress: string): void => send({ progress });
    const { report, view } = await verbNamed(verb).call(input, { cwd, caller, signal: cancel.signal, onProgress });
    return { shown: { report, view: caller === 'person' ? view : { ...view, listings: [] } } };
  } catch (error) {
    if (error instanceof TewipError) return { refusal: { code: error.code, message: error.message } };
    return { fault: (error instanceof Error && error.stack) || String(error) };
  }
}

// The app hangs up to cancel, and an app that is killed does the same.
process.once('disconnect', () => {
  cancel.abort();
  setTimeout(() => process.exit(), GRACE_MS).unref();
});
if (!process.connected) process.exit();
process.once('message', async (request: Request) => send(await answer(request), () => process.exit()));
