import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type Change,
  type Context,
  globMatcher,
  type NotChecked,
  notCheckedFiles,
  projectPath,
  readChange,
  readConfig,
  selectFiles,
  setAsideByComments,
  TewipError,
  type Tree,
  workingTree,
} from '@tewip/core';
import { type Examined, examine, type Scope } from './examine.ts';
import { findingOf, type SchemaFinding, withUses } from './findings.ts';
import type { Placed } from './judge.ts';
import type { Engine } from './operation.ts';
import { reportOf, type SchemaReport } from './report.ts';
import { findSeries, isWayBack, type Series } from './series.ts';

export type SchemaOptions = Context & {
  /** Files or folders. By default all the migrations under `cwd`. */
  paths?: string[] | undefined;
  /** Only what this range adds, such as `main...HEAD`. Its base is taken for the version that is running. */
  diff?: string | undefined;
  engine?: Engine | undefined;
  /** Also runs the SQL on an empty PostgreSQL inside this process. */
  rehearse?: boolean | undefined;
};

type Found = { file: string; hazard: Placed };

async function examineAll(
  tree: Tree,
  series: readonly Series[],
  scope: Scope,
  { signal, onProgress }: Context,
): Promise<Examined[]> {
  const examined: Examined[] = [];
  for (const each of series.filter(({ files }) => files.some((file) => scope.targets.has(file)))) {
    signal?.throwIfAborted();
    onProgress?.(`Reading the migrations in ${each.folder || 'this project'}`);
    examined.push(await examine(tree, each, scope));
  }
  return examined;
}

const hazardsIn = (examined: readonly Examined[]): Found[] =>
  examined.flatMap(({ judged }) => judged.flatMap(({ file, hazards }) => hazards.map((hazard) => ({ file, hazard }))));

/** `baseFor` gives the change that a migration is new in, if there is one. */
async function findingsOf(
  found: Found[],
  tree: Tree,
  series: readonly Series[],
  baseFor: (file: string) => Change | undefined,
): Promise<SchemaFinding[]> {
  const removed = found.flatMap(({ file, hazard: { removal } }) => (removal ? { removal, change: baseFor(file) } : []));
  const migrations = new Set(removed.length > 0 ? series.flatMap(({ files }) => files) : []);
  const search = async (within: Tree | undefined, listed: typeof removed) =>
    within && listed.length > 0 && within.files.some((file) => !migrations.has(file))
      ? (await import('./uses/search.ts')).findUses(
          within,
          migrations,
          listed.map(({ removal }) => removal),
        )
      : undefined;
  const current = await search(tree, removed);
  const based = removed.filter(({ change }) => change);
  const base = await search(based[0]?.change?.before, based);
  return found.map(({ file, hazard }) => {
    const { removal } = hazard;
    if (!removal) return findingOf(file, hazard);
    const change = baseFor(file);
    const uses = {
      current: current?.get(removal) ?? [],
      base: change && (base?.get(removal) ?? []),
      baseName: change?.baseName,
    };
    return withUses(findingOf(file, hazard), hazard, uses);
  });
}

/** A change to a migration that the base already has counts only for what is new in it. */
async function withoutOld(
  examined: Examined[],
  change: Change,
  named: ReadonlySet<string>,
  scope: Scope,
): Promise<void> {
  const edited = new Map(
    change.files
      .filter(({ path, status }) => scope.targets.has(path) && status !== 'added')
      .map(({ basePath, path }) => [basePath, path]),
  );
  if (edited.size === 0) return;
  const before = await examineAll(
    change.before,
    findSeries(change.before, named),
    { ...scope, targets: new Set(edited.keys()), together: undefined },
    {},
  );
  const old = new Set(
    before.flatMap(({ judged }) =>
      judged.flatMap(({ file, hazards, steps }) => [
        ...hazards.map(({ rule, about, effects }) => `${edited.get(file)} ${rule} ${about} ${effects}`),
        ...steps.flatMap((step) =>
          step.kind === 'unread' && step.statement.quote ? `${edited.get(file)} ${step.statement.quote}` : [],
        ),
      ]),
    ),
  );
  for (const judged of examined.flatMap((each) => each.judged)) {
    judged.hazards = judged.hazards.filter(
      ({ rule, about, effects }) => !old.has(`${judged.file} ${rule} ${about} ${effects}`),
    );
    judged.steps = judged.steps.filter(
      ({ kind, statement }) => kind !== 'unread' || !old.has(`${judged.file} ${statement.quote}`),
    );
  }
}

