import { folder } from '@tewip/test-kit';
import { describe, expect, test } from 'vitest';
import { brief, judgeLast } from '../../test/cases.ts';
import { schema } from '../index.ts';

const DROPPED = '!drop-column breaks,destroys';
const RENAMED = '!rename-column breaks';
const REQUIRED = '!required-column breaks,fails';
const INDEXED = 'create-index blocks';
const REWRITTEN = 'change-type rewrites,blocks';
const REFUSED = '!inside-transaction fails';

const django = (operations, setting = '', needs = '("shop", "0001_start")') => `from django.db import migrations, models
def wipe(apps, schema_editor):
    apps.get_model("shop", "Book").objects.all().delete()
def move(apps, schema_editor):
    schema_editor.alter_db_table(apps.get_model("shop", "Book"), "shop_book", "books")
class Migration(migrations.Migration):
    ${setting}
    dependencies = [${needs}]
    operations = [${operations}]
`;
const BOOK = `migrations.CreateModel("Book", [("id", models.AutoField(primary_key=True)), ("pages", models.IntegerField(null=True)),
  ("title", models.CharField(max_length=20)), ("tags", models.ManyToManyField("shop.Tag"))])`;
const CONCURRENT = 'AddIndexConcurrently("book", models.Index(fields=["pages"], name="by_pages"))';

const rails = (body, setting = '') =>
  `class Change < ActiveRecord::Migration[7.1]\n${setting}\ndef up\n${body}\nend\ndef down\ndrop_table :teams\nend\nend\n`;

const alembic = (body, id = 'a', needs = '"b"') => `import sqlalchemy as sa
from alembic import op
revision = "${id}"
down_revision = ${needs}
def upgrade():
    ${body.replaceAll('\n', '\n    ')}
def downgrade():
    op.drop_table("teams")
`;

const knex = (body, setting = '') =>
  `exports.up = async (knex) => { ${body} };\nexports.down = (knex) => knex.schema.dropTable('teams');\n${setting}`;
const onKnex = (calls) => `await knex.schema.alterTable('users', (t) => { ${calls} });`;

const sequelize = (call) => `module.exports = { async up(queryInterface, Sequelize) { await queryInterface.${call}; },
  down: (queryInterface) => queryInterface.dropTable('teams') };`;

const typeorm = (call, setting = '') => `export class Change1 implements MigrationInterface { ${setting}
  async up(queryRunner: QueryRunner): Promise<void> { await queryRunner.${call}; }
  async down(queryRunner: QueryRunner): Promise<void> { await queryRunner.dropTable('teams'); } }`;

const laravel = (body) => `<?php use Illuminate\\Database\\Migrations\\Migration;
return new class extends Migration { public function up(): void { ${body} }
  public function down(): void { Schema::drop('teams'); } };`;
const onLaravel = (calls, verb = 'table') => `Schema::${verb}('users', function (Blueprint $table) { ${calls} });`;

const efcore = (call) => `namespace Shop; public partial class Change : Migration {
  protected override void Up(MigrationBuilder builder) { builder.${call}; }
  protected override void Down(MigrationBuilder builder) { builder.DropTable("Teams"); } }`;

const liquibase = (change, setting = '') => `<databaseChangeLog xmlns="http://www.liquibase.org/xml/ns/dbchangelog">
<changeSet id="1" author="shop" ${setting}>${change}<rollback><dropTable tableName="teams"/></rollback></changeSet>
</databaseChangeLog>`;

