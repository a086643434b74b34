export { type DoneData, type DoneOptions, type DoneReport, done } from './done.ts';
export type { Answer } from './question.ts';
