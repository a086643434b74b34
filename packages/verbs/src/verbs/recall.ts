import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';

export const recall = defineVerb({
  name: 'recall',
  summary: 'Find what the team has decided',
  examples: ['"payment sandbox"'],
  input: z.strictObject({
    words: field(z.array(z.string()).min(1, 'give a word to look for'), 'of a test, an error, a person or a reason', {
      positional: true,
    }),
  }),
  effect: () => 'read',
  async call({ words }, context) {
    const report = await (await import('@tewip/triage')).recall({ ...context, words: words.join(' ') });
    return { report, view: {}, tripped: false };
  },
});
