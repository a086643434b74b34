import type { Context, Finding, Report, Tree } from '@tewip/core';
import type { JudgedTest, Judgement, VouchData } from './judged-test.ts';

export type { Check, JudgedTest, Judgement, VouchData } from './judged-test.ts';
export declare function vouch(options: Context & { paths?: string[] }): Promise<Report<VouchData>>;
export declare function judgeTests(tree: Tree, files: readonly string[]): Promise<Judgement>;
export declare function findingsOf(test: JudgedTest): Finding[];
