import {
  CONSTANT,
  type Column,
  type Constraint,
  type Default,
  type Engine,
  HOLE,
  type Operation,
} from '../operation.ts';
import { eachScript, type Script } from '../script/script.ts';
import {
  callbackOf,
  type Link,
  lastLink,
  linksOf,
  listOf,
  mapOf,
  maybeText,
  optionsOf,
  textOf,
  textsOf,
  type Value,
} from '../script/value.ts';
import { defaultFrom, requiredBy } from '../sql/tokens.ts';
import { type Declaration, declarationsOf } from './builder.ts';
import { exported, followHandle, HANDLE } from './javascript.ts';
import { enumType, qualified, sqlType } from './types.ts';

const COLUMN =
  /^((big)?increments|\w*int(eger)?|\w*text|string|varchar|float|double|decimal|bool(ean)?|date|datetime|time|timestamp|binary|enum?|jsonb?|uuid|geometry|geography|point|specifictype)$/i;
const STARTS_STATEMENT =
  /^\s*(--|\/\*|(alter|create|drop|truncate|update|delete|insert|do|with|select|set|lock|reindex|vacuum|cluster|refresh|begin|commit|call|rename|comment|grant|pragma)\b)/i;

function typeOf({ name, args }: Link, engine: Engine): string {
  const [, size, scale] = args;
  switch (name.toLowerCase()) {
    case 'increments':
      return 'integer';
    case 'bigincrements':
      return 'bigint';
    case 'string':
    case 'varchar':
      return sqlType('string', engine, size ?? 255);
    case 'decimal':
      return size === null ? 'numeric' : sqlType('numeric', engine, size ?? 8, scale ?? 2);
    case 'float':
      return engine === 'postgresql' ? 'real' : 'float';
    case 'text':
      return sqlType(maybeText(size) ?? 'text', engine);
    case 'datetime':
    case 'timestamp':
      return sqlType(size === true || mapOf(size).get('useTz') === false ? name : `${name}tz`, engine);
    case 'enu':
    case 'enum':
      return engine === 'mysql' ? enumType(textsOf(size)) : (maybeText(mapOf(scale).get('enumName')) ?? 'text');
    case 'specifictype':
      return maybeText(size) ?? '?specificType';
    default:
      return sqlType(name, engine);
  }
}

function defaultOf(given: Value): Default | undefined {
  const link = lastLink(given);
  if (link?.name === 'raw') return defaultFrom(textOf(link.args[0]));
  if (linksOf(given).at(-2)?.name === 'fn') return { calls: [link?.name === 'uuid' ? 'gen_random_uuid' : 'now'] };
  return given === undefined || given === null ? undefined : CONSTANT;
}

function foreignKey(table: string, columns: string[], { modifiers }: Declaration): Operation {
  const target = modifiers.get('inTable') ?? modifiers.get('on');
  const references =
    maybeText(target?.args[0]) ?? maybeText(modifiers.get('references')?.args[0])?.replace(/\.\w+$/, '');
  return { kind: 'add-constraint', table, constraint: { type: 'foreign key', columns, references } };
}

function defineColumn(table: string, declaration: Declaration, engine: Engine): Operation[] {
  const { modifiers } = declaration;
  const type = typeOf(declaration, engine);
  const counts = /increments$/i.test(declaration.name) || /^(small|big)?serial\b/i.test(type);
  const name = textOf(declaration.args[0] ?? 'id');
  const isUnsigned = engine === 'mysql' && (counts || modifiers.has('unsigned'));
  const column: Column = {
    name,
    type: type + (isUnsigned ? ' unsigned' : ''),
    notNull: counts || modifiers.has('notNullable') || modifiers.has('notNull') || modifiers.has('primary'),
    default: defaultOf(
      (modifiers.get('defaultTo') ?? modifiers.get('defaultsTo') ?? modifiers.get('default'))?.args[0],
    ),
    generated: counts ? 'counter' : undefined,
  };
  const alter = modifiers.get('alter');
  const keeps = (part: string): boolean => alter !== undefined && optionsOf(alter).get(part) === false;
  const columns = [name];
  const constrain = (type: Constraint['type']): Operation => ({
    kind: 'add-constraint',
    table,
    constraint: { type, columns },
  });
  const operations: Operation[] = [
    alter
      ? {
          kind: 'alter-column',
          table,
          column: name,
          type: keeps('alterType') ? undefined : column.type,
          using: 'cast',
          notNull: keeps('alterNullable') ? undefined : column.notNull,
          default: column.default ?? 'none',
        }
      : { kind: 'add-column', table, column },
  ];
  if (modifiers.has('index')) operations.push({ kind: 'create-index', table, columns });
  if (modifiers.has('unique')) operations.push(constrain('unique'));
  if (modifiers.has('primary')) operations.push(constrain('primary key'));
  if (modifiers.has('references')) operations.push(foreignKey(table, columns, declaration));
  if ([...modifiers.keys()].some((each) => each.startsWith('check'))) operations.push(constrain('check'));
  return operations;
}

