import * as z from 'zod';
import { defineVerb } from '../verb.ts';

export const overview = defineVerb({
  name: 'overview',
  summary: 'Suggest what is worth running here; `tewip` alone does the same',
  examples: [''],
  input: z.strictObject({}),
  effect: () => 'read',
  async call(_, context) {
    const report = await (await import('../overview.ts')).overview(context);
    const rows = report.data.suggestions.map(({ command, why }) => [{ text: command, tone: 'good' as const }, why]);
    return { report, view: { tables: [{ columns: ['Worth running', 'Why'], rows }] }, tripped: false };
  },
});
