import { commit, folder, git, repository, write } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { workingTree } from '../tree.ts';
import { fingerprintOf } from './fingerprint.ts';

const of = (root) => fingerprintOf(workingTree(root), (path, isTracked) => isTracked || !path.endsWith('.log'));

test('is the same for the same files, untracked, staged or committed', () => {
  const root = repository({ 'a.js': '1', 'gone.js': '2' });
  write(root, { 'a.js': '3', 'gone.js': null, 'new é.js': '4' });
  const { digest } = of(root);
  git(root, 'add', '--all');
  expect(of(root)).toEqual({ digest, isHead: false });
  commit(root);
  write(root, { 'run.log': 'left out' });
  expect(of(root)).toEqual({ digest, isHead: true });
});

test('differs after an edit, a new file, a deletion and a move', () => {
  const changes = [{}, { 'a.js': '2' }, { 'b.js': '' }, { 'a.js': null }, { 'a.js': null, 'b.js': '1' }];
  const digests = changes.map((change) => {
    const root = repository({ 'a.js': '1' });
    write(root, change);
    return of(root).digest;
  });
  expect(new Set(digests).size).toBe(changes.length);
});

test('there is none outside git', () => {
  expect(of(folder({ 'a.js': '1' }))).toBeUndefined();
});
