import { memoryTree } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

test.each([
  ['a.json', '{ // why\n "a": [1,], }', { a: [1] }],
  ['a.toml', '[tool.x]\nb = "c"', { tool: { x: { b: 'c' } } }],
  ['.mocharc.yml', 'spec: test/*.js', { spec: 'test/*.js' }],
  [
    'tox.ini',
    '[pytest]\r\n# why\r\nAddOpts = -q\r\n  --ignore a\r\nb: c',
    { pytest: { addopts: '-q\n--ignore a', b: 'c' } },
  ],
  [
    'jest.config.js',
    'const roots = ["a"]; module.exports = { roots: [...roots, "b"], cwd: path.join("x") }',
    { roots: ['a', 'b'], cwd: undefined },
  ],
  [
    'v.config.ts',
    'export default defineConfig(() => ({ test: { exclude: [...defaults, `a`] } }) satisfies C)',
    { test: { exclude: [undefined, 'a'] } },
  ],
  ['v.config.ts', 'export default mergeConfig({ a: [1] }, defineConfig({ a: [2] }))', { a: [1, 2] }],
  ['loop.config.js', 'const a = { a }; export default a', { a: undefined }],
  ['broken.json', '{ "a": ', undefined],
])('reads %s without running it: %s', (file, text, expected) => {
  expect(readSettings(memoryTree({ [file]: text }), file)).toEqual(expected);
});
