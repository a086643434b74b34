import { NULL_VALUE, PROGRAM_ERROR } from '../error/signs.ts';
import { bySign, type Rule } from '../rule.ts';

const programError = bySign(PROGRAM_ERROR, {
  confidence: 0.6,
  cause: 'the code raised an error of programming',
  next: 'Fix the code at the top of the stack, or the call that leads there.',
});

// A race leaves values unset too.
const nullValue = bySign(NULL_VALUE, {
  confidence: 0.4,
  cause: 'the code used a value that was not there',
  next: 'Find why the value at the top of the stack is missing.',
});

export const realBugError: Rule = {
  name: 'real-bug-error',
  category: 'REAL_BUG',
  looks: ['error', 'error of programming'],
  judge: (facts) => {
    const hasFlaked = facts.past.some(({ status, shape }) => status === 'flaky' && shape === facts.shape);
    const isOld = facts.withoutChange.some(({ shape }) => shape === facts.shape);
    return facts.kind === 'logic_error' && !hasFlaked && !isOld ? (programError(facts) ?? nullValue(facts)) : undefined;
  },
};
