import { UnreadableSource } from '@tewip/source';
import { tableNameOf } from '../names.ts';
import { type Constraint, fillNulls, type Operation } from '../operation.ts';
import { eachScript, type Script } from '../script/script.ts';
import {
  callbackOf,
  type Link,
  maybeText,
  type Options,
  optionsOf,
  pathOf,
  rootOf,
  textOf,
  textsOf,
  UNKNOWN,
  type Value,
} from '../script/value.ts';
import { requiredBy } from '../sql/tokens.ts';
import { addColumn, addReference, defaultOf, foreignKey, indexName, indexOn, typeOf } from './rails-columns.ts';

const HARMLESS =
  /^(\w+\?|puts|p|print|say|say_with_time|announce|write|sleep|require\w*|load|safety_assured|suppress_messages|transaction|up_only|with_lock_retries|lambda|proc|loop|connection|quote\w*|select_\w+|columns|indexes|tables|foreign_keys|check_constraints|index_name|(en|dis)able_extension|(create|drop)_enum|add_enum_value|create_schema|rename_index|change_(table|column)_comment|(clear|reset)_\w+!?|schema_cache|current_\w+|\w+_version|Array|Integer|String)$/;

/** The methods of `change_table` and `create_table` that are a migration's own with the table left out. */
const TABLE_METHODS = new Map(
  Object.entries({
    column: 'add_column',
    index: 'add_index',
    timestamps: 'add_timestamps',
    change: 'change_column',
    change_default: 'change_column_default',
    change_null: 'change_column_null',
    rename: 'rename_column',
    remove: 'remove_columns',
    foreign_key: 'add_foreign_key',
    check_constraint: 'add_check_constraint',
    unique_constraint: 'add_unique_constraint',
    exclusion_constraint: 'add_exclusion_constraint',
    references: 'add_reference',
    belongs_to: 'add_reference',
    remove_references: 'remove_reference',
  }),
);

function constrain(table: string, options: Options, constraint: Constraint): Operation[] {
  const [name, notValid] = [maybeText(options.get('name')), options.get('validate') === false];
  return [{ kind: 'add-constraint', table, constraint: { ...constraint, name, notValid } }];
}

