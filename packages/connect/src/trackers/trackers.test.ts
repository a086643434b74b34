import { LOCAL_TRACKERS } from '@tewip/test-kit/trackers';
import { describe, expect, test } from 'vitest';
import { readTicket, trackerFor } from '../index.ts';

const text = (words) => [{ type: 'text', text: words }];
const BUG = { kind: 'bug', identity: ['adds'], title: 'adds fails', body: text('It gave 4.') };

/** Each call of `open` is another job, which knows nothing of the last. */
async function started(name, more = {}) {
  const local = await LOCAL_TRACKERS[name]();
  const env = { ...local.env, ...more };
  const open = async (own = {}, project = local.project) => trackerFor(project, { env: { ...env, ...own } }).open();
  return { local, env, open, file: async (draft = BUG) => (await open()).file(draft, 'run 1') };
}

describe.for(Object.keys(LOCAL_TRACKERS))('%s', (name) => {
  test('files a draft once, though the search is behind, and reads it back', async () => {
    const { local, env, file } = await started(name);
    for (let count = 0; count < 30; count++) local.add({});
    local.isIndexBehind = true;
    const [first, second] = [await file(), await file()];
    expect([first.isNew, second.isNew, local.tickets.length]).toEqual([true, false, 31]);
    expect(second.ticket).toMatchObject({ key: local.tickets[30].key, url: first.ticket.url, isOpen: true });
    expect((await file({ ...BUG, identity: ['subtracts'] })).isNew).toBe(true);
    const read = await readTicket(name === 'GitHub' ? first.ticket.url : first.ticket.key.toLowerCase(), { env });
    expect(read).toMatchObject({
      title: 'adds fails',
      text: expect.stringMatching(/^It gave 4\.\s+Tewip knows this by/),
    });
  });

  test('adds one note a run, past other pages of notes, and none for the run that filed it', async () => {
    const { local, open, file } = await started(name);
    await file();
    const [{ notes }] = local.tickets;
    notes.push(...Array(120).fill(local.markupOf('Looking into it.')));
    const project = await open();
    const ticket = await project.find('bug', BUG.identity);
    const added = [];
    for (const run of ['run 1', 'run 2', 'run 2', 'run 3']) added.push(await project.note(ticket, run, text('Again.')));
    expect([added, notes.length]).toEqual([[false, true, false, true], 122]);
  });

  test('finds a closed ticket, and files no other', async () => {
    const { local, file } = await started(name);
    await file();
    local.tickets[0].isClosed = true;
    expect(await file()).toMatchObject({ isNew: false, ticket: { isOpen: false } });
    expect(local.tickets).toHaveLength(1);
  });

  test.for([{ drop: true }, { status: 504 }, { body: '<html>' }])(
    'after the lost reply %o nothing is sent again',
    async (reply) => {
      const { local, open } = await started(name);
      local.isIndexBehind = true;
      for (const operation of ['create', 'note']) local.fail(operation, { ...reply, isCarriedOut: true });
      const project = await open();
      const { ticket, isNew } = await project.file(BUG);
      expect([isNew, await project.note(ticket, 'run 2', text('Again.'))]).toEqual([true, true]);
      expect(local.calls.filter((call) => /^(create|note)$/.test(call))).toEqual(['create', 'note']);
    },
  );

  test('waits out a rate limit, asks again after a failed search, and gives up on a long limit', async () => {
    const { local, file } = await started(name);
    local.fail('find', { status: 503 });
    local.fail('create', { status: 429, headers: { 'retry-after': '0' } });
    expect((await file()).isNew).toBe(true);
    local.fail('create', { status: 429, headers: { 'retry-after': '600' } });
    await expect(file({ ...BUG, identity: [] })).rejects.toThrow('Try again in 10 min.');
    expect(local.tickets).toHaveLength(1);
  });

  test('two jobs at once agree on one ticket, and a second one says whose duplicate it is', async () => {
    const { local, open } = await started(name);
    const jobs = await Promise.all([open(), open()]);
    const filed = await Promise.all(jobs.map((job) => job.file(BUG)));
    expect(filed.map(({ ticket }) => ticket.key)).toEqual([local.tickets[0].key, local.tickets[0].key]);
    expect(filed.filter(({ isNew }) => isNew)).toHaveLength(1);
    const twins = local.tickets.slice(1);
    expect(filed.flatMap(({ twin }) => twin?.key ?? [])).toEqual(twins.map(({ key }) => key));
    expect(twins.filter(({ notes }) => name === 'Linear' || !JSON.stringify(notes).includes('A duplicate of'))).toEqual(
      [],
    );
  });

  test('puts a story under its epic', async () => {
    const { local, file } = await started(name);
    const { ticket: parent } = await file({ ...BUG, kind: 'epic' });
    await file({ ...BUG, kind: 'story', parent });
    expect(local.tickets.map(({ parent }) => parent)).toEqual([undefined, 1]);
  });

  test.for(['😀', '<&"', '{*\\\n'])('holds to the limits with a huge text of %j, and keeps its mark', async (unit) => {
    const { local, file } = await started(name);
    const huge = unit.repeat(40_000);
    const draft = {
      ...BUG,
      title: huge,
      body: ['code', 'text', 'code', 'text', 'code'].map((type) => ({ type, text: huge })),
    };
    expect([(await file(draft)).isNew, (await file(draft)).isNew]).toEqual([true, false]);
    expect(JSON.stringify(local.tickets[0])).not.toMatch(/\\ud83d/);
  });

  test('names the variable of a wrong token and never the token, and names a wrong project', async () => {
    const { local, open } = await started(name);
    const wrong = { [local.tokenVariable]: 'not-the-token' };
    await expect(open(wrong)).rejects.toThrow(new RegExp(`401.*${local.tokenVariable}`));
    await expect(open({ [local.tokenVariable]: '', PATH: '' })).rejects.toThrow(local.tokenVariable);
    await expect(open({}, name === 'GitHub' ? 'acme/none' : 'NONE')).rejects.toThrow(/shows no \w+ (acme\/)?none/i);
    const project = await open();
    local.fail('create', { status: 400, body: { message: `${local.env[local.tokenVariable]} may not` } });
    await expect(project.file(BUG)).rejects.toThrow('(400, [credential] may not)');
  });
});

