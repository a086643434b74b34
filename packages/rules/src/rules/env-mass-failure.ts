import { outOf } from '@tewip/core';
import { isMassFailure } from '../facts.ts';
import { ambiguousElement } from '../page/locator.ts';
import type { Rule } from '../rule.ts';

/** A bug in shared code fails many tests alike too, so only an error that is itself environmental raises this. */
export const envMassFailure: Rule = {
  name: 'env-mass-failure',
  category: 'ENV',
  looks: ['run', 'mass failure with one error'],
  judge: (facts) => {
    if (!isMassFailure(facts)) return undefined;
    const { run, shape, kind } = facts;
    const alike = run.failedWith(shape);
    const count = outOf(alike, run.ran, 'test');
    if (kind === 'logic_error' || kind === 'data' || ambiguousElement(facts))
      return `${count} fail alike, but not with an error of the environment`;
    return {
      confidence: 0.3,
      cause: `something that ${count} share is broken`,
      evidence: [`${count} failed with: ${shape}`],
      next: 'Look first at what they share: a service, a fixture or the set-up.',
    };
  },
};
