import { foldersAbove, isWithin, type Tree } from '@tewip/core';
import type { Engine } from './operation.ts';

/** `from` is the file that says so; without one the engine is assumed. `foreign` names one that is not read. */
export type Detected = { engine: Engine; from?: string | undefined; foreign?: string | undefined };

const SPELLINGS: [RegExp, string][] = [
  [/postg|pgsql|^pg|psycopg|asyncpg|pgx|lib\/pq|timescale|pgvector/i, 'postgresql'],
  [/mysql|maria|trilogy|percona/i, 'mysql'],
  [/sqlite|libsql|turso/i, 'sqlite'],
  [/sqlserver|mssql|tedious/i, 'SQL Server'],
  [/clickhouse/i, 'ClickHouse'],
  [/oracle/i, 'Oracle'],
  [/cockroach/i, 'CockroachDB'],
];

/** A file, what in it names a database, and the kinds of migrations that it speaks for. The surest come first. */
const HINTS: [file: RegExp, says: RegExp, kinds?: RegExp][] = [
  [/migration_lock\.toml$|\.prisma$/, /^\s*provider\s*=\s*"(\w+)"/gm, /sql/],
  [/meta\/_journal\.json$|drizzle\.config\.\w+$/, /dialect"?:\s*["'](\w+)/g, /sql/],
  [/settings[\w/]*\.py$/, /ENGINE["']\s*[:\]].*\.(\w+)["']|["'](\w+):\/\//g, /django/],
  [/(^|\/)database\.yml[\w.]*$/, /^\s*adapter:\s*["']?(\w+)/gm, /rails/],
  [/alembic\.ini$/, /^sqlalchemy\.url\s*=\s*(\w+)/gm, /alembic/],
  [
    /(knexfile|data-?source|ormconfig|(^|\/)config\/(config|database))[\w.]*\.([cm]?[jt]s|json)$/i,
    /\b(?:client|type|dialect)"?:\s*["']([\w-]+)/g,
    /knex|typeorm|sequelize/,
  ],
  [/(^|\/)\.env(\.(example|sample|dist|template))?$/, /^\s*DB_CONNECTION\s*=\s*["']?(\w+)/gm, /laravel/],
  [/config\/database\.php$/, /["']default["']\s*=>.*["'](\w+)["']/g, /laravel/],
  [/\.csproj$/, /Include="([\w.]*EntityFrameworkCore[\w.]*)"/g, /efcore/],
  [
    /(^|\/)(liquibase|flyway|application)[\w.-]*\.(properties|conf|toml|ya?ml)$/,
    /^[^#\n]*jdbc:(\w+)/gm,
    /sql|liquibase/,
  ],
  [/(^|\/)(sqlc\.ya?ml|dbconfig\.ya?ml)$/, /(?:engine|dialect):\s*"?(\w+)/g, /sql/],
  [/(^|\/)\.env(\.[\w.]+)?$/, /^[^#\n]*(?:URL|URI|DSN|DRIVER)\s*=\s*["']?(?:jdbc:)?(\w+)/gm],
  [/(^|\/)(docker-)?compose[\w.-]*\.ya?ml$/, /^\s*image:\s*["']?(\S+)/gm],
  [/(^|\/)package\.json$/, /"(pg|postgres|mysql2?|mariadb|(?:better-)?sqlite3|@libsql\/client|mssql|tedious)":/g],
  [
    /(^|\/)(Gemfile|go\.mod|requirements[\w-]*\.(txt|in)|pyproject\.toml|pom\.xml|build\.gradle(\.kts)?)$/,
    /(?<![\w-])(pg(?=["'])|pgx|lib\/pq|postgresql|psycopg|asyncpg|mysql\w*|pymysql|mariadb|trilogy|\w*-?sqlite3?)/gi,
  ],
];

function engineIn(words: string[]): string | undefined {
  const named = new Set(words.flatMap((word) => SPELLINGS.find(([pattern]) => pattern.test(word))?.[1] ?? []));
  // Beside a server, SQLite is for tests, and ClickHouse for analytics.
  for (const minor of ['sqlite', 'ClickHouse']) if (named.size > 1) named.delete(minor);
  return named.size === 1 ? [...named][0] : undefined;
}

function detected(name: string, from: string): Detected {
  const isRead = name === 'postgresql' || name === 'mysql' || name === 'sqlite';
  return isRead ? { engine: name, from } : { engine: 'postgresql', from, foreign: name };
}

/** What the migrations' own text shows, where no setting says. */
function engineOfText(text: string): string | undefined {
  if (/\bENGINE\s*=\s*InnoDB|\bAUTO_INCREMENT\b|"MySql:/i.test(text)) return 'mysql';
  if (/\bAUTOINCREMENT\b|^PRAGMA\b|"Sqlite:/m.test(text)) return 'sqlite';
  return /"SqlServer:|^GO\s*$/m.test(text)
    ? 'SQL Server'
    : /"Npgsql:|\bdialects import postgresql/.test(text)
      ? 'postgresql'
      : undefined;
}

/** The engine of a series of migrations, by the name of its folder or else by the settings that are nearest to it. */
export function detectEngine(
  tree: Tree,
  { kind, folder, files }: { kind: string; folder: string; files: string[] },
): Detected {
  const isAboutEngine = (name: string): boolean =>
    /^[a-z]+(ql|server|lite3?|db|house|gres|cle)([-_.]?migrations?)?$|(\.|migrations?[-_])(npgsql|postgres\w*|mysql|sqlite|sqlserver)$/i.test(
      name,
    );
  const byFolder = engineIn(folder.split('/').filter(isAboutEngine).slice(-1));
  if (byFolder) return detected(byFolder, folder);
  const hints = HINTS.filter(([, , kinds]) => kinds?.test(kind) ?? true);
  const anyHint = new RegExp(hints.map(([name]) => name.source).join('|'), 'i');
  const candidates = tree.files.filter(
    (file) => anyHint.test(file) && !/(^|\/)(tests?|examples?|docs?|fixtures)\//.test(file),
  );
  let seen: string | undefined;
  for (const place of foldersAbove(`${folder}/.`).reverse()) {
    const near = candidates.filter((file) => isWithin(place, file) && (seen === undefined || !isWithin(seen, file)));
    seen = place;
    for (const [name, says] of hints) {
      const saying = near
        .filter((file) => name.test(file))
        .map((file) => {
          const words = [...(tree.read(file) ?? '').matchAll(says)].map((match) => match[1] ?? match[2] ?? '');
          return { file, words };
        });
      const engine = engineIn(saying.flatMap(({ words }) => words));
      const source = saying.find(({ words }) => engineIn(words) === engine);
      if (engine && source) return detected(engine, source.file);
    }
  }
  for (const file of files.slice(0, 20)) {
    const engine = engineOfText(tree.read(file) ?? '');
    if (engine) return detected(engine, file);
  }
  return { engine: 'postgresql' };
}
