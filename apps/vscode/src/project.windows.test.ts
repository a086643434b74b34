import { expect, test, vi } from 'vitest';
import { editorPathOf, realPathOf } from './project.ts';

vi.mock('node:path', async (actual) => (await actual()).win32);

// The editor gives the drive in lower case, and the system in upper case.
const project = { root: 'C:\\Code\\shop', folder: { path: 'c:\\Code\\shop', real: 'C:\\Code\\shop' } };

test('a report’s path becomes the editor’s, and back', () => {
  expect(editorPathOf(project, 'src/a b.ts')).toBe('c:\\Code\\shop\\src\\a b.ts');
  expect(realPathOf(project, 'c:\\code\\SHOP\\src\\a.ts')).toBe('C:\\Code\\shop\\src\\a.ts');
});

test.each(['..\\other\\a.ts', 'D:/a.ts', '//server/share/a.ts', '/a.ts'])('%s is outside', (file) => {
  expect(editorPathOf(project, file)).toBeUndefined();
});