function operationsOf(table: string, declaration: Declaration, engine: Engine): Operation[] | undefined {
  const { name, args } = declaration;
  if (COLUMN.test(name)) return defineColumn(table, declaration, engine);
  const [columns, column] = [textsOf(args[0]), textOf(args[0])];
  const stamps = (isCamel: Value): string[] =>
    isCamel === true ? ['createdAt', 'updatedAt'] : ['created_at', 'updated_at'];
  switch (name) {
    case 'timestamps': {
      const options = mapOf(args[0]);
      const notNull = (options.get('defaultToNow') ?? args[1]) === true;
      return stamps(options.get('useCamelCase') ?? args[2]).map((stamp) => ({
        kind: 'add-column',
        table,
        column: {
          name: stamp,
          type: sqlType('datetimetz', engine),
          notNull,
          default: notNull ? { calls: ['now'] } : undefined,
        },
      }));
    }
    case 'dropColumn':
    case 'dropColumns':
    case 'dropTimestamps':
      return (name === 'dropTimestamps' ? stamps(args[0]) : textsOf(args)).map((each) => ({
        kind: 'drop-column',
        table,
        column: each,
      }));
    case 'renameColumn':
      return [{ kind: 'rename-column', table, column, to: textOf(args[1]) }];
    case 'setNullable':
    case 'dropNullable':
      return [{ kind: 'alter-column', table, column, notNull: name === 'dropNullable' }];
    case 'index': {
      const isFulltext = /fulltext/i.test(textOf(mapOf(args[2]).get('indexType') ?? args[2]));
      return [
        {
          kind: 'create-index',
          table,
          name: maybeText(args[1]),
          columns,
          special: isFulltext ? 'fulltext' : undefined,
        },
      ];
    }
    case 'unique':
    case 'primary':
      return [
        { kind: 'add-constraint', table, constraint: { type: name === 'unique' ? name : 'primary key', columns } },
      ];
    case 'foreign':
      return [foreignKey(table, columns, declaration)];
    case 'check':
      return [
        {
          kind: 'add-constraint',
          table,
          constraint: { type: 'check', name: maybeText(args[2]), columns: [], requires: requiredBy(column) },
        },
      ];
    default:
      if (/^drop(Index|Unique|Foreign|Primary|Checks)/.test(name))
        return [{ kind: 'drop-constraint', table, name: maybeText(args[1]) }];
      return /^(comment|engine|charset|collate|inherits|queryContext)$/.test(name) ? [] : undefined;
  }
}

/** The text with its bindings in place: `??` and `:name:` are names, and the others are values. */
function bound({ args: [text, bindings] }: Link, engine: Engine): Value {
  if (typeof text !== 'string' || bindings === undefined) return text;
  const values = [...listOf(bindings)];
  const quote = engine === 'mysql' ? '`' : '"';
  const named = (value: Value): string => textOf(value).replace(/[^.]+/g, (part) => quote + part + quote);
  if (bindings instanceof Map) return text.replace(/(?<!:):(\w+):(?!:)/g, (_, key: string) => named(bindings.get(key)));
  return text.replace(/\?\??/g, (mark) =>
    mark === '??' ? named(values.shift()) : `'${textOf(values.shift()).replaceAll("'", "''")}'`,
  );
}

