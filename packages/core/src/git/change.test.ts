import { join } from 'node:path';
import { commit, folder, git, repository, write } from '@tewip/test-kit';
import { describe, expect, test } from 'vitest';
import { readChange } from './change.ts';

const summary = (root, range?) =>
  readChange(root, range).files.map(({ path, status, addedLines, removedLines }) => [
    path,
    status,
    addedLines,
    removedLines,
  ]);

function refusal(cwd, range?) {
  try {
    return readChange(cwd, range);
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
}

describe('the change', () => {
  test('holds committed, staged, unstaged and untracked work, and nothing that main did meanwhile', () => {
    const root = repository(
      { 'a.js': '1\n2\n', 'b.js': '1\n', 'gone.js': 'x\n', '.gitignore': 'out\n' },
      { 'a.js': '1\nnew\n2\n' },
    );
    git(root, 'checkout', '--quiet', 'main');
    commit(root, { 'theirs.js': '1\n' });
    git(root, 'checkout', '--quiet', 'work');
    write(root, { 'staged.js': 's\n' });
    git(root, 'add', 'staged.js');
    write(root, { 'b.js': '2\n', 'gone.js': null, 'new/c.js': '1\n2\n', 'out/x.js': '', 'node_modules/m/i.js': '' });

    expect(summary(join(root, 'new'))).toEqual([
      ['a.js', 'modified', [2], []],
      ['b.js', 'modified', [1], [1]],
      ['gone.js', 'deleted', [], [1]],
      ['new/c.js', 'added', [1, 2], []],
      ['staged.js', 'added', [1], []],
    ]);
  });

  test('ends at the commit that a range names, and says what differs on disk', () => {
    const root = repository({ 'a.js': 'base\n' }, { 'a.js': 'work\n' });
    write(root, { 'a.js': 'disk\n' });
    const { before, after, onDisk, differentOnDisk } = readChange(root, 'main...HEAD');
    expect([before, after, onDisk].map((tree) => tree.read('a.js'))).toEqual(['base\n', 'work\n', 'disk\n']);
    expect(differentOnDisk).toEqual(['a.js']);
  });

  test('follows a rename, whatever characters the names have', () => {
    const text = 'one\ntwo\nthree\nfour\n';
    const root = repository(
      { 'a b/"ü".js': text },
      { 'a b/"ü".js': null, 'c\td.js': `${text}five\n`, 'x b/y.js': '1\n' },
    );
    expect(readChange(root).files).toEqual([
      { path: 'c\td.js', basePath: 'a b/"ü".js', status: 'renamed', addedLines: [5], removedLines: [] },
      { path: 'x b/y.js', basePath: 'x b/y.js', status: 'added', addedLines: [1], removedLines: [] },
    ]);
  });

  test('is not misled by content that looks like a patch, by line ends, or by settings', () => {
    const root = repository(
      { 'a.txt': 'x\n', 'crlf.js': '1\n2\n', '.gitattributes': '*.txt -diff\n' },
      { 'a.txt': 'x\ndiff --git a/z b/z\n@@ -1 +9 @@\n', 'crlf.js': '1\r\n2\r\n' },
    );
    git(root, 'config', 'diff.noprefix', 'true');
    git(root, 'config', 'color.diff', 'always');
    expect(summary(root)).toEqual([['a.txt', 'modified', [2, 3], []]]);
  });

  test('on the default branch of a clone is what has not been pushed', () => {
    const clone = folder();
    git(clone, 'clone', '--quiet', repository({ 'a.js': '1\n' }), '.');
    commit(clone, { 'b.js': '1\n' });
    expect(readChange(clone).baseName).toBe('origin/main');
    expect(summary(clone)).toEqual([['b.js', 'added', [1], []]]);
  });
});

describe('a refusal gives the remedy', () => {
  test('outside a repository', () => {
    expect(refusal(folder())).toMatch(/^NOT_A_REPOSITORY: .*`git init`/);
  });

  test('with no commit', () => {
    const root = folder();
    git(root, 'init', '--quiet');
    expect(refusal(root)).toMatch(/^NO_COMMITS: .*git commit/);
  });

  test.each(['nope...HEAD', 'main...nope', 'nope', '--output=x'])('for the unknown ref in %s', (range) => {
    expect(refusal(repository({ 'a.js': '' }), range)).toMatch(/^UNKNOWN_REF: .*git branch --all/);
  });

  test.each([undefined, 'main...HEAD'])('in a shallow clone, for the range %s', (range) => {
    const clone = folder();
    git(clone, 'clone', '--quiet', '--depth=1', `file://${repository({ 'a.js': '1' }, { 'a.js': '2' })}`, '.');
    expect(refusal(clone, range)).toMatch(/^SHALLOW_CLONE: .*--unshallow.*fetch-depth: 0/);
  });
});
