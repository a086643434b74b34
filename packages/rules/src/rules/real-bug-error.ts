import { PROGRAM_ERROR } from '../error/signs.ts';
import { bySign, type Rule } from '../rule.ts';

const programError = bySign(PROGRAM_ERROR, {
  confidence: 0.6,
  cause: 'the code raised an error of programming',
  next: 'Fix the code at the top of the stack, or the call that leads there.',
});

export const realBugError: Rule = {
  name: 'real-bug-error',
  category: 'REAL_BUG',
  looks: ['error', 'error of programming'],
  judge: (facts) => {
    const hasFlaked = facts.past.some(({ status, shape }) => status === 'flaky' && shape === facts.shape);
    const isOld = facts.withoutChange.some(({ shape }) => shape === facts.shape);
    return facts.kind === 'logic_error' && !hasFlaked && !isOld ? programError(facts) : undefined;
  },
};
