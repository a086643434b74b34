import { CONSTANT, type Column, type Constraint, type Engine, type Operation } from '../operation.ts';
import { eachScript, type Script } from '../script/script.ts';
import {
  type Link,
  lastLink,
  linksOf,
  listOf,
  mapOf,
  maybeText,
  type Options,
  textOf,
  textsOf,
  type Value,
} from '../script/value.ts';
import { defaultFrom, requiredBy } from '../sql/tokens.ts';
import { followHandle, HANDLE } from './javascript.ts';
import { enumType, qualified, sqlType } from './types.ts';

const HARMLESS = /^(has\w+|get\w+|create(Schema|Database|View)|changeTableComment|\w+SqlMemory|connect|release)$/;
const CONSTRAINTS: Record<string, Constraint['type']> = {
  Unique: 'unique',
  Check: 'check',
  Exclusion: 'exclusion',
  Foreign: 'foreign key',
};

/** The options of `new TableColumn({…})` and its like. */
function optionsIn(value: Value): Options {
  return mapOf(value instanceof Map ? value : lastLink(value)?.args[0]);
}

/** A name, an object that has one, or what `getTable` or `findColumnByName` gives for one. */
function nameOf(value: Value): string {
  const [options, link] = [optionsIn(value), linksOf(value).at(-1)];
  if (options.has('name')) return qualified(options.get('schema'), textOf(options.get('name')));
  return textOf(link && /^(getTable|findColumnByName)$/.test(link.name) ? link.args[0] : value);
}

function columnOf(value: Value, engine: Engine): Column {
  const options = optionsIn(value);
  const [given, name] = [options.get('default'), maybeText(options.get('type'))];
  const values = engine === 'mysql' && options.has('enum') ? enumType(textsOf(options.get('enum'))) : undefined;
  const type =
    name && (values ?? sqlType(name, engine, options.get('length') ?? options.get('precision'), options.get('scale')));
  const isUuid = options.get('generationStrategy') === 'uuid';
  const computed = options.has('asExpression')
    ? options.get('generatedType') === 'STORED'
      ? 'stored'
      : 'virtual'
    : undefined;
  return {
    name: textOf(options.get('name')),
    type:
      type &&
      `${type}${options.get('unsigned') === true ? ' unsigned' : ''}${options.get('isArray') === true ? '[]' : ''}`,
    notNull: options.get('isNullable') !== true,
    default:
      typeof given === 'string'
        ? defaultFrom(given)
        : (given ?? null) !== null
          ? CONSTANT
          : isUuid
            ? { calls: ['uuid_generate_v4'] }
            : undefined,
    generated: computed ?? (options.get('isGenerated') === true && !isUuid ? 'counter' : undefined),
  };
}

function changeColumn(table: string, former: Value, given: Value, engine: Engine): Operation[] {
  const { name, type, notNull, default: value } = columnOf(given, engine);
  const column = nameOf(former);
  const change: Operation = {
    kind: 'alter-column',
    table,
    column: name,
    type,
    notNull,
    default: value ?? 'none',
    restated: true,
    recreates: engine !== 'sqlite',
  };
  return column === name ? [change] : [{ kind: 'rename-column', table, column, to: name }, change];
}

