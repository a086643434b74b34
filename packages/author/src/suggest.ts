import {
  type Context,
  type Finding,
  findingId,
  globMatcher,
  listSome,
  type NotChecked,
  plural,
  type Report,
  readConfig,
  selectFiles,
  type Tree,
  withDistinctIds,
  workingTree,
} from '@tewip/core';
import {
  type DeclaredSymbol,
  languageOf,
  roleOf,
  type Symbols,
  saysItIsGenerated,
  symbolsOf,
  UnreadableSource,
} from '@tewip/source';
import { casesFor, type Scenario } from './cases.ts';
import { reachedByTests } from './reach.ts';
import { testPathFinder } from './test-path.ts';

type Suggestion = {
  symbol: string;
  file: string;
  line: number;
  scenario: Scenario;
  cases: string[];
  targetPath: string;
};

export type SuggestData = {
  /** The target, when it is one source file. */
  sourceFile: string | null;
  /** One for each symbol and scenario. */
  suggestions: Suggestion[];
};

const FILES_BETWEEN_PROGRESS = 200;

async function readSymbols(
  tree: Tree,
  files: readonly string[],
  { onProgress, signal }: Context,
): Promise<{ read: Map<string, Symbols>; unread: Map<string, string> }> {
  const read = new Map<string, Symbols>();
  const unread = new Map<string, string>();
  for (const [index, file] of files.entries()) {
    signal?.throwIfAborted();
    if (index % FILES_BETWEEN_PROGRESS === 0) onProgress?.(`Reading file ${index + 1} of ${files.length}`);
    try {
      const text = tree.read(file);
      if (text === undefined) unread.set(file, 'it is over 4 MiB');
      else read.set(file, await symbolsOf(file, text));
    } catch (error) {
      if (!(error instanceof UnreadableSource)) throw error;
      unread.set(file, error.message);
    }
  }
  return { read, unread };
}

/** Functions, and the public methods and constructor of an exported class. */
function offeredBy({ declared }: Symbols): DeclaredSymbol[] {
  const isOwnerExported = ({ owner }: DeclaredSymbol): boolean =>
    !declared.some((each) => each.kind === 'class' && each.name === owner && !each.exported);
  const offered = declared.filter((each) => each.kind === 'function' && each.exported && isOwnerExported(each));
  // An overload or a setter shares its name, and the last declaration has the code.
  return [...new Map(offered.map((each) => [`${each.owner}.${each.name}`, each])).values()];
}

function findingOf(own: readonly Suggestion[]): Finding[] {
  return own.slice(0, 1).map(({ symbol, file, line, targetPath }) => ({
    id: findingId('unreached-symbol', file, symbol),
    rule: 'unreached-symbol',
    level: 'advice',
    message: `No test reaches \`${symbol}\`.`,
    at: { file, line },
    evidence: own.flatMap(({ scenario, cases }) => cases.map((each) => `${scenario.padEnd(8)}  ${each}`)),
    next: `Test these cases in ${targetPath}.`,
    decidedBy: { layer: 'rule', name: 'unreached-symbol' },
  }));
}

/** Finds the exported functions and methods under `target` that no test reaches, and what their tests should try. */
export async function suggest(options: Context & { target?: string | undefined } = {}): Promise<Report<SuggestData>> {
  const { target, cwd = process.cwd() } = options;
  const tree = workingTree(cwd);
  const isIgnored = globMatcher((await readConfig(tree)).ignore);
  const selected = selectFiles(tree, target ? [target] : [], cwd);
  const sources = selected.filter(
    (file) => roleOf(file) === 'source' && !isIgnored(file) && !saysItIsGenerated(tree.read(file) ?? ''),
  );
  const languages = new Set(sources.map(languageOf));
  const relevant = tree.files.filter(
    (file) => languageOf(file) && languages.has(languageOf(file)) && /^(source|test)/.test(roleOf(file)),
  );
  const { read, unread } = await readSymbols(tree, relevant, options);
  const reached = reachedByTests(tree, read);
  const testPathOf = testPathFinder(tree);

  let offeredCount = 0;
  const bySymbol = sources.flatMap((file) => {
    const symbols = read.get(file);
    const offered = symbols ? offeredBy(symbols) : [];
    offeredCount += offered.length;
    const unreached = offered.filter((symbol) => !reached.has(symbol));
    const targetPath = unreached.length > 0 ? testPathOf(file) : '';
    return unreached.map((each) => {
      const symbol = each.owner ? `${each.owner}.${each.name}` : each.name;
      return casesFor(each, symbols?.constants ?? new Map()).map(
        ([scenario, cases]): Suggestion => ({ symbol, file, line: each.line, scenario, cases, targetPath }),
      );
    });
  });

  const foreign = sources.filter((file) => !languageOf(file));
  const notChecked: NotChecked[] = [
    ...[...unread].map(([what, why]) => ({ what, why })),
    ...(foreign.length > 0 ? [{ what: listSome(foreign), why: 'Tewip does not parse this language' }] : []),
    { what: 'Calls that do not use a name', why: 'reflection, another process or a browser may reach more' },
    {
      what: 'How well the rest is tested',
      why: 'a symbol counts as reached once a test names it, or names its caller',
    },
  ];
  const isWhole = foreign.length === 0 && sources.every((file) => read.has(file));
  const total = plural(offeredCount, 'exported function');
  const [status, summary]: [Report['status'], string] =
    bySymbol.length > 0
      ? ['fail', `No test reaches ${bySymbol.length.toLocaleString('en-US')} of ${total}.`]
      : offeredCount > 0
        ? [isWhole ? 'pass' : 'cannot-tell', `A test reaches each of the ${total} that Tewip read.`]
        : [isWhole ? 'nothing-to-check' : 'cannot-tell', 'Tewip found no exported function that it can read here.'];
  return {
    version: 1,
    verb: 'suggest',
    status,
    summary,
    findings: withDistinctIds(bySymbol.flatMap(findingOf)),
    notChecked,
    data: { sourceFile: selected.length === 1 ? (sources[0] ?? null) : null, suggestions: bySymbol.flat() },
  };
}
