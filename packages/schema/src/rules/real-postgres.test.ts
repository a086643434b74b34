import { needs } from '@tewip/test-kit';
import { expect, test, vi } from 'vitest';
import { judgeSql } from '../../test/cases.ts';
import { startPostgres } from '../../test/server.ts';

const SCHEMA = `
CREATE TABLE teams (id int PRIMARY KEY);
CREATE TABLE users (id int NOT NULL, team_id int, name varchar(20), age int, seen timestamp, stay int4range);
CREATE UNIQUE INDEX users_id ON users (id);
ALTER TABLE users ADD CONSTRAINT named CHECK (name IS NOT NULL);
ALTER TABLE users ADD CONSTRAINT adult CHECK (age > 17) NOT VALID;
CREATE MATERIALIZED VIEW sizes AS SELECT id FROM teams;
CREATE TABLE events (day int) PARTITION BY RANGE (day);
CREATE TABLE early (day int);
CREATE TABLE late (day int NOT NULL);
ALTER TABLE late ADD CONSTRAINT bounds CHECK (day >= 10 AND day < 20);
CREATE FUNCTION token() RETURNS int LANGUAGE plpgsql AS $$ BEGIN RETURN 1; END $$;
CREATE FUNCTION fixed() RETURNS int LANGUAGE plpgsql STABLE AS $$ BEGIN RETURN 1; END $$;`;
const ROWS = `INSERT INTO teams VALUES (1); INSERT INTO users VALUES (1, 1, 'a', 30, now(), '[1,2)');`;

const alter = (clause) => `ALTER TABLE users ${clause}`;

/** By the rule that should speak. Under `none`, the lock is brief or lets writes go on. */
const CASES = {
  'create-index': ['CREATE INDEX ON users (age)', 'CREATE UNIQUE INDEX ON users (name)'],
  reindex: ['REINDEX TABLE users', 'REINDEX INDEX users_id'],
  'add-constraint': [
    'ADD CHECK (age < 200)',
    'ADD UNIQUE (name)',
    'ADD PRIMARY KEY (id)',
    'ADD FOREIGN KEY (team_id) REFERENCES teams',
    'ADD EXCLUDE USING gist (stay WITH &&)',
    'ADD COLUMN code int UNIQUE',
    'ADD COLUMN code int CHECK (code > 0)',
    'ADD COLUMN home int DEFAULT 1 REFERENCES teams',
  ].map(alter),
  'set-not-null': [alter('ALTER age SET NOT NULL')],
  'change-type': ['age TYPE bigint', 'name TYPE varchar(5)', 'age TYPE int USING age + 1'].map((how) =>
    alter(`ALTER ${how}`),
  ),
  'filled-column': [
    'uuid DEFAULT gen_random_uuid()',
    'timestamptz DEFAULT clock_timestamp()',
    'int DEFAULT token()',
    'serial',
    'int GENERATED ALWAYS AS IDENTITY',
    'int GENERATED ALWAYS AS (age * 2) STORED',
  ].map((type) => alter(`ADD COLUMN extra ${type}`)),
  'validate-under-lock': [`${alter('ADD COLUMN extra int')}; ${alter('VALIDATE CONSTRAINT adult')}`],
  'backfill-under-lock': [`${alter('ADD COLUMN extra int')}; UPDATE users SET extra = 1`],
  'rebuild-table': ['CLUSTER users USING users_id', alter('SET UNLOGGED'), 'REFRESH MATERIALIZED VIEW sizes'],
  'attach-partition': ['ALTER TABLE events ATTACH PARTITION early FOR VALUES FROM (0) TO (10)'],
  none: [
    ...[
      'ADD COLUMN extra int',
      'ADD COLUMN extra int NOT NULL DEFAULT 0',
      'ADD COLUMN extra timestamptz DEFAULT now()',
      'ADD COLUMN extra int DEFAULT fixed()',
      'ADD COLUMN home int REFERENCES teams',
      'ADD CHECK (age < 200) NOT VALID',
      'ADD FOREIGN KEY (team_id) REFERENCES teams NOT VALID',
      'ADD PRIMARY KEY USING INDEX users_id',
      'VALIDATE CONSTRAINT adult',
      'ALTER name SET NOT NULL',
      'ALTER id DROP NOT NULL',
      'ALTER age SET DEFAULT 18',
      'DROP COLUMN seen',
      'RENAME age TO years',
      'RENAME TO people',
    ].map(alter),
    'ALTER TABLE events ATTACH PARTITION late FOR VALUES FROM (10) TO (20)',
  ],
};

const TABLES = `SELECT oid, relname, relfilenode, pg_stat_get_xact_numscans(oid) AS scans,
  ARRAY(SELECT mode FROM pg_locks WHERE relation = c.oid) AS modes
  FROM pg_class c WHERE relkind IN ('r', 'm') AND relnamespace = 'public'::regnamespace`;
const STOPS_WRITES = /^(Share(RowExclusive)?|(Access)?Exclusive)Lock$/;

async function seenBy(client, sql) {
  await client.query('BEGIN');
  try {
    const before = new Map((await client.query(TABLES)).rows.map((row) => [row.oid, row]));
    await client.query(sql);
    const { rows } = await client.query(TABLES);
    const changed = (key) => rows.filter((row) => row[key] !== before.get(row.oid)[key]);
    const worked = [...changed('relfilenode'), ...changed('scans')].flatMap(({ modes }) => modes);
    return {
      rewrites: changed('relfilenode').length > 0,
      blocks: worked.some((mode) => STOPS_WRITES.test(mode)),
      modes: worked,
    };
  } finally {
    await client.query('ROLLBACK');
  }
}

