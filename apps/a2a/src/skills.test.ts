import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { folder, git, junit, repository, write } from '@tewip/test-kit';
import { localModel } from '@tewip/test-kit/hosts';
import { fieldsOf } from '@tewip/verbs';
import { expect, test, vi } from 'vitest';
import { ALONE, BASE, HEAD, plain, start, TEWIP } from '../test/agent.ts';
import { skills } from './skills.ts';

const IDS = ['triage', 'vouch', 'pick', 'schema', 'access', 'perf', 'standards', 'done'];
const HOLLOW = { 'test/price.test.ts': `${HEAD}test('subtracts', () => assert.ok(true));\n` };
const K6 = { metrics: { http_req_duration: { avg: 80, med: 70, 'p(95)': 300, thresholds: { 'p(95)<200': true } } } };

/** It holds each file that the card's examples name. */
function project(more = {}) {
  const root = repository(
    { ...BASE, ...more, '.gitignore': 'junit.xml\nlcov.info\nsummary.json\n' },
    { ...HOLLOW, 'migrations/1_empty.sql': 'TRUNCATE orders;\n', 'index.html': '<img src="a.png">' },
  );
  write(root, {
    'junit.xml': junit({ adds: 'passed', pays: 'connect ECONNREFUSED 127.0.0.1:5432' }),
    'lcov.info': 'SF:src/sum.js\nDA:1,1\nend_of_record\n',
    'summary.json': JSON.stringify(K6),
  });
  return root;
}

test('the card has eight skills, and each one’s example gets the report that the command gives', async () => {
  const root = project();
  const { client, ask } = await start(root);
  const card = await client.getAgentCard();
  expect(card.skills.map(({ id }) => id)).toEqual(IDS);
  const answers = await Promise.all(card.skills.map(({ examples }) => ask(examples[0])));
  expect(answers.map(({ state, skill, report }) => `${state} ${skill} ${report?.verb} ${report?.status}`)).toEqual([
    'COMPLETED triage explain fail',
    'COMPLETED vouch vouch fail',
    'COMPLETED pick pick cannot-tell',
    'COMPLETED schema schema fail',
    'COMPLETED access access fail',
    'COMPLETED perf perf fail',
    'COMPLETED standards standards nothing-to-check',
    'COMPLETED done done fail',
  ]);
  const typed = execFileSync(process.execPath, [TEWIP[0], 'vouch', 'test/price.test.ts', '--json'], { cwd: root });
  expect(answers[1]).toMatchObject({ report: JSON.parse(typed), said: expect.stringMatching(/^fail: 1 of 1 /) });
  expect(answers[1].page).toContain('subtracts');
  expect(plain(await client.getTask({ id: answers[1].id }))).toEqual(answers[1]);
});

test('a request may be data, JSON as text, a command line or the skill’s question', async () => {
  const { ask } = await start(repository(BASE, { 'my tests/a.test.js': HOLLOW['test/price.test.ts'] }), {
    command: ALONE,
  });
  const counts = [];
  for (const asked of [
    { skill: 'vouch', input: { paths: ['my tests'] } },
    { skill: 'Vouch', paths: 'my tests', diff: null },
    ['vouch', { paths: ['my tests'] }],
    '```json\n{"skill": "vouch", "input": {"diff": "main"}}\n```',
    '\uFEFF`tewip VOUCH --diff=main "my tests"`\r\n',
    'Can these tests fail? "my tests"',
    'can these tests fail',
  ])
    counts.push((await ask(asked)).report?.data.tests.length);
  expect(counts).toEqual([1, 1, 1, 1, 1, 1, 2]);
});

