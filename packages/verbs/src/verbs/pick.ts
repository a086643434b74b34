import { type Finding, listSome, plural, type Table, type View } from '@tewip/core';
import type { PickData } from '@tewip/pick';
import * as z from 'zod';
import { defineVerb, field } from '../verb.ts';

const [MOST_ROWS, MOST_ROWS_IF_ALL_RUN] = [40, 8];

function viewOf({ narrowed, run, skipped, reasons, changed }: PickData, findings: readonly Finding[]): View {
  const explained = run.filter((test) => narrowed || reasons[test]?.kind !== 'not-narrowed');
  const most = skipped.length > 0 ? MOST_ROWS : MOST_ROWS_IF_ALL_RUN;
  const distance = (test: string): number =>
    (reasons[test]?.chain?.length ?? 0) + (reasons[test]?.kind === 'unbounded' ? run.length : 0);
  // Where some do not fit, the nearest to the change come first.
  const shown =
    explained.length > most ? explained.sort((a, b) => distance(a) - distance(b)).slice(0, most) : explained;
  const rows = shown.map((test) => [test, reasons[test]?.why ?? '']);
  if (explained.length > most) rows.push([`and ${explained.length - most} more`, '--json has every reason']);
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
