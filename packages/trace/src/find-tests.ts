import type { Tree } from '@tewip/core';
import { roleOf, testReader, UnreadableSource } from '@tewip/source';
import { sieve, wordsOf } from './sieve.ts';

export type FoundTest = { file: string; line: number; name: string; title: string; suites: string[] };

export type TestFinder = {
  /** A text says why that cannot be told. */
  named(file: string, name: string): Promise<FoundTest[] | string>;
  /** Those whose name, with its suites, has each of these keys. */
  mentioning(...keys: string[]): Promise<FoundTest[]>;
  inFile(file: string): Promise<FoundTest[]>;
  /** The tests of the other files that hold this one's title. */
  elsewhere(test: FoundTest): Promise<FoundTest[]>;
};

/** `SHOP-12` is also in `test_shop_12_adds` and `TestShop12Adds`, and is not in `SHOP-123`. */
export function mentions(text: string, key: string): boolean {
  const spaced = (words: string): string => ` ${wordsOf(words).join(' ')} `;
  return wordsOf(key).length > 0 && spaced(text).includes(spaced(key));
}

/**
 * Whether a scenario's id stands as a label in a test's name: after the ticket, at the start of a title, in brackets or as
 * a tag. Among other words it may mean something else, as in "uploads to S3".
 */
export function isLabelled({ suites, title }: FoundTest, ticket: string, id: string): boolean {
  const spaced = (text: string): string => `${wordsOf(text).join(' ')} `;
  const others = `(?:TEST |SCENARIO |AND |${spaced(id).replace(/\d+/g, '\\d+')})*`;
  const leads = new RegExp(`(?:^|(?:^| )${spaced(ticket)})${others}${spaced(id)}`);
  const fills = new RegExp(`^${others}${spaced(id)}${others}$`);
  return [...suites, title].some(
    (part) =>
      leads.test(spaced(part)) || part.match(/[([][^()[\]]*[)\]]|[@#]\S+/g)?.some((tag) => fills.test(spaced(tag))),
  );
}

export function testFinder(tree: Tree): TestFinder {
  const read = testReader(tree);
  const known = new Map<string, FoundTest[] | string>();
  async function testsIn(file: string): Promise<FoundTest[] | string> {
    try {
      const found =
        known.get(file) ??
        (await read(file)).map(({ suites, title, scope, head, at }) => {
          const line = scope.module.lineAt((head ?? at).start);
          return { file, line, name: [...suites, title].join(' > '), title, suites };
        });
      known.set(file, found);
      return found;
    } catch (error) {
      if (error instanceof UnreadableSource) return error.message;
      throw error;
    }
  }
  async function inFile(file: string): Promise<FoundTest[]> {
    const tests = await testsIn(file);
    return Array.isArray(tests) ? tests : [];
  }
  const testFiles = tree.files.filter((each) => roleOf(each) === 'test' || each.endsWith('.rs'));
  // Most files can be passed over without being parsed.
  const filesHolding = sieve(testFiles, (file) => tree.read(file) ?? '');
  return {
    inFile,
    async elsewhere({ file, title }) {
      const others = filesHolding(title).filter((other) => other !== file && tree.read(other)?.includes(title));
      return (await Promise.all(others.map(inFile))).flat();
    },
    async named(typed, name) {
      const file = typed.replaceAll('\\', '/').replace(/^\.\//, '');
      const tests = tree.has(file) ? await testsIn(file) : [];
      if (typeof tests === 'string') return `${file} cannot be read: ${tests}`;
      // pytest joins a class and its test with two colons.
      const exact = tests.filter((test) => [name, name.replaceAll('::', ' > ')].includes(test.name));
      return exact.length > 0 ? exact : tests.filter((test) => test.name.endsWith(` > ${name}`));
    },
    async mentioning(...keys) {
      const tests = await Promise.all(filesHolding(keys.join(' ')).map(inFile));
      return tests.flat().filter(({ name }) => keys.every((key) => mentions(name, key)));
    },
  };
}