/** The earlier files, the name of the new one, and cases of its text. Each text has a way back that must stay out. */
const FRAMEWORKS = {
  django: [
    { 'shop/migrations/0001_start.py': django(BOOK, '', '') },
    'shop/migrations/0002_change.py',
    [django('migrations.RemoveField("book", "pages")'), DROPPED],
    [django('migrations.RemoveField("book", "tags")'), '!drop-table breaks,destroys'],
    [
      django(`migrations.CreateModel("Shelf", [("books", models.ManyToManyField("shop.Book", db_table="shelved"))]),
        migrations.RemoveField("shelf", "books")`),
    ],
    [django('migrations.RenameField("book", "pages", "length")'), RENAMED],
    [django('migrations.AddField("book", "sold", models.BooleanField(default=False))'), '!required-column breaks'],
    [django('migrations.AddField("book", "sold", models.BooleanField(db_default=False))')],
    [django('migrations.AlterField("book", "pages", models.BigIntegerField(null=True))'), REWRITTEN],
    [django('migrations.AlterField("book", "title", models.CharField(max_length=90, help_text="x"))')],
    [django('migrations.AlterUniqueTogether("book", {("title", "pages")})'), 'add-constraint blocks,fails'],
    [django('migrations.SeparateDatabaseAndState(state_operations=[migrations.RemoveField("book", "pages")])')],
    [django(CONCURRENT), REFUSED],
    [django(CONCURRENT, 'atomic = False')],
    [django('migrations.RunSQL("ALTER TABLE shop_book\\nDROP pages", reverse_sql="DROP TABLE shop_book")'), DROPPED],
    [django('migrations.RunPython(wipe)'), '!delete-rows destroys'],
    [django('migrations.RunPython(move)'), '!rename-table breaks'],
    [django('migrations.RunPython(migrations.RunPython.noop, wipe)')],
    [django('OurOwn("book")'), 'unread: Tewip does not know what OurOwn does'],
  ],
  rails: [
    { 'db/migrate/1_start.rb': rails('create_table(:users) { |t| t.string :name, limit: 20; t.integer :age }') },
    'db/migrate/2_change.rb',
    [rails('safety_assured { remove_column :users, :age }'), DROPPED],
    [rails('%i[name age].each { |name| remove_column :users, name }'), DROPPED, DROPPED],
    [rails('change_table(:users) { |t| t.rename :age, :years; t.string :code, null: false }'), RENAMED, REQUIRED],
    [rails('add_column :users, :admin, :boolean, null: false, default: false')],
    [rails('change_column :users, :age, :bigint'), REWRITTEN],
    [rails('change_column :users, :name, :text')],
    [rails('add_reference :users, :team'), INDEXED],
    [rails('add_foreign_key :users, :teams, validate: false')],
    [rails('add_index :users, :age, algorithm: :concurrently'), REFUSED],
    [rails('add_index :users, :age, algorithm: :concurrently', 'disable_ddl_transaction!')],
    [rails('column = "age"\nexecute <<~SQL\n  ALTER TABLE users DROP #{column}\nSQL'), DROPPED],
    [rails('drop_table(:users) { |t| t.integer :age }'), '!drop-table breaks,destroys'],
    [
      rails(`rename_column :users, :age, :old_age\nadd_column :users, :age, :string, default: ""
User.where("old_age > 17").update_all("age = 'adult'")\nremove_column :users, :old_age`),
      'backfill-under-lock blocks',
      '?replace-column destroys',
    ],
    [rails('[A, B].each { |model| drop_table model.table_name }'), 'unread: a name in it is known only when it runs'],
    [rails('reversible { |way| way.down { drop_table :users } }')],
    [rails('execute ENV["SQL"]'), 'unread: its SQL is known only when it runs'],
  ],
  alembic: [
    { 'alembic/versions/b_start.py': alembic('op.create_table("users", sa.Column("age", sa.Integer))', 'b', 'None') },
    'alembic/versions/a_change.py',
    [alembic('op.drop_column("users", "age")'), DROPPED],
    [alembic('with op.batch_alter_table("users") as b:\n    b.alter_column("age", new_column_name="years")'), RENAMED],
    [alembic('op.add_column("users", sa.Column("code", sa.Integer, nullable=False, default=0))'), REQUIRED],
    [alembic('op.add_column("users", sa.Column("code", sa.Integer, nullable=False, server_default="0"))')],
    [alembic('op.alter_column("users", "age", type_=sa.BigInteger())'), REWRITTEN],
    [alembic('op.create_index("i", "users", ["age"], postgresql_concurrently=True)'), REFUSED],
    [
      alembic(
        'with op.get_context().autocommit_block():\n    op.create_index("i", "users", ["age"], postgresql_concurrently=True)',
      ),
    ],
    [alembic('name = "age"\nop.execute(sa.text(f"ALTER TABLE users DROP {name}"))'), DROPPED],
    [alembic('if op.get_bind().dialect.name == "sqlite":\n    op.drop_table("users")')],
  ],
  knex: [
    { 'migrations/1_start.js': knex("await knex.schema.createTable('users', (t) => t.integer('age'));") },
    'migrations/2_change.js',
    [knex(onKnex("t.dropColumns('age', 'name');")), DROPPED, DROPPED],
    [knex(onKnex("t.renameColumn('age', 'years'); t.text('code').notNullable();")), RENAMED, REQUIRED],
    [knex(onKnex("t.text('code').notNullable().defaultTo('');"))],
    [knex(onKnex("t.bigInteger('age').alter(); t.index('age');")), REWRITTEN, INDEXED],
    [knex("await knex.raw('ALTER TABLE ?? DROP ??', ['users', 'age']);"), DROPPED],
    [knex("await knex.raw('CREATE INDEX CONCURRENTLY ON users (age)');"), REFUSED],
    [knex("await knex.raw('CREATE INDEX CONCURRENTLY ON users (age)');", 'exports.config = { transaction: false };')],
    [knex("await knex('users').del();"), '!delete-rows destroys'],
    [knex("await knex('users').del().where({ age: 0 });")],
    [knex("const old = knex('users'); old.where({ age: 0 }); await old.del();")],
    [knex("const all = knex('users'); await all.clone().where({ age: 0 }); await all.del();"), '!delete-rows destroys'],
    [knex("await knex.from('users').where({ age: 0 }); await knex.from('users').del();"), '!delete-rows destroys'],
    [knex(onKnex("t.specificType('rank', 'serial').notNullable();")), 'filled-column rewrites,blocks'],
    [knex("await require('elsewhere').tidy(knex);"), 'unread: Tewip does not know what tidy does'],
  ],
  sequelize: [
    { 'migrations/1-start.js': sequelize("createTable('users', { age: Sequelize.INTEGER })") },
    'migrations/2-change.js',
    [sequelize("removeColumn('users', 'age')"), DROPPED],
    [sequelize("renameColumn('users', 'age', 'years')"), RENAMED],
    [sequelize("addColumn('users', 'code', { type: Sequelize.STRING, allowNull: false })"), REQUIRED],
    [sequelize("addColumn('users', 'code', { type: Sequelize.STRING, allowNull: false, defaultValue: '' })")],
    [sequelize("changeColumn('users', 'age', Sequelize.BIGINT)"), REWRITTEN],
    [sequelize("addIndex('users', ['age'])"), INDEXED],
    [sequelize("addIndex('users', ['age'], { concurrently: true })")],
    [sequelize("sequelize.query('ALTER TABLE users DROP age')"), DROPPED],
  ],
  typeorm: [
    { 'src/migrations/1-Start.ts': typeorm("query('CREATE TABLE users (age int)')") },
    'src/migrations/2-Change.ts',
    [typeorm('query(`ALTER TABLE "users" DROP COLUMN "age"`)'), DROPPED],
    [typeorm("renameColumn('users', 'age', 'years')"), RENAMED],
    [typeorm("addColumn('users', new TableColumn({ name: 'code', type: 'int' }))"), REQUIRED],
    [typeorm("addColumn('users', new TableColumn({ name: 'code', type: 'int', isNullable: true }))")],
    [
      typeorm("changeColumn('users', 'age', new TableColumn({ name: 'age', type: 'bigint', isNullable: true }))"),
      '!change-type destroys',
    ],
    [typeorm("createIndex('users', new TableIndex({ columnNames: ['age'] }))"), INDEXED],
    [typeorm("query('CREATE INDEX CONCURRENTLY ON users (age)')"), REFUSED],
    [typeorm("query('CREATE INDEX CONCURRENTLY ON users (age)')", 'transaction = false;')],
  ],
  laravel: [
    { 'database/migrations/2026_01_start.php': laravel(onLaravel("$table->integer('age');", 'create')) },
    'database/migrations/2026_02_change.php',
    [laravel(onLaravel("$table->dropColumn(['age', 'name']);")), DROPPED, DROPPED],
    [laravel(onLaravel("$table->renameColumn('age', 'years'); $table->string('code');")), RENAMED, REQUIRED],
    [laravel(onLaravel("$table->string('code')->nullable(); $table->boolean('admin')->default(false);"))],
    [laravel(onLaravel("$table->bigInteger('age')->change(); $table->index('age');")), REWRITTEN, INDEXED],
    [laravel(`$name = 'age'; DB::statement("ALTER TABLE users DROP {$name}");`), DROPPED],
    [laravel("DB::table('users')->truncate();"), '!delete-rows destroys'],
  ],
  efcore: [
    {},
    'Shop/Migrations/20260102_Change.cs',
    [efcore('DropColumn(name: "Age", table: "Users")'), DROPPED],
    [efcore('RenameColumn(name: "Age", table: "Users", newName: "Years")'), RENAMED],
    [efcore('AddColumn<int>(name: "Code", table: "Users", nullable: false)'), REQUIRED],
    [efcore('AddColumn<int>(name: "Code", table: "Users", nullable: false, defaultValue: 0)')],
    [efcore('AlterColumn<long>(name: "Age", table: "Users", type: "bigint", oldType: "integer")'), REWRITTEN],
    [efcore('CreateIndex(name: "I", table: "Users", column: "Age")'), INDEXED],
    [efcore('Sql(@"ALTER TABLE ""Users"" DROP ""Age""")'), DROPPED],
    [efcore('Sql("CREATE INDEX CONCURRENTLY ON users (age)")'), REFUSED],
    [efcore('Sql("CREATE INDEX CONCURRENTLY ON users (age)", suppressTransaction: true)')],
  ],
  liquibase: [
    {},
    'db/changelog/change.xml',
    [liquibase('<dropColumn tableName="users" columnName="age"/>'), DROPPED],
    [liquibase('<dropColumn tableName="users" columnName="age"/>', 'dbms="oracle"')],
    [liquibase('<renameColumn tableName="users" oldColumnName="age" newColumnName="years"/>'), RENAMED],
    [
      liquibase(
        '<addColumn tableName="users"><column name="a" type="int"><constraints nullable="false"/></column></addColumn>',
      ),
      REQUIRED,
    ],
    [liquibase('<sql>CREATE INDEX CONCURRENTLY ON users (age)</sql>'), REFUSED],
    [liquibase('<sql>CREATE INDEX CONCURRENTLY ON users (age)</sql>', 'runInTransaction="false"')],
  ],
};

