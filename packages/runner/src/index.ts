export { findSuites } from './find-suites.ts';
export { runSuite } from './run-suite.ts';
export type { Filter, RunOptions, Suite, SuiteCoverage, SuiteRun } from './suite.ts';
