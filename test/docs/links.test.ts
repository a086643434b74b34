import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, ROOT, textOf } from './pages.ts';

const proseOf = (page) => textOf(page).replace(/^```.*?^```$/gms, '');

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

const LINKS = PAGES.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    to: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  })),
);

test('each link leads to a file, and to a heading of it', () => {
  const isDead = ({ to, anchor }) => !existsSync(join(ROOT, to)) || (anchor && !anchorsOf(to).includes(anchor));
  expect(LINKS.filter(isDead)).toEqual([]);
});

test('the README lists each page of the manual', () => {
  const listed = LINKS.filter(({ page }) => page === 'README.md').map(({ to }) => to);
  expect(listed).toEqual(expect.arrayContaining(PAGES.filter((page) => page.startsWith('docs/'))));
});
