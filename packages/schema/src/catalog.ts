import { addTo } from '@tewip/core';
import type { Column, Constraint, Operation } from './operation.ts';

export type KnownColumn = Column & {
  /** What the running version calls it. None if it is added in this release. */
  liveName?: string | undefined;
  /** It is added in this release, and holds only nulls. */
  isEmpty?: boolean;
  /** This release has given each row a value. */
  isFilled?: boolean;
  copiedTo?: KnownColumn | undefined;
};

export type Table = {
  name: string;
  /** What the running version calls it. None if it is created in this release. */
  liveName: string | undefined;
  /** The migrations that were read create it. */
  isDeclared: boolean;
  view?: boolean | undefined;
  /** Only the connection that runs the migrations has it, so it is never in use. */
  isTemporary?: boolean;
  columns: Map<string, KnownColumn>;
  dropped: Set<string>;
  constraints: Constraint[];
  /** The rest is about this release. These columns of the running version were dropped or renamed. */
  vacated: Set<string>;
  copiedTo: Table[];
  isRefilled?: boolean;
  /** A trigger may fill a column that the running version leaves out. */
  hasNewTrigger?: boolean;
};

export const keyOf = (name: string): string => name.toLowerCase().replace(/^(public|main)\./, '');

/** The schema, as far as the migrations so far show it. What they never mention is taken to exist, with rows. */
export class Catalog {
  readonly #tables = new Map<string, Table>();
  readonly #touched = new Set<Table>();
  /** Where this release copies rows to, by a name that is not known yet: a table's, or only a subquery's. */
  readonly #copiesFrom = new Map<string, Table[]>();
  readonly dropped = new Set<string>();
  /** The names that this release has given to tables. */
  readonly given = new Set<string>();
  readonly indexes = new Map<string, { table: Table; columns: string[] }>();
  readonly functions = new Map<string, Operation<'create-function'>>();

  get tables(): Table[] {
    return [...this.#tables.values()];
  }

  find(name: string): Table | undefined {
    return this.#tables.get(keyOf(name));
  }

  table(name: string): Table {
    const table = this.find(name) ?? this.#add(name, false);
    this.#touched.add(table);
    return table;
  }

  column(tableName: string, name: string): KnownColumn {
    const { columns } = this.table(tableName);
    const column = columns.get(keyOf(name)) ?? { name, liveName: name };
    columns.set(keyOf(name), column);
    return column;
  }

  /** From here on, all that exists is in use. */
  release(): void {
    for (const table of this.#touched) {
      if (table.isTemporary) continue;
      Object.assign(table, { liveName: table.name, copiedTo: [], isRefilled: false, hasNewTrigger: false });
      table.vacated.clear();
      for (const column of table.columns.values())
        Object.assign(column, { liveName: column.name, isEmpty: false, isFilled: false, copiedTo: undefined });
    }
    this.#touched.clear();
    this.#copiesFrom.clear();
    this.given.clear();
  }

  #add(name: string, isDeclared: boolean): Table {
    const liveName = isDeclared ? undefined : name;
    const table: Table = {
      name,
      liveName,
      isDeclared,
      columns: new Map(),
      dropped: new Set(),
      vacated: new Set(),
      constraints: [],
      copiedTo: isDeclared ? [] : (this.#copiesFrom.get(keyOf(name)) ?? []),
    };
    this.#tables.set(keyOf(name), table);
    this.#touched.add(table);
    this.dropped.delete(keyOf(name));
    return table;
  }

  #write({ table: name, verb, sets = [], reads = [], from = [] }: Operation<'write-rows'>): void {
    const table = this.table(name);
    table.isRefilled ||= verb === 'insert';
    for (const source of verb === 'insert' ? from : []) {
      if (this.find(source)) this.table(source).copiedTo.push(table);
      else addTo(this.#copiesFrom, keyOf(source), table);
    }
    if (verb !== 'update') return;
    const targets = sets.map((column) => this.column(name, column));
    for (const column of sets.length > 0 ? targets : table.columns.values()) column.isEmpty = false;
    for (const target of targets) target.isFilled = true;
    for (const read of reads) {
      const source = table.columns.get(keyOf(read));
      if (source && !targets.includes(source)) source.copiedTo = targets[0];
    }
  }

  #addColumn(table: Table, column: Column): void {
    const isFilled = column.default !== undefined || column.generated !== undefined;
    table.columns.set(keyOf(column.name), { ...column, isEmpty: !isFilled, isFilled });
    table.dropped.delete(keyOf(column.name));
  }

