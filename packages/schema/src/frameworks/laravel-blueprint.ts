import pluralize from 'pluralize';
import { snakeCase } from '../names.ts';
import { CONSTANT, type Column, type Default, type Engine, type Operation } from '../operation.ts';
import { argument, lastLink, linksOf, maybeText, textOf, textsOf, type Value } from '../script/value.ts';
import { defaultFrom } from '../sql/tokens.ts';
import type { Declaration } from './builder.ts';
import { enumType, sqlType } from './types.ts';

/** `keepsModifiers`: before Laravel 11, `change()` keeps what it does not mention. */
export type Blueprint = { table: string; engine: Engine; keepsModifiers: boolean };

const PLAIN =
  /^(\w*integer|\w*text|boolean|date|(date)?time(stamp)?(tz)?|year|jsonb?|binary|uuid|float|double|geometry|geography|point|polygon|vector|ipaddress|macaddress)$/;
const INDEXES = ['index', 'unique', 'primary', 'fulltext', 'spatialindex'];
const SHORTHANDS: Record<string, string[]> = {
  timestamps: ['created_at', 'updated_at'],
  nullabletimestamps: ['created_at', 'updated_at'],
  datetimes: ['created_at', 'updated_at'],
  softdeletes: ['deleted_at'],
  softdeletesdatetime: ['deleted_at'],
  remembertoken: ['remember_token'],
};

function typeOf(method: string, declaration: Declaration, engine: Engine): string | undefined {
  const size = (place: number, name: string): Value => argument(declaration, place, name);
  if (method === 'string' || method === 'char') return sqlType(method, engine, size(1, 'length') ?? 255);
  if (method === 'decimal') return sqlType('numeric', engine, size(1, 'total') ?? 8, size(2, 'places') ?? 2);
  if (method === 'enum' || method === 'set')
    return engine === 'mysql' ? enumType(textsOf(size(1, 'allowed'))) : 'varchar(255)';
  if (/^(id|foreignid(for)?)$/.test(method)) return 'bigint';
  if (/^(foreign)?ulid$/.test(method)) return 'char(26)';
  const name = method.replace(/increments$/, 'integer').replace(/^foreign/, '');
  if (!PLAIN.test(name)) return undefined;
  return sqlType(name, engine, ...(name.includes('time') ? [size(1, 'precision') ?? 0] : []));
}

function defaultOf({ modifiers }: Declaration): Default | undefined {
  if (modifiers.has('useCurrent')) return { calls: ['current_timestamp'] };
  const given = modifiers.get('default')?.args[0];
  const raw = lastLink(given);
  if (raw && /^(raw|new)$/.test(raw.name)) return defaultFrom(textOf(raw.args[0]));
  return given === undefined || given === null ? undefined : CONSTANT;
}

function indexOf(kind: string, table: string, columns: string[], { modifiers }: Declaration): Operation {
  const concurrently = modifiers.has('online');
  if (kind === 'primary' || (kind === 'unique' && !concurrently))
    return { kind: 'add-constraint', table, constraint: { type: kind === 'unique' ? kind : 'primary key', columns } };
  const special = kind === 'fulltext' ? kind : kind === 'spatialindex' ? 'spatial' : undefined;
  return { kind: 'create-index', table, columns, special, unique: kind === 'unique', concurrently };
}

function foreignKey(table: string, columns: string[], { modifiers }: Declaration): Operation {
  const named = (modifiers.get('on') ?? modifiers.get('constrained'))?.args[0];
  const references = maybeText(named) ?? pluralize(columns[0]?.replace(/_\w*id$/, '') ?? '');
  return {
    kind: 'add-constraint',
    table,
    constraint: { type: 'foreign key', columns, references, notValid: modifiers.has('notValid') },
  };
}

function keyFor(model: Value): string {
  const name = linksOf(model).findLast((link) => link.name !== 'class')?.name ?? textOf(model).replace(/.*\\/, '');
  return `${snakeCase(name)}_id`;
}

