import { generateKeyPairSync } from 'node:crypto';
import { verify } from '@tewip/attest';
import { folder, git } from '@tewip/test-kit';
import { localModel, serve } from '@tewip/test-kit/hosts';
import { reportFromCi } from '@tewip/triage';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { HOLLOW, project, REFUSED, WRONG } from '../test/project.ts';

const fetched = ({ url, token }) =>
  reportFromCi({ repository: 'acme/shop', pr: 12, env: { GITHUB_API_URL: url, GH_TOKEN: token } });

test('a pull request is judged by the default branch’s history, told of everywhere, and then mended', async () => {
  const { hub, push, pullRequest, commit, comment } = await project();
  const outage = { saves: REFUSED, loads: REFUSED };
  const chat = await serve(() => ({ body: 'ok' }));
  const env = { TEWIP_SLACK_WEBHOOK: `${chat.url}/hook` };
  const pem = (type) => ({ type, format: 'pem' });
  const keys = generateKeyPairSync('ed25519', { publicKeyEncoding: pem('spki'), privateKeyEncoding: pem('pkcs8') });
  const inputs = { gate: 'real-failures', 'env-issue': 'true', 'attest-key': keys.privateKey };
  await push({ 'env-issue': 'true' }, { results: { 'price.test.js > sums': 'passed', ...outage } });
  for (let count = 0; count < 120; count++) hub.say('reader', 'Looks fine.');
  hub.fail('issues/list-comments', { status: 403, headers: { 'retry-after': '0' } });
  hub.fail('issues/create-comment', { status: 502, isCarriedOut: true });

  const red = await pullRequest(inputs, { env, results: { 'price.test.js > sums': WRONG, ...outage, slow: 'flaky' } });
  expect(red).toMatchObject({ code: 1, outputs: { status: 'fail', blocking: '1', flaky: '1', environment: '2' } });
  expect(comment()).toMatch(/Probably caused by this change \(1\)\s+`#1` \*\*price\.test\.js/);
  expect(comment()).toContain('Not this change, and cleared');
  expect(red.summary).toContain('expected 90 to equal 100');
  expect(red.commands.filter(({ name }) => name === 'error')).toMatchObject([
    { file: 'price.test.js' },
    { title: 'Tewip’s gate is shut by tests' },
  ]);
  expect(hub.issues).toMatchObject([{ body: expect.stringMatching(/ECONNREFUSED.* \| .*saves.* \| 2 \|/) }]);
  expect(chat.requests).toMatchObject([{ body: { text: expect.stringContaining('acme/shop · pull request 12') } }]);
  expect(git(red.cwd, 'status', '--porcelain', '--ignored')).toBe('!! junit.xml');

  const files = red.artifacts['tewip-report'];
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['sdet-board.html', 'pr-comment.md', 'release.md']));
  const kept = folder({ 'bundle.json': files['attestation.json'], 'key.pem': keys.publicKey });
  expect(verify('bundle.json', { cwd: kept, key: 'key.pem' }).report).toMatchObject({
    status: 'pass',
    data: { attestation: { status: 'fail' } },
  });
  expect(await fetched(hub)).toMatchObject({ status: 'fail', summary: '1 of 2 checks failed: tests.' });

  commit({ 'price.js': 'export const price = (count) => 10 * count;\n', 'free.test.js': HOLLOW });
  const green = await pullRequest(inputs, { results: { 'price.test.js > sums': 'passed' } });
  expect(green.code).toBe(0);
  expect(hub.comments).toHaveLength(121);
  expect(comment()).toMatch(/1 of 1 test cannot fail[\s\S]*free\.test\.js/);
  expect(comment()).not.toContain('expected 90');
});

test('a job that died before any report is explained from its log', async () => {
  const { hub, pullRequest, comment } = await project();
  const log = '2026-01-01T00:00:09.0000000Z npm error nospc ENOSPC: no space left on device, write\n';
  hub.jobs.push(
    { id: 1, run: 1, name: 'unit', status: 'completed', conclusion: 'failure', log },
    { id: 2, run: 1, name: 'e2e', status: 'in_progress', steps: [{ name: 'Install', conclusion: 'failure' }] },
  );
  const { code, outputs } = await pullRequest(
    { 'junit-report': 'junit.xml', gate: 'real-failures' },
    { depth: 'none' },
  );

  expect([code, outputs.environment]).toEqual([1, '1']);
  expect(comment()).toContain('no space left on device');
  expect(comment()).toContain('The log of e2e, which failed at "Install": GitHub gives a log only once its job has');
});

test('a fork’s run says what it left out, and a workflow_run job posts for it', async () => {
  const { hub, pullRequest, workflowRun, comment, caches } = await project();
  const results = { sums: WRONG };
  hub.writes = [];
  const first = await pullRequest({}, { owner: 'fork', results });
  expect([first.code, first.outputs.blocking, comment()]).toEqual([0, '1', undefined]);
  expect(first.summary).toContain('a pull request from a fork has a read-only token');
  expect(Object.keys(first.artifacts)).toEqual(['tewip-report']);

  hub.writes = ['pull-requests'];
  await workflowRun(first.run, { rerun: 'true' }, { results });
  expect(comment()).toContain('expected 90 to equal 100');
  expect(comment()).toContain('runs none of the change’s code');
  expect(comment()).toContain('The checkout is not of');
  expect(caches.filter(({ key }) => key.includes('-default-'))).toEqual([]);
  expect((await fetched(hub)).data.runs.map(({ id }) => id)).toEqual([1, 2]);
});

