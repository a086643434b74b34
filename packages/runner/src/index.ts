export { suitesWith } from './choice/choose.ts';
export { findSuites } from './find-suites.ts';
export { canBeNarrowed, runSuite } from './run-suite.ts';
export { type ScratchCopy, scratchCopy } from './scratch/scratch-copy.ts';
export type { ChosenTest, RunOptions, Suite, SuiteRun } from './suite.ts';
