import { BROWSER_LOST } from '../error/signs.ts';
import { bySign, type Rule } from '../rule.ts';

export const envBrowser: Rule = {
  name: 'env-browser',
  category: 'ENV',
  looks: ['error', 'lost browser'],
  judge: bySign(BROWSER_LOST, {
    confidence: 0.6,
    cause: 'the browser did not start, or crashed',
    next: 'Check that the browser and its driver are installed and match, and that the machine has memory to spare.',
  }),
};
