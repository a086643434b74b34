import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, write } from '../kit/src/index.ts';
import { blocksIn, ROOT, textOf } from './pages.ts';
import { typed } from './shell.ts';

const PAGE = 'docs/quick-start.md';
const AUTHOR = { NAME: 'test', EMAIL: 'test@example.invalid' };
const IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) =>
    Object.entries(AUTHOR).map(([key, value]) => [`GIT_${role}_${key}`, value]),
  ),
);

test('the quick start goes as it says, from the README’s verdict to every bug caught', async () => {
  const start = await typed(ROOT, `set -e\n${blocksIn(PAGE, 'sh')[0]}pwd >&2`, { ...IDENTITY, TMPDIR: folder() });
  const root = start.stderr.trim().split('\n').at(-1);
  const ofAnyCommit = (text) => text.replace(/ at [\da-f]{7} /, ' at COMMIT ');
  expect(ofAnyCommit(start.stdout)).toContain(ofAnyCommit(blocksIn('README.md', 'text')[0]));
  const places = [...textOf(PAGE).matchAll(/^\| `(\S+:\d+)` \|/gm)].map(([, place]) => place);
  expect([...start.stdout.matchAll(/^ {2}✗ (\S+)$/gm)].map(([, place]) => place)).toEqual(places);

  const edit = (file, from, to) => write(root, { [file]: readFileSync(join(root, file), 'utf8').replace(from, to) });
  edit('src/price.js', 'net + 6', 'net + 5');
  edit('test/price.test.js', 'test.skip', 'test');
  edit('test/price.test.js', /test\('gives a discount'.*/s, blocksIn(PAGE, 'js')[0]);
  expect((await typed(root, 'tewip done --run')).stdout).toMatch(/^✓ Ready/);
  expect((await typed(root, 'tewip done --prove')).stdout).toContain(blocksIn(PAGE, 'text')[0]);

  edit('test/price.test.js', '150', '100');
  expect((await typed(root, 'tewip done --prove')).stdout).toMatch(/^✓ Ready.*\b3 of 3\b/s);
});
