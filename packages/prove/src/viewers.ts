import { type Context, groupBy, splitLines, type View, withoutCredentials, workingTree } from '@tewip/core';
import { describe } from './findings.ts';
import { isUnnoticed, type Mutant, type MutantStatus } from './model.ts';
import type { ProveReport } from './report.ts';

const STATUS_NAMES: Record<MutantStatus, string> = {
  caught: 'Killed',
  timeout: 'Timeout',
  survived: 'Survived',
  'no-coverage': 'NoCoverage',
  invalid: 'CompileError',
  'not-run': 'Pending',
};

function filesOf({ data }: ProveReport, { cwd }: Context): { file: string; text: string; mutants: Mutant[] }[] {
  const tree = workingTree(cwd);
  return [...groupBy(data.mutants, ({ file }) => file)].map(([file, mutants]) => ({
    file,
    text: tree.read(file) ?? '',
    mutants,
  }));
}

/** Credentials are taken out of the source that is shown, which moves what follows them. */
function positionIn(text: string, offset: number): { line: number; column: number } {
  const lines = withoutCredentials(text.slice(0, offset)).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** The JSON of the mutation-testing-report-schema, which Stryker's viewers and dashboard read. */
export function mutationTestingReport(report: ProveReport, context: Context = {}): string {
  const files = filesOf(report, context).map(({ file, text, mutants }) => [
    file,
    {
      language: /\.[cm]?tsx?$/.test(file)
        ? 'typescript'
        : /\.[cm]?jsx?$/.test(file)
          ? 'javascript'
          : file.replace(/^.*\./, ''),
      source: withoutCredentials(text),
      mutants: mutants.map(({ id, kind, start, end, became, status, by }) => ({
        id,
        mutatorName: kind,
        replacement: withoutCredentials(became),
        location: { start: positionIn(text, start), end: positionIn(text, end) },
        status: STATUS_NAMES[status],
        statusReason: by?.name,
      })),
    },
  ]);
  return `${JSON.stringify({ schemaVersion: '2', thresholds: { high: 80, low: 60 }, framework: { name: 'Tewip' }, files: Object.fromEntries(files) })}\n`;
}

/** The source of each file that has an unnoticed bug, with those bugs at their lines. */
export function listingsOf(report: ProveReport, context: Context = {}): NonNullable<View['listings']> {
  return filesOf(report, context)
    .filter(({ mutants }) => mutants.some(isUnnoticed))
    .map(({ file, text, mutants }) => ({
      file,
      lines: splitLines(text.trimEnd()),
      notes: mutants.filter(isUnnoticed).map((mutant) => ({
        line: mutant.line,
        text: `${mutant.status === 'survived' ? 'No test fails' : 'No test gets here, so none fails'} when ${describe(mutant)}.`,
      })),
    }));
}
