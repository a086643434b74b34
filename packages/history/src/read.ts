import type { Database } from './database.ts';
import type { CountedRun, Outcome, Part, Period, Result, Run, Sighting, TestId } from './model.ts';
import { OUTCOMES } from './schema.ts';
import { asJson } from './write.ts';

type RunRow = { id: number; key: string; at: number; origin: string; whole_run_of: string | null };

/** Many results come as one JSON text, as each row that crosses from SQLite costs more than parsing it does. */
type Packed = [run: number, status: number, durationMs: number, failure: Result['failure'] | null];

const PACKED = 'json_array(results.run, results.status, duration_ms, json(failure))';
const WITH_FAILURES =
  'results LEFT JOIN failures ON results.status > 1 AND failures.run = results.run AND failures.test = results.test';

const outcomeOf = (status: number): Outcome => OUTCOMES[status] ?? 'failed';

function runsWhere(database: Database, condition: string, ...values: (string | number)[]): Map<number, Run> {
  const rows = database.rows<RunRow>(`SELECT * FROM runs WHERE ${condition} ORDER BY at, id`, ...values);
  return new Map(
    rows.map(({ id, key, at, origin, whole_run_of: wholeRunOf }) => [
      id,
      { key, at, origin: JSON.parse(origin), wholeRunOf: wholeRunOf ?? undefined },
    ]),
  );
}

function sightingsOf<Of extends Run>(packed: readonly Packed[], runs: ReadonlyMap<number, Of>): Sighting<Of>[] {
  const sightings: Sighting<Of>[] = [];
  for (const [id, status, durationMs, failure] of packed) {
    const run = runs.get(id);
    if (run) sightings.push({ run, status: outcomeOf(status), durationMs, failure: failure ?? undefined });
  }
  return sightings.sort((a, b) => a.run.at - b.run.at);
}

function resultsOf(database: Database, run: number): Result[] {
  const rows = database.rows<TestId & { packed: string }>(
    `SELECT name, file, ${PACKED} AS packed FROM ${WITH_FAILURES} JOIN tests ON tests.id = results.test
     WHERE results.run = ? ORDER BY file, name`,
    run,
  );
  return rows.map(({ name, file, packed }) => {
    const [, status, durationMs, failure]: Packed = JSON.parse(packed);
    return { name, file, status: outcomeOf(status), durationMs, failure: failure ?? undefined };
  });
}

export function runHolding(database: Database, key: string, digests: readonly string[]): Run | undefined {
  const condition = 'key = ? OR id IN (SELECT run FROM parts WHERE digest IN (SELECT value FROM json_each(?)))';
  return [...runsWhere(database, condition, key, asJson(digests)).values()][0];
}

export function pastOf(database: Database, tests: readonly TestId[], before: number, most: number): Sighting[][] {
  const rows = database.rows<{ past: string }>(
    `SELECT (
       SELECT json_group_array(json(packed)) FROM (
         SELECT ${PACKED} AS packed FROM ${WITH_FAILURES}
         WHERE results.test = (SELECT id FROM tests WHERE name = value ->> 0 AND file = value ->> 1)
           AND at < ? AND results.status > 0
         ORDER BY at DESC LIMIT ${Math.floor(most)}
       )
     ) AS past FROM json_each(?) ORDER BY key`,
    before,
    asJson(tests.map(({ name, file }) => [name, file])),
  );
  const pasts = rows.map(({ past }): Packed[] => JSON.parse(past));
  const ids = new Set(pasts.flatMap((past) => past.map(([run]) => run)));
  const runs = runsWhere(database, 'id IN (SELECT value FROM json_each(?))', JSON.stringify([...ids]));
  return pasts.map((past) => sightingsOf(past, runs).reverse());
}

export function periodSince(database: Database, since: number): Period {
  const runs = new Map<number, CountedRun>();
  for (const [id, run] of runsWhere(database, 'at >= ?', since)) {
    runs.set(id, { ...run, durationMs: 0, totals: { passed: 0, failed: 0, flaky: 0, skipped: 0 } });
  }
  const inPeriod = 'run IN (SELECT id FROM runs WHERE at >= ?)';
  const counts = database.rows<{ run: number; status: number; count: number; took: number }>(
    `SELECT run, status, count(*) AS count, (SELECT sum(duration_ms) FROM parts WHERE run = results.run) AS took
     FROM results WHERE ${inPeriod} GROUP BY run, status`,
    since,
  );
  for (const { run, status, count, took } of counts) {
    const counted = runs.get(run);
    if (!counted) continue;
    counted.totals[outcomeOf(status)] = count;
    counted.durationMs = took;
  }
  const troubled = database.rows<TestId & { seen: string }>(
    `SELECT name, file,
       (SELECT json_group_array(${PACKED}) FROM ${WITH_FAILURES} WHERE results.test = tests.id AND at >= ?) AS seen
     FROM tests WHERE id IN (SELECT test FROM failures WHERE ${inPeriod}) ORDER BY file, name`,
    since,
    since,
  );
  return {
    runs: [...runs.values()],
    troubled: troubled.map(({ name, file, seen }) => ({ name, file, sightings: sightingsOf(JSON.parse(seen), runs) })),
  };
}

export function latestWholeRunOn(database: Database, code: string): { run: Run; results: Result[] } | undefined {
  const [id, run] = [...runsWhere(database, 'code = ? AND whole_run_of IS NOT NULL', code)].at(-1) ?? [];
  return id !== undefined && run ? { run, results: resultsOf(database, id) } : undefined;
}

/** Results are stored by run and not by report, so each part of a run gives them all. Adding them again changes nothing. */
export function* everyRun(database: Database): Generator<{ run: Run; parts: Part[] }> {
  for (const [id, run] of runsWhere(database, '1')) {
    const results = resultsOf(database, id);
    const parts = database.rows<Omit<Part, 'results'>>(
      'SELECT digest, duration_ms AS durationMs FROM parts WHERE run = ?',
      id,
    );
    yield { run, parts: parts.map((part) => ({ ...part, results })) };
  }
}