function defineColumn(
  method: string,
  type: string,
  declaration: Declaration,
  { table, engine, keepsModifiers }: Blueprint,
): Operation[] {
  const { modifiers, args } = declaration;
  const name =
    method === 'foreignidfor'
      ? textOf(args[1] ?? keyFor(args[0]))
      : textOf(argument(declaration, 0, 'column') ?? method);
  const counts = /^id$|increments$/.test(method) || modifiers.has('autoIncrement') || modifiers.has('generatedAs');
  const isUnsigned = /^(unsigned|foreignId|id$)|ncrements$/.test(declaration.name) || modifiers.has('unsigned');
  const nullable = modifiers.get('nullable');
  const column: Column = {
    name,
    type: type + (isUnsigned && engine === 'mysql' ? ' unsigned' : ''),
    notNull: !nullable || nullable.args[0] === false,
    default: defaultOf(declaration),
    generated: counts
      ? 'counter'
      : modifiers.has('storedAs')
        ? 'stored'
        : modifiers.has('virtualAs')
          ? 'virtual'
          : undefined,
  };
  const change: Operation = {
    kind: 'alter-column',
    table,
    column: name,
    type: column.type,
    using: keepsModifiers ? 'cast' : undefined,
    notNull: keepsModifiers && !nullable ? undefined : column.notNull,
    default: column.default ?? (keepsModifiers || counts ? undefined : 'none'),
    restated: true,
  };
  const indexes = [...modifiers].filter(([key, { args }]) => INDEXES.includes(key.toLowerCase()) && args[0] !== false);
  return [
    modifiers.has('change') ? change : { kind: 'add-column', table, column },
    ...indexes.map(([key]) => indexOf(key.toLowerCase(), table, [name], declaration)),
    ...(modifiers.has('constrained') || modifiers.has('references') ? [foreignKey(table, [name], declaration)] : []),
  ];
}

/** What one call on a `Blueprint` does; undefined for one that is not Laravel's own. */
export function operationsOf(declaration: Declaration, blueprint: Blueprint): Operation[] | undefined {
  const { table, engine } = blueprint;
  const { args } = declaration;
  const method = declaration.name.toLowerCase().replace(/^unsigned/, '');
  const type = typeOf(method, declaration, engine);
  if (type) return defineColumn(method, type, declaration, blueprint);
  const columns = textsOf(argument(declaration, 0, 'columns'));
  const dropped = (names: string[]): Operation[] => names.map((column) => ({ kind: 'drop-column', table, column }));
  const morphs = [`${columns[0]}_type`, `${columns[0]}_id`];
  const short = SHORTHANDS[method.replace(/^drop|tz$/g, '')];
  if (short) {
    const names = short.length === 1 && typeof args[0] === 'string' ? columns : short;
    const shared = method.includes('token') ? 'varchar(100)' : 'timestamp(0)';
    return method.startsWith('drop')
      ? dropped(names)
      : names.map((name) => ({ kind: 'add-column', table, column: { name, type: shared, notNull: false } }));
  }
  if (INDEXES.includes(method) || method === 'rawindex') return [indexOf(method, table, columns, declaration)];
  if (method === 'dropmorphs') return dropped(morphs);
  if (method.endsWith('morphs')) {
    const notNull = !method.startsWith('nullable');
    return [
      ...morphs.map((name): Operation => ({ kind: 'add-column', table, column: { name, notNull } })),
      { kind: 'create-index', table, columns: morphs },
    ];
  }
  switch (method) {
    case 'dropcolumn':
    case 'dropconstrainedforeignid':
      return dropped(args.length > 0 ? textsOf(args) : columns);
    case 'dropconstrainedforeignidfor':
      return dropped([textOf(args[1] ?? keyFor(args[0]))]);
    case 'renamecolumn':
      return [
        {
          kind: 'rename-column',
          table,
          column: textOf(argument(declaration, 0, 'from')),
          to: textOf(argument(declaration, 1, 'to')),
        },
      ];
    case 'foreign':
      return [foreignKey(table, columns, declaration)];
    case 'rename':
      return [{ kind: 'rename-table', table, to: textOf(args[0]) }];
    case 'drop':
    case 'dropifexists':
      return [{ kind: 'drop-table', table }];
    default:
      if (/^drop(index|unique|primary|foreign\w*|fulltext|spatialindex)$/.test(method))
        return [{ kind: 'drop-constraint', table, name: maybeText(args[0]) }];
      return /^(renameindex|comment|engine|charset|collation|temporary|innodb|get\w+)$/.test(method) ? [] : undefined;
  }
}
