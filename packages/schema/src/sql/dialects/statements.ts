import { ENGINE_NAMES, type Engine, HOLE, type Operation } from '../../operation.ts';
import type { Parsed } from '../read-sql.ts';
import { isWord, splitStatements, type Token, tokensOf } from '../tokens.ts';
import { alterTable } from './alter-table.ts';
import { Cursor, SyntaxFault } from './cursor.ts';
import { columnsOf, definitionOf, keyOf } from './definitions.ts';

const HARMLESS = 'select|pragma|use|grant|revoke|analyze|show|savepoint|release|unlock|flush|deallocate|do|explain';
const OBJECTS = 'table|index|view|trigger|procedure|function|event|database|schema|user|role|sequence';

function namesIn({ tokens }: Cursor): string[] {
  return tokens.flatMap(({ type, text }) => (type === 'word' || type === 'name' || text === '*' ? text : []));
}

function copy(table: string, cursor: Cursor): Operation {
  const from = cursor.sources();
  cursor.until('select');
  const reads = namesIn(cursor.until('where'));
  const reach = from.length === 0 ? 'one' : cursor.ended ? 'all' : 'some';
  return { kind: 'write-rows', verb: 'insert', table, reach, from, reads };
}

function createTable(
  cursor: Cursor,
  table: string,
  how: { ifMissing: boolean; temporary: boolean },
  engine: Engine,
): Operation[] {
  const items = cursor.sees('(') ? cursor.bracketed() : [];
  const columns = items.flatMap((item) => (keyOf(item, table, engine === 'mysql') ? [] : definitionOf(item, table)[0]));
  return [
    { kind: 'create-table', table, columns, ...how },
    ...(cursor.sources().length > 0 ? [copy(table, cursor)] : []),
  ];
}

function create(cursor: Cursor, engine: Engine): Operation[] {
  const modifiers = namesIn(cursor.until(OBJECTS)).map((word) => word.toLowerCase());
  const what = cursor.takes(OBJECTS);
  const ifMissing = cursor.takes('if not exists') !== undefined || modifiers.includes('replace');
  const name = cursor.name();
  if (what === 'view' || modifiers.includes('virtual'))
    return [{ kind: 'create-table', table: name, columns: [], view: what === 'view', ifMissing }];
  const temporary = modifiers.includes('temporary') || modifiers.includes('temp');
  if (what === 'table') return createTable(cursor, name, { ifMissing, temporary }, engine);
  if (what === 'procedure') return [{ kind: 'create-function', name, body: () => routineBody(cursor, engine) }];
  if (what !== 'index') return [];
  cursor.until('on');
  cursor.expect('on');
  const special = modifiers.find((word) => word === 'fulltext' || word === 'spatial');
  const unique = modifiers.includes('unique');
  return [{ kind: 'create-index', name, table: cursor.name(), columns: columnsOf(cursor), unique, special, ifMissing }];
}

/** The statements of a stored procedure, without the conditions and loops around them. */
function routineBody(cursor: Cursor, engine: Engine): Operation[] {
  const operations: Operation[] = [];
  while (!cursor.ended) {
    const statement = cursor.until(';');
    cursor.takes(';');
    do statement.until('alter|create|drop|truncate|rename|update|delete|insert|call|execute');
    while (statement.sees('insert|truncate (') && statement.skip());
    if (!statement.ended) operations.push(...read(statement.rest, engine, new Map()));
  }
  return operations;
}

function drop(cursor: Cursor): Operation[] {
  const onlyIfKnown = cursor.takes('temporary') !== undefined;
  const what = cursor.takes(OBJECTS);
  const ifPresent = cursor.takes('if exists') !== undefined || onlyIfKnown;
  if (what === 'table' || what === 'view')
    return cursor
      .items()
      .map((item) => ({ kind: 'drop-table', table: item.name(), view: what === 'view', ifPresent, onlyIfKnown }));
  const name = cursor.name();
  if (what === 'database' || what === 'schema') return [{ kind: 'drop-schema', schema: name }];
  return what === 'index' ? [{ kind: 'drop-index', name }] : [];
}

function write(cursor: Cursor, verb: 'update' | 'delete'): Operation[] {
  while (cursor.takes('low_priority|quick|ignore') ?? cursor.takes('or rollback|abort|replace|fail|ignore'));
  if (verb === 'delete') {
    cursor.until('from');
    cursor.expect('from');
  }
  const table = cursor.name();
  const isJoined = cursor.until('set|where|limit').tokens.some(({ text }) => /^(join|using|,)$/i.test(text));
  const assigned = cursor.takes('set') ? cursor.until('where|limit|from').items() : [];
  const sets = assigned.map((item) => item.name().replace(/.*\./, ''));
  const reads = assigned.flatMap((item) => namesIn(item.until(';')));
  const reach = cursor.sees('where id =') ? 'one' : cursor.ended && !isJoined ? 'all' : 'some';
  return [{ kind: 'write-rows', verb, table, reach, sets, reads, from: cursor.sources() }];
}

