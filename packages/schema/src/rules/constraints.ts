import { keyOf } from '../catalog.ts';
import type { Constraint, Operation } from '../operation.ts';
import { nullScan } from './changed-columns.ts';
import { createIndex, holdsOnlyNulls, placeOf } from './indexes.ts';
import { failing, type Hazard, isLive, type Judgement, REWRITE, rewriting, type Situation } from './rule.ts';
import { buildConcurrently, validateLater, withoutTransaction } from './safe-ways.ts';

const FAILS_IF: Record<Constraint['type'], string> = {
  unique: 'two rows have the same value',
  'primary key': 'a value is null or is repeated',
  'foreign key': 'a row refers to nothing',
  check: 'a row breaks it',
  exclusion: 'two rows conflict',
};

type Consequence = Pick<Hazard, 'effects' | 'next'> & { does: string };

function inPostgres(table: string, constraint: Constraint, { framework }: Situation): Consequence {
  const { type, columns, references } = constraint;
  const exclusively = `under an ACCESS EXCLUSIVE lock, so reads and writes of ${table} wait`;
  const effects: Hazard['effects'] = ['blocks-writes'];
  if (type === 'check')
    return { effects, does: `checks every row ${exclusively}`, next: validateLater(framework, table, constraint) };
  if (type === 'foreign key') {
    const both = references && keyOf(references) !== keyOf(table) ? `${table} and ${references}` : table;
    return {
      effects,
      does: `checks every row while writes to ${both} wait`,
      next: validateLater(framework, table, constraint),
    };
  }
  const next =
    type === 'exclusion'
      ? 'PostgreSQL has no concurrent way to add one: run it when the table can wait.'
      : `${buildConcurrently(framework, table, columns, true)} Then \`ADD CONSTRAINT … ${type.toUpperCase()} USING INDEX\`.`;
  return { effects, does: `builds an index ${exclusively}`, next };
}

function elsewhere(table: string, { type }: Constraint, { engine }: Situation): Consequence {
  const next = 'Check the rows first, and run it when the database can copy the table.';
  if (engine === 'mysql' && type === 'primary key')
    return { effects: ['rewrites-table'], does: `rebuilds ${table}, while writes go on`, next };
  const unchecked =
    'Check the rows yourself, and add it after `SET foreign_key_checks = 0`, which MySQL does in place.';
  return {
    effects: REWRITE,
    does: rewriting(table, engine),
    next: engine === 'mysql' && type === 'foreign key' ? unchecked : next,
  };
}

export function addConstraint({ table, constraint }: Operation<'add-constraint'>, at: Situation): Judgement {
  const { type, name, columns, inline, usingIndex } = constraint;
  const { engine, catalog } = at;
  const about = `${type} ${placeOf(table, columns)} ${name ?? ''}`;
  if (engine === 'sqlite' && inline && at.statement.sent && (type === 'unique' || type === 'primary key')) {
    return {
      rule: 'add-constraint',
      about,
      effects: ['may-fail'],
      weight: 'certain',
      message: `SQLite refuses to add ${placeOf(table, columns)} as a ${type.toUpperCase()} column.`,
      next: 'Add the column, and then create a unique index on it.',
    };
  }
  if (!isLive(at, table) || constraint.notValid) return undefined;
  if (usingIndex) {
    const indexed = type === 'primary key' ? (catalog.indexes.get(keyOf(usingIndex))?.columns ?? []) : [];
    const nullable = indexed.find((column) => catalog.column(table, column).notNull === false);
    return nullable ? nullScan(table, nullable, at) : undefined;
  }
  if (type === 'unique' && engine !== 'postgresql')
    return createIndex({ kind: 'create-index', table, name, columns, unique: true }, at);
  const isEmpty = holdsOnlyNulls(at, table, columns);
  if (type === 'foreign key' && (engine === 'mysql' ? !at.checksForeignKeys : inline && isEmpty)) return undefined;
  if (engine === 'sqlite' && inline) return undefined;
  const isNumbered = columns.some((column) => catalog.table(table).columns.get(keyOf(column))?.generated === 'counter');
  const passesOnNull =
    type !== 'primary key' && !constraint.requires?.length && (type !== 'check' || columns.length === 1);
  const mayFail = !(isEmpty && passesOnNull) && !(isNumbered && (type === 'unique' || type === 'primary key'));
  const { effects, does, next } = (engine === 'postgresql' ? inPostgres : elsewhere)(table, constraint, at);
  return {
    rule: 'add-constraint',
    about,
    effects: [...effects, ...failing(mayFail)],
    message: `Adding the ${type.endsWith('key') ? type : `${type} constraint`} on ${placeOf(table, columns)} ${does}.${mayFail ? ` It fails if ${FAILS_IF[type]}.` : ''}`,
    next,
  };
}

export function validateConstraint(operation: Operation<'validate-constraint'>, at: Situation): Judgement {
  const { table, name = 'the constraint' } = operation;
  const constraint = at.catalog.constraint(operation);
  if (at.engine !== 'postgresql' || !isLive(at, table) || (constraint && !constraint.notValid)) return undefined;
  const lock = at.locks.get(keyOf(table));
  const mayFail = !holdsOnlyNulls(at, table, constraint?.columns ?? []);
  const fails = `fails if ${FAILS_IF[constraint?.type ?? 'check']}`;
  const about = `${table} ${name}`;
  if (lock) {
    return {
      rule: 'validate-under-lock',
      about,
      effects: ['blocks-writes', ...failing(mayFail)],
      message: `The lock that line ${lock.line} took on ${table} is still held while ${name} is validated, so writes wait for the whole scan.${mayFail ? ` It ${fails}.` : ''}`,
      next: `Validate it in a later migration, or run both ${withoutTransaction(at.framework)}.`,
    };
  }
  if (!mayFail) return undefined;
  return {
    rule: 'validate-constraint',
    about,
    effects: ['may-fail'],
    message: `Writes to ${table} go on while ${name} is validated, but it ${fails}.`,
    next: 'Look for such rows first.',
  };
}
