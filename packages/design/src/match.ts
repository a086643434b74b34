import { groupBy } from '@tewip/core';
import type { Board } from './board.ts';
import { type Candidate, candidateFinder, MOST_SHORT_WORDS } from './candidates.ts';
import type { Item } from './outline.ts';
import type { Occurrence, Passage, Span } from './page-text.ts';
import { differOnlyInData } from './samples.ts';
import { keyOf, likeness, wordsOf } from './wording.ts';

/** What the page has for an item. One that has no match is missing. */
export type Match =
  | { kind: 'same'; at: Span }
  /** Its words are there, but not on a control. */
  | { kind: 'plain'; at: Span }
  /** Its words are there, in a sentence that says a little more. */
  | { kind: 'longer'; at: Passage }
  | { kind: 'changed'; at: Passage; likeness: number };

type Matches = Map<Item, Match>;

/** So alike that where it stands does not matter. */
export const ALIKE = 0.6;
const SOMEWHAT_ALIKE = 0.3;

const isControl = ({ role }: Item): boolean => role !== 'text';

/** Long texts go first, so that "Password" is not found in "Forgot password?". Equal ones go by kind and by neighbours. */
function place(board: Board, items: readonly Item[], accepts: (item: Item, at: Occurrence) => boolean): [Item, Span][] {
  const byKey = groupBy(items, (item) => board.keyOf(item));
  const placed = new Map<Item, Span>();
  for (const [, equals] of [...byKey].sort(([a], [b]) => b.length - a.length)) {
    const options = equals.flatMap((item) =>
      board
        .occurrencesOf(item)
        .filter((at) => accepts(item, at))
        .map((at) => {
          const role = board.pieceOf(at)?.control?.role ?? 'text';
          return {
            item,
            at,
            score: 8 * Number(isControl(item)) + 2 * board.anchors(item, at) + Number(role === item.role),
          };
        }),
    );
    for (const { item, at } of options.sort((a, b) => b.score - a.score)) {
      if (placed.has(item) || !board.isFree(at)) continue;
      placed.set(item, at);
      board.mark(at, true);
    }
  }
  return [...placed];
}

/** How good a passage is as the item's new wording; undefined if it is not to be taken for that. */
function pairing(board: Board, item: Item, words: readonly string[], { at, own, rest }: Candidate) {
  if (isControl(item) && !board.fits(item, at)) return undefined;
  const [whole, partly] = [likeness(words, own), rest.length < own.length ? likeness(words, rest) : 0];
  const alike = Math.max(whole, partly);
  const isShort = Math.max(words.length, own.length) <= MOST_SHORT_WORDS && rest.length === own.length;
  const isSameKind =
    isControl(item) &&
    at.control !== undefined &&
    (item.role === 'field' ? at.control.role === 'field' : at.control.role !== 'field');
  if (alike < SOMEWHAT_ALIKE && !isShort && !isSameKind) return undefined;
  const anchors = board.anchors(item, at);
  const isPair = isSameKind
    ? alike >= 0.5 || anchors > 0
    : alike >= ALIKE ||
      (alike >= 0.5 && words.length > MOST_SHORT_WORDS) ||
      anchors >= (alike >= SOMEWHAT_ALIKE ? 1 : 2);
  const score = 3 * alike + anchors / 2 + Number(at.control?.role === item.role);
  return isPair ? { item, at, likeness: alike, isWhole: whole >= partly, score } : undefined;
}

/** Pairs the items that are left with the passages that are left, best first. Returns those that were taken whole. */
function pair(board: Board, items: readonly Item[], matches: Matches): Set<Passage> {
  const { page } = board;
  // A field's name repeats its label.
  const said = new Set([...matches.keys()].map(board.keyOf));
  const open = page.passages
    .map((at) => ({ at, own: page.words.slice(at.start, at.end), rest: board.freeWords(at) }))
    .filter(({ own, rest }) => rest.length > 0 && !said.has(own.join('')));
  const candidatesFor = candidateFinder(board, open);
  const options = items.flatMap((item) => {
    const words = wordsOf(item.text);
    return candidatesFor(item, words)
      .filter(({ own }) => own.join('') !== board.keyOf(item))
      .flatMap((candidate) => pairing(board, item, words, candidate) ?? []);
  });
  const [whole, used] = [new Set<Passage>(), new Map<string, string>()];
  for (const { item, at, likeness, isWhole } of options.sort((a, b) => b.score - a.score)) {
    const user = used.get(keyOf(at.text)) ?? board.keyOf(item);
    if (matches.has(item) || user !== board.keyOf(item) || board.freeWords(at).length === 0) continue;
    matches.set(item, { kind: 'changed', at, likeness });
    used.set(keyOf(at.text), user);
    board.mark(at, true);
    if (isWhole) whole.add(at);
  }
  return whole;
}

/** A price of the same form as one in the design. */
function pairFigures(board: Board, items: readonly Item[], matches: Matches): void {
  const shapeOf = (text: string): string => keyOf(text).replace(/[\p{N}.,]+/gu, '0');
  const figures = board.page.passages.filter(({ text }) => /\p{Sc}/u.test(text));
  for (const item of items.filter(({ text }) => /\p{Sc}/u.test(text))) {
    const at = figures.find(
      (each) =>
        shapeOf(each.text) === shapeOf(item.text) && board.isFree(each) && differOnlyInData(each.text, item.text),
    );
    if (!at) continue;
    matches.set(item, { kind: 'changed', at, likeness: 1 });
    board.mark(at, true);
  }
}

export function matchesOf(board: Board, items: readonly Item[]): Matches {
  const matches: Matches = new Map();
  const left = (isCopy = true): Item[] => items.filter((item) => !matches.has(item) && !item.excuse === isCopy);
  const keep = (kind: 'same' | 'plain', placed: [Item, Span][]): void => {
    for (const [item, at] of placed) matches.set(item, { kind, at });
  };
  const isExact = (item: Item, at: Occurrence): boolean =>
    (at.isWhole || item.isFragment === true) && board.fits(item, at);
  const sentenceOf = (at: Span): Passage => board.page.sentenceAt(at.start) ?? { ...at, text: '' };

  keep('same', place(board, left(), isExact));
  keep(
    'plain',
    place(board, left(), (_, at) => at.isWhole && !board.pieceOf(at)?.isHeading),
  );
  keep(
    'same',
    place(board, left(false), (_, at) => at.isWhole),
  );

  // Several layers may make up one sentence of the page.
  const parts = place(board, left(), board.fits);
  const loose = parts.filter(([, at]) => board.freeWords(sentenceOf(at)).length > 0);
  keep(
    'same',
    parts.filter((part) => !loose.includes(part)),
  );
  const inside = new Map(loose.filter(([item]) => !isControl(item)));
  for (const [item, at] of loose) if (!inside.has(item)) board.mark(at, false);

  const reworded = pair(
    board,
    left().filter((item) => !inside.has(item)),
    matches,
  );
  for (const [item, at] of inside) {
    const sentence = sentenceOf(at);
    const more = board.freeWords(sentence).length;
    if (reworded.has(sentence)) continue;
    if (more === 0) matches.set(item, { kind: 'same', at });
    else if (more <= 2 * (at.end - at.start)) matches.set(item, { kind: 'longer', at: sentence });
  }
  keep(
    'plain',
    place(board, left(), (_, at) => at.isWhole),
  );
  pairFigures(board, left(false), matches);
  return matches;
}
