import { isWithin, type Tree } from '@tewip/core';
import { findSuites, type Suite } from '@tewip/runner';
import { type Blind, importGraph, isTestFile, type Link, roleOf, testLanguageOf } from '@tewip/source';
import { type Scope, withDeleted } from './scope.ts';
import { type Shared, sharedBy } from './shared.ts';

/** The way from a test to a file: each link in turn. A group has no slash before its name here. */
export type Chain = (Link & { because?: string })[];

export type Reach = {
  suites: (Suite & { shared: Shared })[];
  /** For each test that reaches any of these files, the shortest way. One without a mere mention is preferred. */
  chainsTo(files: readonly string[]): Map<string, Chain>;
  /** The tests whose reach cannot be bounded, with the way to the code that makes it so. */
  unbounded(): Map<string, { chain: Chain; blind: Blind }>;
  /** Whether a test reaches it, now or before the change, by more than a mention. */
  isTraced(file: string): boolean;
};

type Steps = Map<string, Link | undefined>;

// A test as the runner starts it, with its set-up, differs from the same file when another imports it.
const startOf = (test: string): string => `//${test}`;

/** Elsewhere types are erased before the tests run. */
function checksTypes(tree: Tree, { command, launch, shared }: Suite & { shared: Shared }): boolean {
  const texts = shared.configuration.map((file) =>
    file.endsWith('package.json')
      ? /\bts-(jest|node|mocha)\b|preset-angular/.exec(tree.read(file) ?? '')?.[0]
      : tree.read(file),
  );
  return (
    launch.before.length > 0 ||
    /typecheck|\bts-(jest|node|mocha)\b|tsdx|preset-angular/.test([command, ...texts].join())
  );
}

/** An import of types alone counts where a suite checks types, or `withTypes`. */
export function reachIn(scope: Scope, { withTypes = false } = {}): Reach {
  const { tree, before, config } = scope;
  const changed = new Set(scope.changed);
  const graph = importGraph(withDeleted(scope), (file) => (changed.has(file) ? before?.read(file) : undefined));
  const suites = findSuites(tree, config).map((suite) => ({ ...suite, shared: sharedBy(tree, graph, suite) }));
  const followsTypes = withTypes || suites.some((suite) => checksTypes(tree, suite));
  const isBuiltFirst = suites.some(({ launch }) => launch.before.length > 0);
  const hasSources = isBuiltFirst && tree.files.some((file) => /(^|\/)src\//.test(file));
  const built = new RegExp(
    `^(?!/)((.*/)?generated|(?!(.*/)?src/)(.*/)?(dist|build|out${hasSources ? '|lib|cjs|esm' : ''}))/`,
  );

  const users = new Map<string, { from: string; link: Link }[]>();
  const blinds = new Map<string, Blind>();
  function connect(start: string, own: readonly Link[]): void {
    const waiting = [start];
    for (const from of waiting) {
      const { links, blind } = from === start ? { links: own, blind: undefined } : graph.linksOf(from);
      if (blind) blinds.set(from, blind);
      else if (isBuiltFirst && built.test(from))
        blinds.set(from, { why: 'may be built anew before the tests', reaches: 'anything' });
      for (const link of links) {
        if (link.by === 'types' && !followsTypes) continue;
        if (users.get(link.to)?.push({ from, link })) continue;
        users.set(link.to, [{ from, link }]);
        waiting.push(link.to);
      }
    }
  }

  /** Walks back from the files, and notes at each node its next step towards one. */
  function stepsTo(files: Iterable<string>): Steps {
    const steps: Steps = new Map(Array.from(files, (file) => [file, undefined]));
    for (const withMentions of [false, true])
      for (const node of steps.keys())
        for (const { from, link } of users.get(node) ?? [])
          if (!steps.has(from) && (withMentions || link.by !== 'mention')) steps.set(from, link);
    return steps;
  }

  /** Stops at the first test, and remembers, as a change may have thousands of files. */
  const traced = new Set<string>();
  function isTraced(file: string): boolean {
    const seen = new Set([file]);
    // A fixture has no other way to be used than to be named.
    const isFixture = roleOf(file) === 'test-support' && !testLanguageOf(file);
    for (const node of seen) {
      if (node.startsWith('//') || traced.has(node)) return traced.add(file).has(file);
      for (const { from, link } of users.get(node) ?? []) if (isFixture || link.by !== 'mention') seen.add(from);
    }
    return false;
  }

  const tests = [...new Set(suites.flatMap(({ testFiles }) => testFiles))];
  function chainsTo(files: Iterable<string>): Map<string, Chain> {
    const steps = stepsTo(files);
    const chains = new Map<string, Chain>();
    for (const test of tests.filter((each) => steps.has(startOf(each)))) {
      const chain: Chain = [];
      for (let link = steps.get(startOf(test)); link; link = steps.get(link.to))
        if (link.to !== test) chain.push({ ...link, to: link.to.replace(/^\//, '') });
      // "The code of the project" adds nothing after "the code of the project and its needs".
      chains.set(
        test,
        chain.filter(({ to }, at) => chain[at - 1]?.to !== `${to} and its needs`),
      );
    }
    return chains;
  }
  const blindFiles = (reaches: Blind['reaches']): string[] =>
    [...blinds].flatMap(([file, blind]) => (blind.reaches === reaches ? file : []));

  const start = (test: string, setUp: Shared['setUp']): void =>
    connect(startOf(test), [
      { to: test, by: 'use' },
      ...graph.loadedFor(test),
      ...setUp.filter(({ folder }) => isWithin(folder, test)).map(({ file }): Link => ({ to: file, by: 'unit' })),
    ]);
  for (const { testFiles, shared } of suites) for (const test of testFiles) start(test, shared.setUp);
  const deletedTests = scope.changed.filter((file) => !tree.has(file) && isTestFile(file));
  for (const test of deletedTests) start(test, []);

  // Where reflection hides the links, the test may reach all that is built with it.
  for (const [test, chain] of chainsTo(blindFiles('unit'))) {
    const [unit, file] = [graph.unitOf(test), chain.at(-1)?.to ?? test];
    const link: Chain[number] = { to: unit ?? test, by: 'unit', because: `${file} ${blinds.get(file)?.why}` };
    connect(startOf(test), [link]);
  }

  return {
    suites,
    chainsTo,
    unbounded: () =>
      new Map(
        [...chainsTo(blindFiles('anything'))].flatMap(([test, chain]) => {
          const blind = blinds.get(chain.at(-1)?.to ?? test);
          return blind ? [[test, { chain, blind }]] : [];
        }),
      ),
    isTraced,
  };
}
