export type Engine = 'postgresql' | 'mysql' | 'sqlite';

export const ENGINE_NAMES: Record<Engine, string> = { postgresql: 'PostgreSQL', mysql: 'MySQL', sqlite: 'SQLite' };

export type Framework =
  | 'sql'
  | 'prisma'
  | 'drizzle'
  | 'flyway'
  | 'goose'
  | 'dbmate'
  | 'sql-migrate'
  | 'golang-migrate'
  | 'django'
  | 'rails'
  | 'alembic'
  | 'typeorm'
  | 'sequelize'
  | 'knex'
  | 'laravel'
  | 'efcore'
  | 'liquibase';

/** Stands in a text for a part that is known only when the migration runs. It is a valid SQL name. */
export const HOLE = 'tewip_unknown_';

/** A default that the database itself holds, by the functions that it calls. A constant calls none. */
export type Default = { calls: string[] };

export const CONSTANT: Default = { calls: [] };

export type Column = {
  name: string;
  /** As SQL spells it. One that starts with `?` is a project's own, whose SQL is not known. */
  type?: string | undefined;
  notNull?: boolean | undefined;
  default?: Default | undefined;
  generated?: 'stored' | 'virtual' | 'counter' | undefined;
};

export type Constraint = {
  type: 'unique' | 'primary key' | 'foreign key' | 'check' | 'exclusion';
  name?: string | undefined;
  columns: string[];
  references?: string | undefined;
  /** Existing rows are not checked. */
  notValid?: boolean | undefined;
  /** It takes over an index that is already built. */
  usingIndex?: string | undefined;
  /** The columns that a check says are not null. */
  requires?: string[] | undefined;
  /** It is part of the definition of a column that is being added. */
  inline?: boolean | undefined;
};

/** What the project's code calls a table and a column, where the migration says. */
type Named = { model?: string | undefined; field?: string | undefined };

type Shapes = {
  'create-table': {
    table: string;
    columns: Column[];
    ifMissing?: boolean | undefined;
    view?: boolean;
    temporary?: boolean;
  };
  'drop-table': { table: string; view?: boolean; ifPresent?: boolean | undefined; onlyIfKnown?: boolean } & Named;
  'rename-table': { table: string; to: string } & Named;
  /** With `to` it is only renamed. */
  'drop-schema': { schema: string; to?: string };
  /** With CASCADE, which takes the columns of that type. */
  'drop-type': { type: string };
  'rename-type': { type: string; to: string };
  'add-column': { table: string; column: Column; ifMissing?: boolean | undefined };
  'drop-column': { table: string; column: string; ifPresent?: boolean | undefined } & Named;
  'rename-column': { table: string; column: string; to: string } & Named;
  /** What is left out stays as it is. */
  'alter-column': {
    table: string;
    column: string;
    type?: string | undefined;
    /** How old values become new ones, where the migration says. */
    using?: 'cast' | 'expression' | undefined;
    notNull?: boolean | undefined;
    default?: Default | 'none' | undefined;
    /** The whole definition is given again, so any part of it may be as it was. */
    restated?: boolean | undefined;
    /** The tool changes a type by dropping the column and adding it again. */
    recreates?: boolean;
    was?: Pick<Column, 'type' | 'notNull'> | undefined;
  };
  'create-index': {
    table: string;
    name?: string | undefined;
    columns: string[];
    unique?: boolean | undefined;
    concurrently?: boolean | undefined;
    /** MySQL builds these without concurrent writes. */
    special?: 'fulltext' | 'spatial' | undefined;
    ifMissing?: boolean | undefined;
  };
  'drop-index': { name?: string | undefined; table?: string | undefined; concurrently?: boolean | undefined };
  reindex: { table?: string | undefined; name: string; concurrently: boolean };
  'add-constraint': { table: string; constraint: Constraint };
  'validate-constraint': { table: string; name?: string | undefined };
  'drop-constraint': { table: string; name?: string | undefined };
  /** `reach` is `one` where a key picks the rows. `sets` and `reads` are columns; `from` are other tables. */
  'write-rows': {
    table: string;
    verb: 'insert' | 'update' | 'delete' | 'truncate';
    reach: 'all' | 'some' | 'one';
    sets?: string[];
    reads?: string[];
    from?: string[];
  };
  /** `online` lets writes go on. `alone` is refused inside a transaction. */
  rebuild: { table: string; how: string; online?: boolean; alone?: boolean };
  /** It takes a lock that stops writes, and is quick in itself. */
  lock: { table: string; explicit?: boolean; trigger?: boolean };
  'attach-partition': { table: string; partition: string };
  'rename-enum-value': { type: string; value: string; to: string };
  'create-function': { name: string; volatile?: boolean | undefined; body: () => Operation[] };
  call: { name: string; procedure?: boolean };
  /** Something else that PostgreSQL refuses inside a transaction. */
  alone: { what: string };
  'foreign-key-checks': { on: boolean };
  begin: object;
  commit: object;
  /** Read, and harmless. */
  other: object;
  /** The project's own code, which changes rows and not the schema. */
  code: object;
  unread: { why: string };
};

/** The one vocabulary that every reader speaks. */
export type Operation<Kind extends keyof Shapes = keyof Shapes> = {
  [Each in Kind]: { kind: Each } & Shapes[Each];
}[Kind];

/** SQL exactly as the database would get it. */
export type Sent = { sql: string; line: number };

/** One thing that the author wrote. */
export type Statement = {
  line: number;
  quote: string;
  /** It runs under a condition that reading cannot decide. */
  conditional?: boolean | undefined;
  sent?: Sent | undefined;
  /** It stands in a DO block. */
  inBlock?: boolean | undefined;
  /** MySQL is told to refuse it unless writes can go on. */
  demandsOnline?: boolean | undefined;
};

export type Step<Kind extends keyof Shapes = keyof Shapes> = Operation<Kind> & { statement: Statement };

export type Migration = {
  file: string;
  framework: Framework;
  /** The forward path. */
  steps: Step[];
  /** Whether its tool wraps it in a transaction. `usually` depends on the tool's version or settings. */
  transaction: boolean | 'usually';
  /** The file that runs this one as one of its steps. */
  partOf?: string | undefined;
  /** It stands for migrations that a live database has already run. */
  squashed?: boolean | undefined;
};

export function unreadMigration(file: string, framework: Framework, why: string): Migration {
  return { file, framework, transaction: false, steps: [{ kind: 'unread', why, statement: { line: 1, quote: '' } }] };
}

/** What a tool runs to give a column's nulls a value, before it makes the column NOT NULL. */
export function fillNulls(table: string, column: string): Operation {
  return { kind: 'write-rows', verb: 'update', table, reach: 'some', sets: [column] };
}

function namesIn(operation: Operation): unknown[] {
  if (operation.kind === 'add-column') return [operation.table, operation.column.name];
  return ['table', 'column', 'to', 'schema'].map((key) => Reflect.get(operation, key));
}

/** An operation on a table or column of unknown name cannot be judged, unless it only writes some rows. */
export function stepOf(operation: Operation, statement: Statement): Step {
  if (!namesIn(operation).some((name) => typeof name === 'string' && name.includes(HOLE)))
    return { ...operation, statement };
  if (operation.kind === 'lock' || operation.kind === 'drop-index') return { kind: 'other', statement };
  const isRoutine = operation.kind === 'write-rows' && (operation.reach !== 'all' || operation.verb === 'insert');
  return isRoutine
    ? { kind: 'code', statement }
    : { kind: 'unread', why: 'a name in it is known only when it runs', statement };
}
