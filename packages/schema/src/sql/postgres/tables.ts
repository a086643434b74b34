import type { AlterTableCmd, ColumnDef, CreateStmt, Constraint as Declared } from 'libpg-query';
import type { Column, Constraint, Operation } from '../../operation.ts';
import { as, columnsIn, defaultOf, each, isTemporary, tableOf, termsOf, typeText, words } from './nodes.ts';

const CONSTRAINTS: Record<string, Constraint['type']> = {
  CONSTR_UNIQUE: 'unique',
  CONSTR_PRIMARY: 'primary key',
  CONSTR_FOREIGN: 'foreign key',
  CONSTR_CHECK: 'check',
  CONSTR_EXCLUSION: 'exclusion',
};

const REBUILDS: Record<string, string> = {
  AT_SetTableSpace: 'SET TABLESPACE',
  AT_SetLogged: 'SET LOGGED',
  AT_SetUnLogged: 'SET UNLOGGED',
  AT_SetAccessMethod: 'SET ACCESS METHOD',
  AT_SetExpression: 'SET EXPRESSION',
};

const LETS_WRITES_GO_ON = /^AT_(SetStatistics|(Re)?[sS]et(Rel)?Options|ClusterOn|DropCluster)$/;

function columnOf({ colname = '', typeName, constraints }: ColumnDef): Column {
  const declared = (type: Declared['contype']): Declared | undefined =>
    each(constraints, 'Constraint').find(({ contype }) => contype === type);
  const type = typeText(typeName);
  const computed = declared('CONSTR_GENERATED');
  const counts = declared('CONSTR_IDENTITY') !== undefined || /^(small|big)?serial\d?$/.test(type ?? '');
  return {
    name: colname,
    type,
    notNull: counts || (declared('CONSTR_NOTNULL') ?? declared('CONSTR_PRIMARY')) !== undefined,
    default: defaultOf(declared('CONSTR_DEFAULT')?.raw_expr),
    generated: counts ? 'counter' : computed && (computed.generated_kind === 'v' ? 'virtual' : 'stored'),
  };
}

function constraintOf(table: string, declared: Declared | undefined, column?: string): Operation[] {
  const type = CONSTRAINTS[declared?.contype ?? ''];
  if (!declared || !type) return [];
  const listed = [...words(declared.keys), ...words(declared.fk_attrs), ...columnsIn(declared.raw_expr)];
  const constraint: Constraint = {
    type,
    name: declared.conname,
    columns: column && listed.length === 0 ? [column] : [...new Set(listed)],
    references: declared.pktable && tableOf(declared.pktable),
    notValid: declared.skip_validation,
    usingIndex: declared.indexname,
    requires: each(termsOf(declared.raw_expr), 'NullTest')
      .filter(({ nulltesttype, arg }) => nulltesttype === 'IS_NOT_NULL' && as(arg, 'ColumnRef'))
      .flatMap(({ arg }) => columnsIn(arg)),
    inline: column !== undefined,
  };
  return [{ kind: 'add-constraint', table, constraint }];
}

export function createTable({ relation, tableElts, if_not_exists }: CreateStmt): Operation[] {
  const keys = each(tableElts, 'Constraint').flatMap(({ contype, keys }) =>
    contype === 'CONSTR_PRIMARY' ? words(keys) : [],
  );
  const columns = each(tableElts, 'ColumnDef')
    .map(columnOf)
    .map((column) => (keys.includes(column.name) ? { ...column, notNull: true } : column));
  const [table, temporary] = [tableOf(relation), isTemporary(relation)];
  return [{ kind: 'create-table', table, columns, ifMissing: if_not_exists, temporary }];
}

function changeType(table: string, column: string, { typeName, raw_default: given }: ColumnDef): Operation {
  const cast = as(given, 'TypeCast');
  const type = typeText(typeName);
  const isItself = as(cast?.arg ?? given, 'ColumnRef') !== undefined && columnsIn(given)[0] === column;
  const using = given && (isItself ? 'cast' : 'expression');
  return { kind: 'alter-column', table, column, type, using };
}

export function alterTable(
  table: string,
  { subtype = 'AT_AddColumn', name = '', def, missing_ok }: AlterTableCmd,
): Operation[] {
  const definition = as(def, 'ColumnDef') ?? {};
  const partition = as(def, 'PartitionCmd');
  switch (subtype) {
    case 'AT_AddColumn':
      return [
        { kind: 'add-column', table, column: columnOf(definition), ifMissing: missing_ok },
        ...each(definition.constraints, 'Constraint').flatMap((one) => constraintOf(table, one, definition.colname)),
      ];
    case 'AT_DropColumn':
      return [{ kind: 'drop-column', table, column: name, ifPresent: missing_ok }];
    case 'AT_AlterColumnType':
      return [changeType(table, name, definition)];
    case 'AT_SetNotNull':
    case 'AT_DropNotNull':
      return [{ kind: 'alter-column', table, column: name, notNull: subtype === 'AT_SetNotNull' }];
    case 'AT_ColumnDefault':
      return [{ kind: 'alter-column', table, column: name, default: defaultOf(def) ?? 'none' }];
    case 'AT_AddIdentity':
      return [{ kind: 'alter-column', table, column: name, default: { calls: ['nextval'] } }];
    case 'AT_AddConstraint': {
      const declared = as(def, 'Constraint');
      if (declared?.contype !== 'CONSTR_NOTNULL') return constraintOf(table, declared);
      const columns = words(declared.keys);
      const { conname, skip_validation: notValid } = declared;
      const constraint: Constraint = { type: 'check', name: conname, columns, requires: columns, notValid };
      return [{ kind: 'add-constraint', table, constraint }];
    }
    case 'AT_ValidateConstraint':
      return [{ kind: 'validate-constraint', table, name }];
    case 'AT_DropConstraint':
      return [{ kind: 'drop-constraint', table, name }];
    case 'AT_AttachPartition':
      return [{ kind: 'attach-partition', table, partition: tableOf(partition?.name) }];
    default: {
      const how = REBUILDS[subtype];
      if (how) return [{ kind: 'rebuild', table, how }];
      if (partition?.concurrent) return [{ kind: 'alone', what: 'DETACH PARTITION CONCURRENTLY' }];
      return LETS_WRITES_GO_ON.test(subtype) ? [] : [{ kind: 'lock', table }];
    }
  }
}
