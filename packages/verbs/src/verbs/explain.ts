import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';

export const explain = defineVerb({
  name: 'explain',
  summary: 'Read test reports of any runner, and show each failure with its source',
  examples: ['junit.xml', 'build/test-results "shards/*.json"', '- < results.tap'],
  input: z.strictObject({
    reports: field(z.array(z.string()).min(1, 'name at least one report'), 'files, folders or globs; - is stdin', {
      positional: true,
    }),
  }),
  effect: () => 'read',
  async call({ reports }, context) {
    const report = await (await import('@tewip/triage')).explain({ ...context, reports });
    const { reports: read } = report.data;
    const formats = [...new Set(read.map(({ format }) => format))].join(', ');
    const scope = `${read.length === 1 ? read[0]?.source : `${read.length} reports`}, read as ${formats}`;
    return { report, view: { scope }, tripped: false };
  },
});
