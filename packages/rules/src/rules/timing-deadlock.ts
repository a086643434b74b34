import { DEADLOCK } from '../error/signs.ts';
import { bySign, type Rule } from '../rule.ts';

export const timingDeadlock: Rule = {
  name: 'timing-deadlock',
  category: 'TIMING',
  looks: ['error', 'deadlock'],
  judge: bySign(DEADLOCK, {
    confidence: 0.5,
    cause: 'it met a lock that something else held',
    next: 'Take locks in one order, or give tests that run in parallel their own database and files.',
  }),
};
