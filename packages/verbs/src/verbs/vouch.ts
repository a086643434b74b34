import type { View } from '@tewip/core';
import type { VouchData } from '@tewip/vouch';
import * as z from 'zod';
import { defineVerb, field, isBlocked } from '../verb.ts';

const MEANINGS = {
  sound: ['good', 'can fail on a check'],
  'cannot-fail': ['bad', 'pass whatever the code does'],
  'no-comparison': ['unsure', 'assert nothing, but fail if the code throws'],
  undecided: ['unsure', 'may check in a helper that Tewip cannot follow'],
  skipped: ['quiet', 'do not run'],
} as const;

function viewOf({ tests }: VouchData): View {
  const rows = Object.entries(MEANINGS).flatMap(([verdict, [tone, meaning]]) => {
    const count = tests.filter((test) => test.verdict === verdict).length;
    return count > 0 ? [[{ text: verdict, tone }, count.toLocaleString('en-US'), meaning]] : [];
  });
  return { tables: [{ columns: ['Verdict', 'Tests', 'These tests'], rows }] };
}

export const vouch = defineVerb({
  name: 'vouch',
  summary: 'Find the tests that cannot fail',
  examples: ['', 'test/price.test.ts', '--diff main...HEAD --strict'],
  input: z.strictObject({
    paths: field(z.array(z.string()).optional(), 'files or folders; by default all under this folder', {
      positional: true,
    }),
    diff: field(z.string().min(1).optional(), 'only the tests that this range adds or changes, such as main...HEAD', {
      placeholder: 'RANGE',
    }),
    strict: field(z.boolean().optional(), 'exit 1 if a test cannot fail'),
  }),
  effect: () => 'read',
  async call({ paths = [], diff, strict }, context) {
    const report = await (await import('@tewip/vouch')).vouch({ ...context, paths, diff });
    const blocks = isBlocked(report);
    return { report, view: viewOf(report.data), tripped: strict === true && blocks };
  },
});
