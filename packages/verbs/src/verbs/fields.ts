import * as z from 'zod';
import { field } from '../verb.ts';

export const daysField = (usual: number): z.ZodOptional<z.ZodNumber> =>
  field(z.number().int().positive().optional(), `how far to look back; ${usual} days by default`, { placeholder: 'N' });

/** What `explain` and `report` both take. */
export const diagnosisFields = {
  diff: field(
    z.string().min(1).optional(),
    'the change, such as main...HEAD; by default all since the default branch',
    {
      placeholder: 'RANGE',
    },
  ),
  rerun: field(z.boolean().optional(), 'run each failed test again, with and without the change, in a scratch copy'),
  budget: field(z.number().int().positive().optional(), 'the time for all reruns; 300 seconds by default', {
    placeholder: 'SECONDS',
  }),
  gate: field(z.boolean().optional(), 'exit 1 unless each failure is cleared'),
};
