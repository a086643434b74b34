import { expect, test } from 'vitest';
import { HOLLOW, ORDERS, project, testFile } from '../test/project.ts';

const DROP = 'ALTER TABLE orders DROP COLUMN note;\n';
const BUTTON = '<button><img src="bin.png"></button>\n';

const checksOf = ({ artifacts }) => JSON.parse(Object.values(artifacts)[0]['report.json']).checks;
const statusesOf = (outcome) => Object.fromEntries(checksOf(outcome).map(({ name, report }) => [name, report.status]));

test('every check runs after one has failed, and each finding is shown and marked once', async () => {
  const change = { 'free.test.js': HOLLOW, 'migrations/002_drop.sql': DROP, 'cart.html': BUTTON };
  const { pullRequest, comment } = await project(change, ORDERS);
  const files = { 'k6.json': '{ "cut off' };
  const outcome = await pullRequest({ mode: 'check', gate: 'blocking', 'perf-report': 'k6.json' }, { files });

  expect(outcome.code).toBe(1);
  expect(statusesOf(outcome)).toEqual({
    ...{ done: 'fail', vouch: 'fail', schema: 'fail', access: 'fail' },
    ...{ standards: 'nothing-to-check', perf: 'cannot-tell' },
  });
  expect(comment().match(/assert\.ok\(true\)/g)).toHaveLength(1);
  const marked = outcome.commands.filter(({ name, file }) => name === 'error' && file);
  expect(marked.filter(({ file }) => file !== 'cart.html').map(({ file, line }) => `${file}:${line}`)).toEqual([
    'migrations/002_drop.sql:1',
    'free.test.js:5',
  ]);
});

test('a check with nothing to check says so and fails nothing, and the tests get no secret', async () => {
  const body = 'assert.deepEqual(Object.keys(process.env).filter((name) => /^INPUT_|WEBHOOK/.test(name)), []);';
  const { pullRequest, comment } = await project({ 'env.test.js': testFile('has no secret', body) });
  const env = { TEWIP_TEAMS_WEBHOOK: 'no address' };
  const outcome = await pullRequest(
    { mode: 'check', checks: 'ALL', gate: 'blocking', 'post-pr-comment': 'false' },
    { env },
  );

  expect([outcome.code, outcome.outputs.status, comment(), outcome.commands]).toEqual([0, 'pass', undefined, []]);
  expect(statusesOf(outcome)).toEqual({
    ...{ done: 'pass', vouch: 'pass', schema: 'nothing-to-check', access: 'nothing-to-check' },
    ...{ standards: 'nothing-to-check', perf: 'nothing-to-check' },
  });
  expect(outcome.summary).toContain('No perf-report was given.');
});

test('a change cannot excuse itself by a comment or the configuration', async () => {
  const { pullRequest } = await project(
    {
      'free.test.js': HOLLOW.replace("test('", "// tewip-ignore: fine\ntest('"),
      'migrations/002_drop.sql': `-- tewip-ignore: fine\n${DROP}`,
      'cart.html': BUTTON,
      '.tewip/config.yaml': 'version: 1\nignore: [cart.html]\n',
    },
    { ...ORDERS, '.tewip/config.yaml': 'version: 1\n' },
  );
  const outcome = await pullRequest({ mode: 'check', checks: 'vouch\nschema\naccess', gate: 'blocking' });

  expect([outcome.code, statusesOf(outcome)]).toEqual([1, { vouch: 'fail', schema: 'fail', access: 'fail' }]);
  expect(outcome.summary.match(/not applied, as this change/g).length).toBeGreaterThanOrEqual(3);
});

test('perf fails a crossed threshold, and prove a bug that no test notices', async () => {
  const price = 'export const price = (count) => (count > 50 ? count * 9 : count * 10);\n';
  const { pullRequest } = await project({ 'price.js': price });
  const duration = {
    type: 'trend',
    contains: 'time',
    values: { 'p(95)': 900 },
    thresholds: { 'p(95)<500': { ok: false } },
  };
  const files = {
    'k6.json': JSON.stringify({ root_group: { checks: [], groups: [] }, metrics: { http_req_duration: duration } }),
  };
  const inputs = { mode: 'check', checks: 'perf', 'perf-report': 'k6.json', prove: 'true', 'prove-budget': '60' };
  const outcome = await pullRequest(inputs, { files });

  expect([outcome.code, statusesOf(outcome)]).toEqual([0, { perf: 'fail', prove: 'fail' }]);
});

test('on a shallow checkout, a change that edits the baselines does not pass perf', async () => {
  const { pullRequest } = await project({ '.tewip/perf/default/run.json': '{}' });
  const inputs = { mode: 'check', checks: 'perf', 'perf-report': 'k6.json', gate: 'blocking' };
  const { code, summary } = await pullRequest(inputs, { depth: 1 });
  expect([code, summary]).toEqual([1, expect.stringContaining('the base’s baselines are not here')]);
});

test('with the repository’s secrets at hand, none of a change’s code is run', async () => {
  const { pullRequest } = await project();
  const inputs = { mode: 'check', checks: 'done', gate: 'blocking' };
  const { code, summary } = await pullRequest(inputs, { owner: 'fork', name: 'pull_request_target' });

  expect(code).toBe(1);
  expect(summary).toContain('done: It could not run. This event gives the job secrets');
});

test('on a shallow checkout done cannot tell, which shuts its gate; two commits are enough', async () => {
  const { pullRequest } = await project({ 'price.js': 'export const price = (count) => 10 * count;\n' });
  const inputs = { mode: 'check', checks: 'done', gate: 'blocking', 'post-pr-comment': 'false' };

  expect(await pullRequest(inputs, { depth: 1 })).toMatchObject({
    code: 1,
    summary: expect.stringContaining('fetch-depth: 0'),
  });
  expect(await pullRequest(inputs, { depth: 2 })).toMatchObject({ code: 0, outputs: { status: 'pass' } });
});
