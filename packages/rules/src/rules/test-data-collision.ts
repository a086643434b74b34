import { COLLISION } from '../error/signs.ts';
import type { Rule } from '../rule.ts';

export const testDataCollision: Rule = {
  name: 'test-data-collision',
  category: 'TEST_DATA',
  looks: ['error', 'duplicate data'],
  judge: ({ quote }) => {
    const line = quote(COLLISION);
    if (!line) return undefined;
    return {
      // A file or table that already exists often comes of a race.
      confidence: /duplicate|unique|ER_DUP|been taken/i.test(line) ? 0.7 : 0.5,
      cause: 'data that it creates was already there',
      evidence: [line],
      next: 'Give each test its own unique values, or clean up before it starts.',
    };
  },
};