/** `texts` has the strings that each variable and prepared statement of MySQL may hold. */
function prepared(cursor: Cursor, verb: string, engine: Engine, texts: Map<string, string[]>): Operation[] {
  const stringsIn = (tokens: Token[]): string[] =>
    tokens.some((token) => isWord(token, /^concat/i))
      ? []
      : tokens.filter(({ type }) => type === 'string').map(({ text }) => text.replace(/''|\\'/g, "'"));
  if (verb === 'set') {
    cursor.takes('@ @');
    cursor.takes('session');
    if (cursor.takes('foreign_key_checks ='))
      return [{ kind: 'foreign-key-checks', on: cursor.takes('0|off|false') === undefined }];
    if (cursor.takes('@')) texts.set(`@${cursor.name()}`, stringsIn(cursor.rest));
    return [];
  }
  const name = cursor.name();
  if (verb === 'prepare') {
    cursor.expect('from');
    texts.set(name, cursor.takes('@') ? (texts.get(`@${cursor.name()}`) ?? []) : stringsIn(cursor.rest));
    return [];
  }
  const statements = (texts.get(name) ?? []).filter((text) => /^\s*[a-z]+\s/i.test(text));
  if (statements.length === 0) throw new SyntaxFault('its text is known only when it runs');
  return statements.flatMap((text) => read(tokensOf(text.replace(/;\s*$/, ''), engine), engine, texts));
}

function operationsOf(cursor: Cursor, engine: Engine, texts: Map<string, string[]>): Operation[] {
  if (cursor.takes('with')) cursor.until('select|update|delete|insert');
  if (cursor.takes(HARMLESS)) return [];
  if (cursor.takes('create')) return create(cursor, engine);
  if (cursor.takes('drop')) return drop(cursor);
  if (cursor.takes('alter table') ?? cursor.takes('alter online|ignore table')) return alterTable(cursor, engine);
  if (cursor.takes('alter database|schema|view|event|user|procedure|function')) return [];
  if (cursor.takes('update')) return write(cursor, 'update');
  if (cursor.takes('delete')) return write(cursor, 'delete');
  if (cursor.takes('begin|start')) return [{ kind: 'begin' }];
  if (cursor.takes('commit|end|rollback')) return [{ kind: 'commit' }];
  if (cursor.takes('call')) return [{ kind: 'call', name: cursor.name(), procedure: true }];
  if (cursor.takes('vacuum')) return [{ kind: 'rebuild', table: 'every table', how: 'VACUUM', alone: true }];
  if (cursor.takes('reindex'))
    return [{ kind: 'reindex', name: cursor.ended ? 'the database' : cursor.name(), concurrently: false }];
  if (cursor.takes('truncate table') ?? cursor.takes('truncate'))
    return [{ kind: 'write-rows', verb: 'truncate', table: cursor.name(), reach: 'all' }];
  if (cursor.takes('optimize table'))
    return cursor.items().map((item) => ({ kind: 'rebuild', table: item.name(), how: 'OPTIMIZE TABLE', online: true }));
  if (cursor.takes('lock table|tables'))
    return cursor.items().map((item) => ({ kind: 'lock', table: item.name(), explicit: true }));
  if (cursor.takes('rename table|tables'))
    return cursor.items().map((item) => {
      const table = item.name();
      item.expect('to');
      return { kind: 'rename-table', table, to: item.name() };
    });
  if (cursor.takes('insert|replace')) {
    while (cursor.takes('ignore|low_priority|into') ?? cursor.takes('or rollback|abort|replace|fail|ignore'));
    return [copy(cursor.name(), cursor)];
  }
  const verb = cursor.takes('set|prepare|execute');
  if (!verb) throw cursor.fault();
  return prepared(cursor, verb, engine, texts);
}

function read(tokens: Token[], engine: Engine, texts: Map<string, string[]>): Operation[] {
  try {
    if (tokens.at(-1)?.type === 'unclosed') throw new SyntaxFault('a quote or a comment is never closed');
    return operationsOf(new Cursor(tokens), engine, texts);
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
    const why = tokens.some(({ text }) => text.includes(HOLE))
      ? 'part of it is known only when it runs'
      : `read as ${ENGINE_NAMES[engine]}, ${error.message}`;
    return [{ kind: 'unread', why }];
  }
}

/** MySQL and SQLite. Queries are only skimmed, as their effects lie in a few keywords. */
export function parserFor(engine: Engine): (sql: string) => Parsed[] {
  return (written) => {
    const sql = written.replace(/\$\{[^}\n]*\}/g, (placeholder) => HOLE.padEnd(placeholder.length, '_'));
    const texts = new Map<string, string[]>();
    return splitStatements(sql, engine).map((tokens) => ({
      start: tokens[0]?.start ?? 0,
      text: sql.slice(tokens[0]?.start, tokens.at(-1)?.end),
      operations: read(tokens, engine, texts),
      demandsOnline: /\b(lock (= )?none|algorithm (= )?(instant|inplace))\b/i.test(
        tokens.map(({ type, text }) => (type === 'word' || type === 'mark' ? text : '')).join(' '),
      ),
    }));
  };
}
