import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { CONFIG_FILE, readConfig } from './config.ts';
import { workingTree } from './tree.ts';

const configOf = (content) => readConfig(workingTree(folder({ [CONFIG_FILE]: content })));

const CLEAN = 'version: 1\ntest:\n  command: make test\n  report: out/junit.xml\n  dir: ./api/\nignore: legacy/**\n';

test.each([
  ['as it is', CLEAN],
  ['with CRLF and a byte order mark', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
])('reads a file %s', async (_, content) => {
  expect(await configOf(content)).toEqual({
    test: [{ command: 'make test', report: 'out/junit.xml', dir: 'api' }],
    ignore: ['legacy/**'],
  });
});

test('an empty file sets nothing', async () => {
  expect(await configOf('# nothing yet\n')).toEqual({ test: [], ignore: [] });
});

test.each([
  ['tests: make test', 'Unrecognized key: "tests"'],
  ['version: 2', 'a later one needs a later Tewip'],
  ['test:\n  report: a.xml', 'test.0.command'],
  ['ignore: [a', 'line 1'],
])('refuses %j, naming the file and the cause', async (content, cause) => {
  const error = await configOf(content).catch((thrown) => thrown);
  expect(error.code).toBe('BAD_CONFIG');
  expect(error.message).toContain(CONFIG_FILE);
  expect(error.message).toContain(cause);
});
