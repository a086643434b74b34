import { tableNameOf } from '../names.ts';
import { HOLE } from '../operation.ts';
import { eachScript, type Script } from '../script/script.ts';
import {
  argument,
  callbackOf,
  is,
  type Link,
  lastLink,
  mapOf,
  textOf,
  textsOf,
  UNKNOWN,
  type Value,
} from '../script/value.ts';
import { declarationsOf } from './builder.ts';
import { operationsOf } from './laravel-blueprint.ts';

const HARMLESS =
  /^(connection|has\w+|get\w+|when\w+|defaultStringLength|\w+MorphKeyType|morphUsing\w+|withoutForeignKeyConstraints)$/;

function onSchema(link: Link, script: Script, keepsModifiers: boolean): Value {
  const table = textOf(argument(link, 0, 'table', 'from'));
  const define = (): void => {
    for (const declaration of declarationsOf(script, callbackOf(link))) {
      const operations = operationsOf(declaration, { table, engine: script.engine, keepsModifiers });
      if (operations) script.add(declaration, ...operations);
      else script.unknown(declaration);
    }
  };
  switch (link.name) {
    case 'create':
      return script.create(link, table, false, define);
    case 'table':
      define();
      return UNKNOWN;
    case 'drop':
    case 'dropIfExists':
      return script.add(link, { kind: 'drop-table', table, ifPresent: link.name !== 'drop' });
    case 'rename':
      return script.add(link, { kind: 'rename-table', table, to: textOf(argument(link, 1, 'to')) });
    case 'dropColumns':
      return script.add(
        link,
        ...textsOf(link.args[1]).map((column) => ({ kind: 'drop-column' as const, table, column })),
      );
    case 'disableForeignKeyConstraints':
    case 'enableForeignKeyConstraints':
      return script.add(link, { kind: 'foreign-key-checks', on: link.name.startsWith('enable') });
    default:
      return HARMLESS.test(link.name) ? undefined : script.unknown(link);
  }
}

function onRows(links: Link[], last: Link, script: Script): Value {
  const { name: verb } = last;
  if (verb !== 'update' && verb !== 'delete' && verb !== 'truncate')
    return /^(insert|upsert|save|create|updateOr|forceDelete)/.test(verb)
      ? script.add(last, { kind: 'code' })
      : undefined;
  const [root] = links;
  const isModel = root !== undefined && root.name !== 'DB' && /^[A-Z]/.test(root.name) && verb === 'truncate';
  const table = isModel
    ? tableNameOf(root.name)
    : root?.name === 'DB'
      ? textOf(links.find(({ name }) => name === 'table')?.args[0])
      : HOLE;
  if (table.includes(HOLE)) return script.add(last, { kind: 'code' });
  const isWhole =
    links.slice(1, -1).every(({ name }) => /^(connection|table|query)$/.test(name)) &&
    (verb === 'update' || last.args.length === 0);
  const values = mapOf(last.args[0]);
  const reads = [...values.values()].flatMap((value) => textOf(lastLink(value)?.args[0]).match(/\w+/g) ?? []);
  return script.add(last, {
    kind: 'write-rows',
    verb,
    table,
    reach: isWhole ? 'all' : 'some',
    sets: [...values.keys()],
    reads,
  });
}

function read(script: Script): boolean {
  const keepsModifiers = script.settingsSay(/(^|\/)composer\.json$/, /"laravel\/framework":\s*"\D*([4-9]|10)\b/);
  const returned = script.start();
  script.onCall = (links, last) => {
    const [root, owner] = [links[0]?.name, links.at(-2)?.name];
    const isSchema =
      /^(Schema|schema|getSchemaBuilder)$/.test(owner ?? '') || (root === 'Schema' && owner === 'connection');
    if (isSchema) return onSchema(last, script, keepsModifiers);
    const isConnection = /^(DB|db|connection|getConnection|getPdo)$/.test(owner ?? '');
    if (isConnection && last.name === 'getTablePrefix') return '';
    if (isConnection && /^(statement|unprepared|affectingStatement|exec|update|delete|insert)$/.test(last.name)) {
      const [given] = last.args;
      return script.sql(last, lastLink(given)?.name === 'raw' ? lastLink(given)?.args[0] : given);
    }
    if (isConnection && /^(commit|beginTransaction)$/.test(last.name))
      return script.add(last, { kind: last.name === 'commit' ? last.name : 'begin' });
    return root === 'this' && links.length === 2 && !/^get/.test(last.name)
      ? script.unknown(last)
      : onRows(links, last, script);
  };
  const migration = is('class', returned) ? returned : script.classes().findLast(({ scope }) => scope.names.has('up'));
  script.forward(migration?.scope.own('up'), '`up`');
  return script.engine === 'postgresql' && migration?.scope.own('withinTransaction') !== false;
}

export const readLaravel = eachScript('laravel', 'php', read);
