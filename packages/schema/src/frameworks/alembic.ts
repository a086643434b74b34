import { type Constraint, HOLE, type Migration, type Operation, unreadMigration } from '../operation.ts';
import { type Script, scriptReader } from '../script/script.ts';
import {
  argument,
  type Link,
  lastLink,
  linksOf,
  listOf,
  maybeText,
  textOf,
  textsOf,
  type Value,
} from '../script/value.ts';
import { requiredBy } from '../sql/tokens.ts';
import { addColumn, defaultOf, sqlIn, typeOf } from './alembic-columns.ts';
import { inOrder, type Reader } from './reading.ts';
import { qualified } from './types.ts';

const HARMLESS = /^(get_bind|get_context|inline_literal|batch_alter_table|(create|drop)_table_comment)$/;
/** These take the name of what they make or drop first, and then the table. */
const NAMED_FIRST = /^(create|drop)_(index|\w*constraint|foreign_key|primary_key)$/;

function alterColumn(table: string, link: Link, script: Script): Operation[] {
  const { named } = link;
  const column = textOf(argument(link, 1, 'column_name'));
  const [nullable, wasNullable] = [named.get('nullable'), named.get('existing_nullable')];
  const using = maybeText(named.get('postgresql_using'));
  const to = named.get('new_column_name');
  const change: Operation = {
    kind: 'alter-column',
    table,
    column,
    type: typeOf(named.get('type_'), script.engine),
    using: named.has('postgresql_using')
      ? /^"?\w+"?::[\w ()]+$/.test(using ?? '')
        ? 'cast'
        : 'expression'
      : undefined,
    notNull: typeof nullable === 'boolean' ? !nullable : undefined,
    default:
      named.has('server_default') && named.get('server_default') !== false
        ? (defaultOf(named.get('server_default')) ?? 'none')
        : undefined,
    was: {
      type: typeOf(named.get('existing_type'), script.engine),
      notNull: typeof wasNullable === 'boolean' ? !wasNullable : undefined,
    },
  };
  return to ? [change, { kind: 'rename-column', table, column, to: textOf(to) }] : [change];
}

function operationsOf(link: Link, script: Script): Operation[] | undefined {
  const { named } = link;
  const written = argument(link, NAMED_FIRST.test(link.name) ? 1 : 0, 'table_name', 'source_table', 'old_table_name');
  const schema = named.get('schema') ?? named.get('source_schema');
  const table = qualified(schema, textOf(written));
  const name = maybeText(argument(link, 0, 'index_name', 'constraint_name'));
  const columnsAt = (place: number, key: string): string[] =>
    textsOf(argument(link, place, key)).map((each) => each.replace(HOLE, ''));
  const [ifPresent, concurrently] = [named.get('if_exists') === true, named.get('postgresql_concurrently') === true];
  const constrain = (constraint: Constraint): Operation[] => [
    {
      kind: 'add-constraint',
      table,
      constraint: { ...constraint, name, notValid: named.get('postgresql_not_valid') === true },
    },
  ];
  switch (link.name) {
    case 'drop_table':
      return [{ kind: 'drop-table', table, ifPresent }];
    case 'rename_table':
      return [{ kind: 'rename-table', table, to: qualified(schema, textOf(argument(link, 1, 'new_table_name'))) }];
    case 'add_column': {
      const column = lastLink(argument(link, 1, 'column'));
      return column?.name === 'Column' ? addColumn(table, column, script.engine) : undefined;
    }
    case 'drop_column':
      return [{ kind: 'drop-column', table, column: textOf(argument(link, 1, 'column_name')), ifPresent }];
    case 'alter_column':
      return alterColumn(table, link, script);
    case 'create_index': {
      const special = named.get('mysql_prefix') === 'FULLTEXT' ? 'fulltext' : undefined;
      const [unique, ifMissing] = [named.get('unique') === true, named.get('if_not_exists') === true];
      return [
        {
          kind: 'create-index',
          table,
          name,
          columns: columnsAt(2, 'columns'),
          unique,
          concurrently,
          special,
          ifMissing,
        },
      ];
    }
    case 'drop_index':
      return [{ kind: 'drop-index', name, table: written ? table : undefined, concurrently }];
    case 'create_unique_constraint':
      return constrain({ type: 'unique', columns: columnsAt(2, 'columns') });
    case 'create_primary_key':
      return constrain({ type: 'primary key', columns: columnsAt(2, 'columns') });
    case 'create_foreign_key':
      return constrain({
        type: 'foreign key',
        columns: columnsAt(3, 'local_cols'),
        references: maybeText(argument(link, 2, 'referent_table')),
      });
    case 'create_check_constraint': {
      const requires = requiredBy(textOf(sqlIn(argument(link, 2, 'condition'))));
      return constrain({ type: 'check', columns: requires, requires });
    }
    case 'create_exclude_constraint':
      return constrain({ type: 'exclusion', columns: [] });
    case 'drop_constraint':
      return [{ kind: 'drop-constraint', table, name }];
    case 'bulk_insert':
      return [{ kind: 'code' }];
    // Of alembic-postgresql-enum, which moves each column to a new type.
    case 'sync_enum_values':
      return listOf(argument(link, 3, 'affected_columns')).map((each) => {
        const reference = lastLink(each);
        const changed = reference ? argument(reference, 0, 'table_name') : listOf(each)[0];
        return { kind: 'rebuild', table: textOf(changed), how: 'sync_enum_values' };
      });
    default:
      return undefined;
  }
}

