import type { Tree } from '@tewip/core';
import type { CoverageReport, FileCoverage } from './coverage/model.ts';
import type { TestReport } from './tests/model.ts';

export {
  type CoverageReport,
  type CoverageTotals,
  coverageTotalsOf,
  type FileCoverage,
} from './coverage/model.ts';
export { type Attempt, type Failure, type TestCase, type TestReport, type Totals, totalsOf } from './tests/model.ts';

export type ParsedReport = TestReport | CoverageReport;

export declare function parseReport(content: string | Uint8Array, name: string): ParsedReport;
export declare function readReports(
  inputs: readonly string[],
  options?: { cwd?: string },
): Promise<{ reports: ParsedReport[]; passedOver: { file: string; why: string }[] }>;
/** `files` holds every file; `unmapped` names those of them that are not in the tree. */
export declare function mergeCoverage(
  reports: readonly CoverageReport[],
  tree?: Tree,
): { files: FileCoverage[]; unmapped: string[] };
/** The root of the other checkout that the report was made in, if it was. */
export declare function foreignRoot(report: ParsedReport, tree: Tree): string | undefined;
/** Finds the project path of a path that a tool wrote. `roots` are folders that it may start from. */
export declare function pathMapper(tree: Tree): (path: string, roots?: readonly string[]) => string | undefined;
