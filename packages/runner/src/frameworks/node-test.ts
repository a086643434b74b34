import { posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isWithin, type Tree } from '@tewip/core';
import { hookPath } from '../assets.ts';
import { v8Meter } from '../coverage/v8.ts';
import { filesUnder, inFolder } from '../folders.ts';
import { flagList, isOneOf, optionsWithout, positionals } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { streamedResults } from '../results/streamed.ts';
import type { Framework } from './framework.ts';
import { installedProgram, isJavaScript, packageFolders, testScriptOf } from './node-packages.ts';
import { literally, matchesGlobs } from './patterns.ts';

const FILTERS = flagList('--test-name-pattern --test-skip-pattern --test-shard');
const REPLACED = flagList(`--test-reporter --test-reporter-destination --test-coverage-include --test-coverage-exclude
  --test-coverage-lines --test-coverage-branches --test-coverage-functions`);
const SWITCHED_OFF = flagList('--watch --experimental-test-coverage --test-update-snapshots');
const VALUED = flagList(`-r --require --import --loader --experimental-loader -C --conditions --env-file --tsconfig
  --env-file-if-exists --test-concurrency --test-timeout --test-isolation --test-global-setup --disable-warning`);

const USES_IT = /['"]node:test['"]/;

function isFoundByNode(path: string): boolean {
  const extensions = Reflect.get(process.features, 'typescript') ? /\.[cm]?[jt]s$/ : /\.[cm]?js$/;
  return extensions.test(path) && /(^|\/)(test\/|(test(-[^/]+)?|[^/]+[._-]test)\.\w+$)/.test(path);
}

function usesIt(tree: Tree, dir: string): boolean {
  const some = filesUnder(tree, dir).filter(isFoundByNode).slice(0, 10);
  return some.some((file) => USES_IT.test(tree.read(inFolder(dir, file)) ?? ''));
}

export const nodeTest: Framework = {
  name: 'node:test',
  defaultCommand: 'node --test',
  flags: { valued: [...FILTERS, ...REPLACED, ...VALUED] },
  filterFlags: [...FILTERS, '--test-only'],
  homes(tree) {
    const packages = packageFolders(tree);
    return (packages.length > 0 ? packages : ['']).filter((dir) => !testScriptOf(tree, dir) && usesIt(tree, dir));
  },
  recognise([program, ...args], read) {
    const isNode = /^(node|tsx)$/.test(programName(program));
    return isNode && (args.includes('--test') || USES_IT.test(read(args.at(-1) ?? '') ?? '')) ? 1 : undefined;
  },
  collect({ tree, dir, args }) {
    const given = positionals(args).map((path) => inFolder(dir, path));
    const isNamed = matchesGlobs(given.filter((path) => /[*?{]/.test(path)));
    const isSearched = (file: string): boolean =>
      (given.length > 0 ? given : [dir]).some(
        (folder) =>
          file === folder || (isWithin(folder, file) && isFoundByNode(posix.relative(`/${folder}/..`, `/${file}`))),
      );
    return { testFiles: tree.files.filter((file) => isJavaScript(file) && (isNamed(file) || isSearched(file))) };
  },
  prepare(run) {
    const isOneProgram = !run.args.some((argument) => isOneOf(argument, ['--test']));
    const command = [
      ...installedProgram(run),
      ...optionsWithout(run.args, [...REPLACED, ...SWITCHED_OFF, ...(run.testName ? ['--test-name-pattern'] : [])]),
      ...(isOneProgram && run.files ? ['--test'] : []),
      ...['spec', pathToFileURL(hookPath('tewip-node-test-reporter.cjs'))].flatMap((reporter) => [
        `--test-reporter=${reporter}`,
        '--test-reporter-destination=stdout',
      ]),
      ...(run.testName ? [`--test-name-pattern=${literally(run.testName)}`] : []),
      ...(run.files ?? positionals(run.args)),
    ];
    const streamed = streamedResults(run);
    const guard = `--require ${JSON.stringify(hookPath('tewip-node-test-guard.cjs'))}`;
    return { command, ...streamed, env: { ...streamed.env, NODE_OPTIONS: `${guard} ${run.env.NODE_OPTIONS ?? ''}` } };
  },
  measures: isJavaScript,
  meter: v8Meter,
};
