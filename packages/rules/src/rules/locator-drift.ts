import { shorten } from '@tewip/core';
import { hasPassed } from '../facts.ts';
import { elementsOf } from '../page/elements.ts';
import { missingElement } from '../page/locator.ts';
import { similarity } from '../page/similarity.ts';
import type { Rule } from '../rule.ts';

const LEAST_SIMILARITY = 0.6;

export const locatorDrift: Rule = {
  name: 'locator-drift',
  category: 'LOCATOR_DRIFT',
  looks: ['page', 'renamed element'],
  judge: (facts) => {
    const sought = missingElement(facts);
    if (!sought) return undefined;
    const { name, role } = sought;
    if (!name) return 'an element was not found, but the error does not give its name';
    const missing = `"${shorten(name, 80)}" was not found`;
    const page = elementsOf(facts, sought);
    if (page.length === 0) return `${missing}, and nothing shows what the page held`;
    const [closest] = page
      .filter((element) => !role || element.role === role || element.role === '')
      .map((element) => ({ ...element, alike: similarity(name, element.name) }))
      .sort((a, b) => b.alike - a.alike);
    if (!closest || closest.alike < LEAST_SIMILARITY) return `${missing}, and the page has no name like it`;
    if (closest.name === name) return `${missing}, yet the page has it: it may have come late or been hidden`;
    const found = `"${shorten(closest.name, 80)}"`;
    if (!facts.past.some(hasPassed))
      return `${missing} and the page has ${found}, but the test is not known to have passed`;
    return {
      // A page often has other names that are much alike, such as Import and Export.
      confidence: 0.4 + (0.3 * (closest.alike - LEAST_SIMILARITY)) / (1 - LEAST_SIMILARITY),
      cause: `"${shorten(name, 80)}" seems to be called ${found} now`,
      evidence: [
        `${missing}. The page has ${closest.role || 'the name'} ${found} (similarity ${closest.alike.toFixed(2)}).`,
      ],
      next: `If the new name is meant, use ${found} in the locator.`,
    };
  },
};
