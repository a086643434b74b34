import type { Rule } from '../rule.ts';

export const timingRetryPass: Rule = {
  name: 'timing-retry-pass',
  category: 'TIMING',
  looks: ['run', 'pass on the same code'],
  judge: ({ passOnSameCode }) =>
    passOnSameCode && {
      confidence: 0.74,
      cause: 'its result varies on the same code',
      evidence: [passOnSameCode],
      next: 'Find what differs between attempts: a fixed wait, the clock, the order of tests or shared state.',
    },
};
