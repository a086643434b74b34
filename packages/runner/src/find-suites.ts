import {
  CONFIG_FILE,
  type Config,
  type ConfiguredSuite,
  compareText,
  globMatcher,
  isWithin,
  type Tree,
} from '@tewip/core';
import { isTestFile, readSettings } from '@tewip/source';
import { inFolder } from './folders.ts';
import type { Framework } from './frameworks/framework.ts';
import { FRAMEWORKS } from './frameworks/list.ts';
import { isJavaScript, packageFolders, testScriptOf } from './frameworks/node-packages.ts';
import { isOneOf, parseArguments } from './launch/arguments.ts';
import { type Found, launchesOf, onlyDelegates, shellLaunch } from './launch/launches.ts';
import { commandLine, textsOf } from './launch/shell.ts';
import type { Launch, Suite, Word } from './suite.ts';

/** What the shell would make of a glob, in which `**` is no more than `*`. */
function expandGlob(tree: Tree, dir: string, word: Word): string[] {
  if (!word.raw || /^-|[$`{]/.test(word.text)) return [word.text];
  const glob = inFolder(dir, word.text.replace(/\*+/g, '*'));
  const depth = glob.split('/').length;
  const paths = tree.files.filter(globMatcher([glob])).map((file) => file.split('/').slice(0, depth).join('/'));
  return paths.length > 0 ? [...new Set(paths)].map((path) => (dir ? path.slice(dir.length + 1) : path)) : [word.text];
}

function suiteOf(tree: Tree, framework: Framework, dir: string, launch: Launch): Suite {
  const args = parseArguments(
    launch.args.flatMap((word) => expandGlob(tree, dir, word)),
    framework.flags,
  );
  const { testFiles, configFile, filters = [], warnings = [] } = framework.collect({ tree, dir, launch, args });
  const typed = args
    .filter((argument) => isOneOf(argument, framework.filterFlags))
    .map(({ flag, values }) => ({ file: launch.from ?? '', setting: [flag, ...values].join(' ') }));
  if (configFile && isJavaScript(configFile) && readSettings(tree, configFile) === undefined) {
    warnings.push(
      `${configFile} cannot be read without running it, so the test files are those of the default settings.`,
    );
  }
  if (testFiles.length === 0) warnings.push('No file matches its patterns for test files.');
  return {
    framework: framework.name,
    dir,
    ...(configFile && { configFile }),
    command: commandLine(textsOf([...launch.program, ...launch.args])),
    testFiles: [...new Set(testFiles)].sort(compareText),
    filters: [...typed, ...filters],
    warnings,
    launch,
  };
}

function usualTestFiles(tree: Tree, dir: string): string[] {
  return tree.files.filter((file) => isWithin(dir, file) && isTestFile(file));
}

function scriptSuite(tree: Tree, dir: string, launch: Launch): Suite {
  const command = launch.program.at(-1)?.text ?? '';
  const warnings = [
    `Tewip knows no runner in \`${command}\`. Unless it prints TAP, name its report in ${CONFIG_FILE}.`,
  ];
  return {
    framework: 'script',
    dir,
    command,
    testFiles: usualTestFiles(tree, dir).filter(isJavaScript),
    filters: [],
    warnings,
    launch,
  };
}

function configuredSuites(tree: Tree, { command, dir, report, coverage }: ConfiguredSuite): Suite[] {
  const known = launchesOf(tree, dir, command, CONFIG_FILE).flatMap((found) =>
    found.framework ? suiteOf(tree, found.framework, found.dir, found.launch) : [],
  );
  if (known.length > 0 && !report && !coverage) return known;
  const testFiles =
    known.length > 0
      ? [...new Set(known.flatMap((suite) => suite.testFiles))].sort(compareText)
      : usualTestFiles(tree, dir);
  return [
    {
      framework: 'configured',
      dir,
      configFile: CONFIG_FILE,
      command,
      testFiles,
      filters: known.flatMap((suite) => suite.filters),
      warnings: report ? [] : [`${CONFIG_FILE} names no report for \`${command}\`, so it must print TAP.`],
      launch: { ...shellLaunch(command, CONFIG_FILE), reports: { tests: report, coverage } },
    },
  ];
}

function fromScripts(tree: Tree): Found[] {
  const folders = packageFolders(tree);
  return folders.flatMap((dir) => {
    const name = testScriptOf(tree, dir);
    if (!name) return [];
    const line = `npm run ${name}`;
    const hasMembers = folders.some((other) => other !== dir && isWithin(dir, other) && testScriptOf(tree, other));
    const found = launchesOf(tree, dir, line, inFolder(dir, 'package.json'));
    return found.filter(({ framework }) => framework || !(hasMembers && onlyDelegates(tree, dir, line)));
  });
}

/** Whether a suite further out, or an earlier one in the same folder with the same command, runs all its files. */
function isRunBy(tree: Tree, suite: Suite, other: Suite, isEarlier: boolean): boolean {
  if (suite.framework !== other.framework || !isWithin(other.dir, suite.dir)) return false;
  if (suite.dir === other.dir) return isEarlier && suite.command === other.command && sameEnvironment(suite, other);
  const files = new Set(other.testFiles);
  // A package's script may find none of its files, where the settings that it inherits are meant for the root.
  const own = suite.testFiles.length > 0 ? suite.testFiles : usualTestFiles(tree, suite.dir);
  return suite.framework !== 'script' && own.length > 0 && own.every((file) => files.has(file));
}

function sameEnvironment(a: Suite, b: Suite): boolean {
  return JSON.stringify(a.launch.env) === JSON.stringify(b.launch.env);
}

/**
 * The project's suites, outermost first. Nothing is run, so
 * a configuration that computes its settings is read in part.
 * With `onRequest`, those that the project keeps out of its usual run are there too.
 */
export function findSuites(tree: Tree, config: Config, { onRequest = false } = {}): Suite[] {
  if (config.test.length > 0) return config.test.flatMap((suite) => configuredSuites(tree, suite));
  const scripted = fromScripts(tree);
  const byConvention = FRAMEWORKS.flatMap((framework) =>
    framework
      .homes(tree)
      .filter((dir) => !scripted.some((found) => found.framework === framework && found.dir === dir))
      .flatMap((dir) => launchesOf(tree, dir, framework.defaultCommand(tree, dir))),
  );
  const suites = [...scripted, ...byConvention]
    .map(({ framework, dir, launch }) =>
      framework ? suiteOf(tree, framework, dir, launch) : scriptSuite(tree, dir, launch),
    )
    .filter(
      ({ testFiles, dir, launch }) =>
        testFiles.length > 0 || (launch.from && (dir === '' || usualTestFiles(tree, dir).length > 0)),
    )
    .sort((a, b) => compareText(a.dir, b.dir));
  const distinct = suites.filter(
    (suite, index) => !suites.some((other, at) => isRunBy(tree, suite, other, at < index)),
  );
  const isAside = ({ framework, launch }: Suite): boolean =>
    !launch.from && FRAMEWORKS.some(({ name, needsServices }) => needsServices && name === framework);
  if (distinct.every(isAside)) return distinct;
  return distinct.flatMap((suite) => (!isAside(suite) ? suite : onRequest ? { ...suite, onRequest } : []));
}
