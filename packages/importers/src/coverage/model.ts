export type CoverageFormat =
  | 'lcov'
  | 'cobertura'
  | 'jacoco'
  | 'clover'
  | 'go-coverprofile'
  | 'istanbul-json'
  | 'istanbul-summary'
  | 'coverage-py-json';

export type FunctionCoverage = { name: string; line: number; hits: number };

/** One way out of a decision. `id` tells it from the others on its line. */
export type BranchCoverage = { line: number; id: string; hits: number };

/** `count` statements that run together: one, except in Go's blocks. `id` tells them from the others on their line. */
export type StatementCoverage = { line: number; id: string; count: number; hits: number };

export type Ratio = { covered: number; total: number };

export type CoverageTotals = Record<'lines' | 'functions' | 'branches' | 'statements', Ratio>;

export type FileCoverage = {
  path: string;
  /** Line number to hits, for the lines that can run. */
  lines: Map<number, number>;
  /** These three are empty where the format does not record them. */
  functions: FunctionCoverage[];
  branches: BranchCoverage[];
  statements: StatementCoverage[];
  /** Set when the report holds counts and no lines, as Istanbul's summary does. */
  summary?: CoverageTotals;
};

export type CoverageReport = {
  kind: 'coverage';
  format: CoverageFormat;
  /** The name or path that it was read from. */
  source: string;
  /** Absolute. Set by `readReports` for a file. */
  path?: string;
  /** The folders that the report says its paths start from, such as Cobertura's sources. */
  roots: string[];
  /** Paths are as the report gives them, with forward slashes. */
  files: FileCoverage[];
};

export function coverageTotalsOf(files: readonly FileCoverage[]): CoverageTotals {
  const none = (): Ratio => ({ covered: 0, total: 0 });
  const totals = { lines: none(), functions: none(), branches: none(), statements: none() };
  const add = (ratio: Ratio, hits: number, count = 1): void => {
    ratio.total += count;
    if (hits > 0) ratio.covered += count;
  };
  for (const file of files) {
    for (const hits of file.lines.values()) add(totals.lines, hits);
    for (const { hits } of file.functions) add(totals.functions, hits);
    for (const { hits } of file.branches) add(totals.branches, hits);
    for (const { hits, count } of file.statements) add(totals.statements, hits, count);
    if (!file.summary) continue;
    for (const measure of ['lines', 'functions', 'branches', 'statements'] as const) {
      totals[measure].covered += file.summary[measure].covered;
      totals[measure].total += file.summary[measure].total;
    }
  }
  return totals;
}
