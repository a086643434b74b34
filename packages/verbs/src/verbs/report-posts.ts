import type { Context } from '@tewip/core';
import type { ExplainReport } from '@tewip/triage';
import type { Shown } from '../apart/call-apart.ts';
import { runViews } from '../views/run-views.ts';

/** Whether this environment gives a run's report somewhere to go. */
export function hasDestination(env: NodeJS.ProcessEnv = process.env): boolean {
  const hasNote = env.GITLAB_CI && env.CI_MERGE_REQUEST_IID && (env.TEWIP_GITLAB_TOKEN || env.GITLAB_TOKEN);
  return Boolean(hasNote || env.TEWIP_SLACK_WEBHOOK || env.TEWIP_TEAMS_WEBHOOK);
}

/** `shown`, with what became of the run's note and messages. Its verdict stays as it is. */
export async function afterPosting(run: ExplainReport, shown: Shown, context: Context): Promise<Shown> {
  const { announceInChat, announceOnGitLab } = await import('@tewip/triage');
  const { branch, commit, ci } = run.data.origin ?? {};
  const project = process.env.CI_PROJECT_PATH || process.env.GITHUB_REPOSITORY;
  const about = [project, branch, commit?.slice(0, 7)].filter(Boolean).join(' · ');
  const all = await Promise.all([
    announceOnGitLab({ ...context, ...runViews['pr-comment'](run) }),
    announceInChat({ ...context, report: run }, { about, url: ci?.url }),
  ]);
  const [posted, notPosted] = [all.flatMap((each) => each.posted), all.flatMap((each) => each.notPosted)];
  if (posted.length + notPosted.length === 0) return shown;
  const { report, view } = shown;
  const scope = [view.scope, posted.length > 0 && `posted the ${posted.join(' and the ')}`].filter(Boolean).join('; ');
  return {
    report: { ...report, notChecked: [...notPosted, ...report.notChecked], data: { ...Object(report.data), posted } },
    view: { ...view, scope },
  };
}
