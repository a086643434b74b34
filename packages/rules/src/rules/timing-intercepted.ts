import { INTERCEPTED } from '../error/signs.ts';
import type { Rule } from '../rule.ts';

export const timingIntercepted: Rule = {
  name: 'timing-intercepted',
  category: 'TIMING',
  looks: ['error', 'intercepted click'],
  judge: ({ quote }) => {
    const line = quote(INTERCEPTED);
    if (!line) return undefined;
    return {
      confidence: line.includes('intercepts pointer events') ? 0.8 : 0.65,
      cause: 'another element took the click',
      evidence: [line],
      next: 'Wait for that element to go, or close it, before the click. If it stays, users cannot click there either.',
    };
  },
};
