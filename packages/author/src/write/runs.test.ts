import { expect, test } from 'vitest';
import { lostBetween } from './runs.ts';

test('the loss of one of two namesakes is seen', () => {
  const run = (...statuses) => [{ tests: statuses.map((status) => ({ suite: [], name: 'adds', status })) }];
  expect(lostBetween(run('passed', 'passed'), run('passed', 'failed'))).toEqual(['adds']);
  expect(lostBetween(run('passed', 'passed'), run('passed', 'flaky'))).toEqual([]);
});
