import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CONFIG_FILE, readConfig } from '@tewip/core';
import { acceptancesAt, reportAfter, reportOnFiles, withoutOwnExcuses } from '@tewip/triage';
import type { Scope } from './change.ts';
import { callVerb, cannotRun, plainResult, type Result, resultOf, type Step, withGitHub } from './step.ts';

const QUESTIONS: Record<string, string> = { vouch: 'can-fail', schema: 'migrations', access: 'access' };
const BASELINES = '.tewip/perf/';
export const UNTRUSTED =
  'This event gives the job secrets and a token that writes, so Tewip runs none of the change’s code.';

/** The pull request's files, where GitHub tells them. */
type Touched = () => Promise<string[] | undefined>;

type Suite = Omit<Step['suites'][number], 'tests' | 'problem'> & {
  tests: readonly {
    file?: string | undefined;
    suite: string[];
    name: string;
    status: Step['suites'][number]['tests'][number]['status'];
  }[];
  problem?: { message: string } | undefined;
};

export function keepSuites({ suites }: Step): (found: readonly Suite[]) => void {
  return (found) => {
    for (const { source, from, tests, problem } of found) {
      const named = tests.map(({ file, suite, name, status }) => ({
        file,
        name: [...suite, name].join(' > '),
        status,
      }));
      suites.push({ source, from, tests: named, problem: problem?.message });
    }
  };
}

function afterRulings({ rulings, job }: Step, result: Result): Result {
  const report = reportAfter(rulings, result.report, job.commit);
  if (report === result.report) return result;
  // A verb's own sections know nothing of who accepted what.
  return {
    ...result,
    report,
    view: { ...result.view, sections: undefined },
    tripped: result.tripped && report.status !== 'pass',
  };
}

async function done(step: Step, scope: Scope): Promise<Result> {
  const { inputs, job, rulings } = step;
  if (scope.kind === 'project') return plainResult('done', 'nothing-to-check', 'This run is of no change.');
  if (scope.kind !== 'change') return cannotRun('done', scope.why);
  const runs = inputs.prove || inputs.reports.length === 0;
  if (runs && job.isPrivileged) return cannotRun('done', `${UNTRUSTED} Give junit-report, and leave out prove.`);
  const results = runs ? { run: true, prove: inputs.prove, budget: inputs.proveBudget } : { report: inputs.reports };
  const result = await callVerb(
    'done',
    { diff: scope.diff, strict: true, coverage: inputs.coverage, ...results },
    { cwd: inputs.cwd, acceptedEarlier: acceptancesAt(job.commit, rulings), onResults: keepSuites(step) },
  );
  return { ...result, tripped: result.tripped && result.report.status !== 'nothing-to-check' };
}

async function perf(step: Step, scope: Scope, touched: Touched): Promise<Result> {
  const {
    cwd,
    perf: { report, label },
  } = step.inputs;
  if (!report) return plainResult('perf', 'nothing-to-check', 'No perf-report was given.');
  if (scope.kind === 'no-base' && (await touched())?.some((path) => path.startsWith(BASELINES)))
    return cannotRun('perf', `This change edits ${BASELINES}, and the base’s baselines are not here. ${scope.why}`);
  const before = scope.kind === 'change' && !step.job.isDefaultBranch ? scope.change : undefined;
  if (!before?.files.some(({ path, basePath }) => path.startsWith(BASELINES) || basePath.startsWith(BASELINES)))
    return afterRulings(step, await callVerb('perf', { report, label, strict: true }, { cwd }));
  // A change cannot excuse itself, so it is compared with the base's baselines.
  const base = mkdtempSync(join(step.job.temporary, 'tewip-baselines-'));
  for (const path of before.before.files.filter((file) => file.startsWith(BASELINES))) {
    mkdirSync(dirname(join(base, path)), { recursive: true });
    writeFileSync(join(base, path), before.before.read(path) ?? '');
  }
  const result = await callVerb('perf', { report: resolve(cwd, report), label, strict: true }, { cwd: base });
  result.report.notChecked.unshift({
    what: `This change’s edits in ${BASELINES}`,
    why: 'the base’s baselines were applied',
  });
  return afterRulings(step, result);
}

/** `done` already goes by the base's comments and configuration, so it is asked what the change may have hidden. */
async function inGate({ inputs }: Step, result: Result, { diff, change }: Scope & { kind: 'change' }): Promise<Result> {
  const question = QUESTIONS[result.name];
  if (!question) return result;
  const report = await withoutOwnExcuses(result.report, change, async () => {
    const { findings } = (await callVerb('done', { diff }, { cwd: inputs.cwd })).report;
    return findings.filter((finding) => 'question' in finding && finding.question === question);
  });
  return report === result.report ? result : { name: result.name, report, view: {}, tripped: true };
}

/** A check that reads the code, on the change where that is known. */
async function onCode(step: Step, name: string, scope: Scope, touched: Touched): Promise<Result> {
  if (scope.kind === 'no-code') return cannotRun(name, scope.why);
  const diff = scope.kind === 'change' ? scope.diff : undefined;
  const result = await callVerb(name, { diff, strict: true }, { cwd: step.inputs.cwd });
  if (scope.kind === 'change' && !step.job.isDefaultBranch)
    return afterRulings(step, await inGate(step, result, scope));
  if (scope.kind !== 'no-base') return afterRulings(step, result);
  const { report, tripped } = reportOnFiles(result.report, await touched(), scope.why);
  return afterRulings(step, { name, report, view: {}, tripped });
}

async function prove(step: Step, scope: Scope): Promise<Result> {
  if (scope.kind === 'project') return plainResult('prove', 'nothing-to-check', 'This run is of no change.');
  if (scope.kind !== 'change' || step.job.isPrivileged)
    return cannotRun('prove', 'why' in scope ? scope.why : UNTRUSTED);
  const input = { diff: scope.diff, budget: step.inputs.proveBudget, strict: true, fresh: true };
  const { before, after } = scope.change;
  const gate = step.job.isDefaultBranch
    ? undefined
    : { config: await readConfig(before.has(CONFIG_FILE) ? before : after) };
  return afterRulings(step, await callVerb('prove', input, { cwd: step.inputs.cwd, gate }));
}

/** Each runs, whatever became of the others. */
export async function runChecks(step: Step, names: readonly string[], scope: Scope): Promise<Result[]> {
  const { pullRequest } = step;
  let files: Promise<string[] | undefined> | undefined;
  const touched = async (): Promise<string[] | undefined> => {
    if (pullRequest === undefined) return undefined;
    files ??= withGitHub(step, 'Which files the pull request touches', 'pull-requests: read', async (host) => {
      const listed = await host.filesOf(pullRequest);
      return listed.length < 3000
        ? listed.flatMap((file) => [file.filename, file.previous_filename ?? []].flat())
        : undefined;
    });
    return files;
  };
  const special = new Map<string, typeof perf>(Object.entries({ done, perf, prove }));
  const results = new Map<string, Result>();
  // Those that start the project's tests go last, as tests may write to the files.
  const runsTests = (name: string): number => Number(name === 'done' || name === 'prove');
  for (const name of names.toSorted((a, b) => runsTests(a) - runsTests(b))) {
    results.set(
      name,
      await resultOf(name, () => special.get(name)?.(step, scope, touched) ?? onCode(step, name, scope, touched)),
    );
  }
  return names.flatMap((name) => results.get(name) ?? []);
}
