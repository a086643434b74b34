import { describe, expect, test } from 'vitest';
import { brief, judgeSql } from '../../test/cases.ts';

const USERS = `CREATE TABLE users (id int PRIMARY KEY, name varchar(20), age int, score decimal(8,2), role varchar(9) NOT NULL DEFAULT 'x');
CREATE TABLE teams (id int PRIMARY KEY);`;
const alter = (...clauses) => clauses.map((clause) => `ALTER TABLE users ${clause};`).join('\n');
const swap = (table) => `DROP TABLE ${table}; ALTER TABLE next RENAME TO ${table};`;
const DROPPED = '!drop-column breaks,destroys';
const REBUILT = 'rebuild-table rewrites,blocks';

const CASES = {
  postgresql: [
    [alter('DROP age'), DROPPED],
    [alter('RENAME age TO years'), '!rename-column breaks'],
    [alter('RENAME TO people'), '!rename-table breaks'],
    [`${alter('RENAME TO people')} CREATE VIEW users AS SELECT * FROM people;`],
    ['DROP TABLE users;', '!drop-table breaks,destroys'],
    [`${alter('DROP age', 'ADD code int NOT NULL DEFAULT 0')} DROP TABLE users;`, '!drop-table breaks,destroys'],
    ['DROP TABLE users; CREATE TABLE users (id int);', '!replace-table destroys'],
    ['DROP TABLE IF EXISTS scratch; CREATE TABLE scratch (id int);', '?replace-table destroys'],
    ['DROP TABLE IF EXISTS scratch; CREATE TABLE scratch (id int); DROP TABLE scratch;'],
    ['DROP TABLE IF EXISTS scratch; CREATE TEMP TABLE scratch (id int);'],
    ['DROP TABLE users; CREATE TEMP TABLE users (id int);', '!drop-table breaks,destroys'],
    [`SELECT * INTO next FROM users; ${swap('users')}`, REBUILT],
    [`CREATE TABLE next (LIKE users); WITH old AS (TABLE users) INSERT INTO next TABLE old; ${swap('users')}`, REBUILT],
    [`CREATE TABLE next AS SELECT * FROM elsewhere; ${swap('elsewhere')}`, REBUILT],
    ['DROP TABLE IF EXISTS elsewhere;', '!drop-table breaks,destroys'],
    [alter('DROP IF EXISTS code', 'ADD code int')],
    [alter('DROP IF EXISTS age', 'ADD age int'), '!replace-column destroys'],
    ['DROP SCHEMA billing CASCADE;', '!drop-schema breaks,destroys'],
    ["ALTER TYPE mood RENAME VALUE 'ok' TO 'fine';", '!rename-enum-value breaks'],
    [alter('DROP age', 'ADD age bigint DEFAULT 0'), '!replace-column destroys'],
    [
      `${alter('ADD next bigint')} UPDATE users SET next = t.id FROM teams t WHERE t.id = age; ${alter('DROP age', 'RENAME next TO age')}`,
      '?replace-column destroys',
    ],
    [alter('ADD code int NOT NULL'), '!required-column breaks,fails'],
    [alter('ADD code int NOT NULL DEFAULT 0', 'ALTER code DROP DEFAULT'), '!required-column breaks'],
    [alter('ADD code int DEFAULT mystery()'), '?filled-column rewrites,blocks'],
    [alter('ALTER role DROP DEFAULT'), '?drop-default breaks'],
    [alter('ALTER name TYPE varchar(5)'), 'change-type rewrites,blocks,fails'],
    [alter('ALTER score TYPE numeric(8,0)'), '!change-type destroys,rewrites,blocks'],
    [alter('ALTER name TYPE int'), '!change-type fails'],
    ['ALTER TABLE elsewhere ALTER name TYPE text;', '?change-type rewrites,blocks'],
    ['CREATE UNIQUE INDEX CONCURRENTLY ON users (name);', 'unique-values fails'],
    [`${alter('ADD code int')} CREATE UNIQUE INDEX CONCURRENTLY ON users (code);`],
    ['TRUNCATE users;', '!delete-rows destroys'],
    ['DELETE FROM users;', '!delete-rows destroys'],
    ['DELETE FROM users WHERE age < 0;'],
    ['CREATE TABLE a (b int); CREATE INDEX ON a (b); ALTER TABLE a ADD c int NOT NULL, DROP b; TRUNCATE a;'],
    ["-- DROP TABLE users;\nCOMMENT ON TABLE users IS 'DROP TABLE users;';"],
    ["DO $$ BEGIN EXECUTE format('ALTER TABLE %I DROP age', 'users'); END $$;", DROPPED],
    ['CREATE PROCEDURE tidy() LANGUAGE sql AS $$ ALTER TABLE users DROP age $$;'],
    ['CREATE PROCEDURE tidy() LANGUAGE sql AS $$ ALTER TABLE users DROP age $$; CALL tidy();', DROPPED],
    ['CALL tidy();', 'unread: no migration defines the procedure tidy'],
    [
      `ALTER TABEL x; ${alter('DROP age')}`,
      DROPPED,
      'unread: PostgreSQL’s parser says: syntax error at or near "TABEL"',
    ],
  ],
  mysql: [
    ['ALTER TABLE `users` DROP COLUMN `age`; # gone', DROPPED],
    [alter('CHANGE age years int'), '!rename-column breaks'],
    ['DROP TEMPORARY TABLE IF EXISTS scratch;'],
    ['RENAME TABLE users TO people;', '!rename-table breaks'],
    [alter('MODIFY age bigint'), 'change-type rewrites,blocks'],
    [alter('MODIFY age bigint, ALGORITHM=INPLACE, LOCK=NONE'), '?change-type fails'],
    [alter('MODIFY name varchar(40)')],
    [alter('MODIFY name varchar(400)'), 'change-type rewrites,blocks'],
    [alter('MODIFY age int NOT NULL'), 'set-not-null rewrites,fails'],
    [alter('ADD INDEX by_age (age)', 'ADD note text AFTER age')],
    [alter('ADD FULLTEXT (name)'), 'create-index rewrites,blocks'],
    [alter('ADD FOREIGN KEY (age) REFERENCES teams (id)'), 'add-constraint rewrites,blocks,fails'],
    [`SET foreign_key_checks = 0; ${alter('ADD FOREIGN KEY (age) REFERENCES teams (id)')}`],
    ["SET @s = 'ALTER TABLE users DROP age'; PREPARE p FROM @s; EXECUTE p;", DROPPED],
    ['DELIMITER //\nCREATE PROCEDURE p() BEGIN DROP TABLE users; END//\nDELIMITER ;\n'],
    ["INSERT INTO users (name) VALUES ('a);", 'unread: read as MySQL, a quote or a comment is never closed'],
  ],
  sqlite: [
    [alter('DROP COLUMN [age]'), DROPPED],
    [alter('ADD code int NOT NULL'), '!required-column breaks,fails'],
    [alter('ADD code int NOT NULL DEFAULT 0')],
    [alter('ADD code int UNIQUE'), '!add-constraint fails'],
    [alter('ADD seen text DEFAULT CURRENT_TIMESTAMP'), 'filled-column fails'],
    [
      `CREATE TABLE next (id int, name text, score real, role text); INSERT INTO next SELECT id, name, score, role FROM users;
       DROP TABLE users; ALTER TABLE next RENAME TO users;`,
      REBUILT,
      DROPPED,
    ],
    [`CREATE TABLE next AS SELECT * FROM main.users; ${swap('users')}`, REBUILT],
  ],
};

describe.each(Object.entries(CASES))('%s', (engine, cases) => {
  test.each(cases)('%s', async (sql, ...expected) => {
    expect(brief(await judgeSql(USERS, sql, engine))).toEqual(expected);
  });

  test('a temporary table of an earlier migration is not in use, and keeps no name from a real one', async () => {
    const earlier = 'CREATE TEMPORARY TABLE scratch (id int);';
    const cleared = await judgeSql(earlier, 'DELETE FROM scratch; DROP TABLE scratch;', engine);
    const dropped = await judgeSql(
      `${earlier} CREATE TABLE IF NOT EXISTS scratch (id int);`,
      'DROP TABLE scratch;',
      engine,
    );
    expect([brief(cleared), brief(dropped)]).toEqual([[], ['!drop-table breaks,destroys']]);
  });
});
