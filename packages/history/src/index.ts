export { addCorrection, CORRECTIONS_FILE, type Correction, parseCorrections } from './corrections.ts';
export { HISTORY_FILE, historyOf } from './history.ts';
export type { CiRun, CountedRun, Origin, Part, Period, Result, Run, Sighting, StoredFailure, TestId } from './model.ts';
