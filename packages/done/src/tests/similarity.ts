import { groupBy } from '@tewip/core';

const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\p{L}\p{N}_$]+(?:\.\d+)?/gu;

/** The names and literals in a piece of code. Quotes of either kind become double ones. */
function tokensOf(code: string): string[] {
  return (code.match(TOKEN) ?? []).map((token) => token.replace(/^'(.*)'$/s, '"$1"'));
}

export function literalsOf(code: string): string[] {
  return tokensOf(code).filter((token) => /^["\d]/.test(token));
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
}

/** From 0 to 1: the share of their tokens that both have. */
function similarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const token of a) if (b.has(token)) shared++;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}

/** Pairs items of the two sets that have the same key, in order, and takes them out of the sets. */
export function pairByKey<Item>(
  olds: Set<Item>,
  news: Set<Item>,
  oldKey: (item: Item) => string,
  newKey = oldKey,
): [Item, Item][] {
  const waiting = groupBy(news, newKey);
  return [...olds].flatMap((old): [Item, Item][] => {
    const key = oldKey(old);
    const match = key === '' ? undefined : waiting.get(key)?.shift();
    if (match === undefined) return [];
    olds.delete(old);
    news.delete(match);
    return [[old, match]];
  });
}

/** Comparing each with each is given up past this many pairs. */
const MOST_COMPARISONS = 1_000_000;

/** Pairs the most alike first, down to `least`, and takes them out of the sets. */
export function pairByLikeness<Item>(
  olds: Set<Item>,
  news: Set<Item>,
  textOf: (item: Item) => string,
  least: number,
): [Item, Item][] {
  if (olds.size * news.size > MOST_COMPARISONS) return [];
  const withTokens = (items: Set<Item>) =>
    [...items].map((item) => ({ item, tokens: new Set(tokensOf(textOf(item))) }));
  const candidates = withTokens(news);
  const scored = withTokens(olds).flatMap((old) =>
    candidates
      .map((each) => ({ old: old.item, match: each.item, score: similarity(old.tokens, each.tokens) }))
      .filter(({ score }) => score >= least),
  );
  return scored
    .sort((a, b) => b.score - a.score)
    .flatMap(({ old, match }): [Item, Item][] => {
      if (!olds.has(old) || !news.has(match)) return [];
      olds.delete(old);
      news.delete(match);
      return [[old, match]];
    });
}
