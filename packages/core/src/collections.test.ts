import { expect, test } from 'vitest';
import { distinct, groupBy, groupByEach } from './collections.ts';

test('groups and their items keep the order in which they were met', () => {
  expect([...groupBy(['bb', 'a', 'cc'], ({ length }) => length)]).toEqual([
    [2, ['bb', 'cc']],
    [1, ['a']],
  ]);
  expect(Object.fromEntries(groupByEach(['ab', 'b', ''], (word) => word))).toEqual({ a: ['ab'], b: ['ab', 'b'] });
});

test('of equal items, the first stays', () => {
  expect(distinct([{ a: 1 }, { a: 2 }, { a: 1 }])).toEqual([{ a: 1 }, { a: 2 }]);
  expect(distinct(['B', 'a', 'b'], (letter) => letter.toLowerCase())).toEqual(['B', 'a']);
});
