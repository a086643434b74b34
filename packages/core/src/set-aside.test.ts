import { expect, test } from 'vitest';
import { reasonToIgnore } from './set-aside.ts';

test.each([
  ['x(); // tewip-ignore: a cache', 'a cache'],
  ['/* tewip-ignore: a cache */ x();', 'a cache'],
  ['{/* tewip-ignore: a cache */}', 'a cache'],
  ['<!-- tewip-ignore: a cache -->', 'a cache'],
  ['{% # tewip-ignore: a cache %}', 'a cache'],
  ['<%# tewip-ignore: a cache %>', 'a cache'],
  ['; tewip-ignore: キャッシュ\r\nx', 'キャッシュ'],
  ['/* tewip-ignore: */ x();', undefined],
  ['# tewip-ignore: ---\n# a cache', undefined],
  ['# tewip-ignore', undefined],
])('the reason in %j is %j', (text, reason) => {
  expect(reasonToIgnore(text)).toBe(reason);
});
