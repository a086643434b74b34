import type { Tree } from '@tewip/core';
import type { Engine, Migration } from '../operation.ts';
import type { SqlReader } from '../sql/read-sql.ts';

export type Reading = { tree: Tree; engine: Engine; readSql: SqlReader; filesNamed: (pattern: RegExp) => string[] };

/** Reads the files of one series, which come in the order of their names, and gives them in the order that they run. */
export type Reader = (files: readonly string[], reading: Reading) => Promise<Migration[]>;

/** `items` in an order in which each comes after those that it needs. */
export function inOrder<Item>(items: readonly Item[], needs: (item: Item) => Item[]): Item[] {
  const [ordered, seen] = [new Set<Item>(), new Set<Item>()];
  // A chain of thousands is too long for recursion.
  const pending = items.toReversed();
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    if (seen.has(item)) ordered.add(item);
    else pending.push(item, ...needs(item).filter((other) => other !== item && !seen.has(other)));
    seen.add(item);
  }
  return [...ordered];
}
