import { keyOf } from '../catalog.ts';
import type { Operation } from '../operation.ts';
import { failing, type Hazard, isLive, type Judgement, REWRITE, rewriting, type Situation } from './rule.ts';
import { databaseDefault } from './safe-ways.ts';

const VOLATILE =
  /^(random(_normal)?|gen_random_(uuid|bytes)|gen_salt|uuid_generate_v(1|1mc|4|7)|uuidv[47]|clock_timestamp|timeofday|nextval)$/;
const EVALUATED_ONCE =
  /^(now|current_\w+|localtime\w*|(transaction|statement)_timestamp|txid_current|timezone|date_\w+|extract|to_\w+|make_\w+|jsonb?_\w+|array_\w+|hstore|md5|lower|upper|concat|coalesce|replace|repeat|substr(ing)?|encode|decode|floor|round|uuid_nil|\w+range|numeric|varchar|timestamp)$/;

export function requiredColumn(table: string, column: string, failsOnRows: boolean, { framework }: Situation): Hazard {
  const why = framework === 'django' ? 'keeps no default in the database' : 'has no default';
  return {
    rule: 'required-column',
    about: `${table}.${column}`,
    effects: ['breaks-running-version', ...failing(failsOnRows)],
    message: `The new column ${table}.${column} ${failsOnRows ? 'is' : 'ends up'} NOT NULL and ${why}, so ${failsOnRows ? `adding it fails if ${table} has a row, and ` : ''}inserts by the running version fail.`,
    next: `Give it a default that stays in the database (\`${databaseDefault(framework)}\`), or let it be null until every running version writes it.`,
  };
}

/** It is judged when the release has ended, as many tools add a column with a default and then take that away. */
export function leftRequired({ table: name, column: added }: Operation<'add-column'>, at: Situation): Judgement {
  const table = at.catalog.table(name);
  const { liveName } = table;
  if (!liveName) return undefined;
  const failsOnRows = at.engine !== 'mysql' && added.notNull === true && !added.default && !added.generated;
  return () => {
    const column = at.catalog.find(table.name) === table ? table.columns.get(keyOf(added.name)) : undefined;
    // MySQL gives an ENUM its first value.
    const isFilledIn =
      column?.default || column?.generated || (at.engine === 'mysql' && /^enum/i.test(column?.type ?? ''));
    const isKnownToRunningCode = table.vacated.has(keyOf(added.name));
    if (column?.notNull && !isFilledIn && !isKnownToRunningCode && !table.hasNewTrigger)
      return requiredColumn(liveName, added.name, failsOnRows, at);
    if (!failsOnRows) return undefined;
    return {
      ...requiredColumn(liveName, added.name, true, at),
      effects: ['may-fail'],
      message: `${liveName}.${added.name} is added NOT NULL with no default, which fails if ${liveName} has a row.`,
    };
  };
}

/** Why each row needs a value of its own, and whether that is known. */
function perRow({ column }: Operation<'add-column'>, { catalog, engine }: Situation): [string, boolean] | undefined {
  if (column.generated === 'stored') return ['is computed and stored', true];
  if (column.generated === 'counter') return ['is numbered', true];
  const calls = column.default?.calls ?? [];
  const isVolatile = (name: string): boolean | undefined => {
    if (engine === 'mysql') return !/^(now|current_timestamp|localtime\w*)$/.test(name);
    if (VOLATILE.test(name)) return true;
    return EVALUATED_ONCE.test(name) ? false : catalog.functions.get(name)?.volatile;
  };
  const volatile = calls.find(isVolatile);
  if (volatile) return [`gets ${volatile}()`, true];
  const unknown = calls.find((name) => isVolatile(name) === undefined);
  return unknown ? [`gets ${unknown}(), which may be volatile,`, false] : undefined;
}

export function filledColumn(operation: Operation<'add-column'>, at: Situation): Judgement {
  const { table, column } = operation;
  if (!isLive(at, table)) return undefined;
  const about = `${table}.${column.name}`;
  const next = `Add ${column.name} as a plain nullable column, give it its default afterwards, and fill the old rows in batches.`;
  if (at.engine === 'sqlite') {
    // Django rebuilds the table where SQLite cannot add the column.
    if (at.framework === 'django' || (column.generated !== 'stored' && !column.default?.calls.length)) return undefined;
    const message = `SQLite refuses to add ${about} to a table that has rows, as its value is not a constant.`;
    return {
      rule: 'filled-column',
      about,
      effects: ['may-fail'],
      message,
      next: `Give ${column.name} a constant default, and then update the rows.`,
    };
  }
  const [how, isKnown] = perRow(operation, at) ?? [];
  if (!how) return undefined;
  return {
    rule: 'filled-column',
    about,
    effects: REWRITE,
    weight: isKnown ? undefined : 'doubt',
    message: `The new column ${about} ${how} row by row. That ${rewriting(table, at.engine)}.`,
    next,
  };
}
