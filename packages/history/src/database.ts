import { createRequire } from 'node:module';
import { messageOf, TewipError } from '@tewip/core';
import type Sqlite from 'libsql';
import { APPLICATION_ID, MIGRATIONS } from './schema.ts';

/** How long to wait for another writer. */
const BUSY_TIMEOUT_MS = 60_000;

type Value = string | number | null;

export type Database = {
  rows<Row>(sql: string, ...values: Value[]): Row[];
  change(sql: string, ...values: Value[]): number;
  /** All of `work` or none. It takes the write lock first, so two writers never deadlock. */
  writing<Result>(work: () => Result): Result;
};

function refusal(file: string, error: unknown): unknown {
  if (error instanceof TewipError) return error;
  const problem = `The history ${file} cannot be used: ${messageOf(error)}.`;
  if (/not a database|malformed|corrupt/i.test(messageOf(error))) {
    return new TewipError('HISTORY_DAMAGED', problem, 'Restore it from a copy, or move it away to start a new one.');
  }
  return new TewipError(
    'HISTORY_UNAVAILABLE',
    problem,
    'Check its permissions, the free space, and that no other program has it locked.',
  );
}

function versionOf(file: string, database: Database): number {
  const [{ version = 0, owner = 0, tables = 0 } = {}] = database.rows<Record<string, number>>(
    `SELECT user_version AS version, application_id AS owner, (SELECT count(*) FROM sqlite_schema) AS tables
     FROM pragma_user_version, pragma_application_id`,
  );
  if (tables > 0 && owner !== APPLICATION_ID) {
    throw new TewipError('HISTORY_DAMAGED', `${file} is another program's database.`, 'Give a history.db of Tewip.');
  }
  if (version > MIGRATIONS.length) {
    throw new TewipError(
      'HISTORY_TOO_NEW',
      `${file} has format ${version}, and this Tewip reads up to ${MIGRATIONS.length}.`,
      'Upgrade Tewip. The file was left as it is.',
    );
  }
  return version;
}

/**
 * Opens the file for `work`. In SQLite's default journal mode the history is one file, which CI can cache, and reading
 * it writes nothing. `work` is not called for a file with no tables, unless it `creates` them.
 */
export function withDatabase<Result>(
  file: string,
  creates: boolean,
  work: (database: Database) => Result,
): Result | undefined {
  function guarded<Done>(step: () => Done): Done {
    try {
      return step();
    } catch (error) {
      throw refusal(file, error);
    }
  }
  // `require` spares the scan for named exports that `import` makes of a CommonJS module.
  const Connection: typeof Sqlite = createRequire(import.meta.url)('libsql');
  const connection = guarded(() => new Connection(file));
  const execute = (sql: string): void => guarded(() => void connection.exec(sql));
  const database: Database = {
    rows: <Row>(sql: string, ...values: Value[]) => guarded(() => connection.prepare(sql).all(values) as Row[]),
    change: (sql, ...values) => guarded(() => connection.prepare(sql).run(values).changes),
    writing(steps) {
      execute('BEGIN IMMEDIATE');
      try {
        const result = steps();
        execute('COMMIT');
        return result;
      } finally {
        if (connection.inTransaction) execute('ROLLBACK');
      }
    },
  };
  try {
    execute(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA foreign_keys = ON`);
    const version = versionOf(file, database);
    if (version === 0 && !creates) return undefined;
    if (version < MIGRATIONS.length) {
      database.writing(() => {
        // Another process may have done it while this one waited for the lock.
        for (const step of MIGRATIONS.slice(versionOf(file, database))) execute(step);
        execute(`PRAGMA user_version = ${MIGRATIONS.length}; PRAGMA application_id = ${APPLICATION_ID}`);
      });
    }
    return work(database);
  } finally {
    connection.close();
  }
}
