import { shorten } from '@tewip/core';
import * as z from 'zod';
import { defineVerb, field, type Outcome } from '../verb.ts';

export const watch = defineVerb({
  name: 'watch',
  summary: 'Run the tests again on each save, and explain each failure',
  examples: ['', '--cmd "npm test"', '--cmd "make test" --report build/junit.xml'],
  input: z.strictObject({
    cmd: field(z.string().min(1).optional(), 'a line for the shell; by default the project’s suites', {
      placeholder: 'COMMAND',
    }),
    report: field(z.string().min(1).optional(), 'the report that it writes, if Tewip does not know its runner', {
      placeholder: 'FILE',
    }),
  }),
  effect: () => 'run',
  async call({ cmd: command, report: written }, { onOutcome, ...context }) {
    let last: Outcome | undefined;
    for await (const report of (await import('@tewip/triage')).watch({ ...context, command, report: written })) {
      last = {
        report: { ...report, verb: 'watch' },
        view: { scope: `${new Date().toTimeString().slice(0, 8)}  ${shorten(report.data.command, 200)}` },
        tripped: false,
      };
      // A caller that cannot show each run gets the first.
      if (!onOutcome) break;
      onOutcome(last);
    }
    if (!last) throw context.signal?.reason;
    return last;
  },
});