test('a write that failed and left nothing is not sent again, and the next job makes it', async () => {
  const { local, file } = await started('Rally');
  local.fail('create', { status: 502 });
  await expect(file()).rejects.toThrow('Rally failed (502)');
  expect([local.tickets.length, (await file()).isNew]).toEqual([0, true]);
});

test.for(['Jira Cloud', 'Azure Boards'])(
  '%s: a ticket that was moved to another project is still found',
  async (name) => {
    const { local, open, file } = await started(name);
    await file();
    Object.assign(local.tickets[0], { project: 'OTHER', key: 'OTHER-1' });
    const { ticket, isNew } = await file();
    expect([isNew, await (await open()).note(ticket, 'run 2', text('Again.'))]).toEqual([false, true]);
  },
);

test('Jira: a ticket is found past deleted keys, and when a later one was indexed first', async () => {
  const { local, file } = await started('Jira Cloud');
  local.isIndexBehind = true;
  local.add({ number: 6 });
  await file();
  expect((await file()).isNew).toBe(false);
  local.add({ isIndexed: true });
  expect((await file()).isNew).toBe(false);
});

test('Jira: a required field and an unknown type are named, and can be given', async () => {
  const { local, open, file } = await started('Jira Data Center');
  local.required = ['components'];
  await expect(file()).rejects.toThrow('components: It is required');
  local.types = ['Fehler'];
  await expect(file()).rejects.toThrow('SHOP has no issue type for a bug, only Fehler.');
  const bug = { issuetype: { name: 'Fehler' }, components: [{ name: 'Cart' }], labels: ['ci'] };
  await (await open({ TEWIP_TRACKER_FIELDS: JSON.stringify({ bug }) })).file(BUG);
  expect(local.tickets).toMatchObject([{ type: 'Fehler', labels: ['ci', 'tewip', expect.any(String)] }]);
  await expect(open({ TEWIP_TRACKER_FIELDS: '{"labels":[]}' })).rejects.toThrow(
    'TEWIP_TRACKER_FIELDS is not JSON with',
  );
});

