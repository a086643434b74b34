import { keepNote, markOf, stateIn, stateLine } from '@tewip/connect';
import { distinct, findingId, groupBy, listSome, plural, renderReport, shorten } from '@tewip/core';
import type { DiagnosedFinding } from '@tewip/triage';
import * as z from 'zod';
import { log } from './runner.ts';
import { callVerb, plainResult, type Result, resultOf, type Step, withGitHub } from './step.ts';

const PERIOD_VIEWS = ['quality', 'architecture', 'digest'];
const LONGEST_VIEW = 20_000;
const MOST_PROBLEMS = 20;

const problems = z.object({
  /** The latest first. */
  problems: z.array(
    z.object({
      id: z.string(),
      error: z.string(),
      tests: z.string(),
      runs: z.number(),
      since: z.string(),
      day: z.string(),
      run: z.number(),
    }),
  ),
});

async function keepIssue(
  step: Step,
  kind: string,
  title: string,
  bodyAfter: (old: string | undefined) => string,
): Promise<void> {
  await withGitHub(step, `The issue "${title}"`, 'issues: write', async (host) => {
    const issue = await keepNote(host.ownIssues(title), markOf(kind), (old) => bodyAfter(old?.body));
    log(`Issue ${issue?.id} is up to date.`);
  });
}

/** The three views of a period, which go into one issue. */
export async function periodReport(step: Step): Promise<Result[]> {
  const { cwd, days, name } = step.inputs;
  const results: Result[] = [];
  for (const view of PERIOD_VIEWS) {
    results.push({ ...(await resultOf(view, () => callVerb('report', { view, days }, { cwd }))), name: view });
  }
  const kind = `period-${findingId('period', name)}`;
  const pages = results.map(({ name: view, report, ...shown }) =>
    renderReport(
      { ...report, summary: `${view}: ${report.summary}` },
      { format: 'markdown', view: shown.view, limit: LONGEST_VIEW },
    ),
  );
  const footer = `<sub>[Last updated](${step.job.own.url}) on ${new Date().toISOString().slice(0, 10)}. Runs of pull requests are not in it.</sub>`;
  const title = `Tewip: how the tests are doing${name && ` (${shorten(name, 100)})`}`;
  await keepIssue(step, kind, title, () => [stateLine(kind, {}), ...pages, footer].join('\n\n'));
  return results;
}

/** Adds this run's failures of the environment to the one open issue about them, a row for each shape of error. */
export async function keepEnvironmentIssue(step: Step, failures: readonly DiagnosedFinding[]): Promise<void> {
  if (failures.length === 0) return;
  const [kind, { run, own }, day] = ['environment', step.job, new Date().toISOString().slice(0, 10)];
  await keepIssue(step, kind, 'Tewip: problems with the test environment', (old) => {
    const known = (old && stateIn(kind, old, problems)?.problems) || [];
    const seen = [...groupBy(failures, ({ shape }) => shape)].slice(0, MOST_PROBLEMS).map(([shape, group]) => {
      const id = findingId(kind, shape);
      const before = known.find((each) => each.id === id);
      const tests = listSome(
        group.map(({ test }) => shorten(test, 40)),
        2,
      );
      const runs = (before?.runs ?? 0) + (before?.run === run.id ? 0 : 1);
      return {
        id,
        error: shorten(group[0].error, 120),
        tests,
        runs,
        since: before?.since ?? day,
        day,
        run: run.id,
      };
    });
    const all = distinct([...seen, ...known], ({ id }) => id).slice(0, MOST_PROBLEMS);
    const { report } = plainResult(kind, 'fail', `${plural(all.length, 'problem')} with the test environment.`);
    const rows = all.map((each) => [
      each.error,
      each.tests,
      `${each.runs}`,
      each.since,
      `${each.day}, run ${each.run}`,
    ]);
    const tables = [{ columns: ['Problem', 'In', 'Runs', 'First seen', 'Last seen'], rows }];
    const page = renderReport(report, { format: 'markdown', view: { tables }, limit: 30_000 });
    const footer = `[The latest run](${own.url}). Close this once they are mended: the next failure opens a new issue.`;
    return [stateLine(kind, { problems: all }), page, footer].join('\n\n');
  });
}
