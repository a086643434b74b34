import { fixLocators } from '@tewip/author';
import { commitOnto } from '@tewip/connect';
import { askGit, findingId, messageOf, plural, renderReport } from '@tewip/core';
import type { Scope } from './change.ts';
import { UNTRUSTED } from './checks.ts';
import type { Job } from './job.ts';
import { type Result, type Step, withGitHub, withoutSecrets } from './step.ts';
import { whatWasRun } from './triage.ts';

const BRANCHES = 'tewip/locators-';
const LONGEST_BODY = 60_000;
const WHAT = 'A pull request with the repaired locators';

function whyNot({ isPrivileged, isFork, branch, event }: Job, scope: Scope): string | undefined {
  if (isPrivileged) return UNTRUSTED;
  if (isFork) return 'the branch is in a fork';
  if (scope.kind === 'no-code') return scope.why;
  if (event.merge_group || branch.startsWith('refs/')) return 'this run is of no branch';
  return branch.startsWith(BRANCHES) ? 'this branch is itself a repair' : undefined;
}

/** A pull request's checkout is a merge, and what was proved there must not carry the target's edits to the branch. */
function isAsAt(commit: string, root: string, path: string): boolean {
  const blob = askGit(root, 'rev-parse', '--verify', '--quiet', `${commit}:${path}`);
  return blob !== undefined && blob === askGit(root, 'hash-object', '--', path);
}

async function proveAndPropose(step: Step, scope: Scope): Promise<Result | undefined> {
  const { job, inputs, leftOut } = step;
  const why = whyNot(job, scope);
  if (why) return void leftOut.push({ what: 'Repairing locators', why });
  let texts: ReadonlyMap<string, string> = new Map();
  const onProved = (proved: typeof texts): void => {
    texts = proved;
  };
  const whole = withoutSecrets(await fixLocators({ ...whatWasRun(step, scope), onProved }), inputs);
  const { decisions } = whole.data;
  for (const { test, outcome, why } of decisions)
    if (outcome === 'refused' || outcome === 'unproved') leftOut.push({ what: `A repair of "${test}"`, why });
  // The others are shown with the tests.
  const findings = whole.findings.filter(({ level }) => level === 'advice').map(({ next: _, ...rest }) => rest);
  if (findings.length === 0) return undefined;
  const summary = `${plural(findings.length, 'failed test passes', 'failed tests pass')} with a new locator.`;
  const report = { ...whole, status: 'pass' as const, summary, findings };

  const root = askGit(inputs.cwd, 'rev-parse', '--show-toplevel') ?? inputs.cwd;
  const behind = [...texts.keys()].find((path) => !isAsAt(job.commit, root, path));
  const edits = decisions.flatMap((each) => each.edits.map(({ file, was, became }) => `${file} ${was} ${became}`));
  const proposal = {
    base: job.branch,
    branch: BRANCHES + findingId('fix', job.branch, ...[...new Set(edits)].sort()),

    title: 'Follow the page’s changes in the tests’ locators',
    body: `${renderReport(report, { format: 'markdown', limit: LONGEST_BODY })}\nProved in [this run](${job.own.url}). Merge it only if the page was meant to change.`,
  };
  if (behind) {
    const remedy = 'Bring the branch up to date, and set `fetch-depth: 0` on the checkout';
    leftOut.push({ what: WHAT, why: `${behind} is not as it is on the branch. ${remedy}` });
  }
  const pull = behind
    ? undefined
    : await withGitHub(step, WHAT, 'contents: write` and `pull-requests: write', (host) =>
        host.propose({ ...proposal, ...commitOnto(root, job.commit, texts) }),
      );
  const where = pull
    ? ` Pull request ${pull.number} has ${pull.state === 'open' ? 'the repair' : 'it, and is closed'}.`
    : '';
  return { name: 'fix', report: { ...report, summary: summary + where }, view: {}, tripped: false };
}

/** Proposes repairs for the locators that have drifted. Whatever becomes of that, the checkout and the gate stay as they are. */
export async function autofix(step: Step, scope: Scope): Promise<Result[]> {
  const result = await proveAndPropose(step, scope).catch(
    (error) => void step.leftOut.push({ what: 'Repairing locators', why: messageOf(error) }),
  );
  return result ? [result] : [];
}
