import { posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isWithin, literally, type Tree } from '@tewip/core';
import { hookPath } from '../assets.ts';
import type { Address } from '../choice/address.ts';
import { titledAddress } from '../choice/titled-tests.ts';
import { v8Meter } from '../coverage/v8.ts';
import { filesUnder, inFolder } from '../folders.ts';
import { flagList, isOneOf, optionsWithout, positionals } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { streamedResults } from '../results/streamed.ts';
import type { Framework, Run } from './framework.ts';
import { installedProgram, isJavaScript, packageFolders, testScriptOf } from './node-packages.ts';
import { matchesGlobs } from './patterns.ts';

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

/** Node matches one title at a time, and reaches a subtest only by running the test around it. */
function titleToRun({ groups, name, files }: Address, read: Run['read']): string {
  const isBlock = (title: string): boolean => {
    const opening = new RegExp(`\\b(describe|suite)(\\.\\w+)?\\(\\s*['"\`]${literally(title)}['"\`]`);
    return files.length > 0 && files.every((file) => opening.test(read(file) ?? ''));
  };
  return groups.find((title) => !isBlock(title)) ?? name;
}

export const nodeTest: Framework = {
  name: 'node:test',
  defaultCommand: () => 'node --test',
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
  address: titledAddress,
  prepare(run) {
    const titles = run.tests?.map((test) => literally(titleToRun(test, run.read)));
    const pattern = titles ? `^(${titles.join('|')})$` : run.testName && literally(run.testName);
    const isOneProgram = !run.args.some((argument) => isOneOf(argument, ['--test']));
    const command = [
      ...installedProgram(run),
      ...optionsWithout(run.args, [...REPLACED, ...SWITCHED_OFF, ...(pattern ? ['--test-name-pattern'] : [])]),
      ...(isOneProgram && run.files ? ['--test'] : []),
      ...['spec', pathToFileURL(hookPath('tewip-node-test-reporter.cjs'))].flatMap((reporter) => [
        `--test-reporter=${reporter}`,
        '--test-reporter-destination=stdout',
      ]),
      ...(pattern ? [`--test-name-pattern=${pattern}`] : []),
      ...(run.files ?? positionals(run.args)),
    ];
    const streamed = streamedResults(run);
    const guard = `--require ${JSON.stringify(hookPath('tewip-node-test-guard.cjs'))}`;
    return { command, ...streamed, env: { ...streamed.env, NODE_OPTIONS: `${guard} ${run.env.NODE_OPTIONS ?? ''}` } };
  },
  measures: isJavaScript,
  meter: v8Meter,
};
