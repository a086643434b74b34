import { posix } from 'node:path';
import type { Tree } from '@tewip/core';
import { classAddress, classLocator, type Selector, selectorsOf } from '../choice/class-tests.ts';
import { foldersWith, inFolder } from '../folders.ts';
import { flagList, optionsWithout, positionals } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { located, outputOf, resultsOfBuild, withBuildFailure, writtenFromNow } from '../results/written.ts';
import type { Collected, Framework, Place, Run } from './framework.ts';
import { jvmProgram, jvmTestSources, prefersGradle, wrapperOr } from './jvm.ts';
import { matchesGlobs } from './patterns.ts';

const SUREFIRE_DEFAULTS = ['Test*', '*Test', '*Tests', '*TestCase'].map((name) => `**/${name}.class`);
const NOT_BUILT =
  /^\[ERROR\] (\S+\.(java|kt|scala|groovy):.*|.*The forked VM terminated.*|.*There was an error in the forked process.*)/m;

function valuesIn(xml: string, element: string): string[] {
  return [...xml.matchAll(new RegExp(`<${element}>\\s*([^<]*?)\\s*</${element}>`, 'g'))].map(([, value = '']) => value);
}

function pomAt(tree: Tree, dir: string): string {
  return (tree.read(inFolder(dir, 'pom.xml')) ?? '').replace(/<!--.*?-->/gs, '');
}

/** The folder and its modules, each with Surefire's settings there. A profile's modules count; its settings do not. */
function modulesOf(tree: Tree, dir: string, inherited = '', seen = new Set<string>()): { dir: string; xml: string }[] {
  if (seen.has(dir)) return [];
  seen.add(dir);
  const pom = pomAt(tree, dir);
  const always = pom.replace(/<(profiles|executions)>.*?<\/\1>/gs, '');
  const own = [...always.matchAll(/>maven-surefire-plugin<.*?<\/plugin>/gs)].join('');
  const xml = own.includes('<configuration') ? own : inherited;
  const modules = valuesIn(pom, 'module').map((path) => inFolder(dir, path.replace(/\/[^/]*\.xml$/, '')));
  return [{ dir, xml }, ...modules.flatMap((module) => modulesOf(tree, module, xml, seen))];
}

function collect({ tree, dir }: Place): Collected {
  const modules = modulesOf(tree, dir);
  const globsIn = (xml: string, element: string): string[] =>
    valuesIn(xml, element)
      .flatMap((list) => list.split(/\s*,\s*/))
      .map((glob) => `**/${glob.replace(/\.(java|class|\*)$/, '')}.class`);
  const testFiles = modules.flatMap(({ dir: module, xml }) => {
    const listed = globsIn(xml, 'include');
    const included = listed.length > 0 && !/[%$]/.test(listed.join()) ? listed : SUREFIRE_DEFAULTS;
    const isRun = matchesGlobs([...included, ...globsIn(xml, 'exclude').map((glob) => `!${glob}`)]);
    return jvmTestSources(tree, module).filter((file) => {
      const path = posix.relative(`/${module}`, `/${file}`);
      return /^(src\/)?test\//.test(path) && isRun(path.replace(/\.\w+$/, '.class'));
    });
  });
  const filters = modules.flatMap(({ dir: module }) => {
    const own = modulesOf(tree, module)[0]?.xml ?? '';
    return ['groups', 'excludedGroups', 'skipTests', 'skip'].flatMap((name) =>
      valuesIn(own, name)
        .filter((value) => value !== 'false')
        .map((value) => ({ file: inFolder(module, 'pom.xml'), setting: `${name} ${value}` })),
    );
  });
  return { testFiles, filters, configFile: inFolder(dir, 'pom.xml') };
}

/** Surefire's `-Dtest`, which replaces its patterns for test classes. */
function patternOf(run: Run): string | undefined {
  const text = run.testName && `*${run.testName.replace(/[^\p{L}\d_]+/gu, '*')}*`;
  const globOf = (file: string): Selector => ({
    className: posix
      .parse(file)
      .name.replace(/^Test.*|^.*(?=[A-Z][a-z])/, (part) => (/^Test/.test(part) ? 'Test*' : '*')),
  });
  const selectors = selectorsOf(run) ?? (text ? run.suite.testFiles.map(globOf) : undefined);
  const patterns = selectors?.flatMap(({ className, method }) => {
    const path = className.replaceAll('.', '/');
    // JUnit 4 puts a row's label after the method's name.
    if (method) return `${path}#${method}+${method}[*]`;
    return text ? [`${path}#${text}`, `${path}$*#${text}`] : path;
  });
  return patterns && [...new Set(patterns)].join(',');
}

export const maven: Framework = {
  name: 'maven',
  defaultCommand: (tree, dir) => `${wrapperOr('mvn', 'mvnw', tree, dir)} test`,
  flags: { valued: flagList('-f --file -P -pl --projects -rf -s --settings -gs -T --threads -t --toolchains -l -D') },
  filterFlags: ['-pl', '--projects'],
  homes(tree) {
    const folders = foldersWith(tree, /^pom\.xml$/).filter((dir) => !/(^|\/)src\//.test(dir));
    const modules = new Set(
      folders.flatMap((dir) => modulesOf(tree, dir).flatMap((each) => (each.dir === dir ? [] : each.dir))),
    );
    return folders.filter((dir) => !modules.has(dir) && !prefersGradle(tree, dir));
  },
  recognise: ([program, ...args]) =>
    /^mvn[wd]?$/.test(programName(program)) && args.some((goal) => /^(test|verify)$/.test(goal)) ? 1 : undefined,
  collect,
  address: classAddress,
  prepare(run) {
    const written = writtenFromNow(/^TEST-.*\.xml$/, run.cwd);
    const pattern = patternOf(run);
    const choice = ['-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false'];
    return {
      command: [
        ...jvmProgram(run),
        ...optionsWithout(run.args, flagList('-ff --fail-fast -fn --fail-never -q --quiet')),
        ...['--batch-mode', '--fail-at-end', '-DtrimStackTrace=false'],
        ...(pattern ? [`-Dtest=${pattern}`, ...choice] : []),
        // A failure must not keep the chosen tests of a later module from running.
        ...(run.tests ? ['-Dmaven.test.failure.ignore=true'] : []),
        ...positionals(run.args),
      ],
      async results(process) {
        const results = withBuildFailure(
          located(await resultsOfBuild(written(), process), classLocator(run)),
          process,
          NOT_BUILT,
        );
        const skipped = /^\[INFO\] (.+?) \.* ?SKIPPED$/m.exec(outputOf(process))?.[1];
        return skipped ? { ...results, incomplete: `did not test ${skipped}, as a module before it failed` } : results;
      },
    };
  },
};
