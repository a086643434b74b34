import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { globMatcher, isWithin, type ProcessResult, type Tree } from '@tewip/core';
import { settingAt, stringsIn } from '@tewip/source';
import { type Addresser, filesAt } from '../choice/address.ts';
import { foldersUpFrom, foldersWith, inFolder } from '../folders.ts';
import { flagList, isOneOf, optionsWithout, passedOn, positionals } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { testCaseOf } from '../results/streamed.ts';
import { withBuildFailure } from '../results/written.ts';
import type { Suite } from '../suite.ts';
import { DOC_TEST, sectionsIn } from './cargo-output.ts';
import { cargoManifest, type Program, packageOf, programsOf } from './cargo-targets.ts';
import type { Collected, Framework, Place, Results, Run } from './framework.ts';

const HAS_DOC_TESTS = /^\s*(\/\/[/!] *)?```(rust|should_panic|no_run|$)/m;
const HAS_TESTS = new RegExp(
  `#\\[(\\w+::)*(test|rstest|test_case|quickcheck|cfg\\(test)\\b|${HAS_DOC_TESTS.source}`,
  'm',
);
const TARGETS = flagList('--lib --bins --tests --doc --all-targets --test --bin --examples --benches');
const VALUED = flagList(`-p --package --exclude -F --features --test --bin --example --bench --target --target-dir -j
  --jobs --profile --manifest-path --config --color --message-format`);
const NOT_BUILT = /^error(\[E\d+\])?: .*\n +--> .*\.rs:.*|process didn't exit successfully: .*\(signal.*/m;

function workspaceAt(tree: Tree, dir: string): unknown {
  return settingAt(cargoManifest(tree.read, dir), 'workspace');
}

function isMember(tree: Tree, root: string, dir: string): boolean {
  const workspace = workspaceAt(tree, root);
  const isIn = (key: string): boolean => {
    const manifests = stringsIn(settingAt(workspace, key)).map((glob) => inFolder(root, `${glob}/Cargo.toml`));
    return globMatcher(manifests)(inFolder(dir, 'Cargo.toml'));
  };
  const isDependency = tree.read(inFolder(root, 'Cargo.toml'))?.includes(`"${posix.relative(`/${root}`, `/${dir}`)}"`);
  return workspace !== undefined && (isIn('members') || isDependency === true) && !isIn('exclude');
}

function collect({ tree, dir, args }: Place): Collected {
  const isAll =
    args.some((each) => isOneOf(each, ['--workspace', '--all'])) ||
    !settingAt(cargoManifest(tree.read, dir), 'package');
  const testFiles = tree.files.filter((file) => {
    if (!file.endsWith('.rs') || !isWithin(dir, file)) return false;
    const home = packageOf(file, tree.read);
    if (home !== dir && !(isAll && isMember(tree, dir, home))) return false;
    return programsOf(file, tree.read).some(({ kind }) => kind === 'test' || HAS_TESTS.test(tree.read(file) ?? ''));
  });
  return { testFiles, configFile: inFolder(dir, 'Cargo.toml') };
}

const programs = new WeakMap<Suite, (Program & { file: string })[]>();

