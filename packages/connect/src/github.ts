import type { Context } from '@tewip/core';
import * as z from 'zod/mini';
import { type Proposal, type Proposed, propose } from './github-proposal.ts';
import { orIf, type Service, serviceAt } from './http.ts';
import type { Note, Thread } from './thread.ts';

/** GitHub counts characters, and no character takes less than a byte. */
const LONGEST_BODY = 65_536;
export const ACTIONS_LOGIN = 'github-actions[bot]';

const account = z.object({ login: z.string(), type: z.string() });
const written = {
  body: z.nullish(z.string()),
  user: z.nullable(account),
  created_at: z.string(),
  updated_at: z.string(),
  performed_via_github_app: z.optional(z.unknown()),
};
const comment = z.object({ id: z.number(), ...written });
const issue = z.object({ number: z.number(), pull_request: z.optional(z.unknown()), ...written });
const pull = z.object({
  number: z.number(),
  state: z.string(),
  head: z.object({ sha: z.string() }),
  base: z.object({ sha: z.string() }),
});
const changedFile = z.object({ filename: z.string(), status: z.string(), previous_filename: z.optional(z.string()) });
const outcome = { id: z.number(), status: z.nullable(z.string()), conclusion: z.nullable(z.string()) };
const run = z.object({ ...outcome, name: z.nullish(z.string()), head_sha: z.string(), html_url: z.string() });
const job = z.object({
  ...outcome,
  name: z.string(),
  steps: z.optional(z.array(z.object({ name: z.string(), conclusion: z.nullable(z.string()) }))),
});
const artifact = z.object({ id: z.number(), name: z.string(), expired: z.boolean() });

export type GitHubOptions = Pick<Context, 'signal' | 'onProgress'> & {
  /** Such as `https://api.github.com`. There is no default, so that a token never goes to a host by accident. */
  apiUrl: string;
  token: string;
  /** `owner/name`. */
  repository: string;
  /** The account of an app's token, which cannot be asked for its own. By default that of GitHub Actions. */
  botLogin?: string | undefined;
};

export type GitHub = {
  self(): Promise<string>;
  commentsOf(pullRequest: number): Thread;
  /** The open issues that this account made. A new one gets this title, and to remove one is to close it. */
  ownIssues(title: string): Thread;
  mayWrite(login: string): Promise<boolean>;
  pull(number: number): Promise<z.infer<typeof pull>>;
  /** The open pull requests from `owner:branch`. */
  pullsFrom(head: string): Promise<z.infer<typeof pull>[]>;
  /** Gives the pull request that its branch already has, if it has one. */
  propose(proposal: Proposal): Promise<Proposed>;
  /** GitHub lists 3,000 at most. */
  filesOf(pullRequest: number): Promise<z.infer<typeof changedFile>[]>;
  /** The last commit of a branch, or of the default one. */
  tipOf(branch?: string): Promise<{ branch: string; commit: string }>;
  run(id: number): Promise<z.infer<typeof run>>;
  runsOf(commit: string): Promise<z.infer<typeof run>[]>;
  rerunFailedJobs(runId: number): Promise<void>;
  jobsOf(runId: number, attempt: number): Promise<z.infer<typeof job>[]>;
  logOf(jobId: number): Promise<Buffer>;
  artifactsOf(runId: number): Promise<z.infer<typeof artifact>[]>;
  /** A zip. */
  download(artifactId: number): Promise<Buffer>;
};

function noteOf(each: z.infer<typeof comment>): Note {
  return {
    id: each.id,
    body: each.body ?? '',
    author: each.user?.login ?? '',
    at: each.created_at,
    isEdited: each.updated_at !== each.created_at,
    isAutomated: each.user?.type !== 'User' || Boolean(each.performed_via_github_app),
  };
}

