import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isWithin, literally, projectPath, TewipError, type Tree } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import { readSettings, settingAt } from '@tewip/source';
import { classAddress, selectorsOf } from '../choice/class-tests.ts';
import { firstFile, folderOf, foldersWith, inFolder } from '../folders.ts';
import { flagList, optionsWithout, positionals, valuesOf } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { testCaseOf } from '../results/streamed.ts';
import { located, resultsIn, withBuildFailure } from '../results/written.ts';
import type { Collected, Framework, Place, Run } from './framework.ts';
import { matchesGlobs } from './patterns.ts';
import { resultsInLog } from './phpunit-log.ts';

const CONFIG_NAMES = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist'];
const FILTERS = flagList('--filter --exclude-filter --group --exclude-group --testsuite --exclude-testsuite');
const REPORTS = flagList(
  '--log-junit --log-teamcity --coverage-clover --coverage-html --coverage-xml --coverage-cobertura',
);
const NOT_LOADED = /^(PHP )?(Parse|Fatal) error: .*|(?<=^An error occurred inside PHPUnit\.\s+Message: +)\S.*\n.*/m;

function requires(tree: Tree, dir: string, name: string): boolean {
  return settingAt(readSettings(tree, inFolder(dir, 'composer.json')), 'require-dev', name) !== undefined;
}

function collect({ tree, dir, args }: Place): Collected {
  const [named] = valuesOf(args, '-c', '--configuration').map((path) => inFolder(dir, path));
  const configFile = named && tree.has(named) ? named : firstFile(tree, named ?? dir, CONFIG_NAMES);
  const xml = ((configFile && tree.read(configFile)) || '').replace(/<!--.*?-->/gs, '');
  const suites = [...xml.matchAll(/<testsuite\b.*?<\/testsuite>/gs)].join('');
  const globs = [...suites.matchAll(/<(directory|file|exclude)\b([^>]*)>\s*([^<]+?)\s*</g)].map(
    ([, kind, rest, path]) => {
      const place = inFolder(folderOf(configFile ?? ''), path ?? '');
      const suffix = /suffix=["']([^"']*)/.exec(rest ?? '')?.[1] ?? 'Test.php';
      return kind === 'directory' ? inFolder(place, `**/*${suffix}`) : `${kind === 'exclude' ? '!' : ''}${place}`;
    },
  );
  const given = positionals(args).map((path) => inFolder(dir, path));
  const isGiven = (file: string): boolean =>
    given.some((path) => path === file || (isWithin(path, file) && /(Test\.php|\.phpt)$/.test(file)));
  const excluded = /<groups>.*?<exclude>(.*?)<\/exclude>/s.exec(xml)?.[1]?.matchAll(/<group>\s*([^<]*?)\s*</g) ?? [];
  return {
    configFile,
    testFiles: tree.files.filter(given.length > 0 ? isGiven : matchesGlobs(globs)),
    filters: [...excluded].map(([, group]) => ({ file: configFile ?? '', setting: `exclude group ${group}` })),
  };
}

/** PHPUnit matches it against `Class::method with data set "row"`. Before version 11 it takes only one path. */
function filterOf(run: Run): string | undefined {
  const quoted = (text: string): string => literally(text).replaceAll('/', '\\/');
  const classOf = (name = ''): string => quoted(name.replaceAll('.', '\\'));
  const text = run.testName ? `.*${quoted(run.testName)}` : '';
  const patterns =
    run.tests?.map(({ groups, name }) => `${classOf(groups[0])}::${quoted(name)}$`) ??
    selectorsOf(run)?.map(({ className }) => `${classOf(className)}::${text}`);
  return patterns || text ? `/^(${patterns?.join('|') ?? text})/` : undefined;
}

/** The report nests a test in its class under two spellings, and in a suite of rows. */
function tidied({ root }: Run, test: TestCase): TestCase {
  const file = test.file && (projectPath(root, test.file) ?? test.file);
  return { ...test, suite: test.suite.slice(-1).map((name) => name.replaceAll('.', '\\')), ...(file && { file }) };
}

export const phpunit: Framework = {
  name: 'phpunit',
  defaultCommand(tree, dir) {
    const required = settingAt(readSettings(tree, inFolder(dir, 'composer.json')), 'require-dev');
    const program = required ? 'vendor/bin/phpunit' : 'phpunit';
    return firstFile(tree, dir, CONFIG_NAMES) ? program : `${program} tests`;
  },
  flags: {
    valued: [...FILTERS, ...REPORTS, ...flagList('-c --configuration --bootstrap -d --order-by --test-suffix')],
  },
  filterFlags: FILTERS,
  homes: (tree) =>
    foldersWith(tree, /^(composer\.json|phpunit\.(xml|dist\.xml|xml\.dist))$/).filter(
      (dir) =>
        (firstFile(tree, dir, CONFIG_NAMES) || requires(tree, dir, 'phpunit/phpunit')) &&
        !requires(tree, dir, 'pestphp/pest'),
    ),
  recognise: ([program]) => (/^(simple-)?phpunit(\.phar)?$/.test(programName(program)) ? 1 : undefined),
  collect,
  address: classAddress,
  prepare(run) {
    const [program = ''] = run.program;
    if (program.startsWith('vendor/') && !existsSync(join(run.cwd, program)))
      throw new TewipError('RUNNER_MISSING', `${program} is not installed.`, 'Run `composer install`, then try again.');
    const report = join(run.scratch, 'junit.xml');
    const log = join(run.scratch, 'events.log');
    writeFileSync(log, '');
    const filter = filterOf(run);
    return {
      command: [
        ...run.program,
        ...optionsWithout(run.args, [...REPORTS, ...(filter ? ['--filter'] : [])]),
        ...['--log-junit', report, '--log-teamcity', log, '--no-coverage'],
        ...(filter ? ['--filter', filter] : []),
        ...(run.files?.length === 1 ? run.files : positionals(run.args)),
      ],
      async results(process) {
        const results = located(await resultsIn([report]), (test) => tidied(run, test));
        if (results.tests.length > 0) return results;
        const tests = resultsInLog(readFileSync(log, 'utf8')).map((result) => testCaseOf(result, run.root));
        const soFar = {
          tests,
          incomplete: tests.length > 0 ? 'ended before it had reported all its tests' : results.incomplete,
        };
        const explained = withBuildFailure(soFar, process, NOT_LOADED);
        return tests.length > 0 ? { ...explained, incomplete: soFar.incomplete } : explained;
      },
    };
  },
};
