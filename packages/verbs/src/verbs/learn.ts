import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';

export const learn = defineVerb({
  name: 'learn',
  summary: 'Group people’s corrections by the rule that erred',
  examples: ['', '--labels labels.jsonl'],
  input: z.strictObject({
    labels: field(z.string().min(1).optional(), 'write the corrections here, as labelled JSONL examples', {
      placeholder: 'FILE',
    }),
  }),
  effect: ({ labels }) => (labels ? 'write' : 'read'),
  async call(input, context) {
    return { report: await (await import('@tewip/triage')).learn({ ...context, ...input }), view: {}, tripped: false };
  },
});
