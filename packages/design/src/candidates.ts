import { groupByEach } from '@tewip/core';
import type { Board } from './board.ts';
import type { Item } from './outline.ts';
import type { Passage } from './page-text.ts';

export const MOST_SHORT_WORDS = 3;
const MOST_ALIKE = 30;
const MOST_BESIDE = 100;

/** A passage that is not yet accounted for: all its words, and the `rest` that stand for no item. */
export type Candidate = { at: Passage; own: string[]; rest: string[] };

/** Its words and, for a short text in which a slip may change each word, its first and last letters. */
function marksOf(words: readonly string[]): Set<string> {
  const key = words.length <= MOST_SHORT_WORDS ? words.join('') : '';
  return new Set([...words, ...(key && [`<${key.slice(0, 2)}`, `>${key.slice(-2)}`])]);
}

/** Finds the few passages that are worth comparing with an item: those most like it, and those beside its neighbours. */
export function candidateFinder(
  board: Board,
  open: readonly Candidate[],
): (item: Item, words: readonly string[]) => Candidate[] {
  const index = groupByEach(open, ({ at, own }) => {
    const pieces = [at.start, at.end - 1].map((word) => board.page.pieceAt[word] ?? 0);
    return new Set([...marksOf(own), ...pieces]);
  });
  return (item, words) => {
    const shared = new Map<Candidate, number>();
    for (const mark of marksOf(words))
      for (const candidate of index.get(mark) ?? [])
        shared.set(candidate, (shared.get(candidate) ?? 0) + 2 / (words.length + candidate.rest.length));
    const alike = [...shared].filter(([, share]) => share >= 0.3).sort(([, a], [, b]) => b - a);
    const beside = board.piecesBeside(item).flatMap((piece) => index.get(piece) ?? []);
    return [
      ...new Set([...alike.slice(0, MOST_ALIKE).map(([candidate]) => candidate), ...beside.slice(0, MOST_BESIDE)]),
    ];
  };
}
