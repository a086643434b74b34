import { TIME_OUT } from '../error/signs.ts';
import { missingElement } from '../page/locator.ts';
import { bySign, type Rule } from '../rule.ts';

const timedOut = bySign(TIME_OUT, {
  confidence: 0.6,
  cause: 'it ran out of time',
  next: 'Run it again. If it times out each time, look for a hang or for something that never happens.',
});

export const timingTimeout: Rule = {
  name: 'timing-timeout',
  category: 'TIMING',
  looks: ['error', 'time-out'],
  judge: (facts) => {
    // Browser tools retry until time is up, so they report a wrong value or a missing element as a time-out.
    const waitedInVain = facts.test.failures.some(({ expected }) => expected !== undefined) || missingElement(facts);
    const match = facts.kind === 'environment' ? undefined : timedOut(facts);
    return match && waitedInVain ? 'time ran out, but in a wait for an element or a value that never came' : match;
  },
};
