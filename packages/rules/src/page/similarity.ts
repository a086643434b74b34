import { distance } from 'fastest-levenshtein';

/** `addToCart`, `add-to-cart` and "Add to cart" have the same words. */
export function wordsOf(name: string): string[] {
  const spaced = name.slice(0, 200).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** From 0 to 1: the better of the share of letters that need no edit and the share of words in common. */
export function similarity(one: string, other: string): number {
  const [these, those] = [wordsOf(one), wordsOf(other)];
  if (these.length === 0 || those.length === 0) return 0;
  const [a, b] = [these.join(' '), those.join(' ')];
  const [left, right] = [new Set(these), new Set(those)];
  const shared = [...left].filter((word) => right.has(word)).length;
  return Math.max(1 - distance(a, b) / Math.max(a.length, b.length), (2 * shared) / (left.size + right.size));
}
