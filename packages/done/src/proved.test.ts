import { repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { done } from './done.ts';

const testOf = (...checks) => `const assert = require('node:assert'), shop = require('./shop.js');
require('node:test')('prices', () => { assert.equal(shop.total(1), 6); ${checks.map((check) => `assert.ok(${check});`).join(' ')} });`;
const OLD = 'exports.total = (net) => net + 5;\n';
const NEW = `${OLD}exports.isFree = (sum) => sum >= 100;`;

async function judge(change) {
  const base = { 'package.json': '{ "scripts": { "test": "node --test" } }', 'shop.js': OLD, 'shop.test.js': testOf() };
  const { summary, data, findings } = await done({ cwd: repository(base, change), prove: true });
  return [
    summary,
    ...data.questions.slice(-2).map(({ id, answer }) => `${id} ${answer}`),
    ...findings.map(({ rule }) => rule),
  ];
}

test('a change whose tests pin it down is ready', async () => {
  const change = { 'shop.js': NEW, 'shop.test.js': testOf('shop.isFree(100)') };
  expect(await judge(change)).toEqual(['Ready.', 'catches-bugs yes', 'needs-change yes']);
});

test('a missed boundary is not, although the change’s own comment sets it aside', async () => {
  const change = { 'shop.js': `${NEW} // tewip-ignore: never 100`, 'shop.test.js': testOf('shop.isFree(150)') };
  expect(await judge(change)).toEqual([
    'Not ready: a bug in the new code goes unnoticed.',
    'catches-bugs no',
    'needs-change yes',
    'bug-unnoticed',
    'bug-set-aside',
  ]);
});

test('a refactoring is ready, with a question', async () => {
  const change = { 'shop.js': OLD.replace('net + 5', '5 + net'), 'shop.test.js': testOf('shop.total(0) === 5') };
  expect(await judge(change)).toEqual([
    'Ready, with 1 question.',
    'catches-bugs yes',
    'needs-change no',
    'tests-pass-without-change',
  ]);
});

test('failing tests prove nothing', async () => {
  const [summary, ...rest] = await judge({ 'shop.js': OLD.replace('5', '6') });
  expect([summary, ...rest.slice(0, 2)]).toEqual([
    'Not ready: the tests do not pass.',
    'catches-bugs not-checked',
    'needs-change not-checked',
  ]);
});