async function examineChange(
  change: Change,
  series: Series[],
  named: ReadonlySet<string>,
  scope: Scope,
  context: Context,
): Promise<Examined[]> {
  const together = new Set(change.files.filter(({ status }) => status === 'added').map(({ path }) => path));
  const examined = await examineAll(change.after, series, { ...scope, together }, context);
  await withoutOld(examined, change, named, scope);
  return examined;
}

/**
 * Judges the migrations that a change adds or edits. No comment in them sets a finding aside.
 * With `listsUnread: false`, what could not be read is in `data.unread` alone, and not in `notChecked`.
 */
export async function judgeMigrations(
  change: Change,
  { engine, listsUnread, ...context }: Context & { engine?: Engine | undefined; listsUnread?: boolean } = {},
): Promise<SchemaReport> {
  const series = findSeries(change.after, new Set());
  const targets = new Set(change.files.map(({ path }) => path));
  const examined = await examineChange(change, series, new Set(), { targets, configured: engine }, context);
  return reportOf(examined, await findingsOf(hazardsIn(examined), change.after, series, () => change), {
    notChecked: [],
    listsUnread,
  });
}

/** The work since the default branch stands in for a range, for the migrations that it adds. */
function unmergedIn(cwd: string): (file: string) => Change | undefined {
  let change: Change | null | undefined;
  return (file) => {
    try {
      change = change === undefined ? readChange(cwd) : change;
    } catch (error) {
      if (!(error instanceof TewipError)) throw error;
      change = null;
    }
    return change?.files.some(({ path, status }) => path === file && status === 'added') ? change : undefined;
  };
}

function leftOut(named: ReadonlySet<string>, series: readonly Series[]): NotChecked[] {
  const known = new Set(series.flatMap(({ files }) => files));
  const others = [...named].filter((file) => !known.has(file));
  return notCheckedFiles([
    [others.filter(isWayBack), 'Only the forward path is judged.'],
    [others.filter((file) => !isWayBack(file)), 'It is not a migration of a kind that Tewip knows.'],
  ]);
}

/** Says what migrations will do to a live database. It connects to none, and writes nothing. */
export async function schema({
  cwd = process.cwd(),
  paths = [],
  diff,
  engine,
  rehearse,
  ...context
}: SchemaOptions = {}): Promise<SchemaReport> {
  const change = diff === undefined ? undefined : readChange(cwd, diff);
  const written = change && new Set(change.files.map(({ path }) => path));
  const tree = change?.after ?? workingTree(cwd);
  const config = await readConfig(tree);
  const isIgnored = config.ignore.length > 0 ? globMatcher(config.ignore) : () => false;
  const selected = selectFiles(tree, paths, cwd);
  const named = new Set(
    paths.flatMap((path) => projectPath(tree.root, resolve(realpathSync.native(cwd), path)) ?? []).filter(tree.has),
  );
  let series = findSeries(tree, named);
  const targets = new Set(
    selected.filter((file) => (written?.has(file) ?? true) && (named.has(file) || !isIgnored(file))),
  );
  // A folder that is asked for may have any name.
  if (paths.length > 0 && !series.some(({ files }) => files.some((file) => targets.has(file))))
    series = findSeries(tree, targets);

  const scope = { targets, engine, configured: config.engine };
  const examined = change
    ? await examineChange(change, series, named, scope, context)
    : await examineAll(tree, series, scope, context);
  const found = hazardsIn(examined);
  const read = await findingsOf(found, tree, series, change ? () => change : unmergedIn(cwd));
  const run = rehearse
    ? await (await import('./rehearse/rehearse.ts')).rehearse(examined, found, read, context)
    : undefined;
  return reportOf(examined, setAsideByComments(tree, run?.findings ?? read), {
    notChecked: [...leftOut(named, series), ...(run?.notChecked ?? [])],
    rehearsal: run?.observations,
  });
}
