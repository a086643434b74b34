import { FULL_DISK } from '../error/signs.ts';
import { isAbout, type Rule } from '../rule.ts';

const SUBJECT = /\b(?:disk|space|ENOSPC|quota|full|errors?|fail\w*)\b/i;
/** The system's own wording, where a mock often has the code alone. */
const FROM_THE_SYSTEM = /no space left on device|not enough space on the disk|disk quota exceeded/i;

export const envDiskFull: Rule = {
  name: 'env-disk-full',
  category: 'ENV',
  looks: ['error', 'full disk'],
  judge: (facts) => {
    const line = facts.quote(FULL_DISK);
    if (!line) return undefined;
    const mayBeStaged =
      facts.isAssertion ||
      !FROM_THE_SYSTEM.test(line) ||
      isAbout(facts, SUBJECT) ||
      ['ENOSPC', 'space left', '/dev/full'].some((text) => facts.changeMentions?.(text));
    return {
      confidence: 0.8,
      cause: 'the disk is full',
      evidence: [line],
      next: 'Free space on the machine, and run the job again.',
      beyondReach: mayBeStaged ? undefined : 'A full disk is beyond the reach of the change.',
    };
  },
};
