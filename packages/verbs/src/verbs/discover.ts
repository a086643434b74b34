import { posix } from 'node:path';
import { listSome, type Table } from '@tewip/core';
import type { DiscoverData } from '@tewip/triage';
import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';

function tableOf({ framework, dir, command, configFile, testFiles, coverage }: DiscoverData['suites'][number]): Table {
  const { reportDir, reportPattern } = coverage;
  const rows = [
    ['Command', command ?? 'unknown'],
    ['Settings', configFile ?? 'none'],
    ['Test files', listSome(testFiles) || 'none found'],
    ['Coverage', reportPattern ? posix.join(reportDir ?? '', reportPattern) : 'unknown'],
  ];
  return { columns: [framework, dir === '.' ? '' : `in ${dir}`], rows };
}

export const discover = defineVerb({
  name: 'discover',
  summary: 'Find the test framework, its command and its test files, running nothing',
  examples: ['', 'packages/api --json'],
  input: z.strictObject({
    target: field(z.string().optional(), 'a folder or test file; by default this folder', { positional: true }),
  }),
  effect: () => 'read',
  async call({ target }, context) {
    const report = await (await import('@tewip/triage')).discover({ ...context, target });
    return { report, view: { tables: report.data.suites.map(tableOf) }, tripped: false };
  },
});
