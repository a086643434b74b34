import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { globMatcher, isWithin, type ProcessResult, type Tree } from '@tewip/core';
import { readSettings, settingAt, stringsIn } from '@tewip/source';
import { type Addresser, filesAt } from '../choice/address.ts';
import { folderOf, foldersUpFrom, foldersWith, inFolder } from '../folders.ts';
import { flagList, isOneOf, optionsWithout, passedOn, positionals } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { testCaseOf } from '../results/streamed.ts';
import { withBuildFailure } from '../results/written.ts';
import { DOC_TEST, sectionsIn } from './cargo-output.ts';
import type { Collected, Framework, Place, Results, Run } from './framework.ts';
import { literally } from './patterns.ts';

type Read = Run['read'];

const HAS_TESTS = /#\[(\w+::)*(test|rstest|test_case|quickcheck)\b|^\s*\/\/[/!] *```(rust|should_panic|$)/m;
const TARGETS = flagList('--lib --bins --tests --doc --all-targets --test --bin --examples --benches');
const VALUED = flagList(`-p --package --exclude -F --features --test --bin --example --bench --target --target-dir -j
  --jobs --profile --manifest-path --config --color --message-format`);
const NOT_BUILT = /^error(\[E\d+\])?: .*\n +--> .*\.rs:.*|process didn't exit successfully: .*\(signal.*/m;

function workspaceAt(tree: Tree, dir: string): unknown {
  return settingAt(readSettings(tree, inFolder(dir, 'Cargo.toml')), 'workspace');
}

/** A file's package, and its path from there. */
function placeOf(file: string, read: Read): { home: string; path: string } {
  const home = foldersUpFrom(folderOf(file)).find((dir) => read(inFolder(dir, 'Cargo.toml')) !== undefined) ?? '';
  return { home, path: posix.relative(`/${home}`, `/${file}`) };
}

function isMember(tree: Tree, root: string, dir: string): boolean {
  const listed = (key: string): string[] => stringsIn(settingAt(workspaceAt(tree, root), key));
  const isIn = (key: string): boolean =>
    globMatcher(listed(key).map((glob) => inFolder(root, `${glob}/Cargo.toml`)))(inFolder(dir, 'Cargo.toml'));
  const isDependency = (tree.read(inFolder(root, 'Cargo.toml')) ?? '').includes(
    `path = "${posix.relative(`/${root}`, `/${dir}`)}"`,
  );
  return (
    dir === root || (workspaceAt(tree, root) !== undefined && (isIn('members') || isDependency) && !isIn('exclude'))
  );
}

function collect({ tree, dir, args }: Place): Collected {
  const isAll =
    args.some((each) => isOneOf(each, ['--workspace', '--all'])) ||
    !tree.read(inFolder(dir, 'Cargo.toml'))?.includes('[package]');
  const testFiles = tree.files.filter((file) => {
    if (!file.endsWith('.rs') || !isWithin(dir, file)) return false;
    const { home, path } = placeOf(file, tree.read);
    const isTested = /^(src|tests)\//.test(path) && (home === dir || (isAll && isMember(tree, dir, home)));
    return isTested && (/^tests\/[^/]+$/.test(path) || HAS_TESTS.test(tree.read(file) ?? ''));
  });
  return { testFiles, configFile: inFolder(dir, 'Cargo.toml') };
}

/** The test program that a file under `tests/` is built into, and the file's module in its program. */
function moduleOf(path: string): { program: string | undefined; module: string[] } {
  const [top, ...parts] = path.replace(/(\/(mod|main|lib))?\.rs$/, '').split('/');
  const ownProgram = top === 'tests' ? 1 : parts[0] === 'bin' ? 2 : 0;
  return { program: ownProgram > 0 ? parts[ownProgram - 1] : undefined, module: parts.slice(ownProgram) };
}

/** Neither libtest nor nextest names a file, so it is the one of that program and module that declares the function. */
const address: Addresser = ({ suite: outer, name, file }, suite, read) => {
  const documented = DOC_TEST.exec(name)?.[1];
  if (documented) return { files: filesAt(documented, suite), groups: [], name };
  const plain = (text = ''): string => text.replaceAll('-', '_');
  const crate = plain(outer.at(-1)?.split(/::|\//).at(-1));
  const inner = suite.testFiles.flatMap((each) => {
    const { home, path } = placeOf(each, read);
    const { program, module } = moduleOf(path);
    const isOfCrate = program
      ? plain(program) === crate
      : new RegExp(`^name *= *"${literally(crate).replaceAll('_', '[-_]')}"`, 'm').test(
          read(inFolder(home, 'Cargo.toml')) ?? '',
        );
    const rest = name.split('::').slice(module.length);
    const holdsIt = isOfCrate && [...module, ...rest].join('::') === name;
    return holdsIt && rest.some((part) => read(each)?.includes(`fn ${part}(`)) ? [{ each, depth: module.length }] : [];
  });
  const deepest = Math.max(...inner.map(({ depth }) => depth));
  const files = file ? filesAt(file, suite) : inner.filter(({ depth }) => depth === deepest).map(({ each }) => each);
  return { files, groups: [crate], name };
};

/** The options that build only the chosen files' programs, and the filters for the names in them. */
function choiceOf({ chosenFiles = [], tests, testName, read }: Run): { targets: string[]; filters: string[] } {
  const places = chosenFiles.map((file) => placeOf(file, read));
  const targets = places.flatMap(({ home, path }) => {
    const has = (name: string): boolean => read(inFolder(home, name)) !== undefined;
    const { program } = moduleOf(path);
    if (path.startsWith('tests/'))
      return has(`tests/${program}.rs`) || has(`tests/${program}/main.rs`) ? `--test=${program}` : '--tests';
    return [...(has('src/lib.rs') && !program ? ['--lib'] : []), ...(has('src/main.rs') || program ? ['--bins'] : [])];
  });
  const modules = places.map(({ path }) => moduleOf(path).module.join('::'));
  const names = tests?.map(({ name }) => name) ?? [];
  const isDocumented =
    names.some((name) => DOC_TEST.test(name)) || (!tests && places.some(({ path }) => path.startsWith('src/')));
  const filters = tests
    ? // rustdoc splits a filter at its spaces.
      [
        ...(isDocumented ? [] : ['--exact']),
        ...names.map((name) => DOC_TEST.exec(name)?.slice(1).findLast(Boolean)?.split(' ')[0] ?? name),
      ]
    : testName
      ? [testName]
      : modules.every(Boolean)
        ? modules.map((module) => `${module}::`)
        : [];
  // Cargo runs documentation tests only when no target is named.
  return { targets: isDocumented ? [] : [...new Set(targets)], filters };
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
