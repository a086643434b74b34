import type { NotChecked } from '@tewip/core';
import type { TestCase } from '@tewip/importers';

/** Why results cannot show that the suite passes. */
export type Problem = { rule: string; message: string; next?: string; output?: string[] };

/** What one run or report says about the tests. */
export type SuiteResult = {
  /** The command that ran, or the path of the report. */
  source: string;
  from: 'run' | 'report' | 'history';
  /** Each `file` is a project path where one could be found. */
  tests: TestCase[];
  problem?: Problem | undefined;
};

/** What one run or report says about one file. */
export type FileLines = {
  source: string;
  /** Line to hits. Absent for a file that was never loaded. */
  hits?: ReadonlyMap<number, number> | undefined;
  /** Why a line that was not seen to run may have run all the same. */
  unsure?: string | undefined;
  /** It comes from a coverage tool of the project's, which obeys pragmas. */
  obeysPragmas?: boolean;
};

/** Undefined for a file that this run or report says nothing about. */
export type Coverage = (file: string) => FileLines | undefined;

export type Results = { suites: SuiteResult[]; coverage: Coverage[]; notChecked: NotChecked[] };

export function joinResults(all: readonly Results[]): Results {
  return {
    suites: all.flatMap(({ suites }) => suites),
    coverage: all.flatMap(({ coverage }) => coverage),
    notChecked: all.flatMap(({ notChecked }) => notChecked),
  };
}

export function withoutResults(from: SuiteResult['from'], source: string, problem: Problem): Results {
  return { suites: [{ from, source, tests: [], problem }], coverage: [], notChecked: [] };
}
