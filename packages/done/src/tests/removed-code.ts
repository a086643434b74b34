import { posix } from 'node:path';
import { type Change, splitLines } from '@tewip/core';
import { roleOf } from '@tewip/source';
import { wordsOf } from './similarity.ts';

const COMMENT = /^\s*(\/\/|\/?\*|#)/;
const SHORTEST_NAME = 3;

/**
 * Finds, in the code of a test or a check, a name that the change took out of the source. A word that the remaining
 * tests still use is taken for a word of the language, such as `length`, and not for the code under test.
 */
export function removedNameFinder(change: Change, testFiles: readonly string[]): (code: string) => string | undefined {
  const sources = change.files.filter(({ basePath }) => roleOf(basePath) === 'source');
  const removed = new Set<string>();
  for (const { basePath, removedLines, status } of sources) {
    const lines = splitLines(change.before.read(basePath) ?? '');
    const texts = removedLines.map((line) => lines[line - 1] ?? '').filter((text) => !COMMENT.test(text));
    for (const word of wordsOf(texts.join('\n'))) removed.add(word);
    if (status === 'deleted') removed.add(posix.parse(basePath).name);
  }
  for (const file of [...sources.map(({ path }) => path), ...testFiles]) {
    const code = splitLines(change.after.read(file) ?? '').filter((text) => !COMMENT.test(text));
    for (const word of wordsOf(code.join('\n'))) removed.delete(word);
  }
  return (code) => {
    const isOwnVariable = (word: string): boolean =>
      new RegExp(
        `(?<![.\\w(,] ?)\\b${word.replaceAll('$', '\\$')} ?:?=(?![=>])|\\b(const|let|var) ${word.replaceAll('$', '\\$')}\\b`,
      ).test(code);
    return wordsOf(code).find((word) => word.length >= SHORTEST_NAME && removed.has(word) && !isOwnVariable(word));
  };
}
