import type { Constraint, Framework } from '../operation.ts';

type Ways<Names extends unknown[]> = Partial<Record<Framework, (...names: Names) => string>> & {
  sql: (...names: Names) => string;
};

function byFramework<Names extends unknown[]>(ways: Ways<Names>): (framework: Framework, ...names: Names) => string {
  return (framework, ...names) => (ways[framework] ?? ways.sql)(...names);
}

const quoted = (names: string[]): string => names.map((name) => JSON.stringify(name)).join(', ');

/** A name as PostgreSQL needs it written. */
export function sqlName(name: string): string {
  return name.replace(/[^.]+/g, (part) => (/^[a-z_][a-z\d_]*$/.test(part) ? part : `"${part}"`));
}

export const withoutTransaction = byFramework<[]>({
  sql: () => 'outside BEGIN … COMMIT',
  prisma: () => 'as the only statement of its migration',
  'golang-migrate': () => 'as the only statement of its file',
  flyway: () => 'in a migration of its own, with no BEGIN',
  drizzle: () => 'by hand before the deploy, as Drizzle runs migrations in a transaction',
  goose: () => 'in a file that has `-- +goose NO TRANSACTION`',
  dbmate: () => 'under `-- migrate:up transaction:false`',
  'sql-migrate': () => 'under `-- +migrate Up notransaction`',
  django: () => 'in a migration with `atomic = False`',
  rails: () => 'in a migration with `disable_ddl_transaction!`',
  alembic: () => 'inside `with op.get_context().autocommit_block():`',
  typeorm: () => 'in a migration with `transaction = false`, run with `--transaction each`',
  sequelize: () => 'without a `transaction`',
  knex: () => 'in a migration with `exports.config = { transaction: false }`',
  laravel: () => 'in a migration with `public $withinTransaction = false`',
  efcore: () => 'through `migrationBuilder.Sql(…, suppressTransaction: true)`',
  liquibase: () => 'in a changeSet with `runInTransaction="false"`',
});

const concurrentIndex = byFramework<[table: string, columns: string[], unique: boolean]>({
  sql: (table, columns, unique) =>
    `CREATE ${unique ? 'UNIQUE ' : ''}INDEX CONCURRENTLY … ON ${sqlName(table)} (${columns.map((name) => sqlName(name) || '…').join(', ') || '…'})`,
  django: (table, columns, unique) =>
    unique
      ? `RunSQL("CREATE UNIQUE INDEX CONCURRENTLY … ON ${table} (${columns.join(', ')})", state_operations=[…])`
      : `AddIndexConcurrently(…, models.Index(fields=[${quoted(columns)}], name=…))`,
  rails: (table, columns, unique) =>
    `add_index :${table}, [${columns.map((name) => (/^\w+$/.test(name) ? `:${name}` : `"${name}"`)).join(', ')}], ${unique ? 'unique: true, ' : ''}algorithm: :concurrently`,
  alembic: (table, columns, unique) =>
    `op.create_index(…, "${table}", [${quoted(columns)}], ${unique ? 'unique=True, ' : ''}postgresql_concurrently=True)`,
  sequelize: (table, columns, unique) =>
    `addIndex("${table}", [${quoted(columns)}], { ${unique ? 'unique: true, ' : ''}concurrently: true })`,
});

export function buildConcurrently(framework: Framework, table: string, columns: string[], unique: boolean): string {
  return `Build it with \`${concurrentIndex(framework, table, columns, unique)}\`, ${withoutTransaction(framework)}.`;
}

export const validateLater = byFramework<[table: string, constraint: Pick<Constraint, 'type' | 'name'>]>({
  sql: (table, { name = '…' }) =>
    `Add it with NOT VALID, and in a later transaction run \`ALTER TABLE ${sqlName(table)} VALIDATE CONSTRAINT ${name === '…' ? name : sqlName(name)}\`.`,
  django: (_, { type }) =>
    type === 'check'
      ? 'Add it with `AddConstraintNotValid`, and use `ValidateConstraint` in a later migration.'
      : 'Declare the field with `db_constraint=False`, add the key NOT VALID in a `RunSQL`, and validate it in a later migration.',
  rails: (table, { type }) =>
    `Add it with \`validate: false\`, and call \`validate_${type === 'check' ? 'check_constraint' : 'foreign_key'} :${table}, …\` in a later migration.`,
  alembic: (table, { name = '…' }) =>
    `Add it with \`postgresql_not_valid=True\`, and after a commit run \`op.execute("ALTER TABLE ${table} VALIDATE CONSTRAINT ${name}")\`.`,
  liquibase: (table) =>
    `Add it NOT VALID (\`validate="false"\` for a foreign key), and run \`ALTER TABLE ${table} VALIDATE CONSTRAINT …\` in a later changeSet.`,
});

export const databaseDefault = byFramework<[]>({
  sql: () => 'DEFAULT …',
  prisma: () => '@default(…)',
  drizzle: () => '.default(…)',
  django: () => 'db_default=…',
  rails: () => 'default: …',
  alembic: () => 'server_default=…',
  typeorm: () => 'default: …',
  sequelize: () => 'defaultValue: …',
  knex: () => '.defaultTo(…)',
  laravel: () => '->default(…)',
  efcore: () => 'defaultValue: …',
  liquibase: () => 'defaultValue="…"',
});

export const stopUsing = byFramework<[column: string]>({
  sql: (column) => `no longer names ${column}`,
  prisma: (column) => `marks ${column} with \`@ignore\``,
  django: (column) => `removes ${column} from the state only, with \`SeparateDatabaseAndState(state_operations=[…])\``,
  rails: (column) => `has \`self.ignored_columns += ["${column}"]\``,
  alembic: (column) => `has no ${column} in its model`,
  typeorm: (column) => `has no ${column} in its entity`,
  sequelize: (column) => `has no ${column} in its model`,
  efcore: (column) => `marks ${column} as \`[NotMapped]\``,
});

export const keepName = byFramework<[what: 'table' | 'column', name: string]>({
  sql: () => '',
  prisma: (what, name) => `\`${what === 'table' ? '@' : ''}@map("${name}")\``,
  django: (what, name) => `\`db_${what} = "${name}"\``,
  rails: (what, name) => (what === 'table' ? `\`self.table_name = "${name}"\`` : '`alias_attribute`'),
  alembic: (what, name) => (what === 'table' ? `\`__tablename__ = "${name}"\`` : `\`mapped_column("${name}")\``),
  typeorm: (what, name) => `\`@${what === 'table' ? 'Entity' : 'Column'}({ name: "${name}" })\``,
  sequelize: (what, name) => `\`${what === 'table' ? 'tableName' : 'field'}: "${name}"\``,
  efcore: (what, name) => `\`[${what === 'table' ? 'Table' : 'Column'}("${name}")]\``,
});
