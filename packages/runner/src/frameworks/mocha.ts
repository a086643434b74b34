import { join, relative, sep } from 'node:path';
import { globMatcher, isWithin } from '@tewip/core';
import { readSettings, settingAt, stringsIn } from '@tewip/source';
import { hookPath } from '../assets.ts';
import { namePattern, titledAddress } from '../choice/titled-tests.ts';
import { v8Meter } from '../coverage/v8.ts';
import { firstFile, folderOf, foldersUpFrom, inFolder } from '../folders.ts';
import { flagList, isOneOf, optionsWithout, parseArguments, positionals, valuesOf } from '../launch/arguments.ts';
import { manifestAt } from '../launch/package-scripts.ts';
import { programName } from '../launch/wrappers.ts';
import { streamedResults } from '../results/streamed.ts';
import type { Collected, Framework, Place } from './framework.ts';
import { installedProgram, isJavaScript, packagesUsing } from './node-packages.ts';
import { matchesGlobs } from './patterns.ts';

const CONFIG_NAMES = ['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json'].map((end) => `.mocharc.${end}`);
const BY_NAME = flagList('-g --grep -f --fgrep');
const REPORTING = flagList('-R --reporter -O --reporter-option --reporter-options');
const VALUED =
  flagList(`-r --require -t --timeout -s --slow -u --ui -j --jobs -n --node-option --config --package --opts
  --extension --file --ignore --exclude --spec --retries --global --globals --import --loader --experimental-loader
  --compilers --watch-files --watch-ignore --watch-extensions --project`);
const FLAGS = { valued: [...BY_NAME, ...REPORTING, ...VALUED] };

function collect({ tree, dir, args: given }: Place): Collected {
  const [named] = valuesOf(given, '--config');
  const found = foldersUpFrom(dir).map((folder) => firstFile(tree, folder, CONFIG_NAMES));
  const configFile = named ? inFolder(dir, named) : found.find(Boolean);
  const oldOptions = tree.read(inFolder(dir, 'test/mocha.opts'))?.split(/\s+/).filter(Boolean) ?? [];
  const args = [...given, ...parseArguments(oldOptions, FLAGS)];
  const sources = [
    { file: configFile ?? '', settings: configFile && readSettings(tree, configFile) },
    { file: inFolder(dir, 'package.json'), settings: settingAt(manifestAt(tree, dir), 'mocha') },
  ];
  const setting = (name: string): string[] => [
    ...valuesOf(args, `--${name}`),
    ...sources.flatMap(({ settings }) => stringsIn(settingAt(settings, name))),
  ];
  const paths = (list: string[]): string[] => list.map((path) => inFolder(dir, path));

  const isRecursive =
    args.some((argument) => isOneOf(argument, ['--recursive'])) ||
    sources.some(({ settings }) => settingAt(settings, 'recursive'));
  const extensions = setting('extension').flatMap((list) => list.split(','));
  const endings = (extensions.length > 0 ? extensions : ['js', 'cjs', 'mjs']).map((end) => end.replace(/^\.?/, '.'));
  const listed = [...positionals(args), ...setting('spec')];
  const specs = paths(listed.length > 0 ? listed : ['test']);
  const isGlobbed = matchesGlobs(specs.filter((spec) => /[*?{]/.test(spec)));
  const isIn = (spec: string, file: string): boolean =>
    file === spec ||
    endings.some(
      (end) =>
        file === spec + end || (file.endsWith(end) && (isRecursive ? isWithin(spec, file) : folderOf(file) === spec)),
    );
  const isIgnored = globMatcher(paths([...setting('ignore'), ...setting('exclude')]));
  return {
    configFile,
    testFiles: tree.files.filter(
      (file) => (isGlobbed(file) || specs.some((spec) => isIn(spec, file))) && !isIgnored(file),
    ),
    filters: sources.flatMap(({ file, settings }) =>
      ['grep', 'fgrep', 'invert', 'dry-run'].flatMap((name) => {
        const value = settingAt(settings, name);
        return value ? [{ file, setting: `${name} ${value}` }] : [];
      }),
    ),
  };
}

export const mocha: Framework = {
  name: 'mocha',
  defaultCommand: () => 'mocha',
  flags: FLAGS,
  filterFlags: [...BY_NAME, '-i', '--invert', '--dry-run'],
  homes: (tree) => packagesUsing(tree, 'mocha'),
  recognise: ([program]) => (/^(_|ts-)?mocha$/.test(programName(program)) ? 1 : undefined),
  collect,
  address: titledAddress,
  prepare(run) {
    const pattern = namePattern(run);
    const { files } = run;
    // Mocha adds the files on its command line to those of its configuration.
    const others = files && run.suite.configFile ? run.suite.testFiles.map((file) => join(run.root, file)) : [];
    const command = [
      ...installedProgram(run),
      ...(files ?? positionals(run.args)),
      ...others
        .filter((file) => !files?.includes(file))
        .map((file) => `--ignore=${relative(run.cwd, file).replaceAll(sep, '/')}`),
      ...optionsWithout(run.args, [
        ...REPORTING,
        '-w',
        '--watch',
        ...(pattern ? BY_NAME : []),
        ...(files ? ['--spec'] : []),
      ]),
      ...['--reporter', hookPath('tewip-mocha-reporter.cjs')],
      ...(pattern ? [`--grep=${pattern}`] : []),
    ];
    return { command, ...streamedResults(run, /^(?!.*No test files found).*\b\w*Error\b.*/m) };
  },
  measures: isJavaScript,
  meter: v8Meter,
};
