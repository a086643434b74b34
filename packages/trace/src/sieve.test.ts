import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sieve, wordsOf } from './sieve.ts';

const phrase = fc
  .array(fc.constantFrom('add', 'Adds', 'CART', '12', '1', ' ', '_', 'ΟΔΟΣ', 'οδος', 'ß', '注文', '%'), {
    maxLength: 6,
  })
  .map((parts) => parts.join(''));

test('whatever was asked before, it gives just the texts that hold each word, and so all that hold the name', () => {
  const property = fc.property(fc.array(phrase, { minLength: 60, maxLength: 90 }), fc.array(phrase), (texts, names) => {
    const holding = sieve(texts, (text) => text);
    for (const name of names) {
      const hasEachWord = (text) => wordsOf(name).every((word) => text.toUpperCase().includes(word));
      expect(holding(name)).toEqual(texts.filter(hasEachWord));
      expect(holding(name)).toEqual(expect.arrayContaining(texts.filter((text) => text.includes(name))));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