const claims = ({ findings }, effect) => findings.some(({ effects }) => effects.includes(effect));

test('each claim of a lock or a rewrite is what the server does', async (context) => {
  needs(context, 'postgres');
  const client = await startPostgres()();
  await client.query(SCHEMA + ROWS);
  for (const [rule, statements] of Object.entries(CASES)) {
    for (const sql of statements) {
      const report = await judgeSql(SCHEMA, `BEGIN; ${sql}; COMMIT;`);
      const { modes, ...seen } = await seenBy(client, sql);
      const blocking = report.findings.filter(({ effects }) => effects.includes('blocks-writes'));
      const said = { rewrites: claims(report, 'rewrites-table'), blocks: blocking.length > 0 };
      expect.soft(said, sql).toEqual(seen);
      expect.soft(blocking[0]?.rule ?? 'none', sql).toBe(rule);
      const named = /an? ([A-Z ]+) lock/.exec(blocking[0]?.message ?? '')?.[1];
      if (named) expect.soft(modes.join().toUpperCase(), sql).toContain(`${named.replaceAll(' ', '')}LOCK`);
    }
  }
});

const TYPES = `smallint, integer, bigint, real, double precision, numeric, numeric(8,2), numeric(12,2), numeric(12,4),
  text, varchar, varchar(10), varchar(40), char(10), boolean, uuid, json, jsonb, date, timestamp, timestamp(3),
  inet, varchar(10)[], text[]`.split(/,\s+/);

test('each change of one type to another rewrites, or needs USING, as the server has it', async (context) => {
  needs(context, 'postgres');
  const client = await startPostgres()();
  const pairs = TYPES.flatMap((from) => TYPES.map((to) => [from, to]));
  const created = TYPES.map((type, index) => `CREATE TABLE t${index} (value ${type});`).join('\n');
  await client.query(created);
  const report = await judgeSql(
    pairs.map(([from], index) => `CREATE TABLE t${index} (value ${from});`).join('\n'),
    pairs.map(([, to], index) => `ALTER TABLE t${index} ALTER value TYPE ${to};`).join('\n'),
  );
  for (const [index, [from, to]] of pairs.entries()) {
    const effects = report.findings.find(({ at }) => at.line === index + 1)?.effects ?? [];
    const said = effects.includes('rewrites-table') ? 'rewrites' : effects.length > 0 ? '42804' : 'in place';
    const seen = await seenBy(client, `ALTER TABLE t${TYPES.indexOf(from)} ALTER value TYPE ${to}`).then(
      ({ rewrites }) => (rewrites ? 'rewrites' : 'in place'),
      ({ code }) => code,
    );
    expect.soft(said, `${from} to ${to}`).toBe(seen);
  }
});

test('a change of time zone rewrites, but not in UTC', async (context) => {
  needs(context, 'postgres');
  const client = await startPostgres()();
  await client.query(SCHEMA);
  const sql = alter('ALTER seen TYPE timestamptz');
  expect((await judgeSql(SCHEMA, sql)).findings[0].message).toContain('unless the session’s time zone is UTC');
  expect((await seenBy(client, `SET LOCAL timezone = 'UTC'; ${sql}`)).rewrites).toBe(false);
  expect((await seenBy(client, `SET LOCAL timezone = 'Europe/Oslo'; ${sql}`)).rewrites).toBe(true);
});

test('what is said to be refused in a transaction is refused', async (context) => {
  needs(context, 'postgres');
  const client = await startPostgres()();
  await client.query(SCHEMA);
  for (const sql of [
    'CREATE INDEX CONCURRENTLY ON users (age)',
    'DROP INDEX CONCURRENTLY users_id',
    'REINDEX TABLE CONCURRENTLY users',
    'VACUUM users',
    'VACUUM FULL users',
    'ALTER TABLE events DETACH PARTITION late CONCURRENTLY',
  ]) {
    const { findings } = await judgeSql(SCHEMA, `BEGIN; ${sql}; COMMIT;`);
    expect.soft(findings[0], sql).toMatchObject({ rule: 'inside-transaction', level: 'blocking' });
    await expect.soft(seenBy(client, sql), sql).rejects.toMatchObject({ code: '25001' });
  }
});

test('a second session’s write waits exactly where that is claimed', async (context) => {
  needs(context, 'postgres');
  const connect = startPostgres();
  const [migrator, writer, holder] = [await connect(), await connect(), await connect()];
  await migrator.query(SCHEMA + ROWS);
  await writer.query("SET lock_timeout = '500ms'");
  const waits = () =>
    writer.query('UPDATE users SET age = 31').then(
      () => false,
      ({ code }) => code === '55P03',
    );
  for (const sql of ['UPDATE users SET age = 40', 'LOCK users IN SHARE MODE', 'LOCK users IN ROW SHARE MODE']) {
    await migrator.query(`BEGIN; ${sql}`);
    expect.soft(await waits(), sql).toBe(claims(await judgeSql(SCHEMA, sql), 'blocks-writes'));
    await migrator.query('ROLLBACK');
  }
  // These run in no transaction, so another session's lock keeps them unfinished.
  for (const sql of [
    'CREATE INDEX CONCURRENTLY ON users (age)',
    'REINDEX TABLE CONCURRENTLY users',
    'VACUUM FULL users',
  ]) {
    await holder.query('BEGIN; LOCK users IN ROW EXCLUSIVE MODE');
    const running = migrator.query(sql);
    const waiting = async () => (await holder.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount;
    await vi.waitUntil(waiting, { timeout: 60_000 });
    expect.soft(await waits(), sql).toBe(claims(await judgeSql(SCHEMA, sql), 'blocks-writes'));
    await holder.query('ROLLBACK');
    await running;
  }
});
