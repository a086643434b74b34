import { posix } from 'node:path';
import { foldersAbove, globMatcher, type Tree } from '@tewip/core';
import { languageOf, type Outline, readSettings, settingAt, stringsIn } from '@tewip/source';
import type { RE2JS } from 're2js';
import { type Span, spanAt } from './pragmas.ts';

/** One file's coverage settings. Globs and patterns start at that file's folder. */
type Rules = { include?: string[]; exclude?: string[]; pathPatterns?: string[]; linePatterns?: string[] };

type Tool = { files: string[]; applies: (file: string) => boolean; read(settings: unknown): Rules };

const isJavaScript = (file: string): boolean => languageOf(file) === 'javascript' || /\.(vue|svelte)$/.test(file);
const isPython = (file: string): boolean => languageOf(file) === 'python';

const withScriptEndings = (name: string): string[] =>
  ['js', 'ts', 'mjs', 'cjs', 'mts', 'cts', 'json'].map((ending) => `${name}.${ending}`);

function globsOf(include: unknown, exclude: unknown): Rules {
  const included = stringsIn(include).map((glob) => glob.replace('<rootDir>/', ''));
  const negated = included.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  // A list that was only partly read says nothing about what is outside it.
  const isWhole = !Array.isArray(include) || include.length === included.length;
  return {
    include: isWhole ? included.filter((glob) => !glob.startsWith('!')) : [],
    exclude: [...negated, ...stringsIn(exclude).filter((glob) => !glob.startsWith('!'))],
  };
}

function includeAndExclude(settings: unknown): Rules {
  return globsOf(settingAt(settings, 'include'), settingAt(settings, 'exclude'));
}

function jest(settings: unknown): Rules {
  const patterns = stringsIn(settingAt(settings, 'coveragePathIgnorePatterns'));
  return {
    ...globsOf(settingAt(settings, 'collectCoverageFrom'), []),
    pathPatterns: patterns.map((pattern) => pattern.replace('<rootDir>', '^')),
  };
}

function coveragePy(run: unknown, report: unknown): Rules {
  const listed = (section: unknown, key: string, separator: RegExp): string[] =>
    stringsIn(settingAt(section, key))
      .flatMap((value) => value.split(separator))
      .map((value) => value.trim())
      .filter(Boolean);
  // In coverage.py a star at either end also matches folders, and a bare name matches anywhere.
  const globs = [run, report]
    .flatMap((section) => listed(section, 'omit', /[,\n]/))
    .map((glob) => (glob.includes('/') ? glob.replace(/^\*\//, '**/').replace(/\/\*$/, '/**') : `**/${glob}`));
  const linePatterns = ['exclude_lines', 'exclude_also'].flatMap((key) => listed(report, key, /\n/));
  return { exclude: globs, linePatterns };
}

const TOOLS: Tool[] = [
  { files: withScriptEndings('jest.config'), applies: isJavaScript, read: jest },
  { files: ['package.json'], applies: isJavaScript, read: (settings) => jest(settingAt(settings, 'jest')) },
  {
    files: [...withScriptEndings('vitest.config'), ...withScriptEndings('vite.config')],
    applies: isJavaScript,
    read: (settings) => includeAndExclude(settingAt(settings, 'test', 'coverage')),
  },
  ...['c8', 'nyc'].flatMap((name): Tool[] => [
    {
      files: [
        ...['', '.json', '.yml', '.yaml'].map((end) => `.${name}rc${end}`),
        ...withScriptEndings(`${name}.config`),
      ],
      applies: isJavaScript,
      read: includeAndExclude,
    },
    { files: ['package.json'], applies: isJavaScript, read: (each) => includeAndExclude(settingAt(each, name)) },
  ]),
  {
    files: ['.coveragerc'],
    applies: isPython,
    read: (settings) => coveragePy(settingAt(settings, 'run'), settingAt(settings, 'report')),
  },
  {
    files: ['setup.cfg', 'tox.ini'],
    applies: isPython,
    read: (settings) => coveragePy(settingAt(settings, 'coverage:run'), settingAt(settings, 'coverage:report')),
  },
  {
    files: ['pyproject.toml'],
    applies: isPython,
    read: (each) =>
      coveragePy(settingAt(each, 'tool', 'coverage', 'run'), settingAt(each, 'tool', 'coverage', 'report')),
  },
  {
    files: ['codecov.yml', '.codecov.yml', 'codecov.yaml', '.codecov.yaml', '.github/codecov.yml'],
    applies: () => true,
    read: (settings) => ({ exclude: stringsIn(settingAt(settings, 'ignore')) }),
  },
];

/** A project's patterns run in linear time. One that RE2 lacks the syntax for excludes nothing. */
async function compiled(patterns: readonly string[] = []): Promise<RE2JS[]> {
  if (patterns.length === 0) return [];
  const { RE2JS } = await import('re2js');
  return patterns.flatMap((pattern) => {
    try {
      return [RE2JS.compile(pattern)];
    } catch {
      return [];
    }
  });
}

export type Exclusions = {
  /** The settings file that leaves it out altogether. */
  wholeFile: string | undefined;
  spansIn(lines: readonly string[], outline: Outline): Span[];
};

/** What the coverage settings of `base` leave out of a file. */
export async function exclusionsFor(base: Tree, file: string): Promise<Exclusions> {
  let wholeFile: string | undefined;
  const linePatterns: RE2JS[] = [];
  for (const folder of foldersAbove(file)) {
    const path = posix.relative(folder, file);
    for (const tool of TOOLS.filter(({ applies }) => applies(file))) {
      for (const name of tool.files.map((each) => posix.join(folder, each)).filter(base.has)) {
        const { include = [], exclude = [], ...rules } = tool.read(readSettings(base, name));
        const isOutside = include.length > 0 && !globMatcher(include)(path);
        const matches = (await compiled(rules.pathPatterns)).some((pattern) => pattern.matcher(`/${path}`).find());
        if (isOutside || matches || globMatcher(exclude)(path)) wholeFile ??= name;
        linePatterns.push(...(await compiled(rules.linePatterns)));
      }
    }
  }
  // Comments are left to the rules for pragmas, as the change itself may have written them.
  const isExcluded = (text: string): boolean =>
    linePatterns.some((pattern) => pattern.matcher(text.replace(/\s*#.*/, '')).find());
  return {
    wholeFile,
    spansIn: (lines, outline) =>
      lines.flatMap((text, index) =>
        outline.reach.has(index + 1) && isExcluded(text) ? [spanAt(outline, index + 1)] : [],
      ),
  };
}
