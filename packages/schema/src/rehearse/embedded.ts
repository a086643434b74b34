import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { TewipError } from '@tewip/core';

type Row = Record<string, unknown>;

/** `code` is PostgreSQL's SQLSTATE. */
export type Outcome = { rows: Row[]; error?: { message: string; code: string } };

export type Embedded = { run(sql: string): Promise<Outcome>; close(): Promise<unknown> };

const LONGEST_SECONDS = 60;
export const TIMED_OUT = 'timed out';

// In a thread of its own, so that a statement that never ends can be stopped. It has no files and no network.
const THREAD = `
const { parentPort, workerData } = require('node:worker_threads');
const extensions = Object.assign({}, ...workerData.extensions.map((path) => require(path)));
const starting = require(workerData.main).PGlite.create({ extensions });
parentPort.on('message', async (sql) => {
  const database = await starting;
  parentPort.postMessage(await database.exec(sql).then(
    (results) => ({ rows: /^select \\/\\* tewip/.test(sql) ? results[0].rows : [] }),
    ({ message, code = '' }) => ({ rows: [], error: { message, code } }),
  ));
});`;

function locate(path: string): string | undefined {
  try {
    return createRequire(import.meta.url).resolve(`@electric-sql/pglite${path}`);
  } catch {
    return undefined;
  }
}

/** An empty PostgreSQL in memory, with those of the `extensions` that PGlite has. */
export function startEmbedded(extensions: readonly string[], signal?: AbortSignal): Embedded {
  const main = locate('');
  if (!main) {
    throw new TewipError(
      'NO_PGLITE',
      'A rehearsal needs @electric-sql/pglite, an optional dependency that is not installed.',
      'Install Tewip again without `--omit=optional`, or leave out --rehearse.',
    );
  }
  const paths = extensions.flatMap((name) => locate(`/contrib/${name.replaceAll('-', '_')}`) ?? []);
  const worker = new Worker(THREAD, { eval: true, execArgv: [], workerData: { main, extensions: paths } });
  return {
    async run(sql) {
      const limit = AbortSignal.timeout(LONGEST_SECONDS * 1000);
      worker.postMessage(sql);
      try {
        const [outcome] = await once(worker, 'message', { signal: signal ? AbortSignal.any([signal, limit]) : limit });
        return outcome;
      } catch (error) {
        if (!limit.aborted) throw error;
        return { rows: [], error: { message: `it did not end in ${LONGEST_SECONDS} seconds`, code: TIMED_OUT } };
      }
    },
    close: () => worker.terminate(),
  };
}
