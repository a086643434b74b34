import { expect, test } from 'vitest';
import { failureDescriber } from './failure.ts';

test('says a repeated name, and a repeated failure, once', () => {
  const failures = [{ message: 'down' }, { message: 'down' }, { message: 'gone' }];
  const { name, evidence } = failureDescriber()({ suite: ['shop/api'], name: 'shop/api', outsideTest: true, failures });
  expect([name, evidence]).toEqual(['shop/api', ['down', 'gone']]);
});