function threadsIn(api: Service, repo: string, self: Thread['self']): Pick<GitHub, 'commentsOf' | 'ownIssues'> {
  const ofIssue = (each: z.infer<typeof issue>): Note => noteOf({ ...each, id: each.number });
  return {
    commentsOf: (number) => ({
      limit: LONGEST_BODY,
      self,
      list: async () => (await api.all(comment, `${repo}/issues/${number}/comments`)).map(noteOf),
      create: async (body) => noteOf(await api.json(comment, 'POST', `${repo}/issues/${number}/comments`, { body })),
      update: async (id, body) => void (await api.send('PATCH', `${repo}/issues/comments/${id}`, { body })),
      remove: async (id) => void (await api.send('DELETE', `${repo}/issues/comments/${id}`).catch(orIf(404, 0))),
    }),
    ownIssues: (title) => ({
      limit: LONGEST_BODY,
      self,
      async list() {
        const query = new URLSearchParams({ state: 'open', creator: await self(), direction: 'asc' });
        return (await api.all(issue, `${repo}/issues?${query}`)).filter((each) => !each.pull_request).map(ofIssue);
      },
      create: async (body) => ofIssue(await api.json(issue, 'POST', `${repo}/issues`, { title, body })),
      update: async (id, body) => void (await api.send('PATCH', `${repo}/issues/${id}`, { body })),
      remove: async (id) => void (await api.send('PATCH', `${repo}/issues/${id}`, { state: 'closed' })),
    }),
  };
}

export function githubService({ apiUrl, token, signal, onProgress }: GitHubOptions, loginRemedy?: string): Service {
  return serviceAt({
    signal,
    onProgress,
    loginRemedy,
    name: 'GitHub',
    url: apiUrl,
    headers: {
      accept: 'application/vnd.github+json',
      'x-github-api-version': '2022-11-28',
      ...(token.trim() && { authorization: `Bearer ${token.trim()}` }),
    },
    secrets: [token.trim()],
  });
}

export function github(options: GitHubOptions): GitHub {
  const [{ repository, botLogin }, api] = [options, githubService(options)];
  const encoded = (path: string): string => path.split('/').map(encodeURIComponent).join('/');
  const repo = `/repos/${encoded(repository)}`;
  let login: string | undefined;
  async function self(): Promise<string> {
    login ??= await api.json(account, 'GET', '/user').then((user) => user.login, orIf(403, botLogin || ACTIONS_LOGIN));
    return login;
  }
  return {
    self,
    ...threadsIn(api, repo, self),
    mayWrite: (name) =>
      api
        .json(
          z.object({ permission: z.string() }),
          'GET',
          `${repo}/collaborators/${encodeURIComponent(name)}/permission`,
        )
        .then(({ permission }) => permission === 'admin' || permission === 'write', orIf(404, false)),
    pull: (number) => api.json(pull, 'GET', `${repo}/pulls/${number}`),
    pullsFrom: (head) => api.all(pull, `${repo}/pulls?${new URLSearchParams({ state: 'open', head })}`),
    propose: (proposal) => propose(api, repo, repository.split('/')[0] ?? '', proposal),
    filesOf: (number) => api.all(changedFile, `${repo}/pulls/${number}/files`),
    async tipOf(name) {
      const branch = name ?? (await api.json(z.object({ default_branch: z.string() }), 'GET', repo)).default_branch;
      const reference = z.object({ object: z.object({ sha: z.string() }) });
      return {
        branch,
        commit: (await api.json(reference, 'GET', `${repo}/git/ref/heads/${encoded(branch)}`)).object.sha,
      };
    },
    run: (id) => api.json(run, 'GET', `${repo}/actions/runs/${id}`),
    runsOf: (commit) => api.all(run, `${repo}/actions/runs?head_sha=${encodeURIComponent(commit)}`, 'workflow_runs'),
    rerunFailedJobs: async (id) => void (await api.send('POST', `${repo}/actions/runs/${id}/rerun-failed-jobs`)),
    jobsOf: (id, attempt) => api.all(job, `${repo}/actions/runs/${id}/attempts/${attempt}/jobs`, 'jobs'),
    logOf: (id) => api.send('GET', `${repo}/actions/jobs/${id}/logs`),
    artifactsOf: (id) => api.all(artifact, `${repo}/actions/runs/${id}/artifacts`, 'artifacts'),
    download: (id) => api.send('GET', `${repo}/actions/artifacts/${id}/zip`),
  };
}
