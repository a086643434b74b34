import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isWithin, literally, shorten, TewipError, type Tree } from '@tewip/core';
import { parseReport, type TestCase } from '@tewip/importers';
import type { Addresser } from '../choice/address.ts';
import { goMeter, goProfile, importPaths } from '../coverage/go.ts';
import { folderOf, foldersUpFrom, foldersWith, inFolder } from '../folders.ts';
import { flagList, optionsWithout, positionals, valuesOf } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import type { Collected, Framework, Place, Results, Run } from './framework.ts';
import { buildsHere } from './go-constraints.ts';

const REPLACED = flagList('-json -cover -coverprofile -coverpkg -count');
const VALUED = flagList(`-run -skip -tags -timeout -count -parallel -p -cpu -shuffle -vet -mod -ldflags -gcflags -bench
  -coverprofile -coverpkg -covermode -exec`);

function moduleOf(tree: Tree, file: string): string | undefined {
  return foldersUpFrom(folderOf(file)).find((dir) => tree.has(inFolder(dir, 'go.mod')));
}

function collect({ tree, dir, args }: Place): Collected {
  const packages = positionals(args).length > 0 ? positionals(args) : ['.'];
  const isChosen = (file: string): boolean =>
    packages.some((each) =>
      each.endsWith('...') ? isWithin(inFolder(dir, each.slice(0, -3)), file) : inFolder(dir, each) === folderOf(file),
    );
  const module = moduleOf(tree, inFolder(dir, 'go.mod'));
  const tags = valuesOf(args, '-tags').flatMap((list) => list.split(/[ ,]/));
  const testFiles = tree.files
    .filter((file) => file.endsWith('_test.go') && isChosen(file) && moduleOf(tree, file) === module)
    .filter((file) => !/\/([._]|testdata\/|vendor\/)/.test(`/${file}`.slice(dir.length)))
    .filter((file) => buildsHere(file, tree.read(file) ?? '', tags));
  return { testFiles, configFile: module === undefined ? undefined : inFolder(module, 'go.mod') };
}

/** Go names a test's package, and its file only without the folder, if at all. */
function locator(run: Run): (test: TestCase) => TestCase {
  const importPathOf = importPaths(run);
  const places = new Map<string, { file: string; line: number }>();
  for (const file of run.suite.testFiles) {
    const name = importPathOf(folderOf(file));
    for (const [index, text] of readFileSync(join(run.root, file), 'utf8').split('\n').entries()) {
      const test = /^func ((?:Test|Example|Fuzz)[^(\s]*)\(/.exec(text)?.[1];
      if (test) places.set(`${name} ${test}`, { file, line: index + 1 });
    }
  }
  return ({ file: _file, line: _line, ...test }) => {
    return { ...test, ...places.get(`${test.suite[0]} ${test.name.split('/')[0]}`) };
  };
}

const NOT_FETCHED = /^\S+\.go:\d+:\d+: (?:(\S+@v\S+): )?((?:Get "|reading http|module lookup disabled).*)/m;

/** A module that cannot be fetched is the state of this machine, and no fault of the code. */
function refuseIfNotFetched(tests: readonly TestCase[]): void {
  const causes = tests
    .filter(({ status }) => status === 'failed')
    .map(({ outsideTest, failures }) => outsideTest && NOT_FETCHED.exec(failures[0]?.message ?? ''));
  const [, module = 'a module', why] = causes[0] || [];
  if (!why || !causes.every(Boolean)) return;
  const problem = `Go cannot fetch ${module}: ${shorten(why.replace(/^Get "[^"]*": /, ''))}.`;
  throw new TewipError('RUNNER_MISSING', problem, 'Run `go mod download`, then try again.');
}

function resultsOf(run: Run, events: string, exited: boolean): Results {
  const whole = events.slice(0, events.lastIndexOf('\n') + 1);
  if (!whole.includes('"Action"')) return { tests: [], incomplete: 'ended without reporting its tests' };
  const report = parseReport(whole, 'the output of go test', { partial: true });
  const tests = report.kind === 'tests' ? report.tests : [];
  refuseIfNotFetched(tests);
  return { tests: tests.map(locator(run)), incomplete: exited ? undefined : 'ended before its last package' };
}

const address: Addresser = ({ suite: [importPath = ''], name }, suite, read) => {
  const manifest = suite.configFile ?? 'go.mod';
  const module = /^module\s+"?([^\s"]+)/m.exec(read(manifest) ?? '')?.[1] ?? '';
  const folder = isWithin(module, importPath)
    ? inFolder(folderOf(manifest), importPath.slice(module.length + 1))
    : undefined;
  const inPackage = suite.testFiles.filter((each) => folderOf(each) === folder);
  return { files: inPackage, groups: [importPath], name };
};

/** Go matches each level of a name by itself, and writes a space in it as `_`. */
function patternOf({ tests, testName }: Run): string | undefined {
  const exactly = (name: string): string =>
    name
      .split('/')
      .map((level) => `^${literally(level)}$`)
      .join('/');
  return tests?.map(({ name }) => exactly(name)).join('|') ?? (testName && literally(testName.replaceAll(' ', '_')));
}

export const go: Framework = {
  name: 'go',
  defaultCommand: () => 'go test ./...',
  flags: { valued: VALUED },
  filterFlags: ['-run', '-skip', '-short'],
  homes: (tree) => foldersWith(tree, /^go\.mod$/),
  recognise: ([program, verb]) => (programName(program) === 'go' && verb === 'test' ? 2 : undefined),
  collect,
  address,
  prepare(run) {
    const packageOf = (file: string): string => `./${posix.relative(`/${run.suite.dir}`, `/${folderOf(file)}`)}`;
    const packagesOf = (files: string[]): string[] => [...new Set(files.map(packageOf))];
    const pattern = patternOf(run);
    const chunks: Buffer[] = [];
    return {
      command: [
        ...run.program,
        ...optionsWithout(run.args, [...REPLACED, ...(pattern ? ['-run'] : [])]),
        ...['-json', '-count=1'],
        ...(run.wanted.length > 0 ? [`-coverprofile=${goProfile(run)}`, `-coverpkg=${packagesOf(run.wanted)}`] : []),
        ...(pattern ? [`-run=${pattern}`] : []),
        ...(run.chosenFiles ? packagesOf(run.chosenFiles) : positionals(run.args)),
      ],
      onStdout: (chunk) => chunks.push(chunk),
      results: ({ outcome }) => resultsOf(run, Buffer.concat(chunks).toString(), outcome === 'exited'),
    };
  },
  // A module's tests are not asked to measure another module.
  measures: (file, suite) => file.endsWith('.go') && isWithin(folderOf(suite.configFile ?? 'go.mod'), file),
  meter: goMeter,
};
