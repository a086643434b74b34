import type { Table } from '@tewip/core';
import type { RunData } from '@tewip/triage';

const MOST_FILES = 15;

function share(covered: number, total: number): string {
  return total === 0 ? '–' : `${Math.floor((100 * covered) / total)}% (${covered} of ${total})`;
}

export function coverageTables({ totals, files, highRiskFiles }: NonNullable<RunData['coverage']>): Table[] {
  const recorded = Object.entries(totals).filter(([, { total }]) => total > 0);
  const risky = highRiskFiles.slice(0, MOST_FILES).flatMap((path) => files.find((file) => file.path === path) ?? []);
  const rest = highRiskFiles.length - risky.length;
  return [
    {
      columns: ['Measure', 'Covered'],
      rows: recorded.map(([measure, { covered, total }]) => [measure, share(covered, total)]),
    },
    {
      columns: ['Lines', 'Branches', 'Least covered files'],
      rows: [
        ...risky.map((file) => [
          {
            text: share(file.linesCovered, file.lines),
            tone: file.linesCovered === 0 ? ('bad' as const) : ('unsure' as const),
          },
          share(file.branchesCovered, file.branches),
          file.path,
        ]),
        ...(rest > 0 ? [['', '', `… and ${rest} more. --json lists them all.`]] : []),
      ],
    },
  ];
}
