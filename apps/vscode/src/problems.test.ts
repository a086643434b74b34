import { expect, test } from 'vitest';
import { findingAt } from '../test/report.ts';
import { problemsIn } from './problems.ts';

const lines = ['one', '  two  ', 'three', 'four', ''];
const judged = { lines, findings: [findingAt('a', 2), findingAt('a', 4), findingAt('a')] };

test('a finding covers its line without the space around it, and one with no line is at the top', () => {
  expect(problemsIn(judged, lines).map(({ line, from, to, message }) => [line, from, to, message])).toEqual([
    [1, 2, 5, 'It is wrong.'],
    [3, 0, 4, 'It is wrong.'],
    [0, 0, 3, 'It is wrong.'],
  ]);
});

test.each([
  ['lines are added around it', ['zero', 'one', '  two  ', 'three', 'more', 'four', 'five', ''], [2, 5, 0]],
  ['a line above is deleted', ['  two  ', 'three', 'four', ''], [0, 2, 0]],
  ['its own line is edited', ['one', '  2', 'three', 'four', ''], [3, 0]],
  ['the file is emptied', [''], [0]],
])('where a finding is when %s', (_, now, expected) => {
  const problems = problemsIn(judged, now);
  expect(problems.map(({ line }) => line)).toEqual(expected);
  expect(problems[0].message).toBe('It is wrong. (The file has changed since.)');
});

test('a line that the file does not have gives no problem', () => {
  expect(problemsIn({ lines, findings: [findingAt('a', 99), findingAt('a', -1)] }, lines)).toEqual([]);
});

test('a stranger’s text is plain and short, and the line itself is not quoted', () => {
  const evidence = ['two', 'a\r\nb\n\nc\nd\ne'];
  const finding = findingAt('a', 2, { message: `\x1b[31mred\u202E\n${'x'.repeat(5000)}`, evidence, next: 'Mend it.' });
  const [first, ...rest] = problemsIn({ lines, findings: [finding] }, lines)[0].message.split('\n');
  expect([first.slice(0, 6), first.length, rest]).toEqual([
    'red\uFFFD x',
    400,
    ['│ a', '│ b', '│ c', '│ d', '→ Mend it.'],
  ]);
});
