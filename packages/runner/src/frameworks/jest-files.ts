import { globMatcher, isWithin, literally, type Tree } from '@tewip/core';
import { readSettings, settingAt, stringsIn } from '@tewip/source';
import { firstFile, folderOf, foldersUpFrom, inFolder } from '../folders.ts';
import { positionals, valuesOf } from '../launch/arguments.ts';
import { manifestAt } from '../launch/package-scripts.ts';
import type { Filter } from '../suite.ts';
import type { Collected, Place } from './framework.ts';
import { isJavaScript } from './node-packages.ts';
import { type Matcher, matchesGlobs, matchesPatterns } from './patterns.ts';

type Project = { root: string; file: string | undefined; settings: unknown };

const CONFIG_NAMES = ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts', 'json'].map((end) => `jest.config.${end}`);
const DEFAULT_MATCH = ['**/__tests__/**/*.?([mc])[jt]s?(x)', '**/?(*.)+(spec|test).?([mc])[jt]s?(x)'];

/** Jest matches absolute paths. This stands for the project's root, so that its own name matches nothing. */
const ROOT = '/_';

function configIn(tree: Tree, dir: string): string | undefined {
  return firstFile(tree, dir, [...CONFIG_NAMES, ...(settingAt(manifestAt(tree, dir), 'jest') ? ['package.json'] : [])]);
}

function projectOf(base: string, file: string | undefined, settings: unknown): Project {
  const [rootDir = ''] = stringsIn(settingAt(settings, 'rootDir'));
  return { root: inFolder(base, rootDir.replace('<rootDir>', '.')), file, settings };
}

function projectIn(tree: Tree, place: string): Project {
  const file = tree.has(place) ? place : configIn(tree, place);
  const settings = file && readSettings(tree, file);
  return projectOf(
    file ? folderOf(file) : place,
    file,
    file?.endsWith('package.json') ? settingAt(settings, 'jest') : settings,
  );
}

function projectsOf({ tree, args }: Place, main: Project): Project[] {
  const given = valuesOf(args, '--projects');
  const entries = given.length > 0 ? given : settingAt(main.settings, 'projects');
  if (!Array.isArray(entries)) return [main];
  return entries.flatMap((entry: unknown) => {
    if (typeof entry !== 'string') return projectOf(main.root, main.file, entry);
    const glob = inFolder(main.root, entry.replace('<rootDir>', '.'));
    const matches = globMatcher([glob]);
    const outermost = (file: string): string =>
      [file, ...foldersUpFrom(folderOf(file))].findLast((path) => path && matches(path)) ?? '';
    const places = new Set(glob === '' ? [''] : tree.files.filter(matches).map(outermost));
    return [...places].map((place) => projectIn(tree, place));
  });
}

function filesOf({ tree, args, launch }: Place, project: Project, filters: Filter[]): string[] {
  const root = inFolder(ROOT, project.root);
  const setting = (name: string, rootDir: string): string[] => {
    const given = valuesOf(args, `--${name}`);
    const values = given.length > 0 ? given : stringsIn(settingAt(project.settings, name));
    return values.map((value) => value.replaceAll('<rootDir>', rootDir));
  };
  // A pattern that cannot be matched here is shown as a filter, so that a change to it is still seen.
  const patternsOf = (name: string, otherwise: boolean): Matcher[] =>
    setting(name, literally(root)).map((pattern) => {
      const matches = matchesPatterns([pattern]);
      if (!matches) filters.push({ file: project.file ?? launch.from ?? '', setting: `${name} ${pattern}` });
      return matches ?? ((path) => otherwise && matchesGlobs(DEFAULT_MATCH)(path.slice(1)));
    });
  const [globs, included] = [setting('testMatch', root), patternsOf('testRegex', true)];
  const ignored = [...patternsOf('testPathIgnorePatterns', false), ...patternsOf('modulePathIgnorePatterns', false)];
  const usual = globs.length > 0 || included.length > 0 ? globs : DEFAULT_MATCH;
  const isMatched = matchesGlobs(usual.map((glob) => (glob.startsWith(root) ? inFolder('', glob) : glob)));
  const roots = setting('roots', '.').map((folder) => inFolder(project.root, folder));
  return tree.files.filter((file) => {
    const path = `${ROOT}/${file}`;
    if (!isJavaScript(file) || !(roots.length > 0 ? roots : [project.root]).some((folder) => isWithin(folder, file)))
      return false;
    return (
      (isMatched(path.slice(1)) || included.some((matches) => matches(path))) &&
      !ignored.some((matches) => matches(path))
    );
  });
}

export function collectJest(place: Place): Collected {
  const { tree, dir, args } = place;
  const [given] = valuesOf(args, '-c', '--config');
  const found = projectIn(tree, given ? inFolder(dir, given) : dir);
  const [rootDir] = valuesOf(args, '--rootDir');
  const main = rootDir ? { ...found, root: inFolder(dir, rootDir) } : found;
  const filters = ['testNamePattern', 'filter'].flatMap((name) =>
    stringsIn(settingAt(main.settings, name)).map((value) => ({ file: main.file ?? '', setting: `${name} ${value}` })),
  );
  const parts = [...positionals(args), ...valuesOf(args, '--testPathPattern', '--testPathPatterns')];
  const isChosen =
    parts.length > 0 &&
    matchesPatterns(
      parts.map((part) => part.replace(/^\.\//, '/')),
      true,
    );
  if (isChosen === undefined)
    filters.push({ file: place.launch.from ?? '', setting: `testPathPattern ${parts.join(' ')}` });
  const testFiles = projectsOf(place, main).flatMap((project) => filesOf(place, project, filters));
  return {
    configFile: main.file,
    filters,
    testFiles: testFiles.filter((file) => !isChosen || isChosen(`${ROOT}/${file}`)),
  };
}
