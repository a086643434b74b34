import { TewipError } from '@tewip/core';
import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';

const word = { positional: true, personOnly: true };
const text = z.string().optional();

export const correct = defineVerb({
  name: 'correct',
  summary: 'Record your own decision on a diagnosis, a flaky test or a security finding',
  examples: [
    'diagnosis "pays by card" ENV "the payment sandbox is down at night"',
    'flaky "pays by card" fix-now "it guards the checkout"',
    'security src/fixtures.js:12 noise "a made-up key"',
    '--list',
  ],
  input: z.strictObject({
    kind: field(z.enum(['diagnosis', 'flaky', 'security']).optional(), 'diagnosis, flaky or security', word),
    subject: field(text, 'the test, by its name, a part of that or its finding’s id; or the place', word),
    decision: field(
      text,
      'REAL_BUG, LOCATOR_DRIFT, TIMING, ENV, TEST_DATA or UNKNOWN; fix-now, quarantine or watch; noise',
      word,
    ),
    reason: field(z.array(z.string()).optional(), 'why', word),
    report: field(z.array(z.string()).optional(), 'the report that holds the failure, if it is not recorded', {
      placeholder: 'FILE',
    }),
    list: field(z.boolean().optional(), 'show the decisions in force'),
  }),
  effect: ({ list }) => (list ? 'read' : 'write'),
  async call({ kind, subject, decision, reason = [], report: reports, list }, context) {
    const triage = await import('@tewip/triage');
    if (list && !kind)
      return { report: { ...(await triage.recall(context)), verb: 'correct' }, view: {}, tripped: false };
    if (list || !kind || !subject || !decision || reason.length === 0) {
      throw new TewipError(
        'BAD_INPUT',
        'correct takes a kind, a subject, a decision and a reason, or else --list alone.',
        'For example: tewip correct diagnosis "pays by card" ENV "the payment sandbox is down at night"',
      );
    }
    const report = await triage.correct({ ...context, kind, subject, decision, reason: reason.join(' '), reports });
    return { report, view: {}, tripped: false };
  },
});
