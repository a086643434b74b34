import { folder, git, repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { brief, judgeLast } from '../test/cases.ts';
import { schema } from './index.ts';

const START = { 'migrations/1_start.sql': 'CREATE TABLE users (id int, fax text);' };
const DROP = { 'migrations/2_drop.sql': '-- née télécopie\nALTER TABLE users DROP fax;' };
const USING = { 'src/user.js': 'export const faxOf = (user) => user.fax;' };

const inChange = (base, change) => schema({ cwd: repository(base, change), diff: 'main...HEAD' });

test('a column that the base still names blocks, although the change removes that code', async () => {
  const { status, findings } = await inChange({ ...START, ...USING }, { ...DROP, 'src/user.js': '' });
  expect(status).toBe('fail');
  expect(findings).toMatchObject([
    {
      level: 'blocking',
      at: { file: 'migrations/2_drop.sql', line: 2 },
      uses: [{ file: 'src/user.js', line: 1, version: 'base' }],
    },
  ]);
});

test('the second step of a removal is a question, and keeps its effects', async () => {
  const report = await inChange({ ...START, 'src/user.js': 'export const idOf = (user) => user.id;' }, DROP);
  expect([report.status, ...brief(report)]).toEqual(['pass', '?drop-column breaks,destroys']);
});

test('a column that the base’s model ignores is a second step, also if the change stops ignoring it', async () => {
  const model = (body) => ({ 'app/models/user.rb': `class User < ApplicationRecord\n  KINDS = %i[fax]\n${body}\nend` });
  const ignoring = model('  self.ignored_columns += %w[fax]');
  const plain = { 'app/models/user.rb': 'class User < ApplicationRecord\nend' };
  const levelOf = async (base, change) =>
    (await inChange({ ...START, ...base }, { ...DROP, ...change })).findings[0].level;
  expect(await levelOf(ignoring, {})).toBe('question');
  expect(await levelOf(ignoring, plain)).toBe('question');
  expect(await levelOf(plain, ignoring)).toBe('blocking');
  expect(await levelOf({ ...ignoring, 'lib/export.rb': 'run "SELECT fax FROM users"' }, {})).toBe('blocking');
});

test('the migrations of a change are one release, and an edited one counts for what is new', async () => {
  expect(brief(await inChange({ 'a.txt': '' }, { ...START, ...DROP }))).toEqual([]);
  const edited = { 'migrations/2_drop.sql': `${DROP['migrations/2_drop.sql']} CREATE INDEX ON users (id);` };
  expect(brief(await inChange({ ...START, ...DROP }, edited))).toEqual(['create-index blocks']);
});

test('V10 comes after V2', async () => {
  const files = {
    'sql/V2__start.sql': 'CREATE TABLE users (name varchar(9));',
    'sql/V10__widen.sql': 'ALTER TABLE users ALTER name TYPE text;',
  };
  expect(brief(await schema({ cwd: folder(files) }))).toEqual([]);
});

test('a comment with a reason sets a finding aside', async () => {
  const judge = async (comment) => brief(await judgeLast({ 'migrations/1_a.sql': `${comment}\nDROP TABLE old;` }));
  expect(await judge('-- tewip-ignore: archived in March')).toEqual(['drop-table breaks,destroys']);
  expect(await judge('-- tewip-ignore:')).toEqual(['!drop-table breaks,destroys']);
});

test.each([
  [{ 'migrations/migration_lock.toml': 'provider = "mysql"' }, 'mysql'],
  [{ '.env.example': 'DATABASE_URL=sqlite://shop.db' }, 'sqlite'],
  [{ 'package.json': '{ "dependencies": { "mysql2": "3", "sqlite3": "5" } }' }, 'mysql'],
  [{ '.tewip/config.yaml': 'engine: MySQL' }, 'mysql'],
])('takes the engine from %j', async (files, engine) => {
  const { data } = await judgeLast({ ...files, ...START });
  expect(data.migrations).toMatchObject([{ engine, engineFrom: Object.keys(files)[0] }]);
});

test('says that it assumed PostgreSQL, and that it knows no durations', async () => {
  const { summary, notChecked } = await judgeLast(START);
  expect(summary).toBe('Nothing unsafe was found in 1 migration for PostgreSQL (assumed).');
  expect(notChecked.map(({ what }) => what)).toEqual(['The engine of migrations', 'How long anything takes']);
});

test('another engine is cannot-tell, and no migration is nothing to check', async () => {
  expect((await judgeLast({ '.env': 'DATABASE_URL=sqlserver://db', ...START })).status).toBe('cannot-tell');
  expect((await schema({ cwd: folder({ 'report.sql': 'SELECT 1' }) })).status).toBe('nothing-to-check');
});

test('a rehearsal settles doubts, finds errors, and writes nothing', async () => {
  const cwd = repository({
    'migrations/1_start.sql': "CREATE TABLE users AS SELECT 1 AS age, ''::varchar(9) AS name;",
    'migrations/2_change.sql': 'ALTER TABLE users ALTER name TYPE text;\nALTER TABLE users ALTER age TYPE bigint;',
    'migrations/3_slip.sql': 'CREATE INDEX CONCURRENTLY ON users (aeg);',
    'migrations/4_later.sql': 'SELECT 1;',
  });
  expect(brief(await schema({ cwd }))).toEqual(['?change-type rewrites,blocks', '?change-type rewrites,blocks']);
  const report = await schema({ cwd, rehearse: true });
  expect(brief(report)).toEqual(['change-type rewrites,blocks', '!fails-in-rehearsal fails']);
  expect(report.findings.map(({ decidedBy, evidence }) => `${decidedBy.layer} ${evidence.at(-1)}`)).toEqual([
    'run rehearsed: ACCESS EXCLUSIVE lock on users; rewrote users',
    'run rehearsed: column "aeg" does not exist',
  ]);
  expect(report.notChecked[0]).toEqual({
    what: 'A rehearsal of migrations/4_later.sql',
    why: 'migrations/3_slip.sql fails before them.',
  });
  expect(git(cwd, 'status', '--porcelain', '--ignored')).toBe('');
});

test('a rehearsal does not blame a migration for a table that is made elsewhere', async () => {
  const report = await schema({
    cwd: folder({ 'migrations/1_a.sql': 'ALTER TABLE users ADD a int;' }),
    rehearse: true,
  });
  expect(brief(report)).toEqual([]);
  expect(report.notChecked[0].why).toContain('relation "users" does not exist');
});
