import { posix } from 'node:path';
import { globMatcher, type Tree } from '@tewip/core';
import { readSettings, settingAt, stringsIn } from '@tewip/source';
import { filesUnder, firstFile, folderOf, foldersUpFrom, inFolder } from '../folders.ts';
import { positionals, valuesOf } from '../launch/arguments.ts';
import type { Collected, Place } from './framework.ts';
import { matchesGlobs } from './patterns.ts';

type Project = { root: string; file: string | undefined; test: unknown };

const EXTENSIONS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'];
const named = (stems: string[], ends = EXTENSIONS): string[] =>
  stems.flatMap((stem) => ends.map((end) => `${stem}.${end}`));
const CONFIG_NAMES = named(['vitest.config', 'vite.config']);
const WORKSPACE_NAMES = named(['vitest.workspace', 'vitest.projects'], [...EXTENSIONS, 'json']);

/** What a list holds, with the defaults for what its text does not show, such as `...configDefaults.include`. */
function listed(setting: unknown, defaults: string[]): string[] {
  return Array.isArray(setting) && !setting.includes(undefined)
    ? stringsIn(setting)
    : [...stringsIn(setting), ...defaults];
}

function projectOf(base: string, file: string | undefined, settings: unknown, inherited?: unknown): Project {
  const test = Object.assign({}, inherited, settingAt(settings, 'test'));
  const [root = ''] = stringsIn([settingAt(test, 'root'), settingAt(settings, 'root')]);
  return { root: inFolder(base, root), file, test };
}

function projectsAt(tree: Tree, glob: string, isLeftOut: (path: string) => boolean): Project[] {
  const matches = globMatcher([glob]);
  const outermost = (file: string): string =>
    [file, ...foldersUpFrom(folderOf(file))].findLast((path) => path && matches(path)) ?? '';
  const places = new Set(glob === '' ? [''] : tree.files.filter(matches).map(outermost));
  return [...places].flatMap((place) => {
    if (isLeftOut(place) || (tree.has(place) && !/\.[cm]?[jt]s$/.test(place))) return [];
    const file = tree.has(place) ? place : firstFile(tree, place, CONFIG_NAMES);
    return projectOf(file ? folderOf(file) : place, file, file && readSettings(tree, file));
  });
}

function projectsOf(tree: Tree, main: Project): Project[] {
  const workspace = firstFile(tree, main.root, WORKSPACE_NAMES);
  const entries = [
    settingAt(main.test, 'projects'),
    settingAt(main.test, 'workspace'),
    workspace && readSettings(tree, workspace),
  ].find(Array.isArray);
  if (!entries) return [main];
  const leftOut = stringsIn(entries).filter((glob) => glob.startsWith('!'));
  const isLeftOut = globMatcher(leftOut.map((glob) => inFolder(main.root, glob.slice(1))));
  return entries.flatMap((entry: unknown) => {
    if (typeof entry === 'string')
      return leftOut.includes(entry) ? [] : projectsAt(tree, inFolder(main.root, entry), isLeftOut);
    return projectOf(main.root, workspace ?? main.file, entry, settingAt(entry, 'extends') ? main.test : undefined);
  });
}

function filesOf({ tree, args }: Place, { root, test }: Project): string[] {
  const base = inFolder(root, valuesOf(args, '--dir')[0] ?? stringsIn(settingAt(test, 'dir'))[0] ?? '');
  const checksTypes =
    args.some(({ flag }) => flag?.startsWith('--typecheck')) || settingAt(test, 'typecheck', 'enabled');
  const isIncluded = matchesGlobs([
    ...listed(settingAt(test, 'include'), ['**/*.{test,spec}.?(c|m)[jt]s?(x)']),
    ...(checksTypes ? listed(settingAt(test, 'typecheck', 'include'), ['**/*.{test,spec}-d.?(c|m)[jt]s?(x)']) : []),
  ]);
  const mayHoldTests = matchesGlobs(stringsIn(settingAt(test, 'includeSource')));
  const isExcluded = globMatcher([
    ...listed(settingAt(test, 'exclude'), ['**/node_modules']),
    ...valuesOf(args, '--exclude'),
  ]);
  const holdsTests = (file: string): boolean =>
    tree.read(inFolder(base, file))?.includes('import.meta.vitest') ?? false;
  return filesUnder(tree, base)
    .filter((file) => (isIncluded(file) || (mayHoldTests(file) && holdsTests(file))) && !isExcluded(file))
    .map((file) => inFolder(base, file));
}

export function collectVitest(place: Place): Collected {
  const { tree, dir, args } = place;
  const base = inFolder(dir, valuesOf(args, '-r', '--root')[0] ?? '');
  const [given] = valuesOf(args, '-c', '--config');
  const configFile = given
    ? inFolder(base, given)
    : foldersUpFrom(base)
        .map((folder) => firstFile(tree, folder, CONFIG_NAMES))
        .find(Boolean);
  const main = projectOf(base, configFile, configFile && readSettings(tree, configFile));
  const projects = projectsOf(tree, main);
  const parts = positionals(args).flatMap((part) => (part === 'run' ? [] : posix.normalize(part).toLowerCase()));
  const isChosen = (file: string): boolean =>
    parts.length === 0 ||
    parts.some((part) => posix.relative(`/${dir}`, `/${file}`).toLowerCase().includes(part) || part === '.');
  const filters = [...new Set([main, ...projects])].flatMap(({ file, test }) =>
    stringsIn(settingAt(test, 'testNamePattern')).map((pattern) => ({
      file: file ?? '',
      setting: `testNamePattern ${pattern}`,
    })),
  );
  return { configFile, filters, testFiles: projects.flatMap((project) => filesOf(place, project)).filter(isChosen) };
}
