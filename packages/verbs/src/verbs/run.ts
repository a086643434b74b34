import { shorten } from '@tewip/core';
import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';
import { coverageTables } from './coverage-tables.ts';

/** An agent waits on the call, and cannot press Ctrl-C. */
const AGENT_TIMEOUT_MS = 120_000;

const count = z.number().int().positive().optional();

export const run = defineVerb({
  name: 'run',
  summary: 'Run the tests with the project’s own runner, and show each failure with its source',
  examples: ['', 'test/price.test.ts --test-name discount', '--coverage', '--pick'],
  input: z.strictObject({
    target: field(z.string().optional(), 'a test file or folder; by default all under this folder', {
      positional: true,
    }),
    testName: field(z.string().min(1).optional(), 'run only the tests whose name contains this', {
      placeholder: 'TEXT',
    }),
    pick: field(z.boolean().optional(), 'leave out the tests that could not notice the change'),
    diff: field(z.string().min(1).optional(), 'the change for --pick; by default all since the default branch', {
      placeholder: 'RANGE',
    }),
    coverage: field(z.boolean().optional(), 'measure which lines run, with no plug-in'),
    timeoutMs: field(count, 'the time limit of each suite', { placeholder: 'N' }),
    maxOutputBytes: field(count, 'the most to keep of each output stream; 1 MiB by default', { placeholder: 'N' }),
  }),
  effect: () => 'run',
  async call(input, { caller, ...context }) {
    const defaultTimeoutMs = caller === 'person' ? undefined : AGENT_TIMEOUT_MS;
    const report = await (await import('@tewip/triage')).run({ ...context, ...input, defaultTimeoutMs });
    const { command, coverage } = report.data;
    const view = {
      scope: shorten(command.replaceAll('\n', '; '), 200),
      tables: coverage ? coverageTables(coverage) : [],
    };
    return { report, view, tripped: report.status !== 'pass' };
  },
});