function execute(link: Link, script: Script): Value {
  const given = sqlIn(argument(link, 0, 'sqltext', 'statement'));
  const links = linksOf(given);
  const verb = links.find(({ name }) => /^(update|delete|insert|select|Select|(Create|Drop)Sequence)$/.test(name));
  if (!verb) return script.sql(link, given);
  const table = [...links, ...linksOf(verb.args[0])].find(({ name }) => /^table$/i.test(name))?.args[0];
  if (verb.name !== 'update' && verb.name !== 'delete')
    return script.add(link, { kind: verb.name === 'insert' ? 'code' : 'other' });
  const isFiltered =
    links.some(({ name }) => /^(where|filter)/.test(name)) ||
    verb.named.size > 0 ||
    verb.args.some((each) => !linksOf(each).some(({ name }) => /^table$/i.test(name)));
  if (typeof table !== 'string') return script.add(link, { kind: 'code' });
  const sets = [...(links.find(({ name }) => name === 'values')?.named.keys() ?? [])];
  return script.add(link, { kind: 'write-rows', verb: verb.name, table, reach: isFiltered ? 'some' : 'all', sets });
}

function onCall(links: Link[], last: Link, script: Script): Value {
  const owner = links.at(-2);
  if (last.name === 'execute' || last.name === 'exec_driver_sql') return execute(last, script);
  if (last.name === 'autocommit_block') return script.add(last, { kind: 'commit' }) && { kind: 'chain', links };
  // What follows a commit on the connection is in a transaction again.
  if (last.name === 'commit') return script.add(last, { kind: 'commit' }, { kind: 'begin' });
  if (owner?.name !== 'op' && owner?.name !== 'batch_alter_table')
    return last.args.some((each) => lastLink(each)?.name === 'op') ? script.unknown(last) : undefined;
  if (last.name === 'f') return last.args[0];
  if (HARMLESS.test(last.name)) return undefined;
  let link = last;
  if (owner.name === 'batch_alter_table') {
    const args = [...last.args];
    const table = argument(owner, 0, 'table_name');
    args.splice(NAMED_FIRST.test(last.name) ? 1 : 0, 0, table);
    link = {
      ...last,
      args,
      named: new Map([['table_name', table], ['schema', owner.named.get('schema')], ...last.named]),
    };
  }
  if (link.name === 'create_table') {
    const table = qualified(link.named.get('schema'), textOf(argument(link, 0, 'table_name')));
    return script.create(link, table, link.named.get('if_not_exists') === true, () => {
      for (const column of link.args.map(lastLink))
        if (column?.name === 'Column') script.add(link, ...addColumn(table, column, script.engine));
    });
  }
  const operations = operationsOf(link, script);
  return operations ? script.add(link, ...operations) : script.unknown(link);
}

function read(script: Script) {
  script.start();
  script.onCall = (links, last) => onCall(links, last, script);
  script.onLeave = (value) => {
    const link = lastLink(value);
    if (link?.name === 'autocommit_block') script.add(link, { kind: 'begin' });
  };
  const { top } = script;
  // With several databases, `upgrade` looks up a function for each by its name.
  const several = top.source.text.includes('globals()[')
    ? [...top.names.keys()].filter((name) => name.startsWith('upgrade_'))
    : [];
  for (const name of ['upgrade', ...several]) script.forward(top.own(name), '`upgrade`');
  return {
    steps: script.steps,
    revision: top.own('revision'),
    needs: textsOf([top.own('down_revision') ?? [], top.own('depends_on') ?? []]),
  };
}

export const readAlembic: Reader = async (files, reading) => {
  const follow = await scriptReader('python', reading);
  const nodes = files.map((file) => ({ file, result: follow(file, read) }));
  const byRevision = new Map(nodes.map((node) => ['why' in node.result ? node.file : node.result.revision, node]));
  const ordered = inOrder(nodes, ({ result }) =>
    'why' in result ? [] : result.needs.flatMap((each) => byRevision.get(each) ?? []),
  );
  return ordered.map(
    ({ file, result }): Migration =>
      'why' in result
        ? unreadMigration(file, 'alembic', result.why)
        : { file, framework: 'alembic', steps: result.steps, transaction: true },
  );
};
