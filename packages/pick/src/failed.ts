import { posix } from 'node:path';
import type { Tree } from '@tewip/core';
import { historyOf, type TestId } from '@tewip/history';

export const RECENT_DAYS = 7;

/** Some reports name only the class, and some only the title. */
function filesOf(tree: Tree, tests: readonly string[], { file, name }: TestId): string[] {
  if (tests.includes(file)) return [file];
  if (tree.has(file)) return [];
  const words = new Set(name.split(/[^\p{L}\d_]+/u));
  const byClass = tests.filter((test) => words.has(posix.parse(test).name));
  const title = (name.split(/ [>›] |::/).at(-1) ?? name).replace(/(?<=\w)[[(/].*/, '');
  return byClass.length > 0 ? byClass : tests.filter((test) => tree.read(test)?.includes(title));
}

/** Each test file in which a recorded run of the last days had a failure, with that test's name. */
export function recentFailures(tree: Tree, tests: readonly string[]): Map<string, string> {
  const { troubled } = historyOf(tree.root).periodSince(Date.now() - RECENT_DAYS * 24 * 60 * 60 * 1000);
  const failed = troubled.filter(({ sightings }) => sightings.some(({ status }) => status === 'failed'));
  return new Map(failed.flatMap((test) => filesOf(tree, tests, test).map((file) => [file, test.name])));
}
