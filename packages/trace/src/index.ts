export { type ExportOptions, type ExportReport, exportPlan } from './export.ts';
export { type FoundTest, mentions, testFinder } from './find-tests.ts';
export { fileOfPlan, filesOfPlan, isCalled, isPlanFile, type Plan, readPlans, type Scenario } from './plan.ts';
export { findingsOfTraced, type Traced, traceScenarios } from './scenarios.ts';
export { type TraceOptions, type TraceReport, trace } from './trace.ts';
