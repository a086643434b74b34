export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** Each item under each of its keys. The groups, and the items in each, are in the order met. */
export function groupByEach<Item, Key>(
  items: Iterable<Item>,
  keysOf: (item: Item) => Iterable<Key>,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) for (const key of keysOf(item)) addTo(groups, key, item);
  return groups;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  return groupByEach(items, (item) => [keyOf(item)]);
}

/** The first item of each key; by default, of each that JSON spells differently. */
export function distinct<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown = JSON.stringify): Item[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}
