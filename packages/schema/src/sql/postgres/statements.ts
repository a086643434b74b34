import type { DeleteStmt, DropStmt, IntoClause, Node, RenameStmt, UpdateStmt } from 'libpg-query';
import type { Operation } from '../../operation.ts';
import { as, type Body, columnsIn, each, hasOption, isTemporary, tableOf, termsOf, within, words } from './nodes.ts';
import { alterTable, createTable } from './tables.ts';

const RELATION = /^OBJECT_(TABLE|VIEW|MATVIEW|FOREIGN_TABLE)$/;

function drop({ removeType = 'OBJECT_TABLE', objects = [], concurrent, behavior, missing_ok }: DropStmt): Operation[] {
  const names = objects.map((object) => words(as(object, 'List')?.items ?? [object]).join('.'));
  if (RELATION.test(removeType))
    return names.map((table) => ({
      kind: 'drop-table',
      table,
      view: removeType !== 'OBJECT_TABLE',
      ifPresent: missing_ok,
    }));
  if (removeType === 'OBJECT_INDEX')
    return names.map((name) => ({ kind: 'drop-index', name, concurrently: concurrent }));
  if (behavior !== 'DROP_CASCADE') return [];
  if (removeType === 'OBJECT_SCHEMA') return names.map((schema) => ({ kind: 'drop-schema', schema }));
  if (removeType !== 'OBJECT_TYPE' && removeType !== 'OBJECT_DOMAIN') return [];
  return each(objects, 'TypeName').map(({ names }) => ({ kind: 'drop-type', type: words(names).at(-1) ?? '' }));
}

function rename({
  renameType = 'OBJECT_TABLE',
  relation,
  subname = '',
  newname = '',
  object,
}: RenameStmt): Operation[] {
  const table = tableOf(relation);
  if (renameType === 'OBJECT_COLUMN') return [{ kind: 'rename-column', table, column: subname, to: newname }];
  if (renameType === 'OBJECT_SCHEMA') return [{ kind: 'drop-schema', schema: subname, to: newname }];
  if (renameType === 'OBJECT_TYPE')
    return [{ kind: 'rename-type', type: words(as(object, 'List')?.items).at(-1) ?? '', to: newname }];
  if (!RELATION.test(renameType)) return [];
  return [{ kind: 'rename-table', table, to: tableOf({ ...relation, relname: newname }) }];
}

function reachOf(where: Node | undefined): Operation<'write-rows'>['reach'] {
  if (!where || as(where, 'A_Const')?.boolval?.boolval) return 'all';
  const byKey = each(termsOf(where), 'A_Expr').some(
    ({ lexpr, rexpr, name }) =>
      words(name)[0] === '=' && columnsIn(lexpr).join() === 'id' && columnsIn(rexpr).length === 0,
  );
  return byKey ? 'one' : 'some';
}

function write(verb: 'update' | 'delete', statement: UpdateStmt & DeleteStmt): Operation[] {
  return [
    ...inCommonTables(statement),
    {
      kind: 'write-rows',
      verb,
      table: tableOf(statement.relation),
      reach: reachOf(statement.whereClause),
      sets: each(statement.targetList, 'ResTarget').map(({ name = '' }) => name),
      reads: columnsIn(statement.targetList),
      from: within(statement, 'RangeVar').map(tableOf),
    },
  ];
}

function inCommonTables({ withClause }: Pick<UpdateStmt, 'withClause'>): Operation[] {
  return each(withClause?.ctes, 'CommonTableExpr').flatMap(({ ctequery }) => operationsOf(ctequery));
}

function copy(table: string, query: Node | undefined, withClause?: UpdateStmt['withClause']): Operation {
  const from = within([query, withClause], 'RangeVar').map(tableOf);
  const reach = from.length === 0 ? 'one' : as(query, 'SelectStmt')?.whereClause ? 'some' : 'all';
  return { kind: 'write-rows', verb: 'insert', table, reach, from, reads: from.length > 0 ? columnsIn(query) : [] };
}

/** `CREATE TABLE … AS`, and `SELECT … INTO`. */
function createFrom(
  into: IntoClause | undefined,
  query: Node | undefined,
  more?: Pick<Operation<'create-table'>, 'ifMissing' | 'view'>,
): Operation[] {
  const table = tableOf(into?.rel);
  return [{ kind: 'create-table', table, columns: [], temporary: isTemporary(into?.rel), ...more }, copy(table, query)];
}

type Readers = { [Name in Parameters<typeof as>[1]]?: (statement: Body<Name>) => Operation[] };

