import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { hookPath } from '../assets.ts';
import { namePattern, titledAddress } from '../choice/titled-tests.ts';
import { v8Meter } from '../coverage/v8.ts';
import { flagList, optionsWithout, positionals } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { streamedResults } from '../results/streamed.ts';
import type { Framework, Run } from './framework.ts';
import { installedProgram, isJavaScript, packagesUsing } from './node-packages.ts';
import { collectVitest } from './vitest-files.ts';

const FILTERS = flagList('-t --testNamePattern --project --shard --changed --tagsFilter');
const REPORTING = flagList('--reporter --outputFile');
const SWITCHED_OFF = flagList('--run -w --watch --no-watch -u --update --ui --open --cache --no-cache');
const VALUED = flagList(`-c --config -r --root --dir --exclude --workspace --environment --mode --pool --testTimeout
  --hookTimeout --retry --bail --maxWorkers --minWorkers --maxConcurrency --configLoader --browser.name
  --typecheck.tsconfig --typecheck.checker --sequence.seed --coverage.provider --coverage.reporter --coverage.include
  --coverage.exclude --coverage.reportsDirectory --outputFile.junit --outputFile.json`);

/** Under jsdom and its like, Vite loads a file from outside the project only if it lies in a node_modules. */
function measuring({ scratch }: Run): string[] {
  const name = 'tewip-vitest-provider.mjs';
  const provider = join(scratch, 'node_modules', name);
  cpSync(hookPath(name), provider);
  return ['--coverage.enabled', '--coverage.provider=custom', `--coverage.customProviderModule=${provider}`];
}

export const vitest: Framework = {
  name: 'vitest',
  defaultCommand: () => 'vitest run',
  flags: { valued: [...FILTERS, ...REPORTING, ...VALUED] },
  filterFlags: [...FILTERS, '--typecheck.only', '--dangerouslyIgnoreUnhandledErrors'],
  homes: (tree) => packagesUsing(tree, 'vitest'),
  recognise([program, verb = '']) {
    if (programName(program) !== 'vitest' || /^(bench|typecheck|list|init)$/.test(verb)) return undefined;
    return /^(run|watch|dev)$/.test(verb) ? 2 : 1;
  },
  collect: collectVitest,
  address: titledAddress,
  prepare(run) {
    const pattern = namePattern(run);
    const own = run.args.filter(({ flag }) => !/^--((no-)?coverage|outputFile\.)/.test(flag ?? ''));
    const command = [
      ...installedProgram(run).filter((word) => !/^(watch|dev)$/.test(word)),
      ...(run.files ?? positionals(own).filter((word) => word !== 'run')),
      ...optionsWithout(own, [...REPORTING, ...SWITCHED_OFF, ...(pattern ? ['-t', '--testNamePattern'] : [])]),
      ...['--run', '--no-cache', '--reporter=default', `--reporter=${hookPath('tewip-vitest-reporter.mjs')}`],
      ...(run.wanted.length > 0 ? measuring(run) : ['--coverage.enabled=false']),
      ...(pattern ? [`--testNamePattern=${pattern}`] : []),
    ];
    return { command, ...streamedResults(run) };
  },
  measures: isJavaScript,
  meter: v8Meter,
};
