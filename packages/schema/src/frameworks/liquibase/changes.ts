import type { Element } from '@tewip/importers';
import {
  CONSTANT,
  type Column,
  type Constraint,
  type Default,
  type Engine,
  fillNulls,
  type Operation,
} from '../../operation.ts';
import { defaultFrom, requiredBy } from '../../sql/tokens.ts';
import { qualified, sqlType } from '../types.ts';

const HARMLESS =
  /^(comment|preConditions|rollback|validCheckSum|tagDatabase|output|empty|stop|\w+Sequence|set\w+Remarks|(create|drop)(Procedure|Function|Trigger))$/;

export const childrenNamed = ({ children }: Element, name: string): Element[] =>
  children.filter((child) => child.name === name);

const namesIn = (list = ''): string[] =>
  list
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);

function typeOf(written: string | undefined, engine: Engine): string | undefined {
  const [, name, size = ''] = /^(?:java\.sql\.Types\.)?([^(]+)(\(.*)?$/i.exec(written ?? '') ?? [];
  return (
    name &&
    sqlType(
      name
        .trim()
        .replace(/^clob$/i, 'longtext')
        .replace(/^number$/i, 'numeric'),
      engine,
    ) + size
  );
}

function defaultOf({ attributes }: Element): Default | undefined {
  if (attributes.defaultValueComputed) return defaultFrom(attributes.defaultValueComputed);
  if (attributes.defaultValueSequenceNext) return { calls: ['nextval'] };
  return Object.keys(attributes).some((key) => /^defaultValue(Numeric|Boolean|Date)?$/.test(key))
    ? CONSTANT
    : undefined;
}

function columnOf(element: Element, engine: Engine): Column {
  const { name = '', type, autoIncrement } = element.attributes;
  const limits = childrenNamed(element, 'constraints')[0]?.attributes ?? {};
  return {
    name,
    type: typeOf(type, engine),
    notNull: limits.nullable === 'false' || limits.primaryKey === 'true',
    default: defaultOf(element),
    generated: autoIncrement === 'true' ? 'counter' : undefined,
  };
}

function addColumn(table: string, element: Element, engine: Engine): Operation[] {
  const column = columnOf(element, engine);
  const columns = [column.name];
  const limits = childrenNamed(element, 'constraints')[0]?.attributes ?? {};
  const references = limits.referencedTableName ?? limits.references?.replace(/\(.*/, '');
  const constraints: Constraint[] = [];
  if (limits.unique === 'true') constraints.push({ type: 'unique', columns });
  if (limits.primaryKey === 'true') constraints.push({ type: 'primary key', columns });
  if (references) constraints.push({ type: 'foreign key', columns, references });
  // With a value, the column is added, filled, and only then made NOT NULL.
  const isFilled = Object.keys(element.attributes).some((key) => key.startsWith('value'));
  const filling: Operation[] = [
    { kind: 'write-rows', verb: 'update', table, reach: 'all', sets: columns },
    { kind: 'alter-column', table, column: column.name, notNull: column.notNull },
  ];
  return [
    { kind: 'add-column', table, column: isFilled ? { ...column, notNull: false } : column },
    ...(isFilled ? filling : []),
    ...constraints.map((constraint): Operation => ({ kind: 'add-constraint', table, constraint })),
  ];
}

/** What one change of a changeSet does; undefined for one that is not Liquibase's own. */
export function operationsOf(change: Element, engine: Engine): Operation[] | undefined {
  const given = change.attributes;
  const inSchema = (name = ''): string => qualified(given.schemaName ?? given.baseTableSchemaName, name);
  const table = inSchema(given.tableName ?? given.baseTableName ?? given.viewName);
  const column = given.columnName ?? '';
  const listed = childrenNamed(change, 'column');
  const names = listed.map(({ attributes }) => attributes.name ?? '');
  const constrain = (constraint: Constraint): Operation[] => [
    { kind: 'add-constraint', table, constraint: { name: given.constraintName, ...constraint } },
  ];
  switch (change.name) {
    case 'createTable':
      return [
        {
          kind: 'create-table',
          table,
          columns: listed.map((each) => columnOf(each, engine)),
          ifMissing: given.ifNotExists === 'true',
        },
      ];
    case 'addLookupTable': {
      const [references = '', columns] = [given.newTableName, namesIn(given.existingColumnName)];
      const constraint: Constraint = { type: 'foreign key', columns, references };
      return [
        { kind: 'create-table', table: references, columns: [] },
        { kind: 'add-constraint', table: given.existingTableName ?? '', constraint },
      ];
    }
    case 'createView':
      return [{ kind: 'create-table', table, columns: [], view: true, ifMissing: true }];
    case 'dropTable':
    case 'dropView':
      return [{ kind: 'drop-table', table, view: change.name === 'dropView' }];
    case 'renameTable':
    case 'renameView':
      return [
        {
          kind: 'rename-table',
          table: inSchema(given.oldTableName ?? given.oldViewName),
          to: inSchema(given.newTableName ?? given.newViewName),
        },
      ];
    case 'addColumn':
      return listed.flatMap((each) => addColumn(table, each, engine));
    case 'dropColumn':
      return (names.length > 0 ? names : [column]).map((name) => ({ kind: 'drop-column', table, column: name }));
    case 'renameColumn':
      return [{ kind: 'rename-column', table, column: given.oldColumnName ?? '', to: given.newColumnName ?? '' }];
    case 'mergeColumns':
      return [given.column1Name, given.column2Name].map((name = '') => ({ kind: 'drop-column', table, column: name }));
    case 'modifyDataType':
      return [{ kind: 'alter-column', table, column, type: typeOf(given.newDataType, engine), using: 'cast' }];
    case 'addNotNullConstraint':
      return [
        ...(given.defaultNullValue === undefined ? [] : [fillNulls(table, column)]),
        { kind: 'alter-column', table, column, notNull: true },
      ];
    case 'dropNotNullConstraint':
      return [{ kind: 'alter-column', table, column, notNull: false }];
    case 'addDefaultValue':
    case 'dropDefaultValue':
      return [{ kind: 'alter-column', table, column, default: defaultOf(change) ?? 'none' }];
    case 'addAutoIncrement':
      return [
        engine === 'mysql'
          ? { kind: 'rebuild', table, how: 'AUTO_INCREMENT' }
          : { kind: 'alter-column', table, column, default: CONSTANT },
      ];
    case 'createIndex':
      return [{ kind: 'create-index', table, name: given.indexName, columns: names, unique: given.unique === 'true' }];
    case 'dropIndex':
      return [{ kind: 'drop-index', table, name: given.indexName }];
    case 'addUniqueConstraint':
    case 'addPrimaryKey':
      return constrain({
        type: change.name === 'addPrimaryKey' ? 'primary key' : 'unique',
        columns: namesIn(given.columnNames),
        usingIndex: given.forIndexName,
      });
    case 'addForeignKeyConstraint':
      return constrain({
        type: 'foreign key',
        columns: namesIn(given.baseColumnNames),
        references: given.referencedTableName,
        notValid: given.validate === 'false' && engine === 'postgresql',
      });
    case 'addCheckConstraint':
      return constrain({ type: 'check', columns: [], requires: requiredBy(given.constraintBody ?? change.text) });
    case 'update':
    case 'delete': {
      const reach = given.where !== undefined || childrenNamed(change, 'where').length > 0 ? 'some' : 'all';
      const reads = listed.flatMap(({ attributes }) => attributes.valueComputed?.match(/\w+/g) ?? []);
      return [{ kind: 'write-rows', verb: change.name, table, reach, sets: names, reads }];
    }
    case 'insert':
    case 'loadData':
    case 'loadUpdateData':
      return [{ kind: 'write-rows', verb: 'insert', table, reach: 'one' }];
    case 'customChange':
      return [{ kind: 'code' }];
    default:
      if (/^drop\w*(Constraints?|PrimaryKey)$/.test(change.name))
        return [{ kind: 'drop-constraint', table, name: given.constraintName }];
      return HARMLESS.test(change.name) ? [] : undefined;
  }
}
