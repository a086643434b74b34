import type { Rule } from '../rule.ts';

const FEWEST_RUNS = 3;

export const timingFlaky: Rule = {
  name: 'timing-flaky',
  category: 'TIMING',
  looks: ['history', 'mix of passes and failures'],
  judge: ({ withoutChange, shape, kind }) => {
    const failed = withoutChange.filter(({ status }) => status !== 'passed');
    const share = failed.length / withoutChange.length;
    if (withoutChange.length < FEWEST_RUNS || share < 0.2 || share > 0.8) return undefined;
    const record = `failed ${failed.length} of ${withoutChange.length} runs without this change`;
    const errors = new Set(failed.map(({ shape }) => shape)).size;
    if (errors < 2) return `it ${record}, but always with one error, as a bug would`;
    // A flaky test can catch a bug too.
    const isNew = kind === 'logic_error' && !failed.some((result) => result.shape === shape);
    return {
      confidence: isNew ? 0.4 : 0.9,
      cause: 'it is flaky, with or without this change',
      evidence: [`It ${record}, with ${errors} different errors${isNew ? ', but never with this one' : ''}.`],
      next: 'Fix or quarantine the test.',
    };
  },
};
