import { posix } from 'node:path';
import { compareText, foldersAbove, type Tree } from '@tewip/core';
import type { Reader } from './frameworks/reading.ts';
import { unreadMigration } from './operation.ts';

const READERS = {
  sql: async () => (await import('./frameworks/sql-files.ts')).readSqlFiles,
  django: async () => (await import('./frameworks/django/django.ts')).readDjango,
  alembic: async () => (await import('./frameworks/alembic.ts')).readAlembic,
  rails: async () => (await import('./frameworks/rails.ts')).readRails,
  typeorm: async () => (await import('./frameworks/typeorm.ts')).readTypeOrm,
  sequelize: async () => (await import('./frameworks/sequelize.ts')).readSequelize,
  knex: async () => (await import('./frameworks/knex.ts')).readKnex,
  laravel: async () => (await import('./frameworks/laravel.ts')).readLaravel,
  efcore: async () => (await import('./frameworks/efcore.ts')).readEfCore,
  liquibase: async () => (await import('./frameworks/liquibase/liquibase.ts')).readLiquibase,
  foreign: async () => async (files) =>
    files.map((file) => unreadMigration(file, 'sql', 'Tewip does not read the migrations of this framework')),
} satisfies Record<string, () => Promise<Reader>>;

type Kind = keyof typeof READERS;

/** The migrations of one tool that run on one database. */
export type Series = { kind: Kind; folder: string; files: string[]; reader: () => Promise<Reader> };

const IN_FOLDER =
  /(^|\/)(([\w.-]+[-_.])?(migrations?|migrate)([-_.](sqlite3?|mysql|postgres\w*))?|alembic|versions|drizzle|flyway)\//i;
const IN_CHANGELOGS = /change-?(log|set)|liquibase|(^|\/)(db|database|migrations?)\//i;
const NOT_THE_PRODUCT =
  /(^|\/)(tests?|__tests__|specs?|(__)?fixtures?(__)?|testdata|vendor|node_modules|docs?)\/|\.(test|spec|d|Designer)\.\w+$/i;
const WAY_BACK = /(^|[/._-])(down|rollback|undo)\.sql$|(^|\/)U\d[\d._]*__[^/]*$|\/(down|revert|rollbacks?|verify)\//i;
const NUMBERED = /(^|\/)(\d{3,}|V\d|Version\d|m\d{6})[^/]*$/;

/** Settings and stored state have migrations too. */
const ABOUT_A_DATABASE =
  /(?<![a-z])([tT]able|[cC]olumn|[sS]chema|[sS]ql|[qQ]uery|[eE]xecute)|[a-z](Table|Column|Schema|Sql)|TABLE|SQL/;