function operationsOf({ name, args }: Link, engine: Engine): Operation[] | undefined {
  const table = nameOf(args[0]);
  const items = listOf(args[1]);
  const [, kind = ''] = /^create(Unique|Check|Exclusion|Foreign)/.exec(name) ?? [];
  const type = CONSTRAINTS[kind];
  if (type) {
    return items.map(optionsIn).map((options) => {
      const [columns, references] = [
        textsOf(options.get('columnNames')),
        maybeText(options.get('referencedTableName')),
      ];
      const requires = requiredBy(textOf(options.get('expression')));
      return {
        kind: 'add-constraint',
        table,
        constraint: { type, name: maybeText(options.get('name')), columns, references, requires },
      };
    });
  }
  if (/^drop(Unique|Check|Exclusion|Foreign|Primary)/.test(name))
    return [{ kind: 'drop-constraint', table, name: nameOf(args[1]) }];
  switch (name.replace(/(?<=Column)s$/, '').replace(/Indices$/, 'Index')) {
    case 'createTable':
      return [
        {
          kind: 'create-table',
          table,
          ifMissing: args[1] === true,
          columns: listOf(optionsIn(args[0]).get('columns')).map((each) => columnOf(each, engine)),
        },
      ];
    case 'dropTable':
    case 'dropView':
      return [{ kind: 'drop-table', table, view: name === 'dropView', ifPresent: args[1] === true }];
    case 'dropSchema':
      return args[2] === true ? [{ kind: 'drop-schema', schema: table }] : [];
    case 'renameTable':
      return [{ kind: 'rename-table', table, to: nameOf(args[1]) }];
    case 'clearTable':
      return [{ kind: 'write-rows', verb: 'truncate', table, reach: 'all' }];
    case 'addColumn':
      return items.flatMap((item): Operation[] => {
        const column = columnOf(item, engine);
        const unique: Operation = {
          kind: 'add-constraint',
          table,
          constraint: { type: 'unique', columns: [column.name] },
        };
        return [{ kind: 'add-column', table, column }, ...(optionsIn(item).get('isUnique') === true ? [unique] : [])];
      });
    case 'dropColumn':
      return items.map((item) => ({ kind: 'drop-column', table, column: nameOf(item) }));
    case 'renameColumn':
      return [{ kind: 'rename-column', table, column: nameOf(args[1]), to: nameOf(args[2]) }];
    case 'changeColumn':
      if (name === 'changeColumn') return changeColumn(table, args[1], args[2], engine);
      return items
        .map(mapOf)
        .flatMap((pair) => changeColumn(table, pair.get('oldColumn'), pair.get('newColumn'), engine));
    case 'createPrimaryKey':
    case 'updatePrimaryKeys':
      return [{ kind: 'add-constraint', table, constraint: { type: 'primary key', columns: items.map(nameOf) } }];
    case 'createIndex':
      return items.map(optionsIn).map((options) => ({
        kind: 'create-index',
        table,
        name: maybeText(options.get('name')),
        columns: textsOf(options.get('columnNames')),
        unique: options.get('isUnique') === true,
        concurrently: options.get('isConcurrent') === true,
        special: options.get('isFulltext') === true ? 'fulltext' : undefined,
      }));
    case 'dropIndex':
      return items.map((item) => ({ kind: 'drop-index', table, name: nameOf(item) }));
    case 'startTransaction':
      return [{ kind: 'begin' }];
    case 'commitTransaction':
      return [{ kind: 'commit' }];
    default:
      return undefined;
  }
}

function read(script: Script): boolean | 'usually' {
  script.start();
  followHandle(script, (links, last) => {
    if (last.name === 'query' || last.name === 'sql') return script.sql(last, last.args[0]);
    if (links.length > 2)
      return /^(execute|save|update|delete|insert|remove)$/.test(last.name)
        ? script.add(last, { kind: 'code' })
        : undefined;
    const operations = operationsOf(last, script.engine);
    if (operations) return script.add(last, ...operations);
    return HARMLESS.test(last.name) ? undefined : script.unknown(last);
  });
  const migration = script.classes().findLast(({ scope }) => scope.names.has('up'));
  script.forward(migration?.scope.own('up'), '`up`', HANDLE);
  const setting = migration?.scope.own('transaction');
  if (typeof setting === 'boolean') return setting;
  return !script.settingsSay(
    /(data-?source|ormconfig|typeorm[\w.-]*|package)\.\w+$/i,
    /(TransactionMode\W+|--transaction[ =]|\s-t )(none|false)/,
  );
}

export const readTypeOrm = eachScript('typeorm', 'javascript', read);