/** Neither libtest nor nextest names a file, so it is the innermost module of the test's program that holds its name. */
const address: Addresser = ({ suite: outer, name }, suite, read) => {
  const documented = DOC_TEST.exec(name)?.[1];
  if (documented) return { files: filesAt(documented, suite), groups: [], name };
  const all =
    programs.get(suite) ?? suite.testFiles.flatMap((file) => programsOf(file, read).map((each) => ({ ...each, file })));
  programs.set(suite, all);
  const plain = (text = ''): string => text.replaceAll('-', '_');
  const crate = plain(outer.at(-1)?.split(/::|\//).at(-1));
  const path = name.split('::');
  const around = all.filter(
    ({ name: own, module, file }) =>
      plain(own) === crate &&
      module.every((part, at) => part === path[at]) &&
      path.slice(module.length).some((part) => read(file)?.includes(part)),
  );
  const depth = Math.max(...around.map(({ module }) => module.length));
  const files = around.filter(({ module }) => module.length === depth).map(({ file }) => file);
  const declaring = files.filter((file) => read(file)?.includes(`fn ${path.at(-1)}(`));
  return { files: [...new Set(declaring.length > 0 ? declaring : files)], groups: [crate], name };
};

/** The options that build only the chosen files' programs, and the filters for the names in them. */
function choiceOf({ chosenFiles = [], tests, testName, read }: Run): { targets: string[]; filters: string[] } {
  const chosen = chosenFiles.flatMap((file) => programsOf(file, read));
  const targets = [...new Set(chosen.map(({ kind, name }) => (kind === 'lib' ? '--lib' : `--${kind}=${name}`)))];
  if (tests) {
    const items = tests.map(({ name }) => DOC_TEST.exec(name)?.slice(1).findLast(Boolean));
    // Cargo runs documentation tests only when no target is named, and rustdoc splits a filter at its spaces.
    const names = tests.map(({ name }, at) => items[at]?.split(' ')[0] ?? name);
    return items.some(Boolean) ? { targets: [], filters: names } : { targets, filters: ['--exact', ...names] };
  }
  const modules = chosen.map(({ module }) => module.map((part) => `${part}::`).join(''));
  const filters = testName ? [testName] : modules.every(Boolean) ? [...new Set(modules)] : [];
  const isDocumented = chosenFiles.some((file) => HAS_DOC_TESTS.test(read(file) ?? ''));
  return { targets: isDocumented ? [] : targets, filters };
}

function resultsOf(run: Run, stdout: string, process: ProcessResult): Results {
  const sections = sectionsIn(stripVTControlCharacters(stdout), process.stderr);
  const tests = sections.flatMap(({ crate, results }) =>
    results.map((result) => {
      const test = { ...result, suite: crate && !DOC_TEST.test(result.name) ? [crate] : [] };
      const [file, ...others] = address(test, run.suite, run.read).files;
      return testCaseOf({ ...test, ...(file && others.length === 0 && { file }) }, run.root);
    }),
  );
  const isWhole = sections.length > 0 && sections.every((section) => section.isWhole);
  const incomplete = isWhole ? undefined : `ended without reporting ${tests.length > 0 ? 'all its tests' : 'any test'}`;
  // A documentation test that does not compile is a failed test already.
  return withBuildFailure({ tests, incomplete }, { ...process, stdout: '' }, NOT_BUILT);
}

export const cargo: Framework = {
  name: 'cargo',
  defaultCommand: (tree, dir) => (workspaceAt(tree, dir) ? 'cargo test --workspace' : 'cargo test'),
  flags: { valued: VALUED, passesOn: true },
  filterFlags: [...TARGETS, '-p', '--package', '--exclude'],
  homes: (tree) =>
    foldersWith(tree, /^Cargo\.toml$/).filter(
      (dir) =>
        !/(^|\/)(tests|fuzz)(\/|$)/.test(dir) &&
        !foldersUpFrom(dir).some((root) => root !== dir && isMember(tree, root, dir)),
    ),
  recognise: ([program, verb]) => (programName(program) === 'cargo' && verb === 'test' ? 2 : undefined),
  collect,
  address,
  prepare(run) {
    const { targets, filters } = choiceOf(run);
    const replaced = [...flagList('-- -q --quiet --color --no-fail-fast'), ...(targets.length > 0 ? TARGETS : [])];
    const own = passedOn(run.args).filter((word) => !/^(--|--no-?capture|--show-output|-q|--quiet)$/.test(word));
    const chunks: Buffer[] = [];
    return {
      command: [
        ...run.program,
        ...optionsWithout(run.args, replaced),
        ...['--no-fail-fast', '--color=never', ...targets, '--', ...own],
        ...(filters.length > 0 ? filters : positionals(run.args)),
      ],
      env: { RUST_TEST_NOCAPTURE: undefined, CARGO_TERM_QUIET: 'false' },
      onStdout: (chunk) => chunks.push(chunk),
      results: (process) => resultsOf(run, Buffer.concat(chunks).toString(), process),
    };
  },
};
