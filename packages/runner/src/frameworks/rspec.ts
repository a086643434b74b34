import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isWithin, type Tree } from '@tewip/core';
import { hookPath } from '../assets.ts';
import { type Addresser, titlesOf } from '../choice/address.ts';
import { titledAddress } from '../choice/titled-tests.ts';
import { firstFile, foldersUpFrom, foldersWith, inFolder } from '../folders.ts';
import { flagList, isOneOf, optionsWithout, parseArguments, positionals, valuesOf } from '../launch/arguments.ts';
import { stepsOf, textsOf } from '../launch/shell.ts';
import { programName } from '../launch/wrappers.ts';
import { reportOrSoFar } from '../results/written.ts';
import { refuseIfGemIsMissing } from './bundler.ts';
import type { Collected, Framework, Place } from './framework.ts';
import { matchesGlobs } from './patterns.ts';

const FILTERS = flagList('-t --tag -e --example -E --example-matches --only-failures -n --next-failure --dry-run');
const REPORTING = flagList('-f --format -o --out');
const FLAGS = {
  valued: flagList(`-t --tag -e --example -E --example-matches -f --format -o --out -r --require -I -O --options -P
    --pattern --exclude-pattern --default-path --order --seed`),
};

function collect({ tree, dir, args: given }: Place): Collected {
  const configFile = firstFile(tree, dir, ['.rspec']);
  const saved = stepsOf((configFile && tree.read(configFile)?.replaceAll('\r', '')) || '');
  const options = parseArguments(textsOf(saved.flatMap(({ words }) => words)), FLAGS);
  const args = [...options, ...given];
  const paths = positionals(args).map((path) => path.replace(/[:[].*/, ''));
  const starts = (paths.length > 0 ? paths : [valuesOf(args, '--default-path').at(-1) ?? 'spec']).map((path) =>
    inFolder(dir, path),
  );
  const globs = (list: string): string[] =>
    list.split(/,(?![^{]*\})\s*/).flatMap((glob) => [dir, ...starts].map((start) => inFolder(start, glob)));
  const isSpec = matchesGlobs([
    ...globs(valuesOf(args, '-P', '--pattern').at(-1) ?? '**/*_spec.rb'),
    ...valuesOf(args, '--exclude-pattern')
      .flatMap(globs)
      .map((glob) => `!${glob}`),
  ]);
  return {
    configFile,
    testFiles: tree.files.filter((file) =>
      starts.some((start) => start === file || (isWithin(start, file) && isSpec(file))),
    ),
    filters: options
      .filter((option) => isOneOf(option, FILTERS))
      .map(({ words }) => ({ file: configFile ?? '', setting: words.join(' ') })),
  };
}

function homes(tree: Tree): string[] {
  const projects = new Set(foldersWith(tree, /^(\.rspec|Gemfile|.*\.gemspec)$/));
  const specs = foldersWith(tree, /_spec\.rb$/).filter((dir) => /(^|\/)spec(\/|$)/.test(dir));
  const usesMinitest = (dir: string): boolean => /minitest/.test(tree.read(inFolder(dir, 'spec/spec_helper.rb')) ?? '');
  const around = specs.map((dir) => foldersUpFrom(dir).find((each) => projects.has(each)) ?? '');
  return [...new Set(around)].filter((dir) => !usesMinitest(dir));
}

/** rspec_junit_formatter has the whole description in the name, and the file again as the class. */
const address: Addresser = (test, ...rest) =>
  titledAddress(/^rspec/.test(test.suite[0] ?? '') && test.suite.length === 2 ? { ...test, suite: [] } : test, ...rest);

export const rspec: Framework = {
  name: 'rspec',
  defaultCommand: (tree, dir) =>
    foldersUpFrom(dir).some((folder) => firstFile(tree, folder, ['Gemfile', 'gems.rb']))
      ? 'bundle exec rspec'
      : 'rspec',
  flags: FLAGS,
  filterFlags: FILTERS,
  homes,
  recognise(words) {
    const start = words.slice(0, 2).join(' ') === 'bundle exec' ? 2 : 0;
    return programName(words[start]) === 'rspec' ? start + 1 : undefined;
  },
  collect,
  address,
  prepare(run) {
    const [report, choice] = [join(run.scratch, 'rspec.json'), join(run.scratch, 'choice.json')];
    writeFileSync(choice, JSON.stringify(run.tests?.flatMap(titlesOf) ?? []));
    const reading = reportOrSoFar(run, report);
    return {
      ...reading,
      command: [
        ...run.program,
        ...optionsWithout(run.args, REPORTING),
        ...['--require', hookPath('tewip_rspec.rb'), '--format', 'Tewip::Formatter'],
        ...['--format', 'progress', '--format', 'json', '--out', report],
        ...(run.testName ? ['--example', run.testName] : []),
        ...(run.files ?? positionals(run.args)),
      ],
      env: { ...reading.env, TEWIP_CHOICE: choice },
      results(process) {
        if (!process.stdout.includes(' examples, ')) refuseIfGemIsMissing(process);
        return reading.results(process);
      },
    };
  },
};
