import {
  ACTIONS_LOGIN,
  ARTIFACT_NAME,
  type GitHub,
  github,
  githubLogin,
  ownCommentIn,
  type StoredReport,
  storedReportIn,
} from '@tewip/connect';
import {
  type Context,
  compareText,
  listSome,
  type NotChecked,
  outOf,
  plural,
  type Report,
  type Status,
  TewipError,
  withDistinctIds,
} from '@tewip/core';

const MOST_ARTIFACTS = 50;
const WORST_FIRST: Status[] = ['fail', 'cannot-tell', 'pass', 'nothing-to-check'];

export type CiOptions = Context & {
  /** `owner/name` or an address. By default, the one that `origin` names. */
  repository?: string | undefined;
  /** At most one of these three. With none, the default branch. */
  pr?: number | undefined;
  branch?: string | undefined;
  run?: number | undefined;
  /** Where the host and the token come from. By default, this process's variables. */
  env?: NodeJS.ProcessEnv | undefined;
};

export type CiData = {
  repository: string;
  pr?: number | undefined;
  commit: string;
  /** What was asked for, in words. */
  of: string;
  runs: { id: number; name: string; status: string; url: string }[];
  /** Each check of each step. `sections` name its findings by their ids in this report. */
  checks: (Pick<Report, 'status' | 'summary' | 'data'> & {
    step: string;
    name: string;
    run: number;
    sections: StoredReport['checks'][number]['sections'];
    findings: string[];
  })[];
};

type Run = Awaited<ReturnType<GitHub['run']>>;
type Found = StoredReport & { run: number };

/** A `workflow_run` job belongs to the default branch's commit, so only the Action's comment leads to it. */
async function reportingRuns(host: GitHub, pr: number, commit: string): Promise<Run[]> {
  const comment = await host
    .commentsOf(pr)
    .list()
    .then((notes) => ownCommentIn(notes, ACTIONS_LOGIN));
  const ids = comment?.runs.flatMap((run) => (run.commit === commit && run.reportedBy) || []);
  return Promise.all([...new Set(ids)].map((id) => host.run(id)));
}

async function runsFor(
  host: GitHub,
  { pr, branch, run }: CiOptions,
): Promise<{ of: string; commit: string; runs: Run[] }> {
  if (run) {
    const found = await host.run(run);
    return { of: `run ${run}`, commit: found.head_sha, runs: [found] };
  }
  if (pr) {
    const commit = (await host.pull(pr)).head.sha;
    const runs = [...(await host.runsOf(commit)), ...(await reportingRuns(host, pr, commit))];
    return { of: `pull request ${pr}`, commit, runs };
  }
  const tip = await host.tipOf(branch);
  return { of: tip.branch, commit: tip.commit, runs: await host.runsOf(tip.commit) };
}

/** The latest report of each step. With a `commit`, those about another are passed over. */
async function reportsIn(host: GitHub, runs: readonly Run[], commit: string | undefined, { onProgress }: Context) {
  const [latest, unread]: [Map<string, Found>, NotChecked[]] = [new Map(), []];
  const listed = [];
  for (const { id: run } of runs) {
    const own = (await host.artifactsOf(run)).filter(({ name }) => name.startsWith(ARTIFACT_NAME));
    listed.push(...own.map((artifact) => ({ ...artifact, run })));
  }
  for (const [index, { id, name, expired, run }] of listed.sort((a, b) => b.id - a.id).entries()) {
    const what = `${name} of run ${run}`;
    if (expired || index >= MOST_ARTIFACTS) {
      unread.push({ what, why: expired ? 'it has expired' : `only the latest ${MOST_ARTIFACTS} are fetched` });
      continue;
    }
    onProgress?.(`Fetching ${what}`);
    try {
      const stored = storedReportIn(await host.download(id), name);
      if (!latest.has(stored.key) && (commit ?? stored.commit) === stored.commit)
        latest.set(stored.key, { ...stored, run });
    } catch (error) {
      if (!(error instanceof TewipError)) throw error;
      unread.push({ what, why: error.message });
    }
  }
  return { found: [...latest.values()].sort((a, b) => compareText(a.key, b.key)), unread };
}