  apply(operation: Operation): void {
    switch (operation.kind) {
      case 'create-table': {
        // A real table that it hides is back for the next release.
        const isTemporary = operation.temporary === true && this.find(operation.table)?.liveName === undefined;
        const table = Object.assign(this.#add(operation.table, true), { view: operation.view, isTemporary });
        this.given.add(keyOf(operation.table));
        for (const column of operation.columns) this.#addColumn(table, column);
        return;
      }
      case 'drop-table':
        this.#tables.delete(keyOf(operation.table));
        this.dropped.add(keyOf(operation.table));
        return;
      case 'rename-table': {
        const table = this.table(operation.table);
        this.#tables.delete(keyOf(operation.table));
        this.#tables.set(keyOf(operation.to), Object.assign(table, { name: operation.to }));
        this.dropped.add(keyOf(operation.table)).delete(keyOf(operation.to));
        this.given.add(keyOf(operation.to));
        return;
      }
      case 'add-column':
        this.#addColumn(this.table(operation.table), operation.column);
        return;
      case 'drop-column':
      case 'rename-column': {
        const [table, column] = [this.table(operation.table), this.column(operation.table, operation.column)];
        table.columns.delete(keyOf(operation.column));
        table.dropped.add(keyOf(operation.column));
        if (column.liveName) table.vacated.add(keyOf(column.liveName));
        if (operation.kind === 'drop-column') return;
        table.columns.set(keyOf(operation.to), Object.assign(column, { name: operation.to }));
        table.dropped.delete(keyOf(operation.to));
        return;
      }
      case 'alter-column': {
        const column = this.column(operation.table, operation.column);
        column.type = operation.type ?? column.type;
        column.notNull = operation.notNull ?? column.notNull;
        if (operation.default) column.default = operation.default === 'none' ? undefined : operation.default;
        return;
      }
      case 'create-index':
        if (operation.name)
          this.indexes.set(keyOf(operation.name), { table: this.table(operation.table), columns: operation.columns });
        return;
      case 'drop-index':
        this.indexes.delete(keyOf(operation.name ?? ''));
        return;
      case 'add-constraint': {
        const { table, constraint } = operation;
        this.table(table).constraints.push({ ...constraint });
        if (constraint.type === 'primary key')
          for (const name of constraint.columns) this.column(table, name).notNull = true;
        return;
      }
      case 'validate-constraint':
        Object.assign(this.constraint(operation) ?? {}, { notValid: false });
        return;
      case 'drop-constraint': {
        const [table, gone] = [this.table(operation.table), this.constraint(operation)];
        table.constraints = table.constraints.filter((each) => each !== gone);
        this.indexes.delete(keyOf(operation.name ?? ''));
        return;
      }
      case 'rename-type':
        for (const table of this.#tables.values())
          for (const column of table.columns.values()) if (column.type === operation.type) column.type = operation.to;
        return;
      case 'create-function':
        this.functions.set(keyOf(operation.name), operation);
        return;
      case 'lock':
        if (operation.trigger) this.table(operation.table).hasNewTrigger = true;
        return;
      case 'write-rows':
        this.#write(operation);
        return;
      case 'code':
        for (const table of this.#touched) for (const column of table.columns.values()) column.isEmpty = false;
    }
  }

  /** Where the tool makes up the name, the last one that is not yet valid is meant. */
  constraint({ kind, table, name }: Operation<'validate-constraint' | 'drop-constraint'>): Constraint | undefined {
    const { constraints } = this.table(table);
    const named = constraints.findLast((each) => name !== undefined && keyOf(each.name ?? '') === keyOf(name));
    if (named || kind === 'drop-constraint') return named;
    return constraints.findLast((each) => each.notValid && !(name && each.name));
  }

  /** Whether an IF EXISTS, an IF NOT EXISTS or a test of that kind leaves nothing to do. */
  skips(operation: Operation, conditional = false): boolean {
    const guarded = conditional || Reflect.get(operation, 'ifMissing') || Reflect.get(operation, 'ifPresent');
    if (!guarded) return false;
    switch (operation.kind) {
      case 'create-table': {
        const table = this.find(operation.table);
        return table !== undefined && Boolean(table.isTemporary) === Boolean(operation.temporary);
      }
      case 'drop-table':
        return operation.onlyIfKnown ? !this.find(operation.table) : this.dropped.has(keyOf(operation.table));
      case 'rename-table':
        return this.dropped.has(keyOf(operation.table));
      case 'add-column':
        return this.find(operation.table)?.columns.has(keyOf(operation.column.name)) ?? false;
      case 'drop-column':
      case 'rename-column':
        return this.find(operation.table)?.dropped.has(keyOf(operation.column)) ?? false;
      case 'create-index':
        return this.indexes.has(keyOf(operation.name ?? ''));
      default:
        return false;
    }
  }
}
