import { repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { done } from '../done.ts';

const FILE = 'price.test.js';
const NEW_CODE = { 'price.js': 'exports.total = (net) => net + 6;\n' };
const SOUND = "test('adds', () => { expect(total(10)).toBe(16); });";
const HOLLOW = "test('works', () => { total(10); expect(true).toBe(true); });";
const SILENT = "test('runs', () => { total(10); });";
const suite = (tests) => `const { total } = require('./price');\n${tests.join('\n')}\n`;

async function judge(before, after, more = NEW_CODE) {
  const base = { 'price.js': 'exports.total = (net) => net + 5;\n', [FILE]: suite(before) };
  const { data, findings } = await done({ cwd: repository(base, { [FILE]: suite(after), ...more }) });
  const own = findings.filter(({ question }) => question === 'can-fail');
  return [
    data.questions.find(({ id }) => id === 'can-fail').answer,
    ...own.map(({ rule, level }) => `${rule} ${level}`),
  ];
}

test.each([
  ['a sound test', [SOUND], ['yes']],
  ['a hollow test, even beside a sound one', [SOUND, HOLLOW], ['no', 'constant-check blocking']],
  ['only a test that compares nothing', [SILENT], ['cannot-tell', 'no-comparison blocking']],
  ['such a test beside a sound one', [SOUND, SILENT], ['yes', 'no-comparison advice']],
  [
    'a skipped test',
    [SOUND, "test.skip('later', () => { expect(total(0)).toBe(6); });"],
    ['cannot-tell', 'new-test-skipped blocking'],
  ],
  ['a test left to do', [SOUND, "test.todo('rounds');"], ['yes', 'new-test-pending question']],
  ['no test', [], ['not-applicable']],
])('new code that comes with %s', async (_, tests, expected) => {
  expect(await judge([], tests)).toEqual(expected);
});

test('a test that compares nothing does not block a change with no new code', async () => {
  expect(await judge([], [SILENT], {})).toEqual(['yes', 'no-comparison advice']);
});

test('a hollow test that was there before does not count against the change', async () => {
  expect(await judge([HOLLOW], [HOLLOW, SOUND])).toEqual(['yes']);
  expect(await judge([HOLLOW], [HOLLOW.replace('10', '11'), SOUND])).toEqual(['yes', 'constant-check advice']);
});

test('a change cannot set its own finding aside, but the base can', async () => {
  const excused = `// tewip-ignore: only checks the set-up\n${HOLLOW}`;
  expect(await judge([], [excused, SOUND])).toEqual(['no', 'constant-check blocking']);
  expect(await judge([excused], [excused.replace('10', '11'), SOUND])).toEqual(['yes']);
});

test('tests in a language that is not read leave the answer in doubt', async () => {
  expect(await judge([], [], { 'test/price_test.exs': 'assert true\n' })).toEqual([
    'cannot-tell',
    'unread-test-file blocking',
  ]);
});
