import { CONSTANT, type Column, type Constraint, type Default, type Engine, type Operation } from '../operation.ts';
import { eachScript, type Script } from '../script/script.ts';
import {
  callbackOf,
  type Link,
  lastLink,
  linksOf,
  listOf,
  mapOf,
  maybeText,
  type Options,
  rootOf,
  textOf,
  textsOf,
  type Value,
} from '../script/value.ts';
import { defaultFrom } from '../sql/tokens.ts';
import { exported, followHandle, HANDLE } from './javascript.ts';
import { enumType, qualified, sqlType } from './types.ts';

const CONSTRAINTS: Constraint['type'][] = ['unique', 'primary key', 'foreign key', 'check'];
const HARMLESS =
  /^(describeTable|show\w+|\w+Exists|get\w+|quote\w+|createSchema|\w+(Function|Trigger|Enums?)|select|rawSelect)$/;

function tableOf(value: Value): string {
  return value instanceof Map ? qualified(value.get('schema'), textOf(value.get('tableName'))) : textOf(value);
}

function typeOf(value: Value, engine: Engine): string | undefined {
  if (typeof value === 'string') return value;
  const links = linksOf(value);
  const link = links.find(({ name }) => /^[A-Z]{3,}$/.test(name));
  if (!link) return links.length > 0 ? `?${links.at(-1)?.name}` : undefined;
  const [size] = link.args;
  const unsigned = engine === 'mysql' && links.some(({ name }) => name === 'UNSIGNED') ? ' unsigned' : '';
  if (link.name === 'ARRAY') return `${typeOf(size, engine)}[]`;
  if (link.name === 'ENUM') return engine === 'mysql' ? enumType(textsOf(link.args)) : 'enum';
  if (link.name === 'TEXT') return sqlType(`${maybeText(size) ?? ''}text`, engine);
  if (link.name === 'STRING' || link.name === 'CHAR') return sqlType(link.name, engine, size ?? 255);
  const name = link.name === 'DATE' ? 'datetimetz' : link.name === 'DATEONLY' ? 'date' : link.name;
  return sqlType(name, engine, ...(name === 'DECIMAL' ? link.args : [])) + unsigned;
}

function defaultOf(given: Value): Default | undefined {
  const link = lastLink(given);
  if (link?.name === 'literal') return defaultFrom(textOf(link.args[0]));
  if (link?.name === 'fn') return { calls: [textOf(link.args[0]).toLowerCase()] };
  // Sequelize works these out in JavaScript, and leaves them out of the table's definition.
  return given === undefined || given === null || /^(NOW|UUIDV\d)$/.test(link?.name ?? '') ? undefined : CONSTANT;
}

function definitionOf(table: string, name: string, given: Value, engine: Engine): [Column, Operation[]] {
  const options: Options = given instanceof Map ? given : new Map([['type', given]]);
  const column: Column = {
    name,
    type: typeOf(options.get('type'), engine),
    notNull: options.get('allowNull') === false || options.get('primaryKey') === true,
    default: defaultOf(options.get('defaultValue')),
    generated: options.get('autoIncrement') === true ? 'counter' : undefined,
  };
  const target = options.get('references');
  const constraints: Constraint[] = [];
  if (options.get('unique')) constraints.push({ type: 'unique', columns: [name] });
  if (target)
    constraints.push({
      type: 'foreign key',
      columns: [name],
      references: tableOf(mapOf(target).get('model') ?? target),
      inline: true,
    });
  return [column, constraints.map((constraint) => ({ kind: 'add-constraint', table, constraint }))];
}

