import { keyOf } from '../catalog.ts';
import type { Operation } from '../operation.ts';
import { parseType } from './column-type.ts';
import { conversionOf } from './conversion.ts';
import { failing, type Hazard, isLive, type Judgement, REWRITE, rewriting, type Situation } from './rule.ts';
import { sqlName, validateLater } from './safe-ways.ts';

type Alter = Operation<'alter-column'>;

const shown = (type: string): string =>
  type.replace(/^\?/, '').replace(/^int[248]\b/, (name) => ({ int2: 'smallint', int4: 'integer' })[name] ?? 'bigint');

export function changeType({ table, column, type, using, was, recreates }: Alter, at: Situation): Judgement {
  const known = at.catalog.column(table, column);
  // What the migration says of the former type may leave out a length that the database has.
  const former = known.type?.startsWith('?') ? (was?.type ?? known.type) : (known.type ?? was?.type);
  if (!type || !isLive(at, table) || (type === former && using !== 'expression')) return undefined;
  const about = `${table}.${column}`;
  const hazard = {
    rule: 'change-type',
    about,
    next: `Add a column of type ${shown(type)}, write to both, copy the values in batches, and then switch the code to it.`,
  };
  if (using !== 'expression' && (!former || former.startsWith('?') || type.startsWith('?'))) {
    return {
      ...hazard,
      effects: REWRITE,
      weight: 'doubt',
      message: `${about} becomes ${shown(type)}, and ${former ? `the SQL behind that or ${shown(former)}` : 'its former type'} is not known. Most changes of type ${rewriting(
        table,
        at.engine,
      )
        .replace(/^rewrites/, 'rewrite')
        .replace(/^copies/, 'copy')}.`,
    };
  }
  const conversion = former
    ? conversionOf(parseType(former, at.engine), parseType(type, at.engine), at.engine)
    : undefined;
  const changing = `Changing ${about}${former ? ` from ${shown(former)}` : ''} to ${shown(type)}`;
  if (conversion && former && recreates && known.liveName) {
    return {
      ...hazard,
      effects: ['destroys-data'],
      weight: parseType(former, at.engine).name === parseType(type, at.engine).name ? 'doubt' : undefined,
      message: `${changing} with changeColumn deletes its values where TypeORM does that by dropping the column and adding it again.`,
      next: 'Write the ALTER TABLE yourself, with `queryRunner.query`.',
    };
  }
  if (conversion?.needsUsing && !using) {
    return {
      ...hazard,
      effects: ['may-fail'],
      weight: 'certain',
      message: `${changing} fails, as PostgreSQL has no automatic cast between them.`,
      next: `Say how, with \`USING ${sqlName(column)}::${shown(type)}\`, which rewrites ${table}. Or add a new column, and copy the values in batches.`,
    };
  }
  if (using !== 'expression' && !conversion?.rewrites) return undefined;
  if (using !== 'expression' && conversion?.rewrites === 'by-time-zone') {
    return {
      ...hazard,
      effects: REWRITE,
      weight: 'doubt',
      dependsOnSession: true,
      message: `${changing} ${rewriting(table, at.engine)}, unless the session’s time zone is UTC.`,
      next: "If the values are in UTC, run `SET LOCAL timezone = 'UTC'` first. Indexes on the column are still built again.",
    };
  }
  const mayFail = conversion?.mayFail === true && !known.isEmpty;
  const loses = known.liveName && using !== 'expression' ? conversion?.loses : undefined;
  return {
    ...hazard,
    effects: [...(loses ? (['destroys-data'] as const) : []), ...REWRITE, ...failing(mayFail)],
    message: [
      `${changing} ${rewriting(table, at.engine)}.`,
      ...(loses ? [`It discards ${loses}.`] : []),
      ...(mayFail ? ['It fails on a value that does not fit.'] : []),
    ].join(' '),
  };
}

export function nullScan(table: string, column: string, { catalog, engine, framework }: Situation): Hazard | undefined {
  const about = `${table}.${column}`;
  const isProved = catalog
    .table(table)
    .constraints.some(({ requires = [], notValid }) => !notValid && requires.map(keyOf).includes(keyOf(column)));
  if (engine === 'postgresql' && isProved) return undefined;
  const mayFail = !catalog.column(table, column).isFilled;
  const fails = mayFail ? ' It fails if a row holds null.' : '';
  const hazard = { rule: 'set-not-null', about, next: `Fill the nulls of ${column} in batches first.` };
  if (engine === 'sqlite')
    return {
      ...hazard,
      effects: [...REWRITE, ...failing(mayFail)],
      message: `Making ${about} NOT NULL ${rewriting(table, engine)}.${fails}`,
    };
  if (engine === 'mysql')
    return {
      ...hazard,
      effects: ['rewrites-table', ...failing(mayFail)],
      message: `Making ${about} NOT NULL rebuilds ${table}, while writes go on.${fails}`,
    };
  return {
    ...hazard,
    effects: ['blocks-writes', ...failing(mayFail)],
    message: `Making ${about} NOT NULL scans ${table} under an ACCESS EXCLUSIVE lock, so its reads and writes wait.${fails}`,
    next: `With a valid \`CHECK (${sqlName(column)} IS NOT NULL)\`, PostgreSQL skips the scan. ${validateLater(framework, table, { type: 'check' })}`,
  };
}

export function changeNullability({ table, column, notNull, restated, was }: Alter, at: Situation): Judgement {
  const former = at.catalog.column(table, column).notNull ?? was?.notNull;
  if (notNull === undefined || notNull === former || (restated && former === undefined) || !isLive(at, table))
    return undefined;
  if (notNull) return nullScan(table, column, at);
  if (at.engine === 'postgresql') return undefined;
  const isOnline = at.engine === 'mysql';
  return {
    rule: 'drop-not-null',
    about: `${table}.${column}`,
    effects: isOnline ? ['rewrites-table'] : REWRITE,
    message: `Letting ${table}.${column} be null ${isOnline ? `rebuilds ${table}, while writes go on` : rewriting(table, at.engine)}.`,
    next: 'Run it when the database has the room and the time for a second copy of the table.',
  };
}

export function dropDefault({ table, column: name, default: given }: Alter, at: Situation): Judgement {
  const column = at.catalog.column(table, name);
  if (given !== 'none' || !column.default || !column.liveName || !isLive(at, table)) return undefined;
  return () =>
    column.notNull && !column.default
      ? {
          rule: 'drop-default',
          about: `${table}.${name}`,
          effects: ['breaks-running-version'],
          weight: 'doubt',
          message: `${table}.${name} is NOT NULL and loses its default, so an insert that leaves it out fails.`,
          next: `Does the running version give ${name} in every insert?`,
        }
      : undefined;
}