function operationsOf(link: Link, isOld: boolean, script: Script): Operation[] | undefined {
  const options = optionsOf(link);
  const [table = '', column = '', third = ''] = link.args.map(textOf);
  const dropped = (names: string[]): Operation[] =>
    names.map((name) => ({ kind: 'drop-column', table, column: name, ifPresent: options.get('if_exists') === true }));
  switch (link.name.replace('belongs_to', 'reference')) {
    case 'drop_table':
      // Its block only says how to make the table again.
      return textsOf(link.args.filter((each) => !(each instanceof Map) && each !== callbackOf(link))).map((name) => ({
        kind: 'drop-table',
        table: name,
        ifPresent: options.get('if_exists') === true,
      }));
    case 'drop_join_table':
      return [{ kind: 'drop-table', table: maybeText(options.get('table_name')) ?? [table, column].sort().join('_') }];
    case 'rename_table':
      return [{ kind: 'rename-table', table, to: column }];
    case 'drop_schema':
      return [{ kind: 'drop-schema', schema: table }];
    case 'truncate':
    case 'truncate_tables':
      return [{ kind: 'write-rows', verb: 'truncate', table, reach: 'all' }];
    case 'add_column':
      return addColumn(table, column, third, options, script);
    case 'add_timestamps':
      return ['created_at', 'updated_at'].flatMap((name) =>
        addColumn(table, name, 'datetime', new Map([['null', isOld], ...options]), script),
      );
    case 'add_reference':
      return addReference(table, column, options, isOld, script);
    case 'remove_column':
      return dropped([column]);
    case 'remove_columns':
      return dropped(textsOf(link.args.slice(1).filter((each) => !(each instanceof Map))));
    case 'remove_timestamps':
      return dropped(['created_at', 'updated_at']);
    case 'remove_reference':
      return dropped([`${column}_id`, ...(options.get('polymorphic') ? [`${column}_type`] : [])]);
    case 'rename_column':
      return [{ kind: 'rename-column', table, column, to: third }];
    case 'change_column': {
      const using = maybeText(options.get('using'));
      const isCast = options.has('cast_as') || /^(cast\s*\(\s*"?\w+"?\s+as\b|"?\w+"?\s*::[\w ()]+$)/i.test(using ?? '');
      return [
        {
          kind: 'alter-column',
          table,
          column,
          type: typeOf(third, options, script.engine),
          using: isCast ? 'cast' : options.has('using') ? 'expression' : undefined,
          notNull: options.has('null') ? options.get('null') === false : undefined,
          default: options.has('default') ? (defaultOf(options.get('default'), script, third) ?? 'none') : undefined,
        },
      ];
    }
    case 'change_column_default': {
      const given = options.has('to') ? options.get('to') : link.args[2];
      return [{ kind: 'alter-column', table, column, default: defaultOf(given, script) ?? 'none' }];
    }
    case 'change_column_null': {
      const change: Operation = { kind: 'alter-column', table, column, notNull: link.args[2] === false };
      return (link.args[3] ?? null) === null ? [change] : [fillNulls(table, column), change];
    }
    case 'add_index':
      return [indexOn(table, link.args[1], options)];
    case 'remove_index': {
      const name = indexName(table, options.get('column') ?? link.args[1], options);
      return [{ kind: 'drop-index', table, name, concurrently: options.get('algorithm') === 'concurrently' }];
    }
    case 'add_foreign_key':
      return [foreignKey(table, column, options)];
    case 'add_check_constraint':
      return constrain(table, options, { type: 'check', columns: requiredBy(column), requires: requiredBy(column) });
    case 'add_unique_constraint':
      return constrain(table, options, {
        type: 'unique',
        columns: textsOf(link.args[1]),
        usingIndex: maybeText(options.get('using_index')),
      });
    case 'add_exclusion_constraint':
      return constrain(table, options, { type: 'exclusion', columns: [] });
    case 'validate_foreign_key':
    case 'validate_check_constraint':
      return [{ kind: 'validate-constraint', table, name: maybeText(options.get('name')) }];
    case 'validate_constraint':
      return [{ kind: 'validate-constraint', table, name: column }];
    case 'rename_enum':
      return [{ kind: 'rename-type', type: table, to: maybeText(options.get('to')) ?? column }];
    case 'rename_enum_value':
      return [
        { kind: 'rename-enum-value', type: table, value: textOf(options.get('from')), to: textOf(options.get('to')) },
      ];
    // The views of the Scenic gem.
    case 'create_view':
    case 'update_view':
    case 'replace_view':
      return [{ kind: 'create-table', table, columns: [], view: true, ifMissing: true }];
    case 'drop_view':
      return [{ kind: 'drop-table', table, view: true }];
    default:
      if (/^remove_(foreign_key|\w+_constraint)$/.test(link.name))
        return [{ kind: 'drop-constraint', table, name: maybeText(options.get('name')) }];
      return undefined;
  }
}

function onModel(links: Link[], last: Link, script: Script): Value {
  const verb = /^(?:(update)_all|(delete|destroy)_all)$/.exec(last.name);
  if (!verb)
    return /^(update|save|create|destroy|delete|insert|upsert)/.test(last.name)
      ? script.add(last, { kind: 'code' })
      : undefined;
  const [model, ...scopes] = links.slice(0, -1).map(({ name }) => name);
  const isWhole = scopes.every((name) => name === 'all' || name === 'unscoped') && (verb[1] || last.args.length === 0);
  const isPlain = /^[A-Z]/.test(model ?? '') && scopes.every((name) => /^[a-z]/.test(name));
  if (!model || !isPlain || scopes.includes('in_batches')) return script.add(last, { kind: 'code' });
  const [assignments] = last.args;
  const sets = [
    ...optionsOf(last).keys(),
    ...(typeof assignments === 'string' ? [...assignments.matchAll(/(?:^|,)\s*["`]?(\w+)["`]?\s*=/g)] : []).map(
      ([, column = '']) => column,
    ),
  ];
  const sql = links.flatMap(({ args }) => args.filter((each) => typeof each === 'string'));
  return script.add(last, {
    kind: 'write-rows',
    verb: verb[1] ? 'update' : 'delete',
    table: tableNameOf(model),
    reach: isWhole ? 'all' : 'some',
    sets,
    reads: sql.flatMap((text) => text.replace(/'[^']*'/g, '').match(/\w+/g) ?? []),
  });
}

function read(script: Script): boolean {
  const isOld = !/Migration(\[([5-9]|\d\d)|::Current)/.test(script.top.source.text);
  let transaction = true;

  function perform(link: Link): Value {
    const [table, options] = [textOf(link.args[0]), optionsOf(link)];
    const define = (): void => {
      const block = callbackOf(link);
      if (block) script.machine.invoke(block, [rootOf('$table', table)]);
    };
    if (/^(execute|exec_(query|update|delete|insert)|update|delete|insert)$/.test(link.name))
      return script.sql(link, link.args[0]);
    if (link.name === 'create_table' || link.name === 'create_join_table') {
      const name =
        link.name === 'create_table'
          ? table
          : (maybeText(options.get('table_name')) ?? textsOf(link.args.slice(0, 2)).sort().join('_'));
      if (options.get('force'))
        script.add(link, { kind: 'drop-table', table: name, ifPresent: true, onlyIfKnown: true });
      return script.create(link, name, options.get('if_not_exists') === true, define);
    }
    if (link.name === 'change_table') define();
    else if (link.name === 'reversible') script.forward(callbackOf(link), 'block', rootOf('$direction'));
    else {
      const operations = operationsOf(link, isOld, script);
      if (operations) return script.add(link, ...operations);
      return HARMLESS.test(link.name) ? undefined : script.unknown(link);
    }
    return UNKNOWN;
  }

  function onTable(table: Value, link: Link): Value {
    const method =
      TABLE_METHODS.get(link.name) ?? (/^(remove_|rename_|validate_)|\?$/.test(link.name) ? link.name : undefined);
    if (method && !method.endsWith('_reference'))
      return perform({ ...link, name: method, args: [table, ...link.args] });
    for (const name of link.args.filter((each) => !(each instanceof Map)))
      perform({ ...link, name: method ?? 'add_column', args: [table, name, link.name], named: optionsOf(link) });
    return UNKNOWN;
  }

  script.onCall = (_, { name }) => {
    transaction &&= name !== 'disable_ddl_transaction!';
    return UNKNOWN;
  };
  script.start();
  script.onCall = (links, last) => {
    const [root] = links;
    if (root?.name === '$table' && links.length === 2) return onTable(root.args[0], last);
    if (root?.name === '$direction') return last.name === 'down' ? UNKNOWN : undefined;
    const isOwn = links.length === 1 || /^this$|\b(\w+_)?connection$/.test(pathOf(links.slice(0, -1)));
    return isOwn ? perform(last) : onModel(links, last, script);
  };
  const entries = script.classes().flatMap(({ scope }) => scope.own('change') ?? scope.own('up') ?? []);
  if (
    entries.length === 0 &&
    !script.classes().some(({ scope }) => scope.names.has('down')) &&
    /\bdef\b/.test(script.top.source.text)
  )
    throw new UnreadableSource('it has no `change` or `up`');
  for (const entry of entries) script.forward(entry, '`change` or `up`');
  return transaction;
}

export const readRails = eachScript('rails', 'ruby', read);
