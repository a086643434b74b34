import { posix } from 'node:path';
import { isWithin, literally, type Tree } from '@tewip/core';
import { readSettings, settingAt, stringsIn } from '@tewip/source';
import { folderOf, foldersUpFrom, foldersWith, inFolder } from '../folders.ts';
import { flagList, isOneOf, parseArguments, positionals, valuesOf } from '../launch/arguments.ts';
import { stepsOf, textsOf } from '../launch/shell.ts';
import type { Filter } from '../suite.ts';
import type { Collected, Place } from './framework.ts';
import { type Matcher, matchesPatterns } from './patterns.ts';

export const FILTER_FLAGS = flagList('-k -m --deselect --co --collect-only');
export const FLAGS = {
  valued:
    flagList(`-k -m --deselect -c --config-file -p -o --override-ini -n --numprocesses -r -W --ignore --ignore-glob
    --rootdir --confcutdir --import-mode --tb --color --capture --maxfail --durations --dist --basetemp --junitxml --timeout
    --reruns --cov --cov-report --cov-config --cov-fail-under --doctest-glob --log-level --log-cli-level --ds --asyncio-mode`),
};

/** In pytest's order, with the keys that its settings stand under. */
const CONFIG_FILES: [string, ...string[]][] = [
  ['pytest.toml', 'pytest'],
  ['.pytest.toml', 'pytest'],
  ['pytest.ini', 'pytest'],
  ['.pytest.ini', 'pytest'],
  ['pyproject.toml', 'tool', 'pytest', 'ini_options'],
  ['pyproject.toml', 'tool', 'pytest'],
  ['tox.ini', 'pytest'],
  ['setup.cfg', 'tool:pytest'],
];
const NOT_SEARCHED = ['*.egg', '.*', '_darcs', 'build', 'CVS', 'dist', 'node_modules', 'venv', '{arch}'];
const USUAL_NAME = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/;

type Settings = { file: string; values: unknown };

function settingsIn(tree: Tree, dir: string): Settings | undefined {
  for (const [name, ...keys] of CONFIG_FILES) {
    const file = inFolder(dir, name);
    const values = settingAt(readSettings(tree, file), ...keys);
    if (values || (tree.has(file) && name.includes('pytest'))) return { file, values };
  }
  return undefined;
}

/** Each test file belongs to the nearest folder that is a Python project, or else to the root. */
export function pythonHomes(tree: Tree, testName = USUAL_NAME): string[] {
  const projects = new Set(
    foldersWith(tree, /^(pyproject\.toml|setup\.(py|cfg)|\.?pytest\.(ini|toml)|tox\.ini|Pipfile)$/),
  );
  const apps = new Set(
    foldersWith(tree, /^requirements.*\.txt$/).filter((dir) => !/(^|\/)(tests?|requirements)$/.test(dir)),
  );
  const homes = foldersWith(tree, testName).map((dir) => {
    const around = foldersUpFrom(dir);
    return around.find((each) => projects.has(each)) ?? around.find((each) => apps.has(each)) ?? '';
  });
  return [...new Set([...homes, ...[...projects].filter((dir) => settingsIn(tree, dir))])];
}

/** Python's fnmatch, in which `*` crosses folders. */
function fnmatcher(globs: readonly string[]): Matcher {
  const pattern = (glob: string): string =>
    glob.replace(
      /\[!?[^\]]+\]|./g,
      (part) => ({ '*': '.*', '?': '.' })[part] ?? (part.length > 1 ? part.replace('[!', '[^') : literally(part)),
    );
  return matchesPatterns(globs.map((glob) => `^${pattern(glob)}$`)) ?? (() => false);
}

/** A pattern without a slash is for the last part of a path. */
function nameMatcher(globs: readonly string[]): Matcher {
  const byName = fnmatcher(globs.filter((glob) => !glob.includes('/')));
  const byPath = fnmatcher(globs.filter((glob) => glob.includes('/')).map((glob) => `*/${glob}`));
  return (path) => byName(posix.basename(path)) || byPath(`/${path}`);
}

