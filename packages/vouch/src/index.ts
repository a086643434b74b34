export { findingsOf } from './findings.ts';
export { judgeTests } from './judge.ts';
export type { Check, JudgedTest, Judgement, VouchData } from './judged-test.ts';
export { vouch } from './vouch.ts';
