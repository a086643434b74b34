import { type Finding, listSome, plural, type Table, type View } from '@tewip/core';
import type { PickData } from '@tewip/pick';
import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';

const MOST_ROWS = 40;

function viewOf({ narrowed, run, reasons, changed }: PickData, findings: readonly Finding[]): View {
  const explained = run.filter((test) => narrowed || reasons[test]?.kind !== 'not-narrowed');
  const rows = explained.slice(0, MOST_ROWS).map((test) => [test, reasons[test]?.why ?? '']);
  if (explained.length > MOST_ROWS) rows.push([`and ${explained.length - MOST_ROWS} more`, '--json has every reason']);
  const tables: Table[] = [{ columns: ['Test file', 'Why'], rows }];
  const idsOf = (isCommand: boolean): string[] =>
    findings.filter(({ rule }) => (rule === 'command') === isCommand).map(({ id }) => id);
  return {
    ...(changed.length > 0 && { scope: `${plural(changed.length, 'file')} changed: ${listSome(changed)}` }),
    tables,
    sections: [
      { title: 'Why it is not narrowed', tone: 'unsure', ids: idsOf(false) },
      { title: 'Command', tone: 'quiet', ids: idsOf(true) },
    ],
  };
}

export const pick = defineVerb({
  name: 'pick',
  summary: 'Name the tests that could notice a change, each with its reason',
  examples: ['', 'src/price.ts', '--diff main...HEAD --list'],
  input: z.strictObject({
    files: field(z.array(z.string()).optional(), 'files or folders to take as changed, in place of --diff', {
      positional: true,
    }),
    diff: field(
      z.string().min(1).optional(),
      'the change, such as main...HEAD; by default all since the default branch, uncommitted files too',
      { placeholder: 'RANGE' },
    ),
    list: field(z.boolean().optional(), 'print only the test files to run, one a line'),
  }),
  effect: () => 'read',
  async call({ list, ...input }, context) {
    const report = await (await import('@tewip/pick')).pick({ ...context, ...input });
    return {
      report,
      view: viewOf(report.data, report.findings),
      tripped: false,
      ...(list && { lines: report.data.run }),
    };
  },
});
