import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';

export const suggest = defineVerb({
  name: 'suggest',
  summary: 'Find exported functions that no test reaches, and the cases that their code calls for',
  examples: ['', 'src/price.ts'],
  input: z.strictObject({
    target: field(z.string().optional(), 'a source file or folder; by default this folder', { positional: true }),
  }),
  effect: () => 'read',
  async call({ target }, context) {
    return { report: await (await import('@tewip/author')).suggest({ ...context, target }), view: {}, tripped: false };
  },
});
