import { TewipError } from '@tewip/core';
import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';
import { sectionsByRule } from '../views/by-rule.ts';

export const spec = defineVerb({
  name: 'spec',
  summary: 'Have a model draft an epic, stories and criteria, with each claim about today quoted from the project',
  examples: [
    '"let buyers save a cart" --format markdown --out spec.md',
    '"let buyers save a cart" --project SHOP --create',
  ],
  input: z.strictObject({
    idea: field(z.string().min(1).max(4000), 'what is wanted', { positional: true }),
    project: field(z.string().trim().min(1).optional(), 'where to file it, in the tracker that TEWIP_TRACKER names', {
      placeholder: 'KEY',
    }),
    create: field(z.boolean().optional(), 'file the epic and its stories, or those that an earlier try left out'),
  }),
  effect: () => 'send',
  async call({ idea, project, create }, context) {
    if (create && !project) throw new TewipError('BAD_INPUT', '--create needs a project.', 'Name it with --project.');
    const [{ spec, fileSpec }, { requiredModel }] = await Promise.all([
      import('@tewip/author'),
      import('@tewip/model'),
    ]);
    const options = { ...context, idea, model: requiredModel(context) };
    const report = await (project ? fileSpec({ ...options, project, create }) : spec(options));
    const sections = sectionsByRule(report, {
      epic: ['Epic', 'quiet'],
      story: ['Stories', 'quiet'],
      today: ['What it does today', 'good'],
      'open-question': ['Open questions', 'unsure'],
      ticket: ['Tickets', report.status === 'fail' ? 'bad' : 'good'],
    });
    return { report, view: { sections }, tripped: false, ...(report.status === 'fail' && { errored: true }) };
  },
});
