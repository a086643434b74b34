import { expect, test } from 'vitest';
import { ignoreCommentAt, reasonToIgnore } from './set-aside.ts';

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

test.each([
  ['x(); // tewip-ignore: a cache', 1],
  ["x('a'); # noqa tewip-ignore: a cache", 1],
  ['{/* tewip-ignore: a cache */}\nx();', 1],
  ['; tewip-ignore: a cache\nx = 1', 1],
  ['x("tewip-ignore: a cache");', undefined],
  ['x(2 * 3, "tewip-ignore: a cache");', undefined],
  ['"tewip-ignore: a cache",\nx();', undefined],
  ['y(); // tewip-ignore: a cache\nx();', undefined],
  ['// tewip-ignore: a cache\n\nx();', undefined],
])('the last line of %j is set aside from line %s', (text, line) => {
  const lines = text.split('\n');
  expect(ignoreCommentAt(lines, lines.length)).toEqual(line && { line, reason: 'a cache' });
});
