import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';

export const build = defineVerb({
  name: 'build',
  summary: 'Have a model write a small feature, its test first, and keep it only if the runs and done agree',
  examples: ['"The code FIVE takes 5 off the cart total" --dry-run', '--issue 12 --pr'],
  input: z.strictObject({
    feature: field(z.string().optional(), 'what the product should do, best with an example', { positional: true }),
    issue: field(z.string().optional(), 'a ticket that says it: 12, owner/name#12, SHOP-12 or its address', {
      placeholder: 'KEY',
    }),
    dryRun: field(z.boolean().optional(), 'prove the change and show it, but write nothing'),
    pr: field(z.boolean().optional(), 'open a draft pull request from a new branch, and write nothing here'),
  }),
  effect: () => 'send',
  async call(input, context) {
    const [{ build }, { requiredModel }] = await Promise.all([import('@tewip/author'), import('@tewip/model')]);
    const report = await build({ ...context, ...input, model: requiredModel(context) });
    const idsWhere = (isBuilt: boolean): string[] =>
      report.findings.flatMap(({ id, rule }) => (/^(?:built|patch)$/.test(rule) === isBuilt ? id : []));
    const sections = [
      { title: 'Proved', tone: 'good' as const, ids: idsWhere(true) },
      { title: 'For you to look at', tone: 'unsure' as const, ids: idsWhere(false) },
    ];
    return { report, view: { sections }, tripped: false };
  },
});
