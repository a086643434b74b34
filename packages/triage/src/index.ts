export { type CoverageData, type CoverageOptions, coverage } from './coverage.ts';
export { type DiscoverData, discover } from './discover.ts';
export { type ExplainData, explain } from './explain.ts';
export { failureFindings } from './results.ts';
export { type RunData, type RunOptions, run } from './run.ts';