test('GitHub: a copied mark counts for nothing, and a ticket is known by its label or by its author', async () => {
  const { local, file } = await started('GitHub');
  await file();
  Object.assign(local.tickets[0], { author: 'visitor', labels: [] });
  expect((await file()).isNew).toBe(true);
  for (let count = 0; count < 110; count++) local.add({});
  Object.assign(local, { account: 'other-filer', mayPush: false });
  expect((await file()).ticket.key).toBe('#2');

  const epic = { ...BUG, kind: 'epic', title: '@smoke #1' };
  await file({ ...BUG, kind: 'story', parent: (await file(epic)).ticket });
  for (let count = 0; count < 110; count++) local.add({});
  expect(await file(epic)).toMatchObject({ isNew: false, ticket: { title: '@\u2060smoke #\u20601' } });
});

test('GitHub: with no token for an Enterprise Server, the variable that it reads is named', async () => {
  const env = { GH_HOST: 'git.example.invalid', GH_TOKEN: 'of-another-host', PATH: '' };
  await expect(trackerFor('acme/shop', { env }).open()).rejects.toThrow('GH_ENTERPRISE_TOKEN');
});

test('Azure Boards: the Basic process gets an issue, and a ticket is read with its criteria', async () => {
  const { local, env, file } = await started('Azure Boards');
  local.categories = { Requirement: 'Issue' };
  const { ticket } = await file();
  expect(local.tickets[0].type).toBe('Issue');
  local.tickets[0].fields = { 'Microsoft.VSTS.Common.AcceptanceCriteria': '<ul><li>5&nbsp;off</li></ul>' };
  expect((await readTicket(ticket.url, { env })).text).toMatch(/^It gave 4\..*\n- 5 off$/s);
});

test('Linear: a rate limit comes as a 400, and an archived ticket is a closed one', async () => {
  const { local, file } = await started('Linear');
  const errors = [{ message: 'Rate limit exceeded', extensions: { code: 'RATELIMITED' } }];
  local.fail('create', { status: 400, headers: { 'retry-after': '0' }, body: { errors } });
  await file();
  local.tickets[0].archivedAt = '2026-01-01T00:00:00Z';
  expect(await file()).toMatchObject({ isNew: false, ticket: { isOpen: false } });
});

test('Rally: an error comes with a 200, a project is named or numbered, and a key is matched whole', async () => {
  const { local, env, open } = await started('Rally');
  await expect((await open({}, 'team 1')).file(BUG)).rejects.toThrow('Validation error');
  await expect(open({}, 'Team 0')).rejects.toThrow('Give the ObjectID of one: 100, 108.');
  await expect(open({}, '5')).rejects.toThrow('shows no project 5');
  await (await open({}, '109')).file(BUG);
  local.add({ number: 1, type: 'HierarchicalRequirement', title: 'A story' });
  expect((await readTicket('US1', { env })).title).toBe('A story');
});

test('a key picks its service, and an address of another site is not read from this one', async () => {
  const [{ local, env }, hub] = [await started('Jira Cloud'), await LOCAL_TRACKERS.GitHub()];
  local.add({ title: 'In Jira' });
  hub.add({ title: 'On GitHub' });
  const titleOf = async (key, more) => (await readTicket(key, { env: { ...hub.env, ...env, ...more } })).title;
  expect([await titleOf('acme/shop#1'), await titleOf(`${local.url}/jira/browse/SHOP-1?a=1`)]).toEqual([
    'On GitHub',
    'In Jira',
  ]);
  await expect(titleOf(`${hub.url}/browse/SHOP-1`)).rejects.toThrow('is not under');
  await expect(titleOf('SHOP-2')).rejects.toThrow('Jira shows no issue SHOP-2');
  await expect(titleOf('SHOP-1" OR x')).rejects.toThrow('Give one like SHOP-12');
  await expect(titleOf('SHOP-1', { TEWIP_TRACKER: 'jora' })).rejects.toThrow('one of: github, jira');
});