function operationsOf({ name, args }: Link, engine: Engine): Operation[] | undefined {
  const [table, column] = [tableOf(args[0]), textOf(args[1])];
  const options = mapOf(Array.isArray(args[1]) ? args[2] : args[1]);
  const columns = listOf(Array.isArray(args[1]) ? args[1] : options.get('fields')).map(
    (field) => maybeText(field instanceof Map ? (field.get('name') ?? field.get('attribute')) : field) ?? '',
  );
  const [given, type] = [maybeText(options.get('name')), textOf(options.get('type')).toLowerCase()];
  switch (name) {
    case 'createTable':
      return [
        {
          kind: 'create-table',
          table,
          ifMissing: true,
          columns: [...mapOf(args[1])].map(([key, value]) => definitionOf(table, key, value, engine)[0]),
        },
      ];
    case 'dropTable':
      return [{ kind: 'drop-table', table, ifPresent: true }];
    case 'dropSchema':
      return [{ kind: 'drop-schema', schema: table }];
    case 'renameTable':
      return [{ kind: 'rename-table', table, to: tableOf(args[1]) }];
    case 'addColumn': {
      const [added, constraints] = definitionOf(table, column, args[2], engine);
      return [{ kind: 'add-column', table, column: added }, ...constraints];
    }
    case 'changeColumn': {
      const [changed, constraints] = definitionOf(table, column, args[2], engine);
      // With `references`, Sequelize only adds the key.
      if (mapOf(args[2]).has('references')) return constraints;
      const using = changed.type === 'enum' ? 'cast' : undefined;
      const definition = /^(.*?)\s+using\s/i.exec(changed.type ?? '')?.[1];
      const change = {
        type: definition ?? changed.type,
        notNull: changed.notNull,
        default: changed.default ?? ('none' as const),
      };
      return [
        { kind: 'alter-column', table, column, using: definition ? 'cast' : using, restated: true, ...change },
        ...constraints,
      ];
    }
    case 'removeColumn':
      return [{ kind: 'drop-column', table, column }];
    case 'renameColumn':
      return [{ kind: 'rename-column', table, column, to: textOf(args[2]) }];
    case 'addIndex': {
      const [unique, concurrently] = [
        options.get('unique') === true || type === 'unique',
        options.get('concurrently') === true,
      ];
      return [
        {
          kind: 'create-index',
          table,
          name: given,
          columns,
          unique,
          concurrently,
          special: type === 'fulltext' || type === 'spatial' ? type : undefined,
        },
      ];
    }
    case 'removeIndex':
      return [
        {
          kind: 'drop-index',
          table,
          name: maybeText(args[1]),
          concurrently: mapOf(args[2]).get('concurrently') === true,
        },
      ];
    case 'addConstraint': {
      const known = CONSTRAINTS.find((each) => each === type);
      const references = maybeText(mapOf(options.get('references')).get('table'));
      return (
        known && [{ kind: 'add-constraint', table, constraint: { type: known, name: given, columns, references } }]
      );
    }
    case 'removeConstraint':
      return [{ kind: 'drop-constraint', table, name: column }];
    case 'bulkDelete':
    case 'bulkUpdate': {
      const filter = args[name === 'bulkDelete' ? 1 : 2];
      const reach = !filter || (filter instanceof Map && filter.size === 0) ? 'all' : 'some';
      return [
        {
          kind: 'write-rows',
          table,
          reach,
          ...(name === 'bulkDelete' ? { verb: 'delete' } : { verb: 'update', sets: [...mapOf(args[1]).keys()] }),
        },
      ];
    }
    default:
      return /^(bulkInsert|insert|upsert|update|delete)$/.test(name) ? [{ kind: 'code' }] : undefined;
  }
}

function read(script: Script): boolean {
  let isInTransaction = false;
  // A statement is in a transaction only if it is given one.
  const enter = (link: Link): void => {
    const isGivenOne = link.args.some((each) => mapOf(each).get('transaction'));
    if (isGivenOne !== isInTransaction) script.add(link, { kind: isGivenOne ? 'begin' : 'commit' });
    isInTransaction = isGivenOne;
  };
  script.start();
  followHandle(script, (links, last) => {
    if (last.name === 'getQueryInterface') return HANDLE;
    if (last.name === 'query') {
      enter(last);
      return script.sql(last, last.args[0]);
    }
    const operations = operationsOf(last, script.engine);
    const isOnInterface = links.slice(1, -1).every(({ name }) => name === 'context' || name === 'queryInterface');
    if (!isOnInterface || (!operations && (HARMLESS.test(last.name) || callbackOf(last)))) return undefined;
    enter(last);
    return operations ? script.add(last, ...operations) : script.unknown(last);
  });
  script.forward(exported(script, 'up'), '`up`', HANDLE, rootOf('Sequelize'));
  return false;
}

export const readSequelize = eachScript('sequelize', 'javascript', read);
