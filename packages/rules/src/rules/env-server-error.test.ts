import { expect, test } from 'vitest';
import { diagnose, ODD } from '../../test/incident.ts';

const failedRequests = [{ method: 'GET', url: 'https://ann:pw@shop.test/cart?token=abc', status: 502 }];

test('names the request, without its secrets', () => {
  expect(diagnose(ODD, { failedRequests, past: 'b- b+' })).toMatchObject({
    rule: 'env-server-error',
    confidence: 0.6,
    evidence: ['GET https://shop.test/cart answered 502', 'It failed in the same way on main.'],
    gate: { clears: false },
  });
});

test.each([
  ['provokes errors', { past: 'b- b+', test: { name: 'shows a banner on a 502' } }],
  ['ever passed', { past: 'b-' }],
  ['only with this change', { past: 'w- b+' }],
])('says why not: %s', (why, known) => {
  const { rule, evidence } = diagnose(ODD, { failedRequests, ...known });
  expect([rule, evidence[0]]).toEqual(['unknown', expect.stringContaining(why)]);
});