test('an unclear request gets the choices, and its task goes on with the answer', async () => {
  const { ask, client } = await start(project());
  const unclear = [
    'Have a look, please',
    '',
    'Do not vouch for it',
    { skill: 'deploy' },
    {},
    [[1]],
    [{ skill: 'vouch' }, { skill: 'done' }],
  ];
  for (const asked of unclear) {
    const { state, choices } = await ask(asked);
    expect([state, choices.map(({ skill }) => skill)]).toEqual(['INPUT_REQUIRED', IDS]);
  }
  const { id: taskId, said } = await ask('Is it any good?');
  expect(said).toContain('- done: Is this work done?');
  expect(await ask('triage', { taskId })).toMatchObject({
    state: 'INPUT_REQUIRED',
    choices: [{ skill: 'triage', input: [{ name: 'reports' }, { name: 'view' }, { name: 'diff' }] }],
  });
  const answered = await ask('junit.xml', { taskId });
  expect([answered.id, answered.state, answered.code, answered.report.data.totals.failed]).toEqual([
    taskId,
    'COMPLETED',
    undefined,
    1,
  ]);
  expect(plain(await client.cancelTask({ id: (await ask('Hello')).id })).state).toBe('CANCELED');
});

test.each([
  ['done with my lunch', 'INPUT_REQUIRED', '"with" is nothing that this skill takes'],
  ['vouch --deep', 'INPUT_REQUIRED', '"--deep" is nothing'],
  ['done --report', 'INPUT_REQUIRED', '`report` needs a value'],
  ['perf a.json b.json', 'INPUT_REQUIRED', '`report` takes one value'],
  [{ skill: 'vouch', input: { cwd: '..' } }, 'INPUT_REQUIRED', '"cwd"'],
  ['vouch --diff=--output=written', 'INPUT_REQUIRED', 'is no range'],
  ['triage -', 'INPUT_REQUIRED', 'no standard input'],
  ['vouch --diff nowhere', 'FAILED', 'UNKNOWN_REF: '],
  ['pick something for me', 'INPUT_REQUIRED', 'something'],
])('%j is %s, and says why', async (asked, state, said) => {
  const { ask } = await start(repository(BASE));
  expect(await ask(asked)).toMatchObject({ state, said: expect.stringContaining(said), report: undefined });
});

function contentsOf(root) {
  const files = readdirSync(root, { recursive: true }).filter((file) => statSync(join(root, file)).isFile());
  const digestOf = (file) =>
    createHash('sha1')
      .update(readFileSync(join(root, file)))
      .digest('hex');
  return Object.fromEntries(files.map((file) => [file, digestOf(file)]));
}

test('no field of any skill makes it run a test, write, or ask a model', async () => {
  const [outside, model] = [folder(), await localModel()];
  const touch = `import fs from 'node:fs';\nfs.writeFileSync(${JSON.stringify(join(outside, 'ran'))}, '');\n`;
  const root = project({ 'test/touch.test.js': touch });
  const before = contentsOf(root);
  const { ask } = await start(root, { env: { ...model.env, TMPDIR: outside, HOME: outside } });
  const needed = { triage: { reports: ['junit.xml'] }, perf: { report: 'summary.json' } };
  const texts = { diff: 'main', view: 'release', engine: 'mysql', label: 'new', accept: ['1a2b3c4d=fine'] };
  const rejected = [];
  for (const { id: skill, verb } of skills) {
    const allowed = { ...needed[skill] };
    // The fields are the verb's own, offered or not, so one that it gains later is tried too.
    for (const { name, type } of fieldsOf(verb).filter((field) => !(field.name in allowed))) {
      const value = { flag: true, number: 1, text: texts[name] ?? 'written', list: texts[name] ?? ['written'] }[type];
      const { state, code } = await ask({ skill, input: { ...needed[skill], [name]: value } });
      if (state === 'REJECTED') rejected.push(`${skill} ${name} ${code}`);
    }
  }
  expect(rejected).toEqual(
    ['triage rerun', 'triage record', 'schema rehearse', 'perf record', 'done run', 'done prove', 'done accept'].map(
      (each) => `${each} NOT_OFFERED`,
    ),
  );
  const { id: taskId } = await ask('done now');
  const others = [
    await ask('--run', { taskId }),
    await ask('done --run'),
    await ask('run'),
    await ask({ skill: 'prove' }),
  ];
  expect(others.map(({ state }) => state)).toEqual(['REJECTED', 'REJECTED', 'INPUT_REQUIRED', 'INPUT_REQUIRED']);
  expect((await ask('done')).report.data.questions[0]).toMatchObject({ id: 'passing', answer: 'not-checked' });

  const own = { '.tewip/.gitignore': expect.any(String), '.tewip/a2a.jsonl': expect.any(String) };
  expect([contentsOf(root), readdirSync(outside), model.asked]).toEqual([{ ...before, ...own }, [], []]);
  expect(git(root, 'status', '--porcelain')).toBe('');
  // A run would have been seen.
  spawnSync(process.execPath, [TEWIP[0], 'done', '--run'], { cwd: root });
  expect(readdirSync(outside)).toEqual(['ran']);
});

