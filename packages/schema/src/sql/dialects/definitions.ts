import type { Column, Constraint, Default, Operation } from '../../operation.ts';
import { callsIn, isWord, type Token } from '../tokens.ts';
import type { Cursor } from './cursor.ts';

const AFTER_TYPE =
  'not|null|default|primary|unique|key|references|check|constraint|generated|as|auto_increment|autoincrement|comment|collate|charset|on|first|after|visible|invisible|srid';

const spelled = ({ type, text }: Token): string => (type === 'string' ? `'${text}'` : text);

export function columnsOf(cursor: Cursor): string[] {
  return cursor.bracketed().map((item) => (item.sees('(') ? '' : item.name()));
}

export function defaultOf(cursor: Cursor): Default | undefined {
  if (cursor.takes('null')) return undefined;
  cursor.takes('-|+');
  const first = cursor.skip();
  return callsIn([...first, ...(cursor.sees('(') ? cursor.skip() : [])]);
}

/** A column's definition, and the constraints that are written into it. */
export function definitionOf(cursor: Cursor, table: string): [Column, Operation[]] {
  const name = cursor.name();
  const type = cursor.until(AFTER_TYPE).tokens.map(spelled).join(' ');
  const column: Column = { name, type: type.replace(/ character set .*/i, '') || undefined, notNull: false };
  const constraints: Constraint[] = [];
  const inline = { columns: [name], inline: true };
  if (/^serial$/i.test(type)) column.generated = 'counter';
  while (!cursor.ended) {
    if (cursor.takes('not null')) column.notNull = true;
    else if (cursor.takes('set default|null')) continue;
    else if (cursor.takes('default')) column.default = defaultOf(cursor);
    else if (cursor.takes('auto_increment|autoincrement')) column.generated = 'counter';
    else if (cursor.takes('as')) column.generated = 'virtual';
    else if (cursor.takes('stored|persistent')) column.generated = 'stored';
    else if (cursor.takes('unique')) constraints.push({ type: 'unique', ...inline });
    else if (cursor.takes('check')) constraints.push({ type: 'check', ...inline });
    else if (cursor.takes('references'))
      constraints.push({ type: 'foreign key', references: cursor.name(), ...inline });
    else if (cursor.takes('primary key')) {
      column.notNull = true;
      constraints.push({ type: 'primary key', ...inline });
    } else cursor.skip();
  }
  return [column, constraints.map((constraint) => ({ kind: 'add-constraint', table, constraint }))];
}

/** An index or a constraint of a table; undefined if a column comes next. */
export function keyOf(cursor: Cursor, table: string, hasIndexes: boolean): Operation | undefined {
  const KINDS = 'primary|unique|foreign|check';
  const given = cursor.takes('constraint') && !cursor.sees(KINDS) ? cursor.name() : undefined;
  const word = cursor.takes(hasIndexes ? `${KINDS}|index|key|fulltext|spatial` : KINDS);
  if (!word) return undefined;
  if (word === 'check') {
    const notValid = cursor.rest.some(
      (token, at, all) => isWord(token, /^enforced$/i) && isWord(all[at - 1], /^not$/i),
    );
    return { kind: 'add-constraint', table, constraint: { type: 'check', name: given, columns: [], notValid } };
  }
  cursor.takes('key|index');
  const ifMissing = cursor.takes('if not exists') !== undefined;
  const name = cursor.sees('(|using') ? given : cursor.name();
  cursor.until('(');
  const columns = columnsOf(cursor);
  if (word === 'primary' || word === 'foreign') {
    const references = cursor.takes('references') && cursor.name();
    return { kind: 'add-constraint', table, constraint: { type: `${word} key`, name, columns, references } };
  }
  const special = word === 'fulltext' || word === 'spatial' ? word : undefined;
  return { kind: 'create-index', table, name, columns, unique: word === 'unique', special, ifMissing };
}
