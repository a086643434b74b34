import { listSome } from '@tewip/core';
import { type KnownColumn, keyOf, type Table } from '../catalog.ts';
import type { Operation } from '../operation.ts';
import { requiredColumn } from './new-columns.ts';
import { type Effect, type Hazard, type Judgement, REWRITE, rewriting, type Situation } from './rule.ts';
import { keepName, sqlName, stopUsing } from './safe-ways.ts';

const GONE: Effect[] = ['breaks-running-version', 'destroys-data'];

function isShared({ catalog }: Situation, table: string, column: string): boolean {
  return catalog.tables.some(({ name, columns }) => keyOf(name) !== keyOf(table) && columns.has(keyOf(column)));
}

function lostColumn(table: string, column: KnownColumn, names: object, at: Situation): Hazard {
  const name = column.liveName ?? column.name;
  const about = `${table}.${name}`;
  const isComputed = column.generated === 'stored' || column.generated === 'virtual';
  const loss = isComputed
    ? ''
    : column.copiedTo
      ? `loses whatever was not copied to ${column.copiedTo.name}, and `
      : 'deletes its values, and ';
  return {
    rule: 'drop-column',
    about,
    effects: isComputed ? ['breaks-running-version'] : GONE,
    message: `Dropping ${about} ${loss}breaks any running code that still names it.`,
    next: `First deploy a version that ${stopUsing(at.framework, name)}. Drop the column in a later release.`,
    removal: { ...names, table, column: name, dropped: true, isShared: isShared(at, table, name) },
  };
}

export function dropColumn(
  { table: name, column: columnName, model, field, ifPresent }: Operation<'drop-column'>,
  at: Situation,
): Judgement {
  const table = at.catalog.table(name);
  const isLeftOver =
    (ifPresent || at.statement.conditional) &&
    table.isDeclared &&
    table.columns.size > 0 &&
    !table.columns.has(keyOf(columnName));
  const column = at.catalog.column(name, columnName);
  const [liveTable, { liveName }] = [table.liveName, column];
  if (!liveTable || !liveName) return undefined;
  const holdingValues = [...table.columns.values()].filter((each) => each.liveName ?? !(each.isEmpty || each.default));
  return () => {
    // The table's own finding says it all.
    if (!at.catalog.find(table.name)) return undefined;
    const successor = table.columns.get(keyOf(liveName));
    if (!successor) return lostColumn(liveTable, column, { model, field }, at);
    if (isLeftOver || column.generated === 'stored' || column.generated === 'virtual') return undefined;
    const about = `${liveTable}.${liveName}`;
    const isCopied =
      (column.copiedTo && successor.isFilled) || holdingValues.includes(successor) || successor.generated !== undefined;
    return {
      rule: 'replace-column',
      about,
      effects: ['destroys-data'],
      weight: isCopied ? 'doubt' : undefined,
      message: isCopied
        ? `${about} is replaced by a column that has values of its own, and the old values are deleted.`
        : `${about} is dropped and another column takes its name, so the values that it holds are deleted.`,
      next: isCopied
        ? 'Does the new column keep all that the old one holds?'
        : `Change ${liveName} in place, or copy its values first.`,
    };
  };
}

function flowsInto(from: Table, to: Table, seen = new Set<Table>()): boolean {
  if (seen.has(from)) return false;
  seen.add(from);
  return from.copiedTo.some((next) => next === to || flowsInto(next, to, seen));
}

/** The way to change a table in SQLite: make another, copy the rows, and let it take the name. */
function rebuilt(name: string, old: Table, successor: Table, at: Situation): Hazard[] {
  const lost = [...old.columns].filter(([key, { liveName }]) => liveName && !successor.columns.has(key));
  const added = [...successor.columns].filter(([key]) => !old.columns.has(key));
  const isComparable = old.isDeclared && successor.columns.size > 0;
  const hazard: Hazard = {
    rule: 'rebuild-table',
    about: name,
    effects: REWRITE,
    message: `Replacing ${name} with a copy ${rewriting(name, at.engine)}.`,
    next: 'Run it when writes can wait.',
  };
  if (!isComparable) return [hazard];
  const required = added.filter(([, column]) => column.notNull && !column.default && !column.generated);
  return [
    hazard,
    // The copy may have put its values under another name.
    ...lost.map(([, column]) => lostColumn(name, { ...column, copiedTo: added[0]?.[1] }, {}, at)),
    ...required.map(([, column]) => requiredColumn(name, column.name, false, at)),
  ];
}

