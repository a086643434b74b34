import { posix } from 'node:path';
import { groupBy, type Tree } from '@tewip/core';
import { isTestFile, languageOf, roleOf } from '@tewip/source';

/** One source file and its test, as an example of how the project places and names tests. */
type Example = { source: string; test: string };

const TEST_MARK = /^test_|[._-](test|spec)s?$/;

const stemOf = (file: string): string => posix.parse(file).name.replace(TEST_MARK, '');

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const differs = a.findIndex((name, index) => name !== b[index]);
  return differs < 0 ? a.length : differs;
}

const foldersOf = (file: string): string[] => file.split('/').slice(0, -1);

function closest<Item>(file: string, items: readonly Item[], pathOf: (item: Item) => string): Item | undefined {
  const nearness = (item: Item): number =>
    2 * sharedStart(foldersOf(file), foldersOf(pathOf(item))) +
    sharedStart(foldersOf(file).reverse(), foldersOf(pathOf(item)).reverse());
  return items.reduce<Item | undefined>(
    (best, item) => (best === undefined || nearness(item) > nearness(best) ? item : best),
    undefined,
  );
}

function nameLike(test: string, source: string): string {
  const { name, ext } = posix.parse(source);
  const mark = TEST_MARK.exec(posix.parse(test).name)?.[0] ?? '';
  const ending = /x$/.test(ext) || /\.(c|m)/.test(ext) ? ext : posix.extname(test).replace(/x$/, '');
  return mark === 'test_' ? `${mark}${name}${ending}` : `${name}${mark}${ending}`;
}

function placeLike({ source, test }: Example, file: string): string {
  const [from, to, own] = [foldersOf(source), foldersOf(test), foldersOf(file)];
  // Beside the source, or in a folder beside it such as __tests__.
  if (from.length > 0 && sharedStart(from, to) === from.length) return posix.join(...own, ...to.slice(from.length));
  // In a tree of its own, which either mirrors the source's folders or is flat.
  const mirrored = sharedStart(from.toReversed(), to.toReversed());
  const sourceRoot = from.slice(0, from.length - mirrored);
  const mirrors = mirrored > 0 && sharedStart(sourceRoot, own) === sourceRoot.length;
  return posix.join(...(mirrors ? [...to.slice(0, to.length - mirrored), ...own.slice(sourceRoot.length)] : to));
}

/** Where a source file's tests are, or would be in the project's style. */
export function testPathFinder(tree: Tree): (file: string) => string {
  const tests = tree.files.filter((file) => isTestFile(file) && languageOf(file));
  const sourcesByStem = groupBy(
    tree.files.filter((file) => roleOf(file) === 'source'),
    (file) => `${languageOf(file)} ${stemOf(file)}`,
  );
  const examples = tests.flatMap((test): Example[] => {
    const source = closest(test, sourcesByStem.get(`${languageOf(test)} ${stemOf(test)}`) ?? [], (each) => each);
    return source ? [{ source, test }] : [];
  });
  return (file) => {
    const { dir, name, ext } = posix.parse(file);
    const language = languageOf(file);
    if (language === 'go') return posix.join(dir, `${name}_test.go`);
    const alike = examples.filter(({ source }) => languageOf(source) === language);
    const example = alike.find(({ source }) => source === file) ?? closest(file, alike, ({ source }) => source);
    if (example)
      return example.source === file
        ? example.test
        : posix.join(placeLike(example, file), nameLike(example.test, file));
    const marked = tests.filter((test) => languageOf(test) === language && TEST_MARK.test(posix.parse(test).name));
    const neighbour = closest(file, marked, (each) => each);
    if (neighbour) return posix.join(posix.dirname(neighbour), nameLike(neighbour, file));
    return language === 'python' ? `tests/test_${name}.py` : posix.join(dir, `${name}.test${ext}`);
  };
}
