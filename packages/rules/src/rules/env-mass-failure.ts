import { plural } from '@tewip/core';
import type { Rule } from '../rule.ts';

const FEWEST_TESTS = 3;
const LEAST_SHARE = 0.3;

/** A bug in shared code fails many tests alike too, so only an error that is itself environmental raises this. */
export const envMassFailure: Rule = {
  name: 'env-mass-failure',
  category: 'ENV',
  looks: ['run', 'mass failure with one error'],
  judge: ({ run, shape, kind, test }) => {
    const alike = run.failedWith(shape);
    if (test.status !== 'failed' || alike < FEWEST_TESTS || alike / run.ran < LEAST_SHARE) return undefined;
    const count = `${alike.toLocaleString('en-US')} of ${plural(run.ran, 'test')}`;
    if (kind === 'logic_error' || kind === 'data')
      return `${count} fail alike, but not with an error of the environment`;
    return {
      confidence: 0.3,
      cause: `something that ${count} share is broken`,
      evidence: [`${count} failed with: ${shape}`],
      next: 'Look first at what they share: a service, a fixture or the set-up.',
    };
  },
};
