import { plural } from '@tewip/core';
import { whereOf } from '../facts.ts';
import type { Rule } from '../rule.ts';

export const timingKnownFlaky: Rule = {
  name: 'timing-known-flaky',
  category: 'TIMING',
  looks: ['history', 'pass on a retry after this error'],
  judge: ({ past, shape, failedRequests = [] }) => {
    const retried = past.filter((result) => result.status === 'flaky' && result.shape === shape);
    if (!retried[0]) return undefined;
    if (failedRequests.length > 0) return 'this error has passed on a retry before, but this time a request failed';
    return {
      confidence: 0.7,
      cause: 'it is flaky, with an error that it has shown before',
      evidence: [`The same error passed on a retry ${plural(retried.length, 'time')}, last on ${whereOf(retried[0])}.`],
      next: 'Run it again, and fix or quarantine the test.',
    };
  },
};
