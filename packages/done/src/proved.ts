import { type Change, type Config, type Context, outOf } from '@tewip/core';
import { prove } from '@tewip/prove';
import { finding } from './finding.ts';
import { ASKS, DOUBTS, type Inquiry } from './question.ts';
import type { SuiteResult } from './results/results.ts';
import { needsChange } from './tests/needs-change.ts';

type Request = Context & {
  diff?: string | undefined;
  budgetMs?: number | undefined;
  hasNewCode: boolean;
  suites: readonly SuiteResult[];
};

async function catchesBugs(
  change: Change,
  config: Config,
  { diff, budgetMs, signal, onProgress }: Request,
): Promise<Inquiry> {
  const { data, findings, notChecked } = await prove({
    diff,
    budgetMs,
    signal,
    onProgress,
    cwd: change.root,
    gate: { config },
  });
  const count = (...statuses: string[]): number => data.mutants.filter((each) => statuses.includes(each.status)).length;
  const [caught, tried] = [count('caught', 'timeout'), count('caught', 'timeout', 'survived', 'no-coverage')];
  const doubts = data.doubts.map(({ what, why }) =>
    finding('bugs-not-tried', DOUBTS, {
      identity: [what],
      message: `Bugs were not tried for ${what}: ${why}.`,
      evidence: [],
    }),
  );
  const excuses = data.ownExcuses.map(({ file, line, reason }) =>
    finding('bug-set-aside', ASKS, {
      identity: [file, reason],
      at: { file, line },
      message:
        'This change sets a line aside from deliberate bugs. That applies once it is merged, and not to the change itself.',
      evidence: [reason],
      next: 'Does a bug there really make no difference?',
    }),
  );
  const isEmpty = tried === 0 && doubts.length === 0;
  return {
    id: 'catches-bugs',
    otherwise: isEmpty ? 'not-applicable' : 'yes',
    why:
      tried > 0
        ? `${outOf(caught, tried, 'deliberate bug')} caught`
        : isEmpty
          ? 'no bug can be made in the changed lines'
          : 'no bug was tried',
    findings: [...findings, ...doubts, ...excuses],
    notChecked: notChecked.filter((each) => !data.doubts.includes(each)),
  };
}

/** The questions of `--prove`. A test that fails anyway would seem to catch every bug, so the tests must have passed. */
export async function proved(change: Change, config: Config, request: Request): Promise<Inquiry[]> {
  const { suites, hasNewCode } = request;
  if (suites.some(({ problem, tests }) => problem || tests.some(({ status }) => status === 'failed'))) {
    const unasked = { otherwise: 'not-checked', why: 'the tests must pass first' } as const;
    return [
      { id: 'catches-bugs', ...unasked, findings: [] },
      { id: 'needs-change', ...unasked, findings: [] },
    ];
  }
  return [await catchesBugs(change, config, request), await needsChange(change, config, hasNewCode, request)];
}
