import { CONSTANT, type Constraint, type Engine, fillNulls, type Operation } from '../../operation.ts';
import {
  argument,
  type Link,
  lastLink,
  listOf,
  mapOf,
  maybeText,
  textOf,
  textsOf,
  type Value,
} from '../../script/value.ts';
import {
  columnName,
  columnOf,
  type Field,
  fillsOldRows,
  isIndexed,
  isManyToMany,
  isUnique,
  targetOf,
} from './fields.ts';

type Model = {
  name: string;
  dbTable?: string | undefined;
  /** Django leaves the table of a proxy or an unmanaged model alone. */
  isVirtual: boolean;
  fields: ReadonlyMap<string, Field>;
  /** The field lists of `unique_together` and `index_together`, each joined by commas. */
  together: Readonly<Record<string, string[]>>;
};

/** By `app.model`, in lower case. A model is never changed in place, so a copy of the map is a copy of the state. */
export type State = Map<string, Model>;

function tableOf(key: string, state: State): string {
  return state.get(key)?.dbTable ?? key.replace('.', '_');
}

function groupsOf(value: Value): string[] {
  const items = listOf(lastLink(value)?.name === 'set' ? lastLink(value)?.args[0] : value instanceof Map ? [] : value);
  return (items.every((item) => typeof item === 'string') && items.length > 0 ? [items] : items).map((group) =>
    textsOf(group).join(),
  );
}

/** The SQL-level work of one model's operations. */
export class ModelChange {
  readonly key: string;
  readonly model: Model;
  readonly table: string;
  readonly state: State;
  readonly engine: Engine;

  constructor(app: string, name: string, state: State, engine: Engine) {
    this.key = `${app}.${name}`.toLowerCase();
    this.model = state.get(this.key) ?? { name, isVirtual: false, fields: new Map(), together: {} };
    this.table = tableOf(this.key, state);
    this.state = state;
    this.engine = engine;
  }

  update(change: Partial<Model>): void {
    this.state.set(this.key, { ...this.model, ...change });
  }

  setField(name: string, field: Field | undefined, former = name): void {
    const fields = new Map(this.model.fields);
    fields.delete(former);
    this.update({ fields: field ? fields.set(name, field) : fields });
  }

  columns(fields: Value): string[] {
    return textsOf(fields)
      .map((name) => name.replace(/^-/, ''))
      .map((name) => columnName(name, this.model.fields.get(name)));
  }

  constrain(constraint: Constraint): Operation {
    return { kind: 'add-constraint', table: this.table, constraint };
  }

  /** The table that Django makes for a many-to-many field, unless a model of the project is that table. */
  joinTable(name: string, field: Field): string | undefined {
    if (field.named.has('through')) return undefined;
    return maybeText(field.named.get('db_table')) ?? `${tableOf(this.key, this.state)}_${name}`;
  }

  createJoinTable(name: string, field: Field): Operation[] {
    const table = this.joinTable(name, field);
    return table ? [{ kind: 'create-table', table, columns: [] }] : [];
  }

  keysOf(column: string, field: Field, former?: Field): Operation[] {
    const [columns, target] = [[column], targetOf(field)];
    const references = target ? tableOf(target, this.state) : undefined;
    const gains = (has: (field: Field) => boolean): boolean => has(field) && !(former && has(former));
    const isNewKey = target !== undefined && (!former || targetOf(former) === undefined);
    const isPositive = former && this.engine === 'postgresql' && gains(({ name }) => name.startsWith('Positive'));
    return [
      isNewKey ? this.constrain({ type: 'foreign key', columns, references, inline: !former }) : [],
      gains(isUnique)
        ? this.constrain({ type: field.named.get('primary_key') === true ? 'primary key' : 'unique', columns })
        : [],
      gains(isIndexed) ? { kind: 'create-index' as const, table: this.table, columns } : [],
      isPositive ? this.constrain({ type: 'check', columns }) : [],
    ].flat();
  }

  addField(name: string, field: Field): Operation[] {
    const { table } = this;
    this.setField(name, field);
    if (isManyToMany(field)) return this.createJoinTable(name, field);
    const column = columnOf(name, field, this.engine);
    const isTemporary = !column.default && fillsOldRows(field);
    return [
      { kind: 'add-column', table, column: isTemporary ? { ...column, default: CONSTANT } : column },
      ...(isTemporary ? [{ kind: 'alter-column' as const, table, column: column.name, default: 'none' as const }] : []),
      ...this.keysOf(column.name, field),
    ];
  }

  removeField(name: string): Operation[] {
    const field = this.model.fields.get(name);
    this.setField(name, undefined);
    if (!field || !isManyToMany(field))
      return [
        {
          kind: 'drop-column',
          table: this.table,
          column: columnName(name, field),
          model: this.model.name,
          field: name,
        },
      ];
    const table = this.joinTable(name, field);
    return table ? [{ kind: 'drop-table', table, model: this.model.name, field: name }] : [];
  }