export function dropTable({ table: name, view, ifPresent, model }: Operation<'drop-table'>, at: Situation): Judgement {
  const table = at.catalog.table(name);
  const { liveName } = table;
  if (!liveName) return undefined;
  const isView = view || table.view;
  const mayBeAbsent = !table.isDeclared && (ifPresent || at.statement.conditional);
  return () => {
    const namesake = at.catalog.find(liveName);
    const successor = namesake?.isTemporary ? undefined : namesake;
    if (successor && isView) return undefined;
    if (successor && flowsInto(table, successor)) return rebuilt(liveName, table, successor, at);
    if (successor) {
      return {
        rule: 'replace-table',
        about: liveName,
        effects: ['destroys-data'],
        weight: mayBeAbsent ? 'doubt' : undefined,
        message: `${liveName} is dropped and another takes its name, so ${mayBeAbsent ? 'if it exists, ' : ''}its rows are deleted.`,
        next: mayBeAbsent
          ? `No earlier migration creates ${liveName}. Does a live database have it?`
          : `Alter ${liveName} in place, or copy its rows first.`,
      };
    }
    // It clears the name for a scratch table.
    if (mayBeAbsent && at.catalog.given.has(keyOf(liveName))) return undefined;
    const copies = listSome([...new Set(table.copiedTo.map((copy) => copy.name))]);
    const loss = isView ? '' : copies ? `loses whatever was not copied to ${copies}, and ` : 'deletes its rows, and ';
    return {
      rule: 'drop-table',
      about: liveName,
      effects: isView ? ['breaks-running-version'] : GONE,
      message: `Dropping ${isView ? 'the view ' : ''}${liveName} ${loss}breaks any running code that still uses it.`,
      next: `First deploy a version that no longer uses ${liveName}. Drop it in a later release.`,
      removal: { table: liveName, model, dropped: true },
    };
  };
}

function orKeep(way: string): string {
  return way ? `Rename it only in the code, with ${way}. Or` : 'Keep the name, or';
}

export function renameColumn(
  { table: name, column: from, to, model, field }: Operation<'rename-column'>,
  at: Situation,
): Judgement {
  const [table, column] = [at.catalog.table(name), at.catalog.column(name, from)];
  const { liveName } = table;
  if (!liveName || keyOf(column.liveName ?? '') !== keyOf(from) || from === to) return undefined;
  return () => {
    const successor = table.columns.get(keyOf(from));
    // Only PostgreSQL tells names apart by their letter case.
    if (successor && (successor.name === from || at.engine !== 'postgresql')) return undefined;
    return {
      rule: 'rename-column',
      about: `${liveName}.${from}`,
      effects: ['breaks-running-version'],
      message: `Renaming ${liveName}.${from} to ${to} breaks any running code that still asks for ${from}.`,
      next: `${orKeep(keepName(at.framework, 'column', from))} add ${to}, write to both, copy the values, and drop ${from} in a later release.`,
      removal: { table: liveName, column: from, model, field, to, dropped: false, isShared: isShared(at, name, from) },
    };
  };
}

export function renameTable({ table: from, to, model }: Operation<'rename-table'>, at: Situation): Judgement {
  if (keyOf(at.catalog.table(from).liveName ?? '') !== keyOf(from) || from === to) return undefined;
  return () => {
    const successor = at.catalog.find(from);
    if (successor && (successor.name !== to || at.engine === 'sqlite')) return undefined;
    return {
      rule: 'rename-table',
      about: from,
      effects: ['breaks-running-version'],
      message: `Renaming ${from} to ${to} breaks any running code that still asks for ${from}.`,
      next: `${orKeep(keepName(at.framework, 'table', from))} leave \`CREATE VIEW ${sqlName(from)} AS SELECT * FROM ${sqlName(to)}\` until a later release.`,
      removal: { table: from, model, dropped: false },
    };
  };
}

export function dropSchema({ schema, to }: Operation<'drop-schema'>): Judgement {
  return {
    rule: to ? 'rename-schema' : 'drop-schema',
    about: schema,
    effects: to ? ['breaks-running-version'] : GONE,
    message: `${to ? `Renaming ${schema} to ${to}` : `Dropping ${schema} deletes every table in it, and`} breaks any running code that uses it.`,
    next: `First deploy a version that no longer uses ${schema}.`,
  };
}

export function renameEnumValue({ type, value, to }: Operation<'rename-enum-value'>): Judgement {
  return {
    rule: 'rename-enum-value',
    about: `${type}.${value}`,
    effects: ['breaks-running-version'],
    message: `Renaming '${value}' of ${type} to '${to}' breaks any running code that still sends or expects '${value}'.`,
    next: `Use \`ALTER TYPE ${sqlName(type)} ADD VALUE '${to}'\`, deploy code that knows both, and then update the rows.`,
  };
}
