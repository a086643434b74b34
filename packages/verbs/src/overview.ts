import { homedir } from 'node:os';
import { extname, parse, posix, relative, resolve, sep } from 'node:path';
import {
  type Change,
  CONFIG_FILE,
  type Context,
  listSome,
  type NotChecked,
  plural,
  type Report,
  readChange,
  readConfig,
  selectFiles,
  TewipError,
  type Tree,
  workingTree,
} from '@tewip/core';
import { usualCoverageReports } from '@tewip/importers';
import { findSuites, type Suite } from '@tewip/runner';
import { isTestFile, languageOf, roleOf, testLanguageOf } from '@tewip/source';

type Suggestion = { command: string; why: string };

type OverviewData = { suggestions: Suggestion[] };

const MOST_SUGGESTIONS = 3;

async function orProblem<Value>(read: () => Value | Promise<Value>): Promise<Value | TewipError> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof TewipError) return error;
    throw error;
  }
}

function describe(suites: readonly Suite[]): string {
  const frameworks = listSome([...new Set(suites.map(({ framework }) => framework))]);
  return suites.length === 1 ? `the ${frameworks} suite` : `${suites.length} suites (${frameworks})`;
}

async function aboutChange(cwd: string, change: Change, suites: readonly Suite[]): Promise<Suggestion[]> {
  const [flag, how] = suites.length > 0 ? [' --run', `, by running ${describe(suites)}`] : ['', ', running nothing'];
  const filesIn = ({ files }: Change): string => plural(files.length, 'file');
  if (change.files.length > 0) {
    return [
      { command: `tewip done${flag}`, why: `judges the ${filesIn(change)} changed since ${change.baseName}${how}` },
    ];
  }
  const last = await orProblem(() => readChange(cwd, 'HEAD~1'));
  if (last instanceof TewipError || last.files.length === 0) return [];
  return [{ command: `tewip done${flag} --diff HEAD~1`, why: `judges the ${filesIn(last)} of the last commit${how}` }];
}

function aboutMigrations(files: readonly string[], change: Change | undefined): Suggestion[] {
  const countIn = (paths: readonly string[]): number => paths.filter((path) => roleOf(path) === 'migration').length;
  const changed = countIn(change?.files.flatMap(({ path, status }) => (status === 'deleted' ? [] : path)) ?? []);
  const count = changed || countIn(files);
  const command = change && changed > 0 ? `tewip schema --diff ${change.baseName}` : 'tewip schema';
  return count > 0 ? [{ command, why: `says what ${plural(count, 'migration file')} will do to a live database` }] : [];
}

function aboutTests(cwd: string, tree: Tree, files: readonly string[]): Suggestion[] {
  if (files.length === 0) return [];
  let folder = posix.dirname(files[0] ?? '');
  while (folder !== '.' && !files.every((file) => file.startsWith(`${folder}/`))) folder = posix.dirname(folder);
  const path = relative(cwd, resolve(tree.root, folder)).replaceAll(sep, '/');
  const argument = /^[\w./-]+$/.test(path) ? ` ${path}` : '';
  return [
    {
      command: `tewip vouch${argument}`,
      why: `looks in ${plural(files.length, 'test file')} for tests that cannot fail`,
    },
  ];
}

function aboutSource(tree: Tree, files: readonly string[], suites: readonly Suite[]): Suggestion[] {
  const [report] = usualCoverageReports(tree.root, ['', ...suites.map(({ dir }) => dir)]);
  if (report) return [{ command: 'tewip coverage', why: `ranks the least covered files in ${report}` }];
  const count = files.filter((file) => roleOf(file) === 'source' && languageOf(file)).length;
  const why = `looks in ${plural(count, 'source file')} for functions that no test reaches`;
  return [
    ...(count > 0 ? [{ command: 'tewip suggest', why }] : []),
    ...(suites.length > 0 ? [{ command: 'tewip run', why: `runs ${describe(suites)}, and shows each failure` }] : []),
  ];
}

function reportOf(summary: string, suggestions: Suggestion[], notChecked: NotChecked[]): Report<OverviewData> {
  const everything = { what: 'Everything else', why: 'this ran and judged nothing. `tewip --help` lists every verb' };
  return {
    version: 1,
    verb: 'overview',
    status: 'nothing-to-check',
    summary,
    findings: [],
    notChecked: [...notChecked, everything],
    data: { suggestions: suggestions.slice(0, MOST_SUGGESTIONS) },
  };
}

export async function overview({ cwd = process.cwd() }: Context): Promise<Report<OverviewData>> {
  const change = await orProblem(() => readChange(cwd));
  if (change instanceof TewipError && [homedir(), parse(cwd).root].includes(cwd)) {
    return reportOf('This folder is no project. Run Tewip inside one.', [], []);
  }
  const tree = change instanceof TewipError ? workingTree(cwd) : change.onDisk;
  const config = await orProblem(() => readConfig(tree));
  const suites = config instanceof TewipError ? [] : findSuites(tree, config);
  const here = selectFiles(tree, [], cwd);
  const testFiles = here.filter(isTestFile);
  const unparsed = testFiles.filter((file) => !testLanguageOf(file));

  const notChecked: NotChecked[] = [];
  if (change instanceof TewipError) notChecked.push({ what: 'A change', why: change.message });
  if (config instanceof TewipError) notChecked.push({ what: 'Running the tests', why: config.message });
  else if (suites.length === 0) {
    notChecked.push({ what: 'Running the tests', why: `no suite was recognised. Give its command in ${CONFIG_FILE}` });
  }
  if (unparsed.length > 0) {
    const endings = listSome([...new Set(unparsed.map((file) => extname(file)))]);
    notChecked.push({ what: plural(unparsed.length, 'test file'), why: `Tewip does not read ${endings} tests` });
  }
  const suggestions = [
    ...(change instanceof TewipError ? [] : await aboutChange(cwd, change, suites)),
    ...aboutTests(cwd, tree, testFiles.filter(testLanguageOf)),
    ...aboutMigrations(here, change instanceof TewipError ? undefined : change),
    ...aboutSource(tree, here, suites),
  ];
  const found = `${plural(here.length, 'file')} here, ${testFiles.length.toLocaleString('en-US')} of them tests`;
  return reportOf(suites.length > 0 ? `${found}, and ${describe(suites)}.` : `${found}.`, suggestions, notChecked);
}