test('it offers nothing that runs, writes or is a person’s to decide, and accepts no finding', async () => {
  const { ask, client } = await start(repository(BASE, HOLLOW));
  const offers = JSON.stringify([(await client.getAgentCard()).skills, await ask('Hello')]);
  expect(offers).toContain('`coverage`');
  expect(offers).not.toMatch(/accept|`(run|rerun|prove|record|rehearse|strict)`/);
  const [{ id }] = (await ask('done')).report.findings;
  expect(await ask(`done --accept ${id}=fine`)).toMatchObject({
    state: 'REJECTED',
    said: expect.stringContaining('`accept` is a person’s decision'),
  });
});

test('no path leads out of the project', async () => {
  const outside = folder({ 'junit.xml': junit({ secret: 'it leaked' }), 'sub/a.txt': '' });
  const root = repository({ ...BASE, 'mixed/a.txt': '', 'own.xml': junit({ adds: 'passed' }) });
  symlinkSync(join(outside, 'junit.xml'), join(root, 'mixed/link.xml'));
  symlinkSync(join(outside, 'sub'), join(root, 'linked'));
  const { ask } = await start(root);
  const up = `../${basename(outside)}`;
  const reports = [join(outside, 'junit.xml'), `${up}/junit.xml`, `*/../${up}/*.xml`, 'mixed', 'linked/../junit.xml'];
  const others = ['vouch linked', `pick ${up}`, `schema ${up}`, `standards ${up}`, `perf ${up}/junit.xml`];
  for (const asked of [
    ...reports.map((path) => `triage ${path}`),
    ...others,
    'access --report mixed/*.xml',
    'done --coverage mixed/link.xml',
  ])
    expect({ asked, ...(await ask(asked)) }).toMatchObject({ asked, state: 'REJECTED', code: 'FS_SANDBOX_DENIED' });
  expect((await (await start(join(root, 'test'))).ask('triage ../own.xml')).status).toBe('pass');
});

test('the text of a long answer is cut to size, and its data is whole', async () => {
  const hollow = Array.from({ length: 300 }, (_, index) => `test('case ${index}', () => assert.ok(true));\n`);
  const { ask } = await start(repository({ ...BASE, 'test/many.test.js': HEAD + hollow.join('') }));
  const { page, report } = await ask('vouch');
  expect([Buffer.byteLength(page) <= 24_000, report.findings.length]).toEqual([true, 300]);
});

const childrenOf = (pid) =>
  spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' })
    .stdout.split('\n')
    .filter(Boolean);

test.skipIf(process.platform === 'win32')(
  'eight tasks work at once, and a cancellation ends a task’s process',
  async () => {
    const root = repository(BASE);
    // Reading a pipe that nobody writes to lasts until it is ended.
    execFileSync('mkfifo', [join(root, 'summary.json')]);
    const { ask, client, pid, stop } = await start(root);
    const configuration = { returnImmediately: true };
    const tasks = await Promise.all(Array.from({ length: 8 }, () => ask('perf summary.json', { configuration })));
    expect(new Set(tasks.map(({ state }) => state))).toEqual(new Set(['WORKING']));
    await vi.waitUntil(() => childrenOf(pid).length === 8, { timeout: 60_000 });
    expect(await ask('vouch')).toMatchObject({ state: 'REJECTED', code: 'BUSY' });
    await expect(ask('vouch', { taskId: tasks[0].id })).rejects.toThrow('is being worked on');
    expect(plain(await client.cancelTask({ id: tasks[0].id })).state).toBe('CANCELED');
    const left = childrenOf(pid);
    expect([left.length, (await ask('vouch')).status]).toEqual([7, 'pass']);
    expect((await stop()).code).toBe(0);
    expect(spawnSync('ps', ['-o', 'pid=', '-p', left.join(',')], { encoding: 'utf8' }).stdout).toBe('');
  },
);
