import { shorten } from '@tewip/core';
import { ambiguousElement } from '../page/locator.ts';
import { wordsOf } from '../page/similarity.ts';
import type { Rule } from '../rule.ts';

export const locatorDriftStrict: Rule = {
  name: 'locator-drift-strict',
  category: 'LOCATOR_DRIFT',
  looks: ['page', 'locator that matches several elements'],
  judge: (facts) => {
    const ambiguous = ambiguousElement(facts);
    if (!ambiguous) return undefined;
    const { name, matched, count } = ambiguous;
    if (!name || matched.length < count)
      return 'a locator matches several elements, but the error does not name them all';
    const whole = matched.filter((each) => ` ${wordsOf(each).join(' ')} `.includes(` ${wordsOf(name).join(' ')} `));
    const several = `"${shorten(name, 80)}" matches ${count} elements`;
    if (whole.length !== 1) return `${several}, and ${whole.length} of them have it as a whole word`;
    return {
      confidence: 0.89,
      cause: `${several}, as part of a longer word in all but one`,
      evidence: [`It matches: ${shorten(matched.map((each) => `"${each}"`).join(', '))}`],
      next: `Match the name "${shorten(whole[0] ?? name, 80)}" exactly.`,
    };
  },
};