const READERS: Readers = {
  CreateStmt: createTable,
  CreateTableAsStmt: ({ into, query, if_not_exists: ifMissing, objtype }) =>
    createFrom(into, query, { ifMissing, view: objtype === 'OBJECT_MATVIEW' }),
  ViewStmt: ({ view, replace }) => [
    { kind: 'create-table', table: tableOf(view), columns: [], view: true, ifMissing: replace },
  ],
  AlterTableStmt: ({ relation, cmds, objtype = 'OBJECT_TABLE' }) =>
    RELATION.test(objtype)
      ? each(cmds, 'AlterTableCmd').flatMap((command) => alterTable(tableOf(relation), command))
      : [],
  AlterObjectSchemaStmt: ({ relation, newschema = '', objectType = 'OBJECT_TABLE' }) =>
    RELATION.test(objectType)
      ? [{ kind: 'rename-table', table: tableOf(relation), to: tableOf({ ...relation, schemaname: newschema }) }]
      : [],
  DropStmt: drop,
  RenameStmt: rename,
  // An index ON ONLY a partitioned table builds nothing.
  IndexStmt: ({ relation, idxname, indexParams, unique, concurrent, if_not_exists }) =>
    relation?.inh
      ? [
          {
            kind: 'create-index',
            table: tableOf(relation),
            name: idxname,
            columns: each(indexParams, 'IndexElem').map(({ name }) => name ?? ''),
            unique,
            concurrently: concurrent,
            ifMissing: if_not_exists,
          },
        ]
      : [],
  ReindexStmt: ({ kind, relation, name, params }) => [
    {
      kind: 'reindex',
      table: kind === 'REINDEX_OBJECT_TABLE' ? tableOf(relation) : undefined,
      name: name ?? (tableOf(relation) || 'the database'),
      concurrently: hasOption(params, 'concurrently'),
    },
  ],
  TruncateStmt: ({ relations }) =>
    each(relations, 'RangeVar').map((one) => ({
      kind: 'write-rows',
      verb: 'truncate',
      table: tableOf(one),
      reach: 'all',
    })),
  UpdateStmt: (statement) => write('update', statement),
  DeleteStmt: (statement) => write('delete', statement),
  InsertStmt: (statement) => [
    ...inCommonTables(statement),
    copy(tableOf(statement.relation), statement.selectStmt, statement.withClause),
  ],
  MergeStmt: ({ relation }) => [{ kind: 'write-rows', verb: 'update', table: tableOf(relation), reach: 'some' }],
  SelectStmt: (statement) => [
    ...inCommonTables(statement),
    ...(statement.intoClause
      ? createFrom(statement.intoClause, { SelectStmt: statement })
      : each(statement.targetList, 'ResTarget')
          .flatMap(({ val }) => as(val, 'FuncCall') ?? [])
          .map(({ funcname }) => ({ kind: 'call' as const, name: words(funcname).at(-1) ?? '' }))),
  ],
  CallStmt: ({ funccall }) => [{ kind: 'call', name: words(funccall?.funcname).at(-1) ?? '', procedure: true }],
  VacuumStmt({ options, rels, is_vacuumcmd }) {
    if (!hasOption(options, 'full')) return is_vacuumcmd ? [{ kind: 'alone', what: 'VACUUM' }] : [];
    const tables = rels ? each(rels, 'VacuumRelation').map(({ relation }) => tableOf(relation)) : ['every table'];
    return tables.map((table) => ({ kind: 'rebuild', table, how: 'VACUUM FULL', alone: true }));
  },
  ClusterStmt: ({ relation }) => [
    { kind: 'rebuild', table: tableOf(relation) || 'every clustered table', how: 'CLUSTER', alone: !relation },
  ],
  RefreshMatViewStmt: ({ relation, concurrent }) =>
    concurrent ? [] : [{ kind: 'rebuild', table: tableOf(relation), how: 'REFRESH MATERIALIZED VIEW' }],
  // From SHARE up, a lock conflicts with writes.
  LockStmt: ({ relations, mode = 8 }) =>
    mode < 5 ? [] : each(relations, 'RangeVar').map((one) => ({ kind: 'lock', table: tableOf(one), explicit: true })),
  CreateTrigStmt: ({ relation }) => [{ kind: 'lock', table: tableOf(relation), trigger: true }],
  AlterEnumStmt: ({ typeName, oldVal, newVal = '' }) =>
    oldVal === undefined
      ? []
      : [{ kind: 'rename-enum-value', type: words(typeName).join('.'), value: oldVal, to: newVal }],
  CreatedbStmt: () => [{ kind: 'alone', what: 'CREATE DATABASE' }],
  AlterSystemStmt: () => [{ kind: 'alone', what: 'ALTER SYSTEM' }],
  DropdbStmt: ({ dbname = '' }) => [{ kind: 'drop-schema', schema: dbname }],
  DropOwnedStmt: () => [{ kind: 'unread', why: 'only the database knows what the role owns' }],
  TransactionStmt({ kind = 'TRANS_STMT_BEGIN', chain }) {
    if (/_(BEGIN|START)$/.test(kind)) return [{ kind: 'begin' }];
    if (!/_(COMMIT|ROLLBACK)$/.test(kind)) return [];
    return chain ? [{ kind: 'commit' }, { kind: 'begin' }] : [{ kind: 'commit' }];
  },
};

/** A statement without a reader, such as GRANT or COMMENT, has none of the effects that are looked for. */
export function operationsOf(statement: Node | undefined): Operation[] {
  const [tag = '', body] = Object.entries(statement ?? {})[0] ?? [];
  const read: ((statement: unknown) => Operation[]) | undefined = Reflect.get(READERS, tag);
  return read?.(body) ?? [];
}
