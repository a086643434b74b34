export { mergeCoverage } from './coverage/merge.ts';
export { type CoverageReport, type CoverageTotals, coverageTotalsOf, type FileCoverage } from './coverage/model.ts';
export { usualCoverageReports } from './coverage/usual-reports.ts';
export { readReports } from './input/read-reports.ts';
export { type ParsedReport, parseReport } from './parse-report.ts';
export { foreignRoot } from './paths/foreign-root.ts';
export { pathMapper } from './paths/map-paths.ts';
export { type Element, parseXml } from './syntax/xml.ts';
export { type Attempt, type Failure, type TestCase, type TestReport, type Totals, totalsOf } from './tests/model.ts';
