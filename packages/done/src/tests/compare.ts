import { posix } from 'node:path';
import { type Change, type ChangedFile, isWithin, type Tree } from '@tewip/core';
import { findSuites, type Suite } from '@tewip/runner';
import { isTestFile, roleOf, testLanguageOf } from '@tewip/source';
import { type Check, type JudgedTest, judgeTests } from '@tewip/vouch';
import { pairByKey, pairByLikeness } from './similarity.ts';

/** The tests on one side of a change. */
export type Side = {
  tree: Tree;
  suites: Suite[];
  /** The files that those suites would look for tests in. */
  collected: Set<string>;
  /** Only those in files that the change may have affected. */
  tests: JudgedTest[];
  unread: { file: string; why: string }[];
};

export type TestChanges = {
  before: Side;
  after: Side;
  /** Each old test that is still there, and what it has become. */
  became: Map<JudgedTest, JudgedTest>;
  /** The other way round. */
  was: Map<JudgedTest, JudgedTest>;
  /** Where a file of the base is now. */
  pathNow(basePath: string): string;
};

const ALIKE_ENOUGH = 0.5;

export function checkKey({ subject, matcher, expected }: Check): string {
  return JSON.stringify([subject, matcher, expected]);
}

/** What a test does and checks, wherever it stands and whatever it is called. */
export function substanceOf({ body, checks, rows }: JudgedTest): string {
  return JSON.stringify([body, checks.map((check) => [checkKey(check), check.live]), rows]);
}

/** A change to a helper changes the tests that use it: those beside a conftest or in a Go package, or that name it. */
function usersOfHelpers(tree: Tree, helpers: readonly ChangedFile[]): string[] {
  const users = helpers.map(({ basePath }) => {
    const { dir, name } = posix.parse(basePath);
    if (name === 'conftest') return (file: string) => isWithin(dir, file);
    if (testLanguageOf(basePath) === 'go') return (file: string) => posix.dirname(file) === (dir || '.');
    const imported = name === 'index' || name === '__init__' ? posix.basename(dir) : name;
    return (file: string) =>
      testLanguageOf(file) === testLanguageOf(basePath) && (tree.read(file)?.includes(imported) ?? false);
  });
  return tree.files.filter((file) => isTestFile(file) && users.some((uses) => uses(file)));
}

async function suitesIn(tree: Tree): Promise<Pick<Side, 'tree' | 'suites' | 'collected'>> {
  // A configured command hides its runner, but that runner's own settings still decide what it collects.
  const suites = findSuites(tree, { test: [], ignore: [] });
  return { tree, suites, collected: new Set(suites.flatMap(({ testFiles }) => testFiles)) };
}

export async function compareTests(change: Change): Promise<TestChanges> {
  const [base, head] = [await suitesIn(change.before), await suitesIn(change.after)];
  const holdsTests = (path: string): boolean =>
    isTestFile(path) || base.collected.has(path) || head.collected.has(path);
  const changed = change.files.filter(({ path, basePath }) => holdsTests(path) || holdsTests(basePath));
  const helpers = change.files.filter(
    ({ basePath, removedLines, status }) =>
      testLanguageOf(basePath) &&
      roleOf(basePath).startsWith('test') &&
      (removedLines.length > 0 || status === 'modified'),
  );
  const untouched = usersOfHelpers(change.before, helpers).filter(change.after.has);

  async function sideOf(side: typeof base, paths: readonly string[]): Promise<Side> {
    const wanted = [...new Set([...paths, ...untouched])].filter(side.tree.has).sort();
    return { ...side, ...(await judgeTests(side.tree, wanted)) };
  }
  const before = await sideOf(
    base,
    changed.map(({ basePath }) => basePath),
  );
  const after = await sideOf(
    head,
    changed.map(({ path }) => path),
  );

  const renames = new Map(change.files.map(({ basePath, path }) => [basePath, path]));
  const pathNow = (basePath: string): string => renames.get(basePath) ?? basePath;
  const [olds, news] = [new Set(before.tests), new Set(after.tests)];
  const inSameFile = (key: (test: JudgedTest) => string): [JudgedTest, JudgedTest][] =>
    pairByKey(
      olds,
      news,
      (test) => pathNow(test.file) + key(test),
      (test) => test.file + key(test),
    );
  const pairs = [
    ...inSameFile((test) => test.name + substanceOf(test)),
    ...pairByKey(olds, news, (test) => test.title + substanceOf(test)),
    ...pairByKey(olds, news, (test) => (test.checks.length > 0 ? substanceOf(test) : '')),
    ...inSameFile((test) => test.name),
    ...pairByKey(olds, news, (test) => test.body),
    ...pairByKey(olds, news, (test) => test.name),
    ...inSameFile((test) => test.title),
    ...pairByLikeness(olds, news, (test) => `${test.title} ${test.body}`, ALIKE_ENOUGH),
  ];
  return { before, after, became: new Map(pairs), was: new Map(pairs.map(([old, now]) => [now, old])), pathNow };
}
