import * as z from 'zod';
import { defineVerb } from '../verb.ts';
import { note as noteOf } from '../views/period-views.ts';
import { daysField } from './fields.ts';

const WEEK = 7;

export const note = defineVerb({
  name: 'note',
  summary: 'Write a lead’s weekly note from the recorded runs and decisions',
  examples: ['', '--days 14 --format markdown'],
  input: z.strictObject({ days: daysField(WEEK) }),
  effect: () => 'read',
  async call({ days = WEEK }, context) {
    return { ...noteOf(await (await import('@tewip/triage')).history({ ...context, days })), tripped: false };
  },
});
