import { compareText } from '@tewip/core';
import { type CoverageTotals, coverageTotalsOf, type FileCoverage } from '@tewip/importers';

type Measure = keyof CoverageTotals;

type FileCounts = { path: string } & Record<Measure | `${Measure}Covered`, number>;

export type CoverageFigures = {
  /** `pct` is 0 where `total` is: the report does not record that measure. */
  totals: Record<Measure, { pct: number; covered: number; total: number }>;
  files: FileCounts[];
  /** Files of which no line ran. */
  uncoveredFiles: string[];
  /** The least covered first. */
  highRiskFiles: string[];
};

/** A file is at risk when the mean of its line and branch coverage is under this share. */
const SAFE_SHARE = 0.8;

/** Rounded down, so that only all is 100. */
function percentOf(covered: number, total: number): number {
  return total === 0 ? 0 : Math.floor((covered * 10_000) / total) / 100;
}

function countsOf(file: FileCoverage): FileCounts {
  const { lines, functions, branches, statements } = coverageTotalsOf([file]);
  return {
    path: file.path,
    lines: lines.total,
    linesCovered: lines.covered,
    functions: functions.total,
    functionsCovered: functions.covered,
    branches: branches.total,
    branchesCovered: branches.covered,
    statements: statements.total,
    statementsCovered: statements.covered,
  };
}

function shareOf({ lines, linesCovered, branches, branchesCovered }: FileCounts): number {
  return branches === 0 ? linesCovered / lines : (linesCovered / lines + branchesCovered / branches) / 2;
}

export function figuresOf(covered: readonly FileCoverage[]): CoverageFigures {
  const files = covered.map(countsOf).sort((a, b) => compareText(a.path, b.path));
  const totals = coverageTotalsOf(covered);
  const withPercent = (measure: Measure) => ({
    pct: percentOf(totals[measure].covered, totals[measure].total),
    ...totals[measure],
  });
  const runnable = files.filter(({ lines }) => lines > 0);
  const missed = ({ lines, linesCovered }: FileCounts): number => lines - linesCovered;
  return {
    totals: {
      lines: withPercent('lines'),
      functions: withPercent('functions'),
      branches: withPercent('branches'),
      statements: withPercent('statements'),
    },
    files,
    uncoveredFiles: runnable.filter(({ linesCovered }) => linesCovered === 0).map(({ path }) => path),
    highRiskFiles: runnable
      .filter((file) => shareOf(file) < SAFE_SHARE)
      .sort((a, b) => shareOf(a) - shareOf(b) || missed(b) - missed(a))
      .map(({ path }) => path),
  };
}
