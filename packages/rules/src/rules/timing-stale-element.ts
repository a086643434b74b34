import { STALE_ELEMENT } from '../error/signs.ts';
import { bySign, type Rule } from '../rule.ts';

export const timingStaleElement: Rule = {
  name: 'timing-stale-element',
  category: 'TIMING',
  looks: ['error', 'replaced element'],
  judge: bySign(STALE_ELEMENT, {
    confidence: 0.65,
    cause: 'the page replaced the element between its lookup and its use',
    next: 'Wait for the page to settle, and look the element up again just before using it.',
  }),
};
