import { join } from 'node:path';
import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { jobIn } from './ci.ts';

const variables = (line) => Object.fromEntries(line.split(' ').map((pair) => pair.split('=')));

test.each([
  [
    'github',
    'GITHUB_ACTIONS=true GITHUB_RUN_ID=9 GITHUB_SHA=abc GITHUB_REF=refs/pull/4/merge GITHUB_REF_NAME=4/merge GITHUB_HEAD_REF=fix/a GITHUB_BASE_REF=main',
  ],
  [
    'gitlab',
    'GITLAB_CI=true CI_PIPELINE_ID=9 CI_COMMIT_SHA=abc CI_MERGE_REQUEST_IID=4 CI_COMMIT_REF_NAME=fix/a CI_MERGE_REQUEST_TARGET_BRANCH_NAME=main',
  ],
  [
    'jenkins',
    'JENKINS_URL=x BUILD_NUMBER=9 GIT_COMMIT=abc BRANCH_NAME=PR-4 CHANGE_ID=4 CHANGE_BRANCH=fix/a CHANGE_TARGET=main',
  ],
  [
    'azure',
    'TF_BUILD=True BUILD_BUILDID=9 BUILD_SOURCEVERSION=abc SYSTEM_PULLREQUEST_PULLREQUESTID=4 SYSTEM_PULLREQUEST_SOURCEBRANCH=refs/heads/fix/a SYSTEM_PULLREQUEST_TARGETBRANCH=refs/heads/main',
  ],
  [
    'bitbucket',
    'BITBUCKET_BUILD_NUMBER=9 BITBUCKET_COMMIT=abc BITBUCKET_PR_ID=4 BITBUCKET_BRANCH=fix/a BITBUCKET_PR_DESTINATION_BRANCH=main',
  ],
  [
    'travis',
    'TRAVIS=true TRAVIS_BUILD_ID=9 TRAVIS_COMMIT=abc TRAVIS_PULL_REQUEST=4 TRAVIS_PULL_REQUEST_BRANCH=fix/a TRAVIS_BRANCH=main',
  ],
  [
    'drone',
    'DRONE=true DRONE_BUILD_NUMBER=9 DRONE_COMMIT_SHA=abc DRONE_PULL_REQUEST=4 DRONE_BRANCH=main DRONE_SOURCE_BRANCH=fix/a DRONE_TARGET_BRANCH=main',
  ],
])('reads a pull request on %s', (provider, line) => {
  expect(jobIn(variables(line))).toEqual({
    provider,
    id: '9',
    commit: 'abc',
    pullRequest: '4',
    branch: 'fix/a',
    target: 'main',
  });
});

test('reads a pull request on CircleCI, which names no target', () => {
  const line =
    'CIRCLECI=true CIRCLE_BUILD_NUM=9 CIRCLE_SHA1=abc CIRCLE_BRANCH=fix/a CIRCLE_PULL_REQUEST=https://example.invalid/pull/4';
  expect(jobIn(variables(line))).toEqual({
    provider: 'circleci',
    id: '9',
    commit: 'abc',
    pullRequest: '4',
    branch: 'fix/a',
  });
});

test.each([
  ['github', 'GITHUB_ACTIONS=true GITHUB_REF=refs/heads/main GITHUB_HEAD_REF= GITHUB_BASE_REF='],
  ['travis', 'TRAVIS=true TRAVIS_PULL_REQUEST=false TRAVIS_PULL_REQUEST_BRANCH= TRAVIS_BRANCH=main'],
  ['drone', 'DRONE=true DRONE_BRANCH=main DRONE_TARGET_BRANCH=main'],
  ['jenkins', 'JENKINS_URL=x GIT_BRANCH=origin/main'],
])('a push on %s is no pull request', (provider, line) => {
  expect(jobIn(variables(line))).toEqual({ provider, branch: 'main' });
});

test('CI_RUN_ID and GIT_SHA override the service, or stand in for one', () => {
  const own = 'CI_RUN_ID=mine GIT_SHA=def';
  const job = jobIn(variables(`GITLAB_CI=true CI_PIPELINE_ID=9 CI_JOB_ID=3 CI_COMMIT_SHA=abc ${own}`));
  expect(job).toEqual({ provider: 'gitlab', id: 'mine', commit: 'def' });
  expect(jobIn(variables(own))).toEqual({ provider: 'ci', id: 'mine', commit: 'def' });
  expect(jobIn({})).toEqual({});
});

test.each([
  [{}, { commit: 'abc', branch: 'develop' }],
  [{ issue: { number: 4, pull_request: {} } }, { pullRequest: '4', branch: 'pull/4' }],
  [
    { workflow_run: { id: 8, run_attempt: 1, name: 'CI', event: 'pull_request', head_sha: 'def', head_branch: 'fix' } },
    { id: '8', commit: 'def', branch: 'fix', target: 'develop' },
  ],
])('GitHub’s event says what was tested, and which branch is the default: %j', (event, job) => {
  const root = folder({ 'event.json': JSON.stringify({ repository: { default_branch: 'develop' }, ...event }) });
  const env = variables('GITHUB_ACTIONS=true GITHUB_RUN_ID=9 GITHUB_SHA=abc GITHUB_REF_NAME=develop');
  expect(jobIn({ ...env, GITHUB_EVENT_PATH: join(root, 'event.json') })).toMatchObject({
    defaultBranch: 'develop',
    ...job,
  });
});
