import { join } from 'node:path';
import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { onWindows } from './windows.ts';

test('finds the batch file beside a shell script, on the last PATH whatever its case', () => {
  const cwd = folder({ mvnw: '', 'mvnw.cmd': '', 'own/jest': '', 'own/jest.cmd': '', 'global/jest.exe': '' });
  const env = { Path: join(cwd, 'global'), PATH: `"${join(cwd, 'own')}";${join(cwd, 'global')}` };
  expect(onWindows('jest', ['--ci'], { cwd, env })).toEqual({
    command: join(cwd, 'own/jest.cmd'),
    args: ['--ci'],
    env: { PATH: env.PATH },
  });
  expect(onWindows('./mvnw', [], { cwd, env }).command).toBe(join(cwd, 'mvnw.cmd'));
  expect(onWindows('jest.exe', [], { cwd, env }).command).toBe(join(cwd, 'global/jest.exe'));
});

test('leaves a missing program for Node to refuse', () => {
  expect(onWindows('go', ['test'], { cwd: folder(), env: {} })).toMatchObject({ command: 'go', asItIs: true });
});

test('gives cmd.exe a line with its own quotes', () => {
  const shell = 'C:\\Windows\\system32\\cmd.exe';
  expect(onWindows(shell, ['/d', '/s', '/c', 'tsc -p "my app"'], { cwd: folder(), env: {} })).toMatchObject({
    args: ['/d', '/s', '/c', '"tsc -p "my app""'],
    verbatim: true,
  });
});
