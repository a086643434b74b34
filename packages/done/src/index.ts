export { type DoneData, type DoneOptions, type DoneReport, done } from './done.ts';
export type { Answer } from './question.ts';
export { type ReviewData, type ReviewOptions, review } from './review/review.ts';