function onSchema(links: Link[], last: Link, script: Script): Value {
  const schema = links.findLast(({ name }) => name === 'withSchema')?.args[0];
  const [table, to] = [qualified(schema, textOf(last.args[0])), qualified(schema, textOf(last.args[1]))];
  const define = (): void => {
    for (const declaration of callbackOf(last) ? declarationsOf(script, callbackOf(last)) : []) {
      const operations = operationsOf(table, declaration, script.engine);
      if (operations) script.add(declaration, ...operations);
      else script.unknown(declaration);
    }
  };
  const view = last.name.includes('View');
  if (last.name.startsWith('createTable')) script.create(last, table, last.name.endsWith('IfNotExists'), define);
  else if (/^(table|alterTable)$/.test(last.name)) define();
  else if (/^create\w*View/.test(last.name))
    script.add(last, { kind: 'create-table', table, columns: [], view, ifMissing: true });
  else if (/^drop\w*(Table|View)/.test(last.name))
    script.add(last, { kind: 'drop-table', table, view, ifPresent: last.name.endsWith('IfExists') });
  else if (/^rename(Table|View)$/.test(last.name)) script.add(last, { kind: 'rename-table', table, to });
  else if (last.name.startsWith('dropSchema'))
    script.add(last, ...(last.args[1] === true ? [{ kind: 'drop-schema' as const, schema: table }] : []));
  else if (last.name === 'refreshMaterializedView')
    script.add(last, ...(last.args[1] ? [] : [{ kind: 'rebuild' as const, table, how: 'REFRESH MATERIALIZED VIEW' }]));
  else if (
    /^(has\w+|withSchema|createSchema\w*|\w+Extension\w*|then|finally|transacting|queryContext)$/.test(last.name)
  )
    return undefined;
  else script.unknown(last);
  return { kind: 'chain', links };
}

function read(script: Script): boolean {
  // A WHERE may come after the verb, so a write is settled by the calls that follow it.
  const writes = new Map<Link, { reach: string }>();
  // A query that is kept in a variable is changed in place, so its WHERE may be in an earlier statement.
  const filtered = new Set<Link | undefined>();
  script.start();
  followHandle(script, (links, last) => {
    if (last.name === 'transaction') {
      if (callbackOf(last)) script.forward(callbackOf(last), 'callback', HANDLE);
      return HANDLE;
    }
    if (last.name === 'raw') {
      const text = bound(last, script.engine);
      const isFragment = last.inArgument && !(typeof text === 'string' && STARTS_STATEMENT.test(text));
      const isExpression =
        typeof text === 'string' && !STARTS_STATEMENT.test(text) && !text.trimStart().startsWith(HOLE);
      if (!isFragment && !isExpression) script.sql(last, text);
      return { kind: 'chain', links };
    }
    if (links[1]?.name === 'schema') return onSchema(links, last, script);
    const query = links.findLast(({ name }) => name === 'clone') ?? links.find(({ called }) => called);
    const isFiltered = filtered.has(query) || links.some(({ name }) => /where|join|limit|modify|using/i.test(name));
    if (isFiltered) filtered.add(query);
    const earlier = links.map((link) => writes.get(link)).find(Boolean);
    if (earlier && isFiltered) earlier.reach = 'some';
    if (last.name === 'insert' || last.name === 'batchInsert') script.add(last, { kind: 'code' });
    if (!/^(update|del|delete|truncate)$/.test(last.name)) return undefined;
    const table = textOf(
      links.find(({ name, called }) => called && /^(\$database|from|table|into)$/.test(name))?.args[0],
    );
    const sets = last.args[0] instanceof Map ? [...last.args[0].keys()] : textsOf(last.args.slice(0, 1));
    const verb = last.name === 'update' || last.name === 'truncate' ? last.name : 'delete';
    script.add(
      last,
      table === HOLE ? { kind: 'code' } : { kind: 'write-rows', verb, table, reach: isFiltered ? 'some' : 'all', sets },
    );
    const step = script.steps.at(-1);
    if (step?.kind === 'write-rows') writes.set(last, step);
    return undefined;
  });
  script.forward(exported(script, 'up'), '`up`', HANDLE);
  const setting = mapOf(exported(script, 'config')).get('transaction');
  return typeof setting === 'boolean'
    ? setting
    : !script.settingsSay(/(^|\/)knexfile\.\w+$/, /disableTransactions\W+true/);
}

export const readKnex = eachScript('knex', 'javascript', read);
