import { outOf, plural } from '@tewip/core';
import { missingElement } from '../page/locator.ts';
import type { Rule } from '../rule.ts';

const RECENT = 20;

export const realBugAssertion: Rule = {
  name: 'real-bug-assertion',
  category: 'REAL_BUG',
  looks: ['history', 'steady test with a wrong value'],
  judge: (facts) => {
    if (!facts.isAssertion || missingElement(facts)) return undefined;
    const recent = facts.past.slice(0, RECENT);
    // The newest failures may all be this same bug.
    const start = recent.findIndex(({ status }) => status !== 'failed');
    const before = start < 0 ? [] : recent.slice(start);
    const unsteady = before.filter(
      ({ status, code }) => status === 'flaky' || (status === 'failed' && code !== 'with-change'),
    );
    if (unsteady.length > 0)
      return `a check failed, but the test also failed in ${outOf(unsteady.length, before.length, 'earlier run')}`;
    const passes = before.filter(({ status }) => status === 'passed').length;
    return {
      confidence: 0.4,
      cause: 'a value is not what the test expects',
      evidence: [
        passes > 0
          ? `It passed ${plural(passes, 'earlier run')} with no sign of flakiness.`
          : 'No earlier pass of this test is known.',
      ],
      next: 'Fix the code, or the test if the new value is meant.',
    };
  },
};