/** What the Action reported for a pull request's last commit, a branch's, or a run. It writes nothing. */
export async function reportFromCi(options: CiOptions = {}): Promise<Report<CiData>> {
  const { pullRequest, ...login } = await githubLogin(options.repository, options);
  const pr = options.pr ?? pullRequest;
  if ([pr, options.branch, options.run].filter(Boolean).length > 1) {
    throw new TewipError('BAD_INPUT', 'A pull request, a branch and a run each name a report.', 'Give one of them.');
  }
  const host = github({ ...login, signal: options.signal, onProgress: options.onProgress });
  options.onProgress?.(`Asking GitHub about ${login.repository}`);
  const { of, commit: head, runs } = await runsFor(host, { ...options, pr });
  const { found, unread } = await reportsIn(host, runs, options.run ? undefined : head, options);
  const commit = found[0]?.commit ?? head;

  const checks = found.flatMap(({ title, run, checks: own }) => own.map((check) => ({ ...check, step: title, run })));
  const findings = withDistinctIds(checks.flatMap(({ report }) => report.findings));
  let taken = 0;
  const described = checks.map(({ report: { status, summary, data, findings: own }, sections, ...check }) => {
    const ids = new Map(own.map(({ id }) => [id, findings[taken++]?.id ?? id]));
    const renamed = sections?.map((section) => ({ ...section, ids: section.ids.flatMap((id) => ids.get(id) ?? []) }));
    return { ...check, status, summary, data, sections: renamed, findings: [...ids.values()] };
  });

  const nameOf = ({ name, id }: Run): string => name || `run ${id}`;
  const going = runs.filter(({ status }) => status !== 'completed');
  const silent = runs.filter(
    ({ id, conclusion }) =>
      ['failure', 'timed_out', 'startup_failure'].includes(conclusion ?? '') && !found.some(({ run }) => run === id),
  );
  const gaps = [
    ...unread,
    ...going.map((run) => ({ what: nameOf(run), why: 'it has not finished' })),
    ...silent.map((run) => ({ what: nameOf(run), why: 'it failed, and left no report of Tewip' })),
  ];
  const worst = WORST_FIRST.find((status) => described.some((check) => check.status === status));
  const status = worst === 'fail' || (worst && gaps.length === 0) ? worst : 'cannot-tell';
  const telling = described.filter((check) => check.status === worst);
  const said =
    described.length === 1
      ? telling[0]?.summary
      : worst === 'fail' || worst === 'cannot-tell'
        ? `${outOf(telling.length, described.length, 'check')} ${worst === 'fail' ? 'failed' : 'cannot tell'}: ${listSome([...new Set(telling.map(({ name }) => name))])}.`
        : `None of ${plural(described.length, 'check')} failed.`;
  const none =
    going.length > 0
      ? 'yet: CI is still running'
      : runs.length > 0
        ? `in its ${plural(runs.length, 'run')}`
        : 'as no workflow has run on it';
  const caveat = status !== worst ? ' Some of CI is not accounted for.' : '';
  return {
    version: 1,
    verb: 'ci',
    status,
    summary: worst ? `${said}${caveat}` : `There is no report for ${of} at ${commit.slice(0, 7)} ${none}.`,
    findings,
    notChecked: [
      ...gaps,
      ...new Map(
        checks.flatMap(({ report }) => report.notChecked).map((each) => [each.what + each.why, each]),
      ).values(),
      ...(worst ? [{ what: 'Who made the report', why: 'a change can edit the workflow that uploads it' }] : []),
    ],
    data: {
      repository: login.repository,
      pr,
      commit,
      of,
      runs: runs.map((run) => ({
        id: run.id,
        name: nameOf(run),
        status: run.conclusion ?? run.status ?? '',
        url: run.html_url,
      })),
      checks: described,
    },
  };
}
