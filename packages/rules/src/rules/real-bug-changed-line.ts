import { shorten } from '@tewip/core';
import type { Rule } from '../rule.ts';

export const realBugChangedLine: Rule = {
  name: 'real-bug-changed-line',
  category: 'REAL_BUG',
  looks: ['change', 'edited line in the stack'],
  judge: ({ changedFrames = [], withoutChange, shape }) => {
    const [frame] = changedFrames;
    if (!frame) return undefined;
    if (withoutChange.some((result) => result.shape === shape))
      return 'its stack has an edited line, but it has failed alike without the change';
    return {
      confidence: 0.6,
      cause: `something went wrong at ${frame.file}:${frame.line}, which this change edits`,
      evidence: changedFrames.slice(0, 3).map(({ file, line, code }) => `${file}:${line}: ${shorten(code)}`),
      next: `Start at ${frame.file}:${frame.line}.`,
    };
  },
};