test('a shallow checkout and a GitHub that is down change no verdict, and are told of', async () => {
  const { hub, pullRequest } = await project({ 'free.test.js': HOLLOW }, { 'old.test.js': HOLLOW });
  hub.fail('issues/list-comments', { status: 429, headers: { 'retry-after': '3600' } });
  hub.fail('issues/create-comment', { status: 500, times: 99 });
  const { code, summary, commands } = await pullRequest({ gate: 'real-failures' }, { depth: 1, results: {} });

  expect(code).toBe(0);
  expect(summary).toContain('fetch-depth: 0');
  expect(summary).toContain('free.test.js');
  expect(summary).not.toContain('old.test.js');
  expect(commands.filter(({ name }) => name === 'warning').map(({ message }) => message)).toEqual([
    'Replies: The rate limit of GitHub is used up. Try again in 60 min.',
    'The pull request’s comment: GitHub failed (500). Try again later.',
  ]);
});

test('a report past the limits is cut between findings, and the artifact has all of it', async () => {
  const { pullRequest, comment } = await project();
  const failures = Array.from({ length: 1200 }, (_, index) => [`case ${index}`, `${WRONG} ${'界'.repeat(200)}`]);
  const { summary, artifacts, commands } = await pullRequest({}, { results: Object.fromEntries(failures) });

  expect(comment()).toMatch(/`#1`[\s\S]*findings are left out here, for length[\s\S]*With write access, reply/);
  expect(summary).toContain('left out here, for length');
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect(commands.length).toBeLessThanOrEqual(10);
  expect(JSON.parse(artifacts['tewip-report']['report.json']).checks[0].report.findings).toHaveLength(1200);
});

test('mentions, links, images, HTML, commands and secrets in a test’s output stay inert', async () => {
  const { hub, pullRequest, comment } = await project();
  const markup = '@everyone #77 [x](https://example.invalid) ![y](//example.invalid/i.png) <img src=x> </details>';
  const lines = `\n\`\`\`\n::add-mask::a\n::error::b\n##[error]c\n/tewip accept #1 d\n${hub.token}`;
  const results = { [`price.test.js > ${markup}`]: markup + lines, [`db ${markup}`]: `${REFUSED} ${markup}${lines}` };
  const { summary, commands, log, artifacts } = await pullRequest({ 'env-issue': 'true' }, { results });

  for (const page of [comment(), summary, hub.issues[0].body]) {
    const html = micromark(page, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
    const live = html.replace(/<code[\s\S]*?<\/code>|<!--.*-->/g, '').replaceAll(`<a href="${hub.url}/acme/shop/`, '');
    expect(html).toContain('everyone');
    expect(live).not.toMatch(/<img|<a |@everyone|#77/);
    expect(live.split('</details>').length).toBe(live.split('<details>').length);
  }
  expect(commands).toMatchObject([{ name: 'error', file: 'price.test.js' }]);
  expect(JSON.stringify([log, summary, hub.comments, hub.issues, artifacts])).not.toContain(hub.token);
});

test('a key in the step’s env is in no comment or artifact', async () => {
  const { hub, pullRequest, comment } = await project();
  const key = 'c0ffee'.repeat(5);
  const options = { results: { sums: `refused ${key}` }, env: { AZURE_API_KEY: key } };
  const { summary, artifacts } = await pullRequest({}, options);
  expect(comment()).toContain('refused');
  expect(JSON.stringify([summary, hub.comments, artifacts])).not.toContain(key);
});

test('the legs of a matrix share the comment, and each has its own history and artifact', async () => {
  const { hub, pullRequest, comment, caches } = await project();
  const { run } = await pullRequest({}, { matrix: { node: 20 }, results: { sums: WRONG } });
  await pullRequest({}, { matrix: { node: 22 }, results: { sums: 'passed' }, run });

  expect(hub.comments).toHaveLength(1);
  expect(
    comment()
      .match(/CI \/ test \(\d+\)/g)
      .sort(),
  ).toEqual(['CI / test (20)', 'CI / test (22)']);
  expect(hub.artifacts.map(({ name }) => name)).toEqual(['tewip-report-20', 'tewip-report-22']);
  expect(new Set(caches.map(({ key }) => key.split('-')[2])).size).toBe(2);
  expect((await fetched(hub)).status).toBe('fail');
});

test('with openai-api-key a model guesses at an unknown failure, which still shuts the gate', async () => {
  const { pullRequest, commit, comment } = await project();
  const model = await localModel({ category: 'ENV', cause: 'the printer is jammed' });
  commit({ '.env': 'TEWIP_PROVIDER=ollama\n' });
  const { code, outputs } = await pullRequest(
    { gate: 'real-failures', 'openai-api-key': 'key-of-the-workflow' },
    { env: { ...model.env, TEWIP_PROVIDER: '' }, results: { prints: 'The spooler said: tray 2 is jammed' } },
  );
  expect([code, outputs.environment, model.asked[0].key]).toEqual([1, '0', 'key-of-the-workflow']);
  expect(comment()).toContain('perhaps because the printer is jammed');
  expect(comment()).toContain('1 call');
});
