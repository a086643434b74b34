import pluralize from 'pluralize';
import { CONSTANT, type Column, type Default, type Engine, type Operation } from '../operation.ts';
import type { Script } from '../script/script.ts';
import { is, mapOf, maybeText, type Options, textOf, textsOf, type Value } from '../script/value.ts';
import { defaultFrom } from '../sql/tokens.ts';
import { sqlType } from './types.ts';

const INTEGERS = ['', 'tinyint', 'smallint', 'integer', 'integer', 'bigint', 'bigint', 'bigint', 'bigint'];

export function typeOf(name: string, options: Options, engine: Engine): string {
  const [limit, precision] = [options.get('limit'), options.get('precision')];
  const types: Record<string, () => string> = {
    string: () => sqlType('string', engine, limit ?? (engine === 'mysql' ? 255 : undefined)),
    integer: () => sqlType(INTEGERS[Number(limit)] ?? 'integer', engine),
    text: () => sqlType(`${maybeText(options.get('size')) ?? ''}text`, engine),
    primary_key: () => 'bigint',
    enum: () => textOf(options.get('enum_type')),
    virtual: () => typeOf(textOf(options.get('type')), new Map(), engine),
  };
  const type = Object.hasOwn(types, name) ? types[name]?.() : sqlType(name, engine, precision, options.get('scale'));
  return `${type}${options.get('unsigned') === true ? ' unsigned' : ''}${options.get('array') === true ? '[]' : ''}`;
}

export function defaultOf(given: Value, script: Script, type = 'uuid'): Default | undefined {
  if (given === undefined || given === null) return undefined;
  if (is('function', given)) return defaultFrom(textOf(script.machine.invoke(given, [])));
  return type === 'uuid' && typeof given === 'string' && given.endsWith('()') ? defaultFrom(given) : CONSTANT;
}

export function indexName(table: string, columns: Value, options: Options): string {
  return maybeText(options.get('name')) ?? `index_${table}_on_${textsOf(columns).join('_and_')}`;
}

export function indexOn(table: string, columns: Value, options: Options): Operation {
  const type = options.get('type');
  return {
    kind: 'create-index',
    table,
    name: indexName(table, columns, options),
    columns: textsOf(columns),
    unique: options.get('unique') === true,
    concurrently: options.get('algorithm') === 'concurrently',
    special: type === 'fulltext' || type === 'spatial' ? type : undefined,
    ifMissing: options.get('if_not_exists') === true,
  };
}

export function foreignKey(table: string, references: string, options: Options): Operation {
  const columns = textsOf(options.get('column') ?? `${pluralize.singular(references)}_id`);
  const [name, notValid] = [maybeText(options.get('name')), options.get('validate') === false];
  return { kind: 'add-constraint', table, constraint: { type: 'foreign key', name, columns, references, notValid } };
}

export function addColumn(table: string, name: string, type: string, options: Options, script: Script): Operation[] {
  const counts = /^(primary_key|(big)?serial)$/.test(type) || options.get('auto_increment') === true;
  const column: Column = {
    name,
    type: typeOf(type, options, script.engine),
    notNull: counts || options.get('null') === false,
    default: defaultOf(options.get('default'), script, type),
    generated: counts
      ? 'counter'
      : options.has('as')
        ? options.get('stored') === true
          ? 'stored'
          : 'virtual'
        : undefined,
  };
  const index = options.get('index');
  return [
    { kind: 'add-column', table, column, ifMissing: options.get('if_not_exists') === true },
    ...(index ? [indexOn(table, name, mapOf(index))] : []),
  ];
}

/** `isOld` is for a migration of Rails 4, where a reference has no index unless it asks for one. */
export function addReference(
  table: string,
  name: string,
  options: Options,
  isOld: boolean,
  script: Script,
): Operation[] {
  const key = options.get('foreign_key');
  const index = options.get('index') ?? !isOld;
  const columns = [...(options.get('polymorphic') ? [`${name}_type`] : []), `${name}_id`];
  const plain = new Map([...options, ['index', false]]);
  const idType = maybeText(options.get('type')) ?? (isOld ? 'integer' : 'bigint');
  const target = maybeText(mapOf(key).get('to_table')) ?? pluralize(name);
  return [
    ...columns.flatMap((column) => addColumn(table, column, column.endsWith('_id') ? idType : 'string', plain, script)),
    ...(index ? [indexOn(table, columns, mapOf(index))] : []),
    ...(key ? [foreignKey(table, target, new Map([['column', `${name}_id`], ...mapOf(key)]))] : []),
  ];
}
