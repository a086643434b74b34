import { readFileSync } from 'node:fs';
import type { CiRun } from '@tewip/history';

type Variables = Readonly<Record<string, string | undefined>>;

/** What a CI service says of the job that is running. */
export type Job = Partial<
  Record<'id' | 'attempt' | 'url' | 'pullRequest' | 'commit' | 'branch' | 'name' | 'defaultBranch', string | undefined>
> & {
  provider?: CiRun['provider'];
  /** The branch that the pull request would be merged into. */
  target?: string | undefined;
};

type GitHubEvent = {
  repository?: { default_branch?: string };
  issue?: { number: number; pull_request?: object };
  workflow_run?: {
    id: number;
    run_attempt: number;
    name: string;
    event: string;
    head_sha: string;
    head_branch: string;
  };
};

function eventAt(path: string | undefined): GitHubEvent {
  try {
    return JSON.parse(readFileSync(path ?? '', 'utf8')) ?? {};
  } catch {
    // A container is often given the variables and not the file.
    return {};
  }
}

/** After another workflow or a comment, GitHub's variables name the default branch, whatever was tested. */
function fromGitHubEvent(path: string | undefined): Job {
  const { repository, issue, workflow_run: run } = eventAt(path);
  const defaultBranch = repository?.default_branch;
  if (issue?.pull_request) return { defaultBranch, pullRequest: `${issue.number}`, branch: `pull/${issue.number}` };
  if (!run) return { defaultBranch };
  return {
    defaultBranch,
    id: `${run.id}`,
    attempt: `${run.run_attempt}`,
    name: run.name,
    commit: run.head_sha,
    branch: run.head_branch,
    // A fork's branch may have the default branch's name.
    target: run.event.startsWith('pull_request') ? defaultBranch : undefined,
  };
}

const SERVICES: Record<string, { sign: string; read: (env: Variables) => Job }> = {
  github: {
    sign: 'GITHUB_ACTIONS',
    read: (env) => ({
      id: env.GITHUB_RUN_ID,
      attempt: env.GITHUB_RUN_ATTEMPT,
      url:
        env.GITHUB_SERVER_URL && `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`,
      pullRequest: /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? '')?.[1],
      commit: env.GITHUB_SHA,
      branch: env.GITHUB_HEAD_REF || env.GITHUB_REF_NAME || env.GITHUB_REF,
      target: env.GITHUB_BASE_REF,
      name: [env.GITHUB_WORKFLOW, env.GITHUB_JOB].filter(Boolean).join(' / '),
      ...fromGitHubEvent(env.GITHUB_EVENT_PATH),
    }),
  },
  gitlab: {
    sign: 'GITLAB_CI',
    read: (env) => ({
      id: env.CI_PIPELINE_ID,
      attempt: env.CI_JOB_ID,
      url: env.CI_JOB_URL,
      pullRequest: env.CI_MERGE_REQUEST_IID,
      commit: env.CI_COMMIT_SHA,
      branch: env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME || env.CI_COMMIT_REF_NAME,
      target: env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME,
      defaultBranch: env.CI_DEFAULT_BRANCH,
      name: env.CI_JOB_NAME,
    }),
  },
  jenkins: {
    sign: 'JENKINS_URL',
    read: (env) => ({
      id: env.BUILD_TAG || env.BUILD_NUMBER,
      url: env.BUILD_URL,
      pullRequest: env.CHANGE_ID,
      commit: env.GIT_COMMIT,
      branch: env.CHANGE_BRANCH || env.BRANCH_NAME || env.GIT_BRANCH?.replace(/^origin\//, ''),
      target: env.CHANGE_TARGET,
      name: env.STAGE_NAME,
    }),
  },
  circleci: {
    sign: 'CIRCLECI',
    read: (env) => ({
      id: env.CIRCLE_BUILD_NUM,
      url: env.CIRCLE_BUILD_URL,
      pullRequest: /\d+$/.exec(env.CIRCLE_PULL_REQUEST ?? '')?.[0],
      commit: env.CIRCLE_SHA1,
      branch: env.CIRCLE_BRANCH,
      name: env.CIRCLE_JOB,
    }),
  },
  azure: {
    sign: 'TF_BUILD',
    read: (env) => ({
      id: env.BUILD_BUILDID,
      attempt: env.SYSTEM_JOBATTEMPT,
      pullRequest: env.SYSTEM_PULLREQUEST_PULLREQUESTNUMBER || env.SYSTEM_PULLREQUEST_PULLREQUESTID,
      commit: env.BUILD_SOURCEVERSION,
      branch: env.SYSTEM_PULLREQUEST_SOURCEBRANCH || env.BUILD_SOURCEBRANCH,
      target: env.SYSTEM_PULLREQUEST_TARGETBRANCH,
      name: env.SYSTEM_JOBDISPLAYNAME,
    }),
  },
  bitbucket: {
    sign: 'BITBUCKET_BUILD_NUMBER',
    read: (env) => ({
      id: env.BITBUCKET_BUILD_NUMBER,
      attempt: env.BITBUCKET_STEP_RUN_NUMBER,
      pullRequest: env.BITBUCKET_PR_ID,
      commit: env.BITBUCKET_COMMIT,
      branch: env.BITBUCKET_BRANCH,
      target: env.BITBUCKET_PR_DESTINATION_BRANCH,
    }),
  },
  travis: {
    sign: 'TRAVIS',
    read: (env) => ({
      id: env.TRAVIS_BUILD_ID || env.TRAVIS_BUILD_NUMBER,
      url: env.TRAVIS_BUILD_WEB_URL,
      pullRequest: /^\d+$/.exec(env.TRAVIS_PULL_REQUEST ?? '')?.[0],
      commit: env.TRAVIS_COMMIT,
      // In a pull request, TRAVIS_BRANCH is the target.
      branch: env.TRAVIS_PULL_REQUEST_BRANCH || env.TRAVIS_BRANCH,
      target: env.TRAVIS_PULL_REQUEST_BRANCH && env.TRAVIS_BRANCH,
      name: env.TRAVIS_JOB_NAME || env.TRAVIS_JOB_NUMBER?.split('.')[1],
    }),
  },
  drone: {
    sign: 'DRONE',
    read: (env) => ({
      id: env.DRONE_BUILD_NUMBER,
      url: env.DRONE_BUILD_LINK,
      pullRequest: env.DRONE_PULL_REQUEST,
      commit: env.DRONE_COMMIT_SHA,
      branch: env.DRONE_SOURCE_BRANCH || env.DRONE_BRANCH,
      target: env.DRONE_PULL_REQUEST && env.DRONE_TARGET_BRANCH,
      defaultBranch: env.DRONE_REPO_BRANCH,
      name: env.DRONE_STAGE_NAME,
    }),
  },
};

/** `CI_RUN_ID` and `GIT_SHA` override the service's own, and stand in for a service that is not known. */
export function jobIn(env: Variables): Job {
  const [provider, service] = Object.entries(SERVICES).find(([, { sign }]) => env[sign]) ?? [];
  const own = service?.read(env) ?? {};
  const job: Job = {
    ...own,
    provider: provider ?? (env.CI_RUN_ID && 'ci'),
    ...(env.CI_RUN_ID && { id: env.CI_RUN_ID, attempt: undefined }),
    commit: env.GIT_SHA || own.commit,
    branch: own.branch?.replace(/^refs\/heads\//, ''),
    target: own.target?.replace(/^refs\/heads\//, ''),
  };
  // A variable that does not apply is often set, but empty.
  return Object.fromEntries(Object.entries(job).filter(([, value]) => value));
}