  renamed(name: string, former: Field | undefined, newName: string, field: Field | undefined): Operation[] {
    const names = { model: this.model.name, field: name };
    if (former && field && isManyToMany(former)) {
      const [table, to] = [this.joinTable(name, former), this.joinTable(newName, field)];
      return table && to && table !== to ? [{ kind: 'rename-table', table, to, ...names }] : [];
    }
    const [column, to] = [columnName(name, former), columnName(newName, field)];
    return column === to ? [] : [{ kind: 'rename-column', table: this.table, column, to, ...names }];
  }

  renameField(name: string, newName: string): Operation[] {
    const field = this.model.fields.get(name);
    this.setField(newName, field, name);
    return this.renamed(name, field, newName, field);
  }

  alterField(name: string, field: Field): Operation[] {
    const { table, engine } = this;
    const former = this.model.fields.get(name);
    this.setField(name, field);
    const renames = former ? this.renamed(name, former, name, field) : [];
    if (isManyToMany(field)) return renames;
    const [now, was] = [columnOf(name, field, engine), former && columnOf(name, former, engine)];
    const type = now.type === was?.type || (was && !was.type) ? undefined : now.type;
    const notNull = now.notNull === was?.notNull ? undefined : now.notNull;
    const given = now.default ?? (was?.default && 'none');
    const change: Operation = {
      kind: 'alter-column',
      table,
      column: now.name,
      type,
      using: 'cast',
      notNull,
      default: given,
      restated: !was,
      was,
    };
    return [
      ...renames,
      ...(was && notNull && (field.named.has('default') || now.default) ? [fillNulls(table, now.name)] : []),
      ...(type || notNull !== undefined || given ? [change] : []),
      ...(former ? this.keysOf(now.name, field, former) : []),
    ];
  }

  addConstraint({ name: kind, named, args }: Link, notValid: boolean): Operation[] {
    const [name, columns] = [maybeText(named.get('name')), this.columns(named.get('fields'))];
    if (kind === 'UniqueConstraint') {
      const isIndex = args.length > 0 || ['condition', 'include', 'opclasses'].some((option) => named.has(option));
      return [
        isIndex
          ? { kind: 'create-index', table: this.table, name, columns, unique: true }
          : this.constrain({ type: 'unique', name, columns }),
      ];
    }
    const test = lastLink(named.get('condition') ?? named.get('check'));
    const terms =
      test?.name === 'Q' && !test.named.has('_connector') && !test.named.has('_negated')
        ? [...test.named, ...test.args.map(listOf)]
        : [];
    const required = terms.flatMap(
      ([lookup, value]) => (value === false && /^(\w+?)__isnull$/.exec(textOf(lookup))?.[1]) || [],
    );
    return [
      this.constrain({
        type: kind === 'ExclusionConstraint' ? 'exclusion' : 'check',
        name,
        columns,
        notValid,
        requires: this.columns(required),
      }),
    ];
  }

  alterTogether(option: string, value: Value): Operation[] {
    const groups = groupsOf(value);
    this.update({ together: { ...this.model.together, [option]: groups } });
    return groups
      .filter((group) => !this.model.together[option]?.includes(group))
      .map((group) => this.columns(group.split(',')))
      .map((columns) =>
        option === 'unique_together'
          ? this.constrain({ type: 'unique', columns })
          : { kind: 'create-index', table: this.table, columns },
      );
  }

  create(link: Link): Operation[] {
    const options = mapOf(argument(link, 2, 'options'));
    const fields = new Map<string, Field>();
    for (const [name, value] of listOf(argument(link, 1, 'fields')).map(listOf)) {
      const field = lastLink(value);
      if (field) fields.set(textOf(name), field);
    }
    const together = Object.fromEntries(
      ['unique_together', 'index_together'].map((option) => [option, groupsOf(options.get(option))]),
    );
    const isVirtual = options.get('proxy') === true || options.get('managed') === false;
    const dbTable = maybeText(options.get('db_table'));
    this.update({ name: textOf(argument(link, 0, 'name')), fields, together, isVirtual, dbTable });
    const columns = [...fields].flatMap(([name, field]) =>
      isManyToMany(field) ? [] : columnOf(name, field, this.engine),
    );
    const table = tableOf(this.key, this.state);
    const joins = [...fields].flatMap(([name, field]) =>
      isManyToMany(field) ? this.createJoinTable(name, field) : [],
    );
    return isVirtual ? [] : [{ kind: 'create-table', table, columns }, ...joins];
  }

  moveTo(key: string, change: Partial<Model>): Operation[] {
    this.state.delete(this.key);
    this.state.set(key, { ...this.model, ...change });
    const to = tableOf(key, this.state);
    return to === this.table ? [] : [{ kind: 'rename-table', table: this.table, to, model: this.model.name }];
  }
}

export function tableOfModel(label: string, state: State): string {
  return tableOf(label.toLowerCase(), state);
}
