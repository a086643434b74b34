import type { Engine } from '../operation.ts';
import type { Value } from '../script/value.ts';

/** What most frameworks call a type, as PostgreSQL and MySQL get it. */
const COMMON: Record<string, [postgresql: string, mysql: string]> = {
  string: ['varchar', 'varchar'],
  biginteger: ['bigint', 'bigint'],
  smallinteger: ['smallint', 'smallint'],
  mediuminteger: ['integer', 'mediumint'],
  tinyinteger: ['smallint', 'tinyint'],
  tinyint: ['smallint', 'tinyint'],
  tinytext: ['varchar(255)', 'tinytext'],
  mediumtext: ['text', 'mediumtext'],
  longtext: ['text', 'longtext'],
  datetime: ['timestamp', 'datetime'],
  datetimetz: ['timestamptz', 'datetime'],
  timestamptz: ['timestamptz', 'timestamp'],
  binary: ['bytea', 'blob'],
  blob: ['bytea', 'blob'],
  jsonb: ['jsonb', 'json'],
  uuid: ['uuid', 'char(36)'],
};

export function sqlType(name: string, engine: Engine, ...sizes: Value[]): string {
  const key = name.toLowerCase();
  const type = (Object.hasOwn(COMMON, key) && COMMON[key]?.[engine === 'mysql' ? 1 : 0]) || key;
  const given = sizes.filter((size) => size !== undefined && size !== null && size !== '');
  if (given.length === 0 || type.includes('(')) return type;
  return given.every((size) => /^\d+$/.test(String(size))) ? `${type}(${given.join(',')})` : `?${type} of unknown size`;
}

export function enumType(values: string[]): string {
  return `enum(${values.map((value) => `'${value.replaceAll("'", "''")}'`).join(',')})`;
}

export function qualified(schema: Value, table: string): string {
  return typeof schema === 'string' && schema !== '' ? `${schema}.${table}` : table;
}
