import { commit, git, junit, type Results, repository, write } from '@tewip/test-kit';
import { type ExplainOptions, type ExplainReport, explain } from '../src/explain.ts';

export const WRONG = 'AssertionError: expected 90 to equal 100';
export const REFUSED = 'Error: connect ECONNREFUSED 127.0.0.1:5432';

export function project(files: Record<string, string> = {}): string {
  return repository({ '.gitignore': '*.xml\n', 'src/pay.js': '', ...files });
}

let runs = 0;

/** Explains and records the results, as one more CI run of what is checked out. */
export function ran(cwd: string, results: Results, options: Partial<ExplainOptions> = {}): Promise<ExplainReport> {
  write(cwd, { 'junit.xml': junit(results) });
  return explain({ cwd, reports: ['junit.xml'], record: true, env: { CI_RUN_ID: `${++runs}` }, ...options });
}

/** One new commit and one run of it, for each of the results. */
export async function commitsRan(
  cwd: string,
  all: readonly Results[],
  options: Partial<ExplainOptions> = {},
): Promise<void> {
  for (const results of all) {
    commit(cwd, { 'src/pay.js': `// ${runs}` });
    // A back-dated report is of this commit only if it says so.
    const named = options.at ? { env: { GIT_SHA: git(cwd, 'rev-parse', 'HEAD') } } : {};
    await ran(cwd, results, { ...named, ...options });
  }
}
