import { commit, repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { done } from './done.ts';
import { pick } from './pick.ts';
import { run } from './run.ts';

const testOf = (name: string) =>
  `const { test } = require('node:test');\nconst assert = require('node:assert');\ntest('${name}', () => assert.equal(require('../${name}.js')(), 1));\n`;
const SHOP = {
  'package.json': '{"scripts":{"test":"node --test"}}',
  'tax.js': 'module.exports = () => 1;\n',
  'greet.js': 'module.exports = () => 1;\n',
  'test/tax.test.js': testOf('tax'),
  'test/greet.test.js': testOf('greet'),
};
const CHANGE = { 'tax.js': 'module.exports = () => 2 - 1;\n' };
const LEFT_OUT = { what: '1 test file', why: expect.stringContaining('left out by --pick') };

test('--list gives the files alone', async () => {
  expect((await pick.call({ list: true }, { cwd: repository(SHOP, CHANGE) })).lines).toEqual(['test/tax.test.js']);
});

test('run --pick runs the selection and says so, and its run is not taken for a whole one', async () => {
  const cwd = repository(SHOP, CHANGE);
  const { report } = await run.call({ pick: true }, { cwd });
  expect(report.data.testResults.map(({ name }) => name)).toEqual(['tax']);
  expect(report.notChecked).toContainEqual(LEFT_OUT);
  expect((await done.call({}, { cwd })).report.data.questions[0].answer).toBe('not-checked');

  commit(cwd, { 'greet.js': 'module.exports = () => 0;\n' });
  const beyondTheRange = await run.call({ pick: true, diff: 'main...HEAD~1' }, { cwd });
  expect(beyondTheRange.report.data.summary).toMatchObject({ total: 2, failed: 1 });
});

test('done --run --pick reaches a verdict on the selection, and says so', async () => {
  const cwd = repository(SHOP, CHANGE);
  const { report } = await done.call({ run: true, pick: true }, { cwd });
  expect([report.data.verdict, report.data.questions[0].why]).toEqual(['ready', expect.stringMatching(/^1 passed/)]);
  expect(report.notChecked).toContainEqual(LEFT_OUT);
  await expect(done.call({ pick: true }, { cwd })).rejects.toThrow('Add --run');
});
