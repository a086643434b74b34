import type { RunOptions, Suite, SuiteRun } from './suite.ts';

export function runSuite(_root: string, _suite: Suite, _options: RunOptions = {}): Promise<SuiteRun> {
  throw new Error('runSuite is not written yet');
}
