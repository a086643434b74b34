import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';

export const jira = defineVerb({
  name: 'jira',
  summary: 'Export a plan as CSV, for Xray or Zephyr to import',
  examples: ['SHOP-12 --export xray --out cases.csv', '.tewip/plans/discount-codes.json --export zephyr'],
  input: z.strictObject({
    plan: field(z.string('name a plan').min(1), 'a plan’s name or file, or its ticket', { positional: true }),
    export: field(
      z
        .string('give xray or zephyr')
        .toLowerCase()
        .pipe(z.enum(['xray', 'zephyr'])),
      'xray or zephyr',
      { placeholder: 'TOOL' },
    ),
  }),
  effect: () => 'read',
  async call({ plan, export: tool }, context) {
    const report = (await import('@tewip/trace')).exportPlan({ ...context, plan, tool });
    return {
      report,
      view: { tables: [{ columns: report.data.columns, rows: report.data.rows }] },
      tripped: false,
      lines: report.data.csv,
    };
  },
});
