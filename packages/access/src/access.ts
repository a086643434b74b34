import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import {
  type Change,
  CONFIG_FILE,
  type Context,
  globMatcher,
  isWithin,
  type NotChecked,
  notCheckedFiles,
  projectPath,
  readChange,
  readConfig,
  selectFiles,
  setAsideByComments,
  type Tree,
  workingTree,
} from '@tewip/core';
import { roleOf } from '@tewip/source';
import type { SeenPage } from './browser/read-report.ts';
import { sortResults } from './browser/sort.ts';
import { type JudgedFile, judgeFile } from './judge.ts';
import { isOtherMarkup, languageOf } from './markup/languages.ts';
import { withoutOld } from './new-in-change.ts';
import { type AccessReport, reportOf } from './report.ts';
import { scriptFinder } from './semantics/scripts.ts';

export type AccessOptions = Context & {
  /** Files or folders. By default all under `cwd`. */
  paths?: string[] | undefined;
  /** Only what this range adds, such as `main...HEAD`. */
  diff?: string | undefined;
  /** Files with the JSON of axe or Lighthouse. They are sorted beside the source, and excuse nothing in it. */
  reports?: string[] | undefined;
};

const FILES_BETWEEN_PAUSES = 200;

/** Nobody is shown a test's markup, and what is generated is mended at its source. */
function isProduct(file: string): boolean {
  return !/^(test|test-support|generated|types)$/.test(roleOf(file));
}

async function judgeAll(tree: Tree, files: readonly string[], { signal, onProgress }: Context): Promise<JudgedFile[]> {
  const judged: JudgedFile[] = [];
  const findScript = scriptFinder(tree);
  for (const file of files) {
    const language = languageOf(file);
    const text = language && tree.read(file);
    if (!language || (language.holdsMarkup && !language.holdsMarkup(text ?? ''))) continue;
    if (judged.push(judgeFile(file, text, language, findScript)) % FILES_BETWEEN_PAUSES > 0) continue;
    onProgress?.(`Reading ${file}`);
    await setImmediate(undefined, { signal });
  }
  return judged;
}

async function judgeNew(change: Change, isWanted: (file: string) => boolean, context: Context): Promise<JudgedFile[]> {
  const written = change.files.filter(({ path, status }) => status !== 'deleted' && isWanted(path));
  const after = await judgeAll(
    change.after,
    written.map(({ path }) => path),
    context,
  );
  if (after.every(({ found }) => found.length === 0)) return after;
  const olds = change.files.filter(
    ({ status, basePath }) => status !== 'added' && (isProduct(basePath) || isWanted(basePath)),
  );
  const nowAt = new Map(olds.map(({ basePath, path }) => [basePath, path]));
  const before = await judgeAll(change.before, [...nowAt.keys()], context);
  return withoutOld(
    after,
    before.map((each) => ({ ...each, file: nowAt.get(each.file) ?? each.file })),
  );
}

function otherLanguages(files: readonly string[]): NotChecked[] {
  return notCheckedFiles([[files.filter(isOtherMarkup), 'Tewip does not read this template language']]);
}

const findingsIn = (judged: readonly JudgedFile[]) =>
  judged.flatMap(({ found }) => found.map(({ finding }) => finding));

/** Judges what a change adds to the markup. No comment sets a finding aside. */
export async function judgeMarkup(change: Change, context: Context = {}): Promise<AccessReport> {
  const judged = await judgeNew(change, isProduct, context);
  const written = change.files.flatMap(({ path, status }) => (status !== 'deleted' && isProduct(path) ? path : []));
  return reportOf({ judged, seen: [], findings: findingsIn(judged), leftOut: otherLanguages(written), isChange: true });
}

async function pagesOf(cwd: string, reports: readonly string[]): Promise<SeenPage[]> {
  if (reports.length === 0) return [];
  const { readBrowserReport } = await import('./browser/read-report.ts');
  return reports.flatMap((file) => readBrowserReport(cwd, file));
}

/** Finds the barriers that markup proves. It renders nothing, and writes nothing. */
export async function access({
  cwd = process.cwd(),
  paths = [],
  diff,
  reports = [],
  ...context
}: AccessOptions = {}): Promise<AccessReport> {
  const seen = await pagesOf(cwd, reports);
  const change = diff === undefined ? undefined : readChange(cwd, diff);
  const tree = change?.after ?? workingTree(cwd);
  const isIgnored = globMatcher((await readConfig(tree)).ignore);
  const named = paths.flatMap((path) => projectPath(tree.root, resolve(realpathSync.native(cwd), path)) ?? []);
  // A file that is asked for is read whatever it is, and so is a folder such as dist/.
  const forced = named.filter((path) => tree.has(path) || !isProduct(`${path}/page.html`));
  const changed = change && new Set(change.files.map(({ path }) => path));
  const selected = selectFiles(tree, paths, cwd).filter((file) => changed?.has(file) ?? true);
  const markup = selected.filter((file) => languageOf(file) || isOtherMarkup(file));
  const isForced = (file: string): boolean => forced.some((path) => isWithin(path, file));
  const wanted = new Set(markup.filter((file) => isForced(file) || (isProduct(file) && !isIgnored(file))));

  const judged = change
    ? await judgeNew(change, (file) => wanted.has(file), context)
    : await judgeAll(tree, [...wanted], context);
  const passedOver = markup.filter((file) => !wanted.has(file) && !/\.(m?js|php)$/.test(file));
  const leftOut = [
    ...otherLanguages([...wanted]),
    ...notCheckedFiles([
      [selected.filter((file) => named.includes(file) && !wanted.has(file)), 'it is no markup that Tewip reads'],
      [passedOver.filter(isIgnored), `ignored by ${CONFIG_FILE}`],
      [passedOver.filter((file) => !isIgnored(file)), 'tests and generated files are read only when you name them'],
    ]),
  ];
  const findings = [...setAsideByComments(tree, findingsIn(judged)), ...sortResults(seen)];
  return reportOf({ judged, seen, findings, leftOut, isChange: change !== undefined });
}
