import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';
import { daysField } from './fields.ts';

export const flaky = defineVerb({
  name: 'flaky',
  summary: 'Say which flaky tests to quarantine, fix or watch, and what they cost',
  examples: ['', '--days 14 --apply'],
  input: z.strictObject({
    days: daysField(30),
    apply: field(z.boolean().optional(), 'write the framework’s own skip marker on each test to quarantine'),
  }),
  effect: ({ apply }) => (apply ? 'write' : 'read'),
  async call(input, context) {
    return { report: await (await import('@tewip/triage')).flaky({ ...context, ...input }), view: {}, tripped: false };
  },
});
