import { listSome } from '@tewip/core';
import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';
import { coverageTables } from './coverage-tables.ts';

export const coverage = defineVerb({
  name: 'coverage',
  summary: 'Read coverage reports of any tool, and rank the least covered files',
  examples: ['', 'src/billing --report coverage/lcov.info'],
  input: z.strictObject({
    target: field(z.string().optional(), 'count only this file or folder', { positional: true }),
    report: field(z.array(z.string()).optional(), 'a file, folder or glob; by default where tools put one', {
      placeholder: 'FILE',
    }),
  }),
  effect: () => 'read',
  async call({ target, report: reports }, context) {
    const report = await (await import('@tewip/triage')).coverage({ ...context, target, reports });
    const scope = report.data.reports.length > 0 ? `from ${listSome(report.data.reports)}` : '';
    return { report, view: { scope, tables: coverageTables(report.data) }, tripped: false };
  },
});
