import { addTo } from '@tewip/core';
import type { Migration, Sent, Step } from '../operation.ts';
import { needsNoTransaction } from '../rules/transactions.ts';
import type { Embedded, Outcome } from './embedded.ts';

/** Of the tables that were there before the migration. `locks` are the strongest that its transaction held by then. */
export type Seen = {
  locks: { table: string; mode: string }[];
  rewrites: string[];
  scans: string[];
  error?: Outcome['error'];
};

const MODES = [
  'AccessShare',
  'RowShare',
  'RowExclusive',
  'ShareUpdateExclusive',
  'Share',
  'ShareRowExclusive',
  'Exclusive',
  'AccessExclusive',
];

const TABLES = `select /* tewip */ c.oid::int as id, c.relname as name, c.relfilenode::int as file,
  pg_stat_get_xact_numscans(c.oid)::int as scans,
  (select string_agg(mode, ' ') from pg_locks where relation = c.oid) as modes
from pg_catalog.pg_class c where c.relkind in ('r', 'p', 'm') and c.oid >= 16384 order by c.relname`;

function strongest(modes: unknown): string | undefined {
  const held = String(modes).split(' ');
  const mode = MODES.findLast((each) => held.includes(`${each}Lock`));
  return mode?.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toUpperCase();
}

export const stopsWrites = (mode: string): boolean => /^(SHARE( ROW EXCLUSIVE)?|(ACCESS )?EXCLUSIVE)$/.test(mode);

/** The statements of a migration as they are sent; undefined if a framework would make up some of them. */
export function statementsOf({ steps }: Migration): Map<Sent | Step, Step[]> | undefined {
  const statements = new Map<Sent | Step, Step[]>();
  for (const step of steps) {
    const { sent } = step.statement;
    if (!sent && step.kind !== 'begin' && step.kind !== 'commit') return undefined;
    addTo(statements, sent ?? step, step);
  }
  return statements;
}

/** Runs a migration as its tool would, up to the first error. Without `watches`, it gives only that error. */
export async function observe(database: Embedded, migration: Migration, watches: boolean): Promise<Map<Sent, Seen>> {
  const seen = new Map<Sent, Seen>();
  const statements = statementsOf(migration) ?? new Map<Sent, Step[]>();
  const tables = async () => (watches ? (await database.run(TABLES)).rows : []);
  const old = new Set((await tables()).map(({ id }) => id));
  let isOpen =
    migration.transaction === true ||
    (migration.transaction === 'usually' && !migration.steps.some(needsNoTransaction));
  if (isOpen) await database.run('BEGIN');
  for (const [sent, steps] of statements) {
    const control = steps.find(({ kind, statement }) => (kind === 'begin' || kind === 'commit') && !statement.inBlock);
    if (control || !('sql' in sent)) {
      isOpen = control?.kind === 'begin';
      await database.run('sql' in sent ? sent.sql : isOpen ? 'BEGIN' : 'COMMIT');
      continue;
    }
    // Locks can be seen only while a transaction holds them.
    const isWrapped = watches && !isOpen && !steps.some((step) => needsNoTransaction(step) || step.kind === 'commit');
    if (isWrapped) await database.run('BEGIN');
    const before = new Map((await tables()).map((table) => [table.id, table]));
    const { error } = await database.run(sent.sql);
    if (error) return seen.set(sent, { locks: [], rewrites: [], scans: [], error });
    const after = (await tables()).filter(({ id }) => old.has(id));
    const changed = (key: string): string[] =>
      after.filter((table) => table[key] !== before.get(table.id)?.[key]).map(({ name }) => String(name));
    const locks = after.flatMap(({ name, modes }) => {
      const mode = strongest(modes);
      return mode ? { table: String(name), mode } : [];
    });
    // TRUNCATE gives the table a new file too, but copies nothing.
    const empties = steps.some((step) => step.kind === 'write-rows' && step.verb === 'truncate');
    seen.set(sent, {
      locks,
      rewrites: empties ? [] : changed('file'),
      scans: empties || !(isOpen || isWrapped) ? [] : changed('scans'),
    });
    if (isWrapped) await database.run('COMMIT');
  }
  if (isOpen) await database.run('COMMIT');
  return seen;
}
