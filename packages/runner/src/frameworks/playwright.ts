import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import { isWithin, literally } from '@tewip/core';
import { readSettings, settingAt, stringsIn } from '@tewip/source';
import { hookPath } from '../assets.ts';
import { type Addresser, filesAt, titlesOf } from '../choice/address.ts';
import { titlePattern } from '../choice/titled-tests.ts';
import { firstFile, folderOf, foldersWith, inFolder } from '../folders.ts';
import { flagList, optionsWithout, positionals, valuesOf } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { reportOrSoFar } from '../results/written.ts';
import type { Collected, Framework, Place, Run } from './framework.ts';
import { installedProgram, isJavaScript } from './node-packages.ts';
import { type Matcher, matchesGlobs, matchesPatterns } from './patterns.ts';

const CONFIG_NAMES = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((end) => `playwright.config.${end}`);
const FILTERS = flagList('-g --grep --grep-invert --project --shard --only-changed --last-failed');
const REPLACED = flagList('--reporter --output --ui --debug -u --update-snapshots');
const VALUED = flagList(`-g --grep --grep-invert --shard --reporter --output -c --config -j --workers --retries
  --timeout --global-timeout --repeat-each --max-failures --trace --browser --tsconfig`);

/** A setting of globs and regular expressions, which its text gives alike. */
function matcherOf(setting: unknown): Matcher {
  const patterns = stringsIn(setting);
  const isGlobbed = matchesGlobs(patterns.map((glob) => `**/${glob.replace(/^\.\//, '')}`));
  const matchers = patterns.flatMap((pattern) => (/\\|\.\*|\$$/.test(pattern) && matchesPatterns([pattern])) || []);
  return (file) => isGlobbed(file) || matchers.some((matches) => matches(`/${file}`));
}

function collect({ tree, dir, args }: Place): Collected {
  const named = inFolder(dir, valuesOf(args, '-c', '--config')[0] ?? '');
  const configFile = tree.has(named) ? named : firstFile(tree, named, CONFIG_NAMES);
  const settings = configFile && readSettings(tree, configFile);
  const listed = settingAt(settings, 'projects');
  const isGiven = positionals(args).length > 0 ? matchesPatterns(positionals(args), true) : undefined;
  const testFiles = (Array.isArray(listed) ? listed : [undefined]).flatMap((project: unknown) => {
    const setting = (name: string): unknown => settingAt(project, name) ?? settingAt(settings, name);
    const testDir = inFolder(configFile ? folderOf(configFile) : named, stringsIn(setting('testDir'))[0] ?? '');
    const isTest = matcherOf(setting('testMatch') ?? '*.{spec,test}.*');
    const isIgnored = matcherOf(setting('testIgnore'));
    return tree.files.filter(
      (file) => isWithin(testDir, file) && isJavaScript(file) && isTest(file) && !isIgnored(file),
    );
  });
  const filters = ['grep', 'grepInvert'].flatMap((name) =>
    stringsIn(settingAt(settings, name)).map((value) => ({ file: configFile ?? '', setting: `${name} ${value}` })),
  );
  return { configFile, testFiles: testFiles.filter((file) => isGiven?.(file) ?? true), filters };
}

/** A report has the project, then the file as its path from `testDir`, then the `describe` blocks. */
const address: Addresser = ({ suite: outer, name, file }, suite) => {
  const path = outer.find((title) => isJavaScript(title));
  const groups = outer.map((title) => (title === path ? posix.basename(title.replaceAll('\\', '/')) : title));
  const own = filesAt(path, suite);
  const given = filesAt(file, suite).filter((each) => own.length === 0 || own.includes(each));
  return { files: given.length > 0 ? given : own, groups, name };
};

/** Playwright matches it against the project, the file and the titles, with each one's tags after it. */
function patternOf({ tests, testName }: Run): string | undefined {
  const patterns = tests
    ?.flatMap(titlesOf)
    .map((title) => titlePattern(title, '(?: (?:@\\S+ |[>› ])*(?:\\S*[/\\\\])?)'));
  return patterns
    ? `/(?:^|[ /\\\\])(?:${patterns.join('|')})(?: @\\S+)*\\s*$/`
    : testName && `/${literally(testName)}/`;
}

/** Before 1.50 nothing keeps it from writing a snapshot that is missing. */
function canKeepSnapshots({ cwd }: Run): boolean {
  const folders = createRequire(join(cwd, 'package.json')).resolve.paths('playwright') ?? [];
  const manifest = folders
    .flatMap((folder) => ['@playwright/test', 'playwright'].map((name) => join(folder, name, 'package.json')))
    .find(existsSync);
  return manifest !== undefined && !/"version": *"1\.[1-4]?\d\./.test(readFileSync(manifest, 'utf8'));
}

export const playwright: Framework = {
  name: 'playwright',
  defaultCommand: () => 'playwright test',
  flags: { valued: VALUED, variadic: ['--project'] },
  filterFlags: FILTERS,
  homes: (tree) => foldersWith(tree, /^playwright\.config\.[cm]?[jt]s$/),
  needsServices: true,
  recognise: ([program, verb]) => (programName(program) === 'playwright' && verb === 'test' ? 2 : undefined),
  collect,
  address,
  prepare(run) {
    const report = join(run.scratch, 'playwright.json');
    const pattern = patternOf(run);
    const reading = reportOrSoFar(run, report);
    return {
      ...reading,
      command: [
        ...installedProgram(run),
        ...(run.files?.map((file) => `${literally(file.replaceAll('\\', '/'))}$`) ?? positionals(run.args)),
        ...optionsWithout(run.args, [...REPLACED, ...(pattern ? ['-g', '--grep'] : [])]),
        `--reporter=list,json,${hookPath('tewip-playwright-reporter.cjs')}`,
        `--output=${join(run.scratch, 'output')}`,
        '--pass-with-no-tests',
        ...(canKeepSnapshots(run) ? ['--update-snapshots=none'] : []),
        ...(pattern ? [`--grep=${pattern}`] : []),
      ],
      env: { ...reading.env, PLAYWRIGHT_JSON_OUTPUT_NAME: report, PLAYWRIGHT_JSON_OUTPUT_FILE: report },
    };
  },
};