const BY_TEXT: [name: RegExp, text: RegExp, Kind][] = [
  [/\.py$/i, /^class Migration\b/m, 'django'],
  [/\.py$/i, /^down_revision\b/m, 'alembic'],
  [/\.rb$/i, /^\s*class\s+[\w:]+\s*<.*Migration/m, 'rails'],
  [/\.[cm]?[jt]s$/i, /\bkysely\b|@mikro-orm|@adonisjs|\bpgm\./, 'foreign'],
  [/\.[cm]?[jt]s$/i, /\bup\s*[(=][^)]*\b[qQ]ueryRunner\b|implements\s+MigrationInterface/, 'typeorm'],
  [/\.[cm]?[jt]s$/i, /^(?=[\s\S]*\bup\b)[\s\S]*(\b[qQ]ueryInterface\b|\b[sS]equelize\b)/, 'sequelize'],
  [/\.[cm]?[jt]s$/i, /^(?=[\s\S]*\bup\b)[\s\S]*(\b[kK]nex\b|\.schema\s*\.)/, 'knex'],
  [/\.php$/i, /^(?=[\s\S]*\bfunction up\b)[\s\S]*(\bIlluminate\\|\bSchema::)/, 'laravel'],
  [/\.cs$/i, /\bvoid\s+Up\s*\(\s*MigrationBuilder\b/, 'efcore'],
];

function kindOf(tree: Tree, file: string, isNamed: boolean): Kind | undefined {
  const text = (): string => tree.read(file) ?? '';
  if (/\.(p|pg|my)?sql$/i.test(file)) {
    if (WAY_BACK.test(file)) return undefined;
    if (!(isNamed || IN_FOLDER.test(file) || IN_CHANGELOGS.test(file) || /\.up\.sql$|(^|\/)V\d[\d._]*__/i.test(file)))
      return undefined;
    if (/^\s*--\s*liquibase formatted/i.test(text()) || /(change-?logs?|liquibase)\//i.test(file)) return 'liquibase';
    const isDump =
      /(^|\/)(\w+_)?(schema|structure|seeds?)\.sql$/i.test(file) && !NUMBERED.test(file) && !/\/\d[^/]*$/.test(file);
    const isMigration = IN_FOLDER.test(file) || NUMBERED.test(file) || /\.up\.sql$/i.test(file);
    return isNamed || (isMigration && !isDump) ? 'sql' : undefined;
  }
  if (/\.(xml|ya?ml|json)$/i.test(file))
    return (isNamed || IN_CHANGELOGS.test(file)) && /<databaseChangeLog\b|\bdatabaseChangeLog"?\s*:/.test(text())
      ? 'liquibase'
      : undefined;
  if (!/\.([cm]?[jt]s|py|rb|php|cs|go|exs|java|kt|rs)$/i.test(file)) return undefined;
  const holdsAll = /(^|\/)migrations\.\w+$/i.test(file) && /\bALTER TABLE ["`]?\w/i.test(text());
  if (!(isNamed || holdsAll || IN_FOLDER.test(file))) return undefined;
  const kind = BY_TEXT.find(([name, pattern]) => name.test(file) && pattern.test(text()))?.[2];
  const isForeign = NUMBERED.test(file) && /migrat\w*\//i.test(file) && ABOUT_A_DATABASE.test(text());
  return kind ?? (isForeign || holdsAll ? 'foreign' : undefined);
}

function folderOf(tree: Tree, file: string, kind: Kind): string {
  const above = foldersAbove(file);
  if (kind === 'django') return above.findLast((folder) => tree.has(posix.join(folder, 'manage.py'))) ?? '';
  if (kind === 'liquibase')
    return above.find((folder) => /(^|\/)(resources|db|database|liquibase|change-?logs?)$/i.test(folder)) ?? '';
  // A folder for each migration, version or year is still one series.
  return (above.at(-1) ?? '').replace(/(\/v?\d[^/]*)+$/i, '').replace(/post_migrate$/, 'migrate');
}

/** Numbers count by their value, so that V2 comes before V10. Flyway's repeatable migrations come last. */
function inOrderOfNames(files: string[]): string[] {
  const keyOf = (file: string): string =>
    file
      .replace(/(^|\/)R__/, '$1~')
      .replace(/__.*/, ' ')
      .replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  return files
    .map((file) => [keyOf(file), file] as const)
    .sort(([a], [b]) => compareText(a, b))
    .map(([, file]) => file);
}

/** The project's migrations. A file in `named` needs no usual place, and nor do the numbered ones beside it. */
export function findSeries(tree: Tree, named: ReadonlySet<string>): Series[] {
  const namedFolders = new Set([...named].map((file) => posix.dirname(file)));
  const series = new Map<string, Series>();
  for (const file of tree.files) {
    const isNamed =
      named.has(file) || (named.size > 0 && namedFolders.has(posix.dirname(file)) && /(^|\/)V?\d[^/]*$/.test(file));
    const isLeftOut = !isNamed && NOT_THE_PRODUCT.test(file) && !namedFolders.has(posix.dirname(file));
    const kind = isLeftOut ? undefined : kindOf(tree, file, isNamed);
    if (!kind) continue;
    const folder = folderOf(tree, file, kind);
    const found = series.get(`${kind} ${folder}`) ?? { kind, folder, files: [], reader: READERS[kind] };
    found.files.push(file);
    series.set(`${kind} ${folder}`, found);
  }
  return [...series.values()].map((each) => ({ ...each, files: inOrderOfNames(each.files) }));
}

export const isWayBack = (file: string): boolean => WAY_BACK.test(file);
