import { join } from 'node:path';
import { folder, repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { discover } from './discover.ts';

const MONOREPO = {
  'web/package.json': '{ "scripts": { "test": "vitest run -t fast" } }',
  'web/vitest.config.js':
    "export default { test: { include: ['src/*.test.js'], coverage: { reportsDirectory: 'out' } } }",
  'web/playwright.config.js': "export default { testDir: 'e2e' }",
  'web/src/a.test.js': '',
  'web/src/b.test.js': '',
  'web/src/old/c.test.js': '',
  'web/e2e/login.spec.js': '',
  'api/pom.xml': '',
  'api/mvnw': '',
  'api/src/test/java/CartTest.java': '',
};

test('describes the largest suite, lists the others, and says what none of them runs', async () => {
  const { status, summary, data, notChecked } = await discover({ cwd: repository(MONOREPO) });
  expect([status, summary]).toEqual(['pass', '3 suites (vitest, maven and playwright), with 4 test files.']);
  expect(data).toMatchObject({
    framework: 'vitest',
    dir: 'web',
    configFile: 'web/vitest.config.js',
    command: 'vitest run -t fast',
    testFiles: ['web/src/a.test.js', 'web/src/b.test.js'],
    coverage: { reportDir: 'web/out', reportPattern: 'lcov.info' },
    warnings: ['web/package.json leaves tests out with `-t fast`.', expect.stringContaining('maven in api')],
  });
  expect(data.suites[2]?.warnings).toEqual([expect.stringContaining('The test script does not start it')]);
  expect(notChecked).toContainEqual({ what: 'web/src/old/c.test.js', why: expect.stringContaining('no suite') });
});

test('a target or the current folder narrows it, with paths still from the root', async () => {
  const root = repository(MONOREPO);
  expect((await discover({ cwd: join(root, 'api') })).data.suites).toMatchObject([{ command: './mvnw test' }]);
  const { data } = await discover({ cwd: join(root, 'web'), target: 'src/b.test.js' });
  expect(data.suites).toMatchObject([{ testFiles: ['web/src/b.test.js'] }]);
  await expect(discover({ cwd: root, target: 'missing' })).rejects.toMatchObject({ code: 'PATH_NOT_FOUND' });
});

test.for([
  ['no known runner', { 'a_test.exs': '' }, null],
  ['a script of an unknown runner', { 'package.json': '{"scripts":{"test":"ava"}}' }, 'ava'],
  ['a broken package.json', { 'package.json': '{"scripts":' }, null],
] as const)('%s is unknown, with a warning', async ([, files, command]) => {
  const { status, data } = await discover({ cwd: folder(files) });
  expect([status, data.framework, data.command]).toEqual(['cannot-tell', 'unknown', command]);
  expect(data.warnings).toEqual([expect.stringContaining('.tewip/config.yaml')]);
});

test('a byte order mark and CRLF change nothing', async () => {
  const saved = Object.entries(MONOREPO).map(([path, text]) => [path, `\uFEFF${text.replaceAll('{ ', '{\r\n')}\r\n`]);
  expect(await discover({ cwd: folder(Object.fromEntries(saved)) })).toEqual(await discover({ cwd: folder(MONOREPO) }));
});
