import { posix } from 'node:path';
import { isWithin, type Tree } from '@tewip/core';
import { readSettings, settingAt } from '@tewip/source';
import { classAddress, classLocator, selectorsOf } from '../choice/class-tests.ts';
import { folderOf, foldersUpFrom, foldersWith, inFolder } from '../folders.ts';
import { flagList, optionsWithout, passedOn, positionals, valuesOf } from '../launch/arguments.ts';
import { commandLine } from '../launch/shell.ts';
import { programName } from '../launch/wrappers.ts';
import { filesNamed, located, resultsOfBuild, withBuildFailure } from '../results/written.ts';
import type { Collected, Framework, Place, Run } from './framework.ts';

const SOLUTION = /\.slnx?$/;
const PROJECT = /\.(cs|fs|vb)proj$/;
const HAS_TESTS = /(\[<?|^\s*<|,\s*)(\w*(Fact|Theory)|Test|TestCase(Source)?|(Data)?TestMethod)(Attribute)?\s*[\](>,]/m;
const REPLACED = flagList('--results-directory --no-build --filter');
const VALUED = flagList(`--filter -l --logger --results-directory -c --configuration -f --framework -r --runtime -s
  --settings -v --verbosity -o --output --collect -e --environment -a --arch --os --test-adapter-path --blame-hang-timeout`);

function buildFilesIn(tree: Tree, dir: string): string[] {
  const here = tree.files.filter((file) => (SOLUTION.test(file) || PROJECT.test(file)) && folderOf(file) === dir);
  return [...here.filter((file) => SOLUTION.test(file)), ...here.filter((file) => PROJECT.test(file))];
}

/** The folders of a solution's projects, or a project's own. */
function projectFolders(tree: Tree, file: string): string[] {
  if (!SOLUTION.test(file)) return [folderOf(file)];
  const paths = [...(tree.read(file) ?? '').matchAll(/"([^"]+\.(?:cs|fs|vb)proj)"/g)];
  return paths.map(([, path = '']) => folderOf(inFolder(folderOf(file), path.replaceAll('\\', '/'))));
}

function collect({ tree, dir, args }: Place): Collected {
  const named = inFolder(dir, positionals(args)[0] ?? '');
  const configFile = tree.has(named) ? named : buildFilesIn(tree, named)[0];
  const folders = configFile ? projectFolders(tree, configFile) : [];
  const testFiles = tree.files
    .filter((file) => /\.(cs|fs|vb)$/.test(file) && folders.some((folder) => isWithin(folder, file)))
    .filter((file) => HAS_TESTS.test(tree.read(file) ?? ''));
  const settings = foldersUpFrom(dir).map((folder) => readSettings(tree, inFolder(folder, 'global.json')));
  const warnings = /Testing\.Platform/i.test(String(settingAt(settings.find(Boolean), 'test', 'runner')))
    ? ['global.json chooses Microsoft.Testing.Platform, whose options differ. Configure its command and TRX report.']
    : [];
  return { testFiles, configFile, warnings };
}

/** VSTest's `--filter`. NUnit puts a row's values in the full name, so no test is asked for by equality. */
function filterOf(run: Run): string {
  const containing = (text: string): string => `FullyQualifiedName~${text.replace(/[\\()&|=!~]/g, '\\$&')}`;
  const names = selectorsOf(run)?.map(({ className, method }) => (method ? `${className}.${method}` : className));
  const parts = [
    ...valuesOf(run.args, '--filter'),
    names && [...new Set(names)].map(containing).join('|'),
    run.testName && containing(run.testName),
  ];
  return parts.flatMap((part) => (part ? `(${part})` : [])).join('&');
}

export const dotnet: Framework = {
  name: 'dotnet',
  defaultCommand(tree, dir) {
    const files = buildFilesIn(tree, dir).sort((a, b) => +SOLUTION.test(b) - +SOLUTION.test(a) || a.length - b.length);
    return commandLine(['dotnet', 'test', ...(files.length > 1 ? [posix.basename(files[0] ?? '')] : [])]);
  },
  flags: { valued: VALUED, passesOn: true },
  filterFlags: ['--filter'],
  homes(tree) {
    const solutions = foldersWith(tree, SOLUTION);
    const listed = new Set(
      tree.files.filter((file) => SOLUTION.test(file)).flatMap((file) => projectFolders(tree, file)),
    );
    return [...new Set([...solutions, ...foldersWith(tree, PROJECT).filter((dir) => !listed.has(dir))])];
  },
  recognise: ([program, verb]) => (programName(program) === 'dotnet' && verb === 'test' ? 2 : undefined),
  collect,
  address: classAddress,
  prepare(run) {
    const filter = filterOf(run);
    return {
      command: [
        ...run.program,
        ...positionals(run.args),
        ...optionsWithout(run.args, [...REPLACED, '-l', '--logger', '--']),
        ...['--logger', 'trx', '--results-directory', run.scratch],
        ...(filter ? ['--filter', filter] : []),
        ...passedOn(run.args),
      ],
      env: { MSBUILDDISABLENODEREUSE: '1' },
      async results(process) {
        const results = await resultsOfBuild(filesNamed(/\.trx$/, run.scratch), process);
        return withBuildFailure(located(results, classLocator(run)), process, /^.*: error (CS|FS|BC)\d+: [^[\n]*/m);
      },
    };
  },
};
