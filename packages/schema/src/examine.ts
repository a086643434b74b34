import { CONFIG_FILE, type Tree } from '@tewip/core';
import { type Detected, detectEngine } from './engine.ts';
import { type Judged, judge } from './judge.ts';
import { type Engine, type Migration, unreadMigration } from './operation.ts';
import type { Series } from './series.ts';
import { sqlReader } from './sql/read-sql.ts';

/** `migrations` are all that were read, in order; `judged` are those that were asked about. */
export type Examined = Detected & { folder: string; migrations: Migration[]; judged: Judged[] };

export type Scope = {
  targets: ReadonlySet<string>;
  /** Those that are deployed as one release. */
  together?: ReadonlySet<string> | undefined;
  engine?: Engine | undefined;
  configured?: Engine | undefined;
};

/** These run in the order of their names, so nothing after the last target matters. */
const IN_ORDER_OF_NAMES = /^(?!django|alembic|liquibase)/;

export async function examine(
  tree: Tree,
  series: Series,
  { targets, together, engine, configured }: Scope,
): Promise<Examined> {
  const given = engine ?? configured;
  const detected: Detected = given
    ? { engine: given, from: engine ? '--engine' : CONFIG_FILE }
    : detectEngine(tree, series);
  const isCut = IN_ORDER_OF_NAMES.test(series.kind) && !together;
  const files = isCut
    ? series.files.slice(0, series.files.findLastIndex((file) => targets.has(file)) + 1)
    : series.files;
  const found = new Map<string, string[]>();
  const filesNamed = (pattern: RegExp): string[] => {
    found.set(pattern.source, found.get(pattern.source) ?? tree.files.filter((file) => pattern.test(file)));
    return found.get(pattern.source) ?? [];
  };
  const [read, readSql] = await Promise.all([series.reader(), sqlReader(detected.engine)]);
  const why = `it is for ${detected.foreign}, going by ${detected.from}, and Tewip knows PostgreSQL, MySQL and SQLite`;
  const migrations = detected.foreign
    ? files.map((file) => unreadMigration(file, 'sql', why))
    : await read(files, { tree, engine: detected.engine, readSql, filesNamed });
  return {
    ...detected,
    folder: series.folder,
    migrations,
    judged: judge(migrations, detected.engine, targets, together),
  };
}
