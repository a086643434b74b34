import { withoutCredentials } from '@tewip/core';
import type { Database } from './database.ts';
import type { Part, Result, Run } from './model.ts';
import { OUTCOMES } from './schema.ts';

/** Bulk values go to SQLite as one JSON array, whose text can hold neither NUL nor half a surrogate pair. */
export function asJson(value: unknown): string {
  return JSON.stringify(value, (_, each) =>
    typeof each === 'string' ? withoutCredentials(each).replace(/[\0\p{Surrogate}]/gu, '\ufffd') : each,
  );
}

function addResults(database: Database, run: { id: number; at: number }, results: readonly Result[]): void {
  const rows = asJson(
    results.map(({ name, file, status, durationMs, failure }) => [
      name,
      file,
      OUTCOMES.indexOf(status),
      Math.round(durationMs),
      failure,
    ]),
  );
  database.change('INSERT OR IGNORE INTO tests (name, file) SELECT value ->> 0, value ->> 1 FROM json_each(?)', rows);
  const listed = 'FROM json_each(?) CROSS JOIN tests WHERE name = value ->> 0 AND file = value ->> 1';
  database.change(
    `INSERT INTO results SELECT tests.id, ?, ?, value ->> 2, value ->> 3 ${listed}
     ON CONFLICT DO UPDATE SET status = max(status, excluded.status), duration_ms = max(duration_ms, excluded.duration_ms)`,
    run.at,
    run.id,
    rows,
  );
  database.change(
    `INSERT INTO failures SELECT ?, tests.id, value ->> 2, value ->> 4 ${listed} AND value ->> 4 IS NOT NULL
     ON CONFLICT DO UPDATE SET status = excluded.status, failure = excluded.failure WHERE excluded.status >= status`,
    run.id,
    rows,
  );
}

function runIdFor(database: Database, { key, at, origin, wholeRunOf }: Run): { id: number; at: number } {
  const [stored] = database.rows<{ id: number; at: number }>(
    `INSERT INTO runs (key, at, code, origin, whole_run_of) VALUES (?, ?, ?, ?, ? ->> '$')
     ON CONFLICT DO UPDATE SET key = key RETURNING id, at`,
    key,
    at,
    origin.code ?? null,
    asJson(origin),
    asJson(wholeRunOf ?? null),
  );
  if (!stored) throw new Error('SQLite returned no row for a run that it stored.');
  return stored;
}

/** Returns how many of the parts were new. */
export function addRun(database: Database, run: Run, parts: readonly Part[]): number {
  return database.writing(() => {
    let added = 0;
    for (const { digest, durationMs, results } of parts) {
      if (database.rows('SELECT 1 FROM parts WHERE digest = ?', digest).length > 0) continue;
      const stored = runIdFor(database, run);
      database.change('INSERT INTO parts VALUES (?, ?, ?)', digest, stored.id, Math.round(durationMs));
      addResults(database, stored, results);
      added++;
    }
    return added;
  });
}

/** Returns how many runs went. */
export function removeRunsBefore(database: Database, time: number): number {
  return database.writing(() => {
    const removed = database.change('DELETE FROM runs WHERE at < ?', time);
    if (removed > 0)
      database.change('DELETE FROM tests WHERE NOT EXISTS (SELECT 1 FROM results WHERE test = tests.id)');
    return removed;
  });
}
