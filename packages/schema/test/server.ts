import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from '@tewip/test-kit';
import pg from 'pg';
import { onTestFinished } from 'vitest';

const NOBODY = 65534;

/** Starts a PostgreSQL server for this test alone, with no TCP port, and gives a function that connects to it. */
export function startPostgres(): () => Promise<pg.Client> {
  const home = folder();
  chmodSync(home, 0o777);
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const control = (...args: string[]): void =>
    void execFileSync('pg_ctl', [...args, '-s', '-D', join(home, 'data')], { ...user, cwd: home, stdio: 'pipe' });
  control('init', '-o', '--no-sync --auth=trust --username=tewip --locale=C');
  control('start', '-l', join(home, 'log'), '-o', `-F -h '' -k '${home}'`);
  onTestFinished(() => control('stop', '-m', 'immediate'));
  return async () => {
    const client = new pg.Client({ host: home, port: 5432, user: 'tewip', database: 'postgres' });
    await client.connect();
    onTestFinished(() => client.end());
    return client;
  };
}
