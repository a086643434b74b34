import { COLLISION } from '../error/signs.ts';
import { bySign, type Rule } from '../rule.ts';

export const testDataCollision: Rule = {
  name: 'test-data-collision',
  category: 'TEST_DATA',
  looks: ['error', 'duplicate data'],
  judge: bySign(COLLISION, {
    confidence: 0.7,
    cause: 'data that it creates was already there',
    next: 'Give each test its own unique values, or clean up before it starts.',
  }),
};
