import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { typed } from '../docs/shell.ts';
import { folder, write } from '../kit/src/index.ts';
import { freshClone, npmInstall, run, tarballOf } from './install.ts';
import { answersIn, answersOfServer, EXAMPLE_ANSWERS, exampleProject } from './verdict.ts';

const SOURCES = {
  'its tarball': () => tarballOf('@tewip/cli'),
  git: () => `git+${pathToFileURL(freshClone())}`,
};

test.for(Object.keys(SOURCES))('the command works when it is installed from %s', async (source) => {
  const [prefix, project] = [folder(), exampleProject()];
  await npmInstall(prefix, '--global', '--install-links', '--prefix', prefix, await SOURCES[source]());
  const tewip = join(prefix, 'bin/tewip');
  const report = async (...args) => JSON.parse(await run(project, tewip, ...args, '--json'));
  expect(answersIn(await report('done', '--run'))).toEqual(EXAMPLE_ANSWERS);

  // The grammars and PostgreSQL's parser are files beside the bundle, and PGlite is an optional dependency.
  write(project, {
    'test_total.py': 'def test_total():\n    assert True\n',
    'change.sql': 'CREATE TABLE a (b int); ALTER TABLE a DROP COLUMN c;',
  });
  expect((await report('vouch', 'test_total.py')).data.tests[0].verdict).toBe('cannot-fail');
  expect((await report('schema', 'change.sql', '--rehearse')).findings[0].rule).toBe('fails-in-rehearsal');

  expect(await answersOfServer(tewip, 'mcp')).toEqual(EXAMPLE_ANSWERS);
  expect((await typed(project, `"${tewip}" a2a --port 0`, {}, /^http:/m)).stdout).toMatch(/^http:\/\/127\.0\.0\.1:/);
});
