import { posix } from 'node:path';
import { foldersAbove, isWithin, type Tree } from '@tewip/core';
import type { Suite } from '@tewip/runner';
import { type ImportGraph, isTestFile, setUpNamedIn } from '@tewip/source';

/** What a suite's tests have in common. */
export type Shared = {
  /** The runner's configuration, and the code that it imports. */
  configuration: string[];
  /** Loaded before each test under `folder`. */
  setUp: { file: string; folder: string }[];
  /** Test files that set others up, and so must run whenever those do. */
  companions: string[];
};

const JAVASCRIPT = /^((vite|vitest|jest|babel)\..*\.([cm]?[jt]s|json)|\.mocharc.*|\.babelrc.*|package\.json)$/;
const PYTHON = /^(\.?pytest\.(ini|toml)|pyproject\.toml|tox\.ini|setup\.(cfg|py))$/;
const CONFIGURATIONS: Record<string, RegExp> = {
  vitest: JAVASCRIPT,
  jest: JAVASCRIPT,
  mocha: JAVASCRIPT,
  pytest: PYTHON,
  rspec: /^\.rspec/,
  phpunit: /^phpunit.*xml/,
};

const folderOf = (file: string): string => file.slice(0, Math.max(0, file.lastIndexOf('/')));

/**
 * Mocha runs a hook that stands outside any `describe` for all files, and loads a file without tests like any other.
 * A plug-in that one of pytest's files names serves them all.
 */
function companionsIn(tree: Tree, { framework, testFiles }: Suite): string[] {
  if (framework === 'pytest') return testFiles.filter((file) => /^pytest_plugins\b/m.test(tree.read(file) ?? ''));
  if (framework !== 'mocha') return [];
  return testFiles.filter((file) => {
    const text = tree.read(file) ?? '';
    return (
      /^(before|after|setup|teardown|suiteSetup|global(This)?\.\w+ =)(Each)?[ (]/m.test(text) ||
      !/\b(describe|it|test|suite)\b/.test(text)
    );
  });
}

/** Only some hooks of a conftest.py are kept to its own folder. */
function sessionHooksIn(tree: Tree, { framework, dir }: Suite): string[] {
  const hook = /^pytest_plugins\b|^def pytest_(?!runtest|generate_tests|pyfunc)/m;
  const conftests = framework === 'pytest' ? tree.files.filter((file) => /(^|\/)conftest\.py$/.test(file)) : [];
  return conftests.filter((file) => isWithin(dir, file) && hook.test(tree.read(file) ?? ''));
}

export function sharedBy(tree: Tree, graph: ImportGraph, suite: Suite): Shared {
  const { framework, dir, configFile, testFiles, launch } = suite;
  const folders = new Set(testFiles.map(folderOf));
  const around = new Set([...folders].flatMap((folder) => foldersAbove(folder ? `${folder}/_` : '_')));
  const named = CONFIGURATIONS[framework];
  const found = tree.files.filter(
    (file) => named?.test(file.slice(file.lastIndexOf('/') + 1)) && around.has(folderOf(file)) && !isTestFile(file),
  );
  const configuration = new Set<string>();
  const setUp: Shared['setUp'] = [];
  // What a build step writes may be read by any test.
  const builders = launch.before.flatMap((step) =>
    setUpNamedIn(tree, step.dir, step.line.split(/[\s="']+/).filter(Boolean)).filter(
      (file) => !/(^|\/)index\./.test(file) || step.line.includes('index'),
    ),
  );
  for (const first of new Set([...(configFile ? [configFile] : []), ...found, ...builders])) {
    const folder = first !== configFile && isWithin(dir, first) ? folderOf(first) : '';
    const files = new Set([first]);
    for (const file of files) {
      configuration.add(file);
      if (!file.endsWith('.py'))
        for (const { to, by } of graph.linksOf(file).links) if (by === 'use' || by === 'unit') files.add(to);
      if (named && (file === first || /config|shared|base|preset|jest|vite/i.test(posix.basename(file))))
        for (const each of setUpNamedIn(tree, folder || dir, file)) setUp.push({ file: each, folder });
    }
  }
  const words = [...launch.program, ...launch.args, ...Object.values(launch.env)].map(({ text }) => text);
  const typed = setUpNamedIn(tree, dir, words.flatMap((word) => word.split(/[\s=]/)).filter(Boolean));
  const tests = new Set(testFiles);
  const companions = companionsIn(tree, suite);
  const given = [
    ...typed.filter((file) => !configuration.has(file)),
    ...companions,
    ...sessionHooksIn(tree, suite),
  ].map((file) => ({
    file,
    folder: '',
  }));
  return {
    configuration: [...configuration],
    setUp: [...setUp, ...given].filter(
      ({ file }) => !tests.has(file) || companions.includes(file) || setUp.some((each) => each.file === file),
    ),
    companions,
  };
}
