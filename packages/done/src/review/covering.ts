import { posix } from 'node:path';
import { compareText, type Tree } from '@tewip/core';
import type { Chain, Reach } from '@tewip/pick';
import { wordsOf } from '../tests/similarity.ts';
import type { Commit } from './past.ts';
import type { Touched } from './touched.ts';

export type CoveringTest = {
  file: string;
  /** `indirect`: through a package or other modules. `by-name`: no import leads there, and only names agree. */
  how: 'direct' | 'indirect' | 'by-name';
  /** The changed file that it has most to do with. */
  covers: string;
  /** What lies between the two. */
  through: string[];
  /** The changed functions that it names. */
  names: string[];
};

type Candidate = { file: string; counts: Map<string, number>; length: number; parts: string[] };

const AFFIX = /^(tests?|specs?|it|unit|e2e|index|main|mod|lib|init|d)$/;
const MOST_FILES_A_COMMIT = 20;

/** `HTTPClient.test.ts` and `test_http_clients.py` both give http and client. */
function partsOf(name: string): string[] {
  const words = name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+/gu) ?? [];
  return words.map((word) => word.toLowerCase().replace(/(?<=.{3})s$/, '')).filter((word) => !AFFIX.test(word));
}

function subjectOf(file: string): string[] {
  const { dir, name } = posix.parse(file);
  const own = partsOf(name);
  return own.length > 0
    ? own
    : partsOf(dir.split('/').findLast((folder) => !/^(src|lib|_*tests?_*)$/.test(folder)) ?? '');
}

function candidateOf(tree: Tree, file: string): Candidate {
  const counts = new Map<string, number>();
  const words = wordsOf(tree.read(file) ?? '');
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return { file, counts, length: words.length, parts: subjectOf(file) };
}

const shareOf = (parts: readonly string[], among: readonly string[]): number =>
  parts.filter((part) => among.includes(part)).length / Math.max(1, parts.length);

function howOf(chain: Chain | undefined): CoveringTest['how'] {
  if (!chain || chain.some(({ by }) => by === 'mention')) return 'by-name';
  return chain.length <= 1 ? 'direct' : 'indirect';
}

/** From 0 to 1 for each test: how much it is about these words, where one that few tests have counts for most (BM25). */
function relevance(tests: readonly Candidate[], words: Iterable<string>): number[] {
  const usual = tests.reduce((sum, { length }) => sum + length, 1) / tests.length;
  const weighed = [...new Set(words)].map((word) => {
    const holders = tests.filter(({ counts }) => counts.has(word)).length;
    return { word, weight: Math.log(1 + (tests.length - holders + 0.5) / (holders + 0.5)) };
  });
  const scores = tests.map(({ counts, length }) =>
    weighed.reduce((sum, { word, weight }) => {
      const count = counts.get(word) ?? 0;
      return sum + (weight * count) / (count + 2 * (0.5 + (0.5 * length) / usual));
    }, 0),
  );
  const best = scores.reduce((most, score) => Math.max(most, score), 1);
  return scores.map((score) => score / best);
}

/** How often each file changed together with this one. Later commits count for more. */
function companionship(commits: readonly Commit[], path: string, tests: ReadonlySet<string>): Map<string, number> {
  const together = commits.filter(
    ({ files }) => files.length <= MOST_FILES_A_COMMIT && files.includes(path) && files.some((file) => tests.has(file)),
  );
  const weights = together.map((_, age) => 0.93 ** age);
  const total = weights.reduce((sum, each) => sum + each, 1);
  const shares = new Map<string, number>();
  for (const [age, { files }] of together.entries())
    for (const file of files) shares.set(file, (shares.get(file) ?? 0) + (weights[age] ?? 0) / total);
  return shares;
}

/** The tests that reach the changed files or share their names, best first. The order is a guide, and leaves none out. */
export function coveringTests(tree: Tree, reach: Reach, touched: readonly Touched[], commits: readonly Commit[]) {
  const files = new Set(reach.suites.flatMap(({ testFiles }) => testFiles));
  const tests = [...files].map((file) => candidateOf(tree, file));
  const best = new Map<string, CoveringTest & { score: number; others: number }>();
  const coveredBy = new Map<string, Set<CoveringTest['how']>>();
  for (const source of touched) {
    const chains = reach.chainsTo([source.path, source.basePath]);
    const subject = subjectOf(source.path);
    const callers = source.now.filter(
      ({ kind, uses }) => kind !== 'class' && source.names.some((name) => uses.has(name)),
    );
    const [byNames, byCallers, byWords] = [source.names, callers.map(({ name }) => name), wordsOf(source.text)].map(
      (words) => relevance(tests, words),
    );
    const changedWith = companionship(commits, source.basePath, files);
    const nameParts = source.names.map(partsOf);
    const weight = 1 + Math.log10(1 + source.addedLines.length + source.removedLines.length) / 4;
    for (const [at, { file, counts, parts }] of tests.entries()) {
      const chain = chains.get(file);
      const names = source.names.filter((name) => counts.has(name));
      const isNamesake = subject.length > 0 && parts.join('') === subject.join('');
      if (!chain && !(isNamesake && (names.length > 0 || posix.extname(file) === posix.extname(source.path)))) continue;
      const how = howOf(chain);
      const folders = posix.dirname(source.path).split('/');
      const score =
        weight *
        ((isNamesake ? 2 : shareOf(parts, subject) * shareOf(subject, parts)) +
          Math.max(0, ...nameParts.map((own) => shareOf(own, parts) * shareOf(parts, own))) +
          (how === 'by-name' ? -0.5 : 1 / Math.max(1, chain?.length ?? 1)) +
          shareOf(folders, posix.dirname(file).split('/')) +
          1.5 * (byNames?.[at] ?? 0) +
          0.5 * (byCallers?.[at] ?? 0) +
          1.5 * (byWords?.[at] ?? 0) +
          2.5 * (changedWith.get(file) ?? 0));
      coveredBy.set(source.path, (coveredBy.get(source.path) ?? new Set()).add(how));
      const through = chain?.slice(0, -1).map(({ to }) => to) ?? [];
      const known = best.get(file);
      const others = (known?.others ?? 0) + score;
      best.set(
        file,
        known && known.score >= score
          ? { ...known, others }
          : { file, how, covers: source.path, through, names, score, others },
      );
    }
  }
  const rank = ({ score, others }: { score: number; others: number }): number => score + others / touched.length / 2;
  const ranked = [...best.values()].sort((a, b) => rank(b) - rank(a) || compareText(a.file, b.file));
  return { tests: ranked.map(({ score: _, others: __, ...test }): CoveringTest => test), coveredBy };
}
