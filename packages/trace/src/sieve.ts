/** So few that to read them costs less than to look for another word everywhere. */
const FEW = 32;

/** In upper case. `TestShop12` has three. */
export function wordsOf(text: string): string[] {
  return (text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|\d+/gu) ?? []).map((word) => word.toUpperCase());
}

/**
 * Gives the items whose text holds each word of a name, in any case and in their own order.
 * Names share most of their words, so where each was found is kept, and many names cost little more than a few.
 */
export function sieve<Item>(items: readonly Item[], textOf: (item: Item) => string): (name: string) => Item[] {
  type Entry = { item: Item; text: string };
  let entries: Entry[] | undefined;
  const holders = new Map<string, Entry[]>();
  return (name) => {
    entries ??= items.map((item) => ({ item, text: textOf(item).toUpperCase() }));
    const words = wordsOf(name);
    let fewest = entries;
    for (const word of words.toSorted((a, b) => Number(holders.has(b)) - Number(holders.has(a)))) {
      if (fewest.length <= FEW) break;
      const found = holders.get(word) ?? entries.filter(({ text }) => text.includes(word));
      holders.set(word, found);
      if (found.length < fewest.length) fewest = found;
    }
    return fewest.filter(({ text }) => words.every((word) => text.includes(word))).map(({ item }) => item);
  };
}