/** What the conftest.py files leave out: by name where they always do, and as a filter where code decides. */
function conftestExclusions(tree: Tree, dir: string): { paths: string[]; globs: string[]; filters: Filter[] } {
  const found = { paths: [] as string[], globs: [] as string[], filters: [] as Filter[] };
  for (const file of tree.files.filter((each) => isWithin(dir, each) && posix.basename(each) === 'conftest.py')) {
    const text = (tree.read(file) ?? '').replace(/(^|\s)#.*/g, '');
    const lists = text.matchAll(/^([ \t]*)collect_ignore(_glob)?\b(?:[^\n[(]*(?:\[[^\]]*\]|\([^)]*\)))?.*/gm);
    for (const [statement, indent, isGlob] of lists) {
      const names = [...statement.matchAll(/["']([^"']+)["']/g)].map(([, name = '']) => inFolder(folderOf(file), name));
      if (!indent && !/\b(if|for)\b|\w\(.*\(/.test(statement)) found[isGlob ? 'globs' : 'paths'].push(...names);
      else found.filters.push({ file, setting: statement.trim().replace(/\s+/g, ' ') });
    }
    for (const [body, hook] of text.matchAll(
      /^def (pytest_ignore_collect|pytest_collection_modifyitems)\b.*(?:\r?\n(?:[ \t)].*)?)*/gm,
    )) {
      const leavesOut =
        hook === 'pytest_ignore_collect' ||
        /skip|xfail|deselect|remove|\.pop|\.clear|\bdel\b|\[:\] *=.*\bif\b/s.test(body);
      if (leavesOut) found.filters.push({ file, setting: `def ${hook}` });
    }
  }
  return found;
}

export function collectPytest({ tree, dir, args: given }: Place): Collected {
  const [named] = valuesOf(given, '-c', '--config-file').map((file) => inFolder(dir, file));
  const config = foldersUpFrom(named ? folderOf(named) : dir)
    .map((folder) => settingsIn(tree, folder))
    .find(Boolean);
  const setting = (name: string): string[] => {
    const value = settingAt(config?.values, name);
    const split = (text: string): string[] => textsOf(stepsOf(text.replace(/\s+/g, ' ')).flatMap((step) => step.words));
    return typeof value === 'string' ? split(value) : stringsIn(value);
  };
  const or = (values: string[], otherwise: string[]): string[] => (values.length > 0 ? values : otherwise);
  const added = parseArguments(setting('addopts'), FLAGS);
  const args = [...added, ...given];
  const paths = (list: string[]): string[] => list.map((path) => inFolder(dir, path.split('::')[0] ?? ''));

  const conftest = conftestExclusions(tree, dir);
  const ignored = [...paths(valuesOf(args, '--ignore')), ...conftest.paths];
  const isIgnored = fnmatcher([...paths(valuesOf(args, '--ignore-glob')), ...conftest.globs]);
  const isTestName = nameMatcher(or(setting('python_files'), ['test_*.py', '*_test.py']));
  const isNotSearched = nameMatcher(or(setting('norecursedirs'), NOT_SEARCHED));
  const testpaths = config && folderOf(config.file) === dir ? paths(setting('testpaths')) : [];
  const isTestpath = fnmatcher(testpaths);
  const places = new Set(
    tree.files.filter((file) => file.endsWith('.py')).flatMap((file) => [file, ...foldersUpFrom(folderOf(file))]),
  );
  const starts = or(paths(positionals(args)), or([...places].filter(isTestpath), [dir]));
  const isReached = (start: string, file: string): boolean => {
    if (file === start || !isWithin(start, file) || !isTestName(file)) return file === start;
    const folders = foldersUpFrom(folderOf(file)).filter((folder) => folder.length > start.length);
    return (
      !folders.some(isNotSearched) && ![file, ...folders].some((path) => ignored.includes(path) || isIgnored(path))
    );
  };

  const file = config?.file ?? '';
  const chosenTests = positionals(args).filter((path) => path.includes('::'));
  const settings = [
    ...added
      .filter((argument) => isOneOf(argument, FILTER_FLAGS))
      .map(({ flag, values }) => [flag, ...values].join(' ')),
    ...['python_functions', 'python_classes'].flatMap((name) =>
      setting(name).length > 0 ? `${name} ${setting(name).join(' ')}` : [],
    ),
    ...chosenTests,
  ];
  return {
    configFile: config?.file,
    testFiles: tree.files.filter((each) => each.endsWith('.py') && starts.some((start) => isReached(start, each))),
    filters: [...settings.map((each) => ({ file, setting: each })), ...conftest.filters],
  };
}
