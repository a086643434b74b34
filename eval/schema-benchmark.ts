// Times `tewip schema` on made-up SQL migrations, beside squawk and an empty Node.
// Usage: tsx eval/schema-benchmark.ts PATH_OF_SQUAWK [ROUNDS]   (exits 1 if a goal is missed)
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { output, TEWIP } from './checkouts.ts';
import { type Command, race, row } from './race.ts';

const [squawk, rounds = '9'] = process.argv.slice(2);
if (!squawk) throw new Error('Give the path of squawk’s own binary, not of a wrapper that starts Node.');

const scratch = mkdtempSync(join(tmpdir(), 'tewip-benchmark-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** The life of one table, in five migrations, of which two are unsafe. */
const LIFE = [
  `CREATE TABLE $ (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  owner_id bigint NOT NULL REFERENCES owners (id),
  title varchar(80) NOT NULL,
  note text,
  amount integer NOT NULL DEFAULT 0,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX $_owner ON $ (owner_id);`,
  `ALTER TABLE $ ADD COLUMN state text NOT NULL DEFAULT 'new';\nALTER TABLE $ ALTER COLUMN title TYPE varchar(200);`,
  'CREATE INDEX CONCURRENTLY $_state ON $ (state, created_at);',
  'ALTER TABLE $ ALTER COLUMN amount TYPE bigint;\nALTER TABLE $ ADD CONSTRAINT $_amount CHECK (amount >= 0);',
  'ALTER TABLE $ DROP COLUMN note;',
];

function project(count: number): string {
  const root = join(scratch, String(count));
  mkdirSync(join(root, 'migrations'), { recursive: true });
  for (let index = 0; index < count; index++) {
    const sql = LIFE[index % LIFE.length]?.replaceAll('$', `table_${Math.floor(index / LIFE.length)}`);
    writeFileSync(join(root, `migrations/${String(index).padStart(5, '0')}_change.sql`), `${sql}\n`);
  }
  output(root, 'git', 'init', '--quiet');
  return root;
}

const schema: Command = [process.execPath, TEWIP, 'schema', '--json'];
// squawk exits 1 when it has findings.
const peer: Command = ['sh', '-c', '"$0" --reporter json "migrations/*.sql"; [ $? = 1 ]', resolve(squawk)];
const [small, middle, large] = [project(1000), project(4000), project(16_000)];
const [a = 0, squawks = 0, node = 0, b = 0, c = 0] = race(
  [
    [small, ...schema],
    [small, ...peer],
    [small, process.execPath, '-e', '0'],
    [middle, ...schema],
    [large, ...schema],
  ],
  Number(rounds),
);
const rows = [
  row('1,000 migrations, beside squawk', [a, squawks], (seconds) => 3 * seconds + node),
  row('4,000, beside 1,000', [b, a], (seconds) => 4 * seconds),
  row('16,000, beside 4,000', [c, b], (seconds) => 4 * seconds),
];
console.table(rows);
process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
