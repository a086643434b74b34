import { commit, repository, write } from '@tewip/test-kit';
import { run } from '@tewip/triage';
import { expect, test } from 'vitest';
import { done } from '../done.ts';

const testOf = (price) =>
  `require('node:test')('prices', () => require('node:assert').equal(require('./shop.js').price, ${price}));`;
const BASE = {
  'package.json': '{ "scripts": { "test": "node --test" } }',
  'shop.js': 'exports.price = 1;',
  'a.test.js': testOf(1),
};
const passingIn = async (cwd) => (await done({ cwd })).data.questions[0];

test('a whole run counts for exactly the files that it ran on, committed or not', async () => {
  const cwd = repository(BASE, { 'notes.md': '' });
  write(cwd, { 'b.test.js': testOf(1) });
  await run({ cwd, target: 'a.test.js' });
  expect((await passingIn(cwd)).answer).toBe('not-checked');
  await run({ cwd });
  commit(cwd);
  expect(await passingIn(cwd)).toMatchObject({
    answer: 'yes',
    why: expect.stringMatching(/^2 passed; recorded for this code: `node --test` at /),
  });
  write(cwd, { 'shop.js': 'exports.price = 2;' });
  expect((await passingIn(cwd)).answer).toBe('not-checked');
  await run({ cwd });
  expect((await passingIn(cwd)).answer).toBe('no');
});

test('a run under the change’s own configuration does not count', async () => {
  const config = (command) => ({ '.tewip/config.yaml': `test: ${command}\n` });
  const cwd = repository(
    { ...BASE, ...config('node --test') },
    { 'b.test.js': testOf(2), ...config('node --test a.test.js') },
  );
  expect((await run({ cwd })).status).toBe('pass');
  expect((await passingIn(cwd)).answer).toBe('not-checked');
});
