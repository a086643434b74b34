export { mergeShards } from './merge.ts';
export { prove } from './prove.ts';
export type { ProveData, ProveReport } from './report.ts';
export { listingsOf, mutationTestingReport } from './viewers.ts';
