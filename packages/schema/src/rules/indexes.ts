import { keyOf } from '../catalog.ts';
import type { Operation } from '../operation.ts';
import { failing, isLive, type Judgement, REWRITE, type Situation } from './rule.ts';
import { buildConcurrently, sqlName, withoutTransaction } from './safe-ways.ts';

export function placeOf(table: string, columns: string[]): string {
  return columns.length > 0 ? `${table} (${columns.map((name) => name || '…').join(', ')})` : table;
}

/** Nulls clash with nothing and satisfy any key, so a column that was just added cannot be at fault. */
export function holdsOnlyNulls({ catalog }: Situation, table: string, columns: string[]): boolean {
  return columns.some((name) => catalog.table(table).columns.get(keyOf(name))?.isEmpty);
}

export function createIndex(
  { table, name, columns, unique = false, concurrently, special }: Operation<'create-index'>,
  at: Situation,
): Judgement {
  if (!isLive(at, table)) return undefined;
  const mayFail = unique && !holdsOnlyNulls(at, table, columns);
  const about = `${placeOf(table, columns)} ${name ?? ''}`;
  const index = `the ${unique ? 'unique ' : ''}index on ${placeOf(table, columns)}`;
  const fails = mayFail ? ' It fails if two rows have the same value.' : '';
  if (at.engine === 'mysql' && special) {
    return {
      rule: 'create-index',
      about,
      effects: special === 'fulltext' ? REWRITE : ['blocks-writes'],
      message: `Writes to ${table} wait while MySQL builds a ${special.toUpperCase()} index${special === 'fulltext' ? ', and the first of a table rebuilds it' : ''}.`,
      next: 'Build it with an online schema change tool, or when writes can wait.',
    };
  }
  if (at.engine === 'mysql' || (at.engine === 'postgresql' && concurrently)) {
    if (!mayFail) return undefined;
    return {
      rule: 'unique-values',
      about,
      effects: ['may-fail'],
      message: `Writes go on, but ${index} cannot be built if two rows have the same value.`,
      next: `Look for duplicates first.${concurrently ? ' A build that fails leaves an invalid index, to be dropped.' : ''}`,
    };
  }
  const isPostgres = at.engine === 'postgresql';
  return {
    rule: 'create-index',
    about,
    effects: ['blocks-writes', ...failing(mayFail)],
    message: `Building ${index} ${isPostgres ? `holds a SHARE lock, so writes to ${table}` : 'makes all writes to the database'} wait.${fails}`,
    next: isPostgres
      ? buildConcurrently(at.framework, table, columns, unique)
      : 'SQLite has no other way: run it when writes can wait.',
  };
}

export function reindex({ table: given, name, concurrently }: Operation<'reindex'>, at: Situation): Judgement {
  const table = given ?? at.catalog.indexes.get(keyOf(name))?.table.name;
  if (concurrently || (table && !isLive(at, table))) return undefined;
  return {
    rule: 'reindex',
    about: name,
    effects: ['blocks-writes'],
    message: `Writes${table ? ` to ${table}` : ''} wait while ${name} is reindexed.`,
    next:
      at.engine === 'postgresql'
        ? `Use \`REINDEX ${given ? 'TABLE' : table ? 'INDEX' : '…'} CONCURRENTLY ${sqlName(name)}\`, ${withoutTransaction(at.framework)}.`
        : 'Run it when writes can wait.',
  };
}
