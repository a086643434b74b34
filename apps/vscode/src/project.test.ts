import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { editorPathOf, projectOf, realPathOf } from './project.ts';

test('in a folder of repositories, the project is that of the file in hand', () => {
  const top = folder({ 'shop/.git/HEAD': '', 'shop/src/a.js': '', 'tree/.git': 'gitdir: elsewhere', 'notes.md': '' });
  const projects = ['shop/src/a.js', 'tree', 'notes.md'].map((path) => projectOf(top, join(top, path)));
  expect(projects.map(({ root, cwd }) => [root, cwd])).toEqual(
    ['shop', 'tree', ''].map((name) => Array(2).fill(join(top, name))),
  );
});

test('a linked folder inside a repository keeps the editor’s spelling of its files', () => {
  const [root, link] = [folder({ '.git/HEAD': '', 'web/a.js': '' }), join(folder(), 'link')];
  symlinkSync(join(root, 'web'), link, 'junction');
  const project = projectOf(link);
  expect(project).toMatchObject({ name: 'web', root, cwd: join(root, 'web') });
  expect(realPathOf(project, join(link, 'a.js'))).toBe(join(root, 'web/a.js'));
  expect(['web/a.js', 'api/b.js', '../c.js'].map((file) => editorPathOf(project, file))).toEqual([
    join(link, 'a.js'),
    join(root, 'api/b.js'),
    undefined,
  ]);
});
