import { CONSTANT, type Column, type Default, type Engine, type Operation } from '../operation.ts';
import { argument, type Link, lastLink, linksOf, maybeText, textOf, textsOf, type Value } from '../script/value.ts';
import { defaultFrom } from '../sql/tokens.ts';
import { enumType, sqlType } from './types.ts';

const RENAMED: Record<string, string> = {
  unicode: 'string',
  autostring: 'string',
  unicodetext: 'text',
  largebinary: 'binary',
  double_precision: 'double',
};
const KNOWN =
  /^(string|n?varchar|char|\w*text|\w*int(eger)?|numeric|decimal|float|real|double|boolean|date|time|datetime|timestamp|interval|jsonb?|uuid|\w*blob|binary|bytea|inet|cidr|hstore|tsvector)$/;

/** The SQL of `sa.text("…")`, or of a plain string. */
export function sqlIn(value: Value): Value {
  return (
    linksOf(value).find(({ name, called }) => called && /^(text|DDL|literal_column)$/.test(name))?.args[0] ?? value
  );
}

export function typeOf(value: Value, engine: Engine): string | undefined {
  const link = linksOf(value).findLast(({ name }) => name !== 'with_variant');
  if (!link) return undefined;
  const name = RENAMED[link.name.toLowerCase()] ?? link.name.toLowerCase();
  if (name === 'array') return `${typeOf(argument(link, 0, 'item_type'), engine)}[]`;
  if (name === 'enum')
    return engine === 'mysql' ? enumType(textsOf(link.args)) : (maybeText(link.named.get('name')) ?? '?Enum');
  if (!KNOWN.test(name)) return `?${link.name}`;
  if (/^(datetime|timestamp)$/.test(name))
    return sqlType(argument(link, 0, 'timezone') === true ? `${name}tz` : name, engine);
  const isSized = /string|char|numeric|decimal|float/.test(name);
  return sqlType(
    name,
    engine,
    ...(isSized ? [argument(link, 0, 'length', 'precision'), argument(link, 1, 'scale')] : []),
  );
}

export function defaultOf(given: Value): Default | undefined {
  if (given === undefined || given === null || lastLink(given)?.name === 'null') return undefined;
  const links = linksOf(given);
  if (links.some(({ name }) => name === 'func')) return { calls: [links.at(-1)?.name.toLowerCase() ?? ''] };
  return typeof given !== 'string' && typeof sqlIn(given) === 'string' ? defaultFrom(textOf(sqlIn(given))) : CONSTANT;
}

/** What adding a `Column(…)` does. Its `default=` is Python's, and never reaches the database. */
export function addColumn(table: string, link: Link, engine: Engine): Operation[] {
  const part = (name: string): Link | undefined => link.args.map(lastLink).find((each) => each?.name === name);
  const [name, key, computed] = [textOf(argument(link, 0, 'name')), part('ForeignKey'), part('Computed')];
  const isSet = (option: string): boolean => link.named.get(option) === true;
  const given = argument(link, 1, 'type_');
  const type = lastLink(given) === key ? undefined : typeOf(given, engine);
  const counts =
    part('Identity') !== undefined ||
    (isSet('primary_key') && /int/.test(type ?? '') && link.named.get('autoincrement') !== false);
  const column: Column = {
    name,
    type,
    notNull: link.named.get('nullable') === false || isSet('primary_key'),
    default: defaultOf(link.named.get('server_default')),
    generated: counts
      ? 'counter'
      : computed && ((computed.named.get('persisted') ?? engine === 'postgresql') ? 'stored' : 'virtual'),
  };
  const columns = [name];
  const references = maybeText(key?.args[0])?.replace(/\.\w+$/, '');
  const operations: Operation[] = [{ kind: 'add-column', table, column }];
  if (key) operations.push({ kind: 'add-constraint', table, constraint: { type: 'foreign key', columns, references } });
  if (isSet('index')) operations.push({ kind: 'create-index', table, columns, unique: isSet('unique') });
  else if (isSet('unique')) operations.push({ kind: 'add-constraint', table, constraint: { type: 'unique', columns } });
  return operations;
}
