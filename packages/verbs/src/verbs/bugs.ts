import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';
import { sectionsByRule } from '../views/by-rule.ts';
import { diagnosisFields } from './fields.ts';

const { gate: _, ...diagnosis } = diagnosisFields;

export const bugs = defineVerb({
  name: 'bugs',
  summary: 'File a ticket for each diagnosed real bug, and never a second one',
  examples: ['junit.xml --project SHOP', 'junit.xml --rerun --project SHOP --create'],
  input: z.strictObject({
    reports: field(z.array(z.string()).min(1, 'name at least one report'), 'files, folders or globs; - is stdin', {
      positional: true,
    }),
    project: field(z.string().trim().min(1).optional(), 'where to file them, in the tracker that TEWIP_TRACKER names', {
      placeholder: 'KEY',
    }),
    create: field(z.boolean().optional(), 'file them; without it they are shown, and no account is needed'),
    link: field(
      z
        .url({ protocol: /^https?$/ })
        .max(500)
        .optional(),
      'the run’s address; by default the one that CI gives',
      { placeholder: 'URL' },
    ),
    limit: field(z.number().int().positive().optional(), 'the most new tickets; 20 by default', { placeholder: 'N' }),
    ...diagnosis,
  }),
  effect: ({ create, rerun }) => (create ? 'send' : rerun ? 'run' : 'read'),
  async call({ budget, ...input }, context) {
    const report = await (await import('@tewip/triage')).bugs({
      ...context,
      ...input,
      budgetMs: budget && budget * 1000,
    });
    const sections = sectionsByRule(report, {
      failed: ['The tracker did not take these', 'bad'],
      'came-back': ['Closed, and failing again', 'bad'],
      'would-file': ['Would be filed', 'bad'],
      filed: ['Filed', 'bad'],
      noted: ['Seen again', 'bad'],
      unchanged: ['Known from this run already', 'quiet'],
      'over-limit': ['Over the limit', 'unsure'],
      'not-filed': ['Not filed', 'unsure'],
    });
    return {
      report,
      view: { sections },
      tripped: false,
      errored: report.data.tickets.some(({ action }) => action === 'failed'),
    };
  },
});
