import type { Engine, Operation } from '../../operation.ts';
import type { Cursor } from './cursor.ts';
import { defaultOf, definitionOf, keyOf } from './definitions.ts';

const SETTINGS =
  'algorithm|lock|comment|auto_increment|default|character|charset|collate|enable|disable|stats_persistent|stats_auto_recalc|with|without|analyze|check';

function add(cursor: Cursor, table: string, engine: Engine): Operation[] {
  if (cursor.takes('partition')) return [];
  const key = cursor.takes('column') ? undefined : keyOf(cursor, table, engine === 'mysql');
  if (key) return [key];
  const ifMissing = cursor.takes('if not exists') !== undefined;
  return (cursor.sees('(') ? cursor.bracketed() : [cursor]).flatMap((item): Operation[] => {
    const [column, constraints] = definitionOf(item, table);
    return [{ kind: 'add-column', table, column, ifMissing }, ...constraints];
  });
}

function drop(cursor: Cursor, table: string): Operation[] {
  if (cursor.takes('partition')) return [{ kind: 'write-rows', verb: 'truncate', table, reach: 'some' }];
  if (cursor.takes('primary key')) return [{ kind: 'drop-constraint', table, name: 'PRIMARY' }];
  const what = cursor.takes('foreign key') ?? cursor.takes('index|key|constraint|check|column');
  const ifPresent = cursor.takes('if exists') !== undefined;
  const name = cursor.name();
  return [
    what && what !== 'column'
      ? { kind: 'drop-constraint', table, name }
      : { kind: 'drop-column', table, column: name, ifPresent },
  ];
}

function redefine(cursor: Cursor, table: string, renames: boolean): Operation[] {
  cursor.takes('column');
  cursor.takes('if exists');
  const former = renames ? cursor.name() : undefined;
  const [{ name, type, notNull, default: given, generated }, constraints] = definitionOf(cursor, table);
  const filled = generated ? { calls: [] } : (given ?? 'none');
  const isRenamed = former !== undefined && former.toLowerCase() !== name.toLowerCase();
  return [
    ...(isRenamed ? [{ kind: 'rename-column' as const, table, column: former, to: name }] : []),
    { kind: 'alter-column', table, column: name, type, notNull, default: filled, restated: true },
    ...constraints,
  ];
}

function rename(cursor: Cursor, table: string): Operation[] {
  if (cursor.takes('index|key')) return [];
  const first = cursor.takes('to|as|column') === 'column' || cursor.rest.length > 1 ? cursor.name() : undefined;
  if (first !== undefined && cursor.takes('to'))
    return [{ kind: 'rename-column', table, column: first, to: cursor.name() }];
  return [{ kind: 'rename-table', table, to: first ?? cursor.name() }];
}

function alter(cursor: Cursor, table: string): Operation[] {
  if (cursor.takes('index|check|constraint')) return [];
  cursor.takes('column');
  const column = cursor.name();
  if (cursor.takes('set visible|invisible')) return [];
  if (cursor.takes('drop default')) return [{ kind: 'alter-column', table, column, default: 'none' }];
  cursor.expect('set default');
  return [{ kind: 'alter-column', table, column, default: defaultOf(cursor) ?? 'none' }];
}

function clause(cursor: Cursor, table: string, engine: Engine): Operation[] {
  if (cursor.takes('add')) return add(cursor, table, engine);
  if (cursor.takes('drop')) return drop(cursor, table);
  if (cursor.takes('rename')) return rename(cursor, table);
  if (engine === 'sqlite') throw cursor.fault();
  if (cursor.takes('alter')) return alter(cursor, table);
  if (cursor.sees('modify|change')) return redefine(cursor, table, cursor.takes('modify|change') === 'change');
  if (cursor.takes('truncate partition')) return [{ kind: 'write-rows', verb: 'truncate', table, reach: 'some' }];
  if (cursor.takes('convert')) return [{ kind: 'rebuild', table, how: 'CONVERT TO CHARACTER SET' }];
  if (cursor.takes('algorithm = copy') ?? cursor.takes('algorithm copy'))
    return [{ kind: 'rebuild', table, how: 'ALGORITHM=COPY' }];
  if (cursor.sees('engine')) {
    const online = cursor.rest.some(({ text }) => /^innodb$/i.test(text));
    return [{ kind: 'rebuild', table, how: 'ENGINE', online }];
  }
  const inPlace = cursor.takes('force|row_format|key_block_size');
  const copied = inPlace ?? cursor.takes('partition|reorganize|coalesce|remove|order');
  if (copied) return [{ kind: 'rebuild', table, how: copied.toUpperCase(), online: inPlace !== undefined }];
  cursor.expect(SETTINGS);
  return [];
}

export function alterTable(cursor: Cursor, engine: Engine): Operation[] {
  const table = cursor.name();
  // A list of partitions has commas of its own.
  const clauses = cursor.sees('drop|truncate|reorganize partition') ? [cursor] : cursor.items();
  const operations = clauses.flatMap((each) => clause(each, table, engine));
  const losesKey = operations.some((each) => each.kind === 'drop-constraint' && each.name === 'PRIMARY');
  const gainsKey = operations.some((each) => each.kind === 'add-constraint' && each.constraint.type === 'primary key');
  if (losesKey && !gainsKey) operations.push({ kind: 'rebuild', table, how: 'DROP PRIMARY KEY' });
  // MySQL ignores a REFERENCES that is written into a column, up to version 8.
  return operations.filter(
    (each) =>
      engine !== 'mysql' || each.kind !== 'add-constraint' || !each.constraint.inline || !each.constraint.references,
  );
}
