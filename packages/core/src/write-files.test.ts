import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  constants,
  linkSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { appendLines, writeNamed, writeWhole } from './write-files.ts';

const textsIn = (root) =>
  Object.fromEntries(readdirSync(root).map((name) => [name, readFileSync(join(root, name), 'utf8')]));

test('a file keeps its mode, and a link is replaced and not written through', () => {
  const root = folder({ script: 'old', target: 'old' });
  chmodSync(join(root, 'script'), 0o750);
  symlinkSync('target', join(root, 'link'));
  writeWhole(['script', 'link'].map((name) => [join(root, name), 'new']));
  expect(textsIn(root)).toEqual({ script: 'new', link: 'new', target: 'old' });
  expect(statSync(join(root, 'script')).mode & 0o777).toBe(0o750);
});

test.for(['a/below', '.'])('if %s cannot be written, no file or folder is', (bad) => {
  const root = folder({ a: 'old' });
  expect(() => writeWhole(['a', 'new/b', bad].map((name) => [join(root, name), 'new']))).toThrow();
  expect(textsIn(root)).toEqual({ a: 'old' });
});

test('a line is never added to the end of another, or to a file in UTF-16', () => {
  const root = folder({ open: 'a', ended: 'a\r\n', wide: Buffer.from('a', 'utf16le') });
  for (const name of ['open', 'ended', 'new']) appendLines(join(root, name), ['b', 'c']);
  expect(() => appendLines(join(root, 'wide'), ['b'])).toThrow('not UTF-8');
  expect(textsIn(root)).toEqual({ open: 'a\nb\nc\n', ended: 'a\r\nb\nc\n', new: 'b\nc\n', wide: 'a\0' });
});

test('a file that the user named is written through each kind of link, and a pipe stays one', () => {
  const root = folder({ soft: 'old', hard: 'old', plain: 'old' });
  symlinkSync('soft', join(root, 'to-soft'));
  linkSync(join(root, 'hard'), join(root, 'to-hard'));
  for (const name of ['to-soft', 'to-hard', 'plain']) writeNamed(join(root, name), 'new');
  expect(textsIn(root)).toEqual({ soft: 'new', hard: 'new', plain: 'new', 'to-soft': 'new', 'to-hard': 'new' });
  const pipe = join(root, 'pipe');
  execFileSync('mkfifo', [pipe]);
  const end = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
  writeNamed(pipe, 'piped');
  expect([readFileSync(end, 'utf8'), statSync(pipe).isFIFO()]).toEqual(['piped', true]);
  closeSync(end);
  expect(() => writeNamed(join(root, 'plain/below'), '')).toThrow(/plain.below cannot be written/);
});