describe.each(Object.entries(FRAMEWORKS))('%s', (framework, [earlier, file, ...cases]) => {
  test.each(cases)('case %#, also with a byte order mark and CRLF', async (text, ...expected) => {
    for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
      const report = await judgeLast({ ...earlier, [file]: saved });
      expect(brief(report), text).toEqual(expected);
      expect(report.data.migrations).toMatchObject([{ file, framework }]);
    }
  });

  test('a file that is cut off is named, and is no pass', async () => {
    const [[text]] = cases;
    const { status, data } = await judgeLast({
      ...earlier,
      [file]: text.slice(0, text.search(/["':](teams|pages)/i) + 3),
    });
    expect([status, data.unread[0].file]).toEqual(['cannot-tell', file]);
  });
});

const DROP = 'ALTER TABLE users DROP age;';
const BUILD = 'CREATE INDEX CONCURRENTLY ON users (age);';
const withDefault = (value) => `databaseChangeLog:
- changeSet:
    changes:
    - addColumn:
        tableName: users
        columns:
        - column: { name: note, type: text, defaultValue: ${value}, constraints: { nullable: false } }`;

test.each([
  ['migrations/1_a.sql', `-- +goose Up\n${DROP}\n-- +goose Down\nDROP TABLE users;`, DROPPED],
  ['migrations/1_a.sql', `-- +goose Up\n${BUILD}`, REFUSED],
  ['migrations/1_a.sql', `-- +goose NO TRANSACTION\n-- +goose Up\n${BUILD}`],
  ['migrations/1_a.sql', `-- migrate:up transaction:false\n${BUILD}\n-- migrate:down\n${DROP}`],
  ['migrations/1_a.up.sql', BUILD],
  ['migrations/1_a.down.sql', DROP],
  ['prisma/migrations/1_a/migration.sql', BUILD + BUILD, '?inside-transaction fails', '?inside-transaction fails'],
  ['drizzle/0001_a.sql', `${DROP}--> statement-breakpoint\n${BUILD}`, DROPPED, REFUSED],
  ['sql/V2__a.sql', BUILD],
  ['settings/migrations/0001_theme.ts', 'export default (settings) => ({ ...settings, editable: true });'],
  ['db/changelog/a.sql', `--liquibase formatted sql\n--changeset a:1\n${DROP}\n--rollback DROP TABLE users;`, DROPPED],
  [
    'db/changelog/a.yaml',
    'databaseChangeLog:\n- changeSet:\n    id: 1\n    changes:\n    - dropColumn: { tableName: users, columnName: age }',
    DROPPED,
  ],
  ['db/changelog/a.yaml', withDefault('""')],
  ['db/changelog/a.yaml', withDefault('null'), REQUIRED],
  [
    'priv/migrations/20260101_a.exs',
    'drop table(:users)',
    'unread: Tewip does not read the migrations of this framework',
  ],
])('%s with %j', async (file, text, ...expected) => {
  expect(brief(await judgeLast({ [file]: text }))).toEqual(expected);
});

test('the safe way is in the framework’s own words', async () => {
  const { findings } = await judgeLast({ 'db/migrate/2_change.rb': rails('add_index :users, :age') });
  expect(findings).toMatchObject([
    {
      at: { file: 'db/migrate/2_change.rb', line: 4 },
      evidence: ['add_index :users, :age'],
      next: 'Build it with `add_index :users, [:age], algorithm: :concurrently`, in a migration with `disable_ddl_transaction!`.',
    },
  ]);
});

test('a migration that loops without end is refused', async () => {
  const text = knex(`const a = [${'1,'.repeat(99)}]; for (const b of a) for (const c of a) for (const d of a) a[0];`);
  expect(brief(await judgeLast({ 'migrations/1_a.js': text }))).toEqual(['unread: it takes too many steps to follow']);
});

test('migrations that are all in one program, or of an unknown framework, are said to be unread, once', async () => {
  const own = (name) => `export const up = ({ db }) => db.run(sql\`DROP TABLE ${name}\`);`;
  const files = {
    'api/package.json': '{ "dependencies": { "@libsql/client": "1" } }',
    'api/migrations/0001-a.ts': own('a'),
    'api/migrations/0002-b.ts': own('b'),
    'api/store/migrations.go': 'package store\nvar migrations = []string{`ALTER TABLE users DROP age`}',
    'api/tool/migrations.go': 'package tool\nconst drop = "ALTER TABLE %s DROP %s"',
  };
  const { status, summary, notChecked, data } = await schema({ cwd: folder(files) });
  expect([status, summary, data.migrations[0].engine]).toEqual([
    'cannot-tell',
    '3 migrations could not be read.',
    'sqlite',
  ]);
  expect(notChecked[0]).toEqual({
    what: 'api/migrations/0001-a.ts, api/migrations/0002-b.ts and api/store/migrations.go',
    why: 'They could not be read: Tewip does not read the migrations of this framework.',
  });
});
