import type { Engine } from '../operation.ts';

export type ColumnType = { name: string; sizes: number[]; values: string[]; array: boolean; unsigned: boolean };

const ALIASES = new Map(
  Object.entries({
    smallint: 'int2,smallserial,serial2',
    integer: 'int,int4,serial,serial4',
    bigint: 'int8,bigserial,serial8',
    numeric: 'decimal,dec',
    real: 'float4',
    double: 'float8,double precision',
    boolean: 'bool',
    varchar: 'character varying,nvarchar',
    char: 'character,bpchar',
    varbit: 'bit varying',
    timestamp: 'timestamp without time zone',
    timestamptz: 'timestamp with time zone',
    time: 'time without time zone',
    timetz: 'time with time zone',
  }).flatMap(([name, others]) => others.split(',').map((other) => [other, name])),
);

export const INTEGER_DIGITS: Record<string, number> = {
  tinyint: 3,
  smallint: 5,
  mediumint: 7,
  integer: 10,
  bigint: 19,
};

export const hasFraction = (name: string): boolean =>
  /^(timestamp|timestamptz|time|timetz|datetime|interval)$/.test(name);

/** One spelling for each type, with the sizes that the engine fills in. */
export function parseType(written: string, engine: Engine): ColumnType {
  const inner = /\((.*)\)/s.exec(written)?.[1] ?? '';
  const words = written.toLowerCase().replace(/\(.*\)/s, ' ');
  const bare = words
    .replace(/\[\s*\d*\s*\]|\b(unsigned|signed|zerofill)\b|"|^\w+\./g, '')
    .replace(/\s+/g, ' ')
    .trim();
  let name = ALIASES.get(bare) ?? bare;
  const values = [...inner.matchAll(/'((?:[^']|'')*)'/g)].map(([, value = '']) => value);
  let sizes = values.length > 0 ? [] : (inner.match(/-?\d+/g) ?? []).map(Number);
  if (name === 'float' && engine === 'postgresql') [name, sizes] = [(sizes[0] ?? 53) <= 24 ? 'real' : 'double', []];
  if (name === 'boolean' && engine === 'mysql') name = 'tinyint';
  if (name in INTEGER_DIGITS) sizes = [];
  if (name === 'numeric' && sizes.length === 0 && engine === 'mysql') sizes = [10];
  if (name === 'numeric' && sizes.length === 1) sizes.push(0);
  if (sizes.length === 0 && name === 'char') sizes = [1];
  if (sizes.length === 0 && hasFraction(name)) sizes = [engine === 'mysql' ? 0 : 6];
  return { name, sizes, values, array: words.includes('['), unsigned: /\bunsigned\b/.test(words) };
}
