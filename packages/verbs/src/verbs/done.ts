import { personAt, plural, TewipError, type Tone, type View } from '@tewip/core';
import type { Answer, DoneData } from '@tewip/done';
import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';

const ANSWERS: Record<Answer, { text: string; tone: Tone }> = {
  yes: { text: '✓ yes', tone: 'good' },
  no: { text: '✗ no', tone: 'bad' },
  'cannot-tell': { text: '? cannot tell', tone: 'unsure' },
  'not-checked': { text: '? not checked', tone: 'unsure' },
  'not-applicable': { text: '– n/a', tone: 'quiet' },
};

function viewOf({ change, questions }: DoneData): View {
  const end = change.head ? change.head.slice(0, 7) : 'the working tree';
  const start = change.base.startsWith(change.baseName) ? '' : `${change.baseName} at `;
  return {
    scope: `${plural(change.files.length, 'file')} changed, from ${start}${change.base.slice(0, 7)} to ${end}`,
    tables: [
      {
        columns: ['Question', 'Answer', 'Why'],
        rows: questions.map(({ question, answer, why }) => [question, ANSWERS[answer], why]),
      },
    ],
  };
}

function acceptance(typed: string): { id: string; reason: string } {
  const [id = '', ...rest] = typed.split('=');
  const reason = rest.join('=').trim();
  if (id.trim() && reason) return { id: id.trim().toLowerCase(), reason };
  throw new TewipError(
    'BAD_INPUT',
    `"${typed}" does not give both a finding's id and a reason.`,
    'Write it as `--accept 1a2b3c4d="the old API is gone"`.',
  );
}

export const done = defineVerb({
  name: 'done',
  summary: 'Say whether a change is finished: its tests pass, can fail, were kept, and ran the new code',
  examples: ['--run', '--diff main...HEAD --report junit.xml --coverage lcov.info --strict'],
  input: z.strictObject({
    diff: field(
      z.string().min(1).optional(),
      'the change, such as main...HEAD; by default all since the default branch, uncommitted files too',
      { placeholder: 'RANGE' },
    ),
    run: field(z.boolean().optional(), 'run the tests and collect coverage; without it nothing is executed'),
    pick: field(z.boolean().optional(), 'with --run, leave out the tests that could not notice the change'),
    prove: field(z.boolean().optional(), 'also make bugs in the changed lines, and run the changed tests on the base'),
    budget: field(z.number().int().positive().optional(), 'the time for those bugs; 600 seconds by default', {
      placeholder: 'SECONDS',
    }),
    report: field(z.array(z.string()).optional(), 'test results of this code: a file, folder or glob', {
      placeholder: 'FILE',
    }),
    coverage: field(z.array(z.string()).optional(), 'a coverage report of this code', { placeholder: 'FILE' }),
    accept: field(z.array(z.string()).optional(), 'accept one finding, as your own decision', {
      placeholder: 'ID=REASON',
      personOnly: true,
    }),
    timeoutMs: field(z.number().int().positive().optional(), 'the time limit of each suite', { placeholder: 'N' }),
    strict: field(z.boolean().optional(), 'exit 1 unless the verdict is ready'),
  }),
  effect: (input) => (input.run || input.prove ? 'run' : 'read'),
  async call({ strict, accept = [], report: reports, budget, ...input }, context) {
    const accepted = accept.map((typed) => ({ ...acceptance(typed), by: personAt(context.cwd ?? '.') }));
    const report = await (await import('@tewip/done')).done({
      ...context,
      ...input,
      reports,
      accept: accepted,
      budgetMs: budget && budget * 1000,
    });
    return { report, view: viewOf(report.data), tripped: strict === true && report.data.verdict !== 'ready' };
  },
});
