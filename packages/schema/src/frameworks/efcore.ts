import { CONSTANT, type Column, type Constraint, type Engine, fillNulls, type Operation } from '../operation.ts';
import { eachScript, type Script } from '../script/script.ts';
import {
  argument,
  is,
  type Link,
  lastLink,
  linksOf,
  mapOf,
  maybeText,
  rootOf,
  textOf,
  textsOf,
  type Value,
} from '../script/value.ts';
import { defaultFrom, requiredBy } from '../sql/tokens.ts';
import { type Declaration, declarationsOf } from './builder.ts';
import { qualified, sqlType } from './types.ts';

const HARMLESS = /^(EnsureSchema|DropSchema|Alter(Database|Table)|\w+Sequence|RenameIndex)$/;
const CLR_TYPES: Record<string, string> = {
  int: 'integer',
  long: 'bigint',
  short: 'smallint',
  bool: 'boolean',
  Guid: 'uuid',
  decimal: 'numeric',
  double: 'double',
};

/** `prefix` is `old` for the arguments that say what the column was. */
function columnOf(name: string, link: Link, engine: Engine, prefix = ''): Column {
  const option = (key: string): Value =>
    link.named.get(prefix ? prefix + key.charAt(0).toUpperCase() + key.slice(1) : key);
  const clr = lastLink(prefix ? option('clrType') : link.named.get('<>'))?.name ?? '';
  const text = option('maxLength') ? sqlType('varchar', engine, option('maxLength')) : sqlType('longtext', engine);
  const sql = maybeText(option('defaultValueSql'));
  return {
    name,
    type: maybeText(option('type')) ?? (clr === 'string' ? text : clr ? (CLR_TYPES[clr] ?? `?${clr}`) : undefined),
    notNull: option('nullable') !== true,
    default: sql ? defaultFrom(sql) : (option('defaultValue') ?? null) === null ? undefined : CONSTANT,
    generated: option('computedColumnSql') ? (option('stored') === true ? 'stored' : 'virtual') : undefined,
  };
}

function annotation({ all }: Declaration, key: RegExp): Value {
  return all.find(({ name, args }) => name === 'Annotation' && key.test(textOf(args[0])))?.args[1];
}

function alterColumn(table: string, column: string, link: Link, engine: Engine): Operation[] {
  const [now, was] = [columnOf(column, link, engine), columnOf(column, link, engine, 'old')];
  const isTightened = now.notNull && !was.notNull;
  const change: Operation = {
    kind: 'alter-column',
    table,
    column,
    type: now.type === was.type ? undefined : now.type,
    notNull: now.notNull === was.notNull ? undefined : now.notNull,
    default: now.default ?? (was.default && 'none'),
    was,
  };
  return isTightened && now.default ? [fillNulls(table, column), change] : [change];
}

function operationsOf(link: Declaration, script: Script): Operation[] | undefined {
  const { engine } = script;
  const inSchema = (value: Value): string => qualified(link.named.get('schema'), textOf(value));
  const given = argument(link, 0, 'name');
  const [name, table] = [textOf(given), inSchema(argument(link, 1, 'table'))];
  const columns = textsOf(argument(link, 2, 'column', 'columns'));
  const constrain = (constraint: Constraint): Operation[] => [
    { kind: 'add-constraint', table, constraint: { ...constraint, name } },
  ];
  switch (link.name) {
    case 'CreateTable': {
      const define = argument(link, 1, 'columns');
      const made = is('function', define)
        ? mapOf(script.machine.invoke(define, [rootOf('table')]))
        : new Map<string, Value>();
      const declared = [...made].flatMap(([key, value]) =>
        linksOf(value)
          .slice(1, 2)
          .map((column) => columnOf(maybeText(column.named.get('name')) ?? key, column, engine)),
      );
      return [{ kind: 'create-table', table: inSchema(given), columns: declared }];
    }
    case 'DropTable':
      return [{ kind: 'drop-table', table: inSchema(given) }];
    case 'RenameTable': {
      const to = qualified(
        link.named.get('newSchema') ?? link.named.get('schema'),
        textOf(argument(link, 2, 'newName') ?? given),
      );
      return [{ kind: 'rename-table', table: inSchema(given), to }];
    }
    case 'AddColumn': {
      const column = columnOf(name, link, engine);
      const counts = /Identity|Serial/.test(lastLink(annotation(link, /ValueGenerationStrategy$/))?.name ?? '');
      return [{ kind: 'add-column', table, column: counts ? { ...column, generated: 'counter' } : column }];
    }
    case 'AlterColumn':
      return alterColumn(table, name, link, engine);
    case 'DropColumn':
      return [{ kind: 'drop-column', table, column: name }];
    case 'RenameColumn':
      return [{ kind: 'rename-column', table, column: name, to: textOf(argument(link, 2, 'newName')) }];
    case 'CreateIndex': {
      const concurrently = annotation(link, /CreatedConcurrently$/) === true;
      const special = annotation(link, /FullTextIndex$/) === true ? 'fulltext' : undefined;
      const index: Operation = {
        kind: 'create-index',
        table,
        name,
        columns,
        unique: link.named.get('unique') === true,
        concurrently,
        special,
      };
      // Npgsql takes a concurrent build out of the transaction itself.
      return concurrently ? [{ kind: 'commit' }, index, { kind: 'begin' }] : [index];
    }
    case 'DropIndex':
      return [{ kind: 'drop-index', name, table }];
    case 'AddForeignKey':
      return constrain({ type: 'foreign key', columns, references: maybeText(argument(link, 3, 'principalTable')) });
    case 'AddPrimaryKey':
      return constrain({ type: 'primary key', columns });
    case 'AddUniqueConstraint':
      return constrain({ type: 'unique', columns });
    case 'AddCheckConstraint':
    case 'CreateCheckConstraint':
      return constrain({ type: 'check', columns: [], requires: requiredBy(textOf(argument(link, 2, 'sql'))) });
    default:
      if (/^Drop\w+(Key|Constraint)$/.test(link.name)) return [{ kind: 'drop-constraint', table, name }];
      return HARMLESS.test(link.name) || /^(Insert|Update|Delete)Data$/.test(link.name) ? [] : undefined;
  }
}

function read(script: Script): boolean {
  script.start();
  const up = script
    .classes()
    .find(({ scope }) => scope.names.has('Up'))
    ?.scope.own('Up');
  const declarations = declarationsOf(script, is('function', up) ? up : undefined, () => undefined);
  for (const link of declarations) {
    const operations = operationsOf(link, script);
    const [first] = link.args;
    if (operations) script.add(link, ...operations);
    // A project's own extension that is given an SQL file is taken to run it.
    else if (link.name !== 'Sql' && script.fileNamedIn(first) === undefined) script.unknown(link);
    else {
      const isOutside = argument(link, 1, 'suppressTransaction') === true;
      if (isOutside) script.add(link, { kind: 'commit' });
      script.sql(link, argument(link, 0, 'sql'));
      if (isOutside) script.add(link, { kind: 'begin' });
    }
  }
  return true;
}

export const readEfCore = eachScript('efcore', 'csharp', read);
