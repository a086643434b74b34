import { requiredModel } from '@tewip/model';
import { repository } from '@tewip/test-kit';
import { localModel } from '@tewip/test-kit/hosts';
import { LOCAL_TRACKERS } from '@tewip/test-kit/trackers';
import { expect, test } from 'vitest';
import { fileSpec } from '../index.ts';

const TITLES = ['Save a *cart* <now> & [later]', 'Forgot password: restore {it}', 'Share it'];
const draftOf = (titles, epic = 'Saved carts') => ({
  epic: { title: epic, goal: 'Keep a cart.' },
  stories: titles.map((title) => ({
    title,
    story: 'As a buyer…',
    criteria: [{ given: 'a cart', when: 'I act', outcome: 'it is kept' }],
  })),
});

/** Each call is on a fresh checkout, with no cache. */
async function filed(local, reply, { idea = 'Save a cart', env: own, ...options } = {}) {
  const [cwd, { env, asked }] = [repository({ 'a.js': '' }), await localModel(reply, reply)];
  const model = requiredModel({ cwd, env });
  const report = await fileSpec({
    cwd,
    idea,
    model,
    project: local.project,
    create: true,
    env: { ...local.env, ...own },
    ...options,
  });
  return { ...report, asked, actions: report.data.tickets.map(({ action }) => action) };
}

test.for(Object.keys(LOCAL_TRACKERS))(
  '%s: a filing that stopped is finished, whatever the model says next',
  async (name) => {
    const local = await LOCAL_TRACKERS[name]();
    local.isIndexBehind = true;
    const onProgress = (message) => message === 'Filing story 2 of 3' && local.fail('create', { status: 403 });
    expect(await filed(local, draftOf(TITLES), { onProgress })).toMatchObject({
      status: 'fail',
      actions: ['filed', 'filed', 'failed', 'failed'],
    });

    const finished = await filed(local, draftOf(['Another', ...TITLES.toReversed()], 'Carts that last'), {
      idea: ' save a  CART. ',
    });
    expect(finished).toMatchObject({ status: 'pass', actions: ['unchanged', 'unchanged', 'filed', 'filed'] });
    expect(finished.asked[0].prompt).toContain(TITLES.join('\n'));
    expect((await filed(local, draftOf(['Unlike any']))).actions).toEqual(Array(4).fill('unchanged'));
    expect(local.tickets.map(({ title, parent }) => [title, parent])).toEqual([
      ['Saved carts', undefined],
      ...TITLES.map((title) => [title, 1]),
    ]);
    expect(JSON.stringify(local.tickets[3].body)).toMatch(/Given a cart.*When I act.*Then it is kept/);
  },
);

test('without --create no tracker is asked, and with a wrong token no model is', async () => {
  const local = await LOCAL_TRACKERS.Linear();
  expect([(await filed(local, draftOf(TITLES), { create: false })).actions, local.calls]).toEqual([
    Array(4).fill('would-file'),
    [],
  ]);
  await expect(filed(local, undefined, { env: { LINEAR_API_KEY: 'wrong' } })).rejects.toThrow('Check LINEAR_API_KEY');
});

test('a listed story that the model leaves out is reported, and so is an epic that lost its list', async () => {
  const local = await LOCAL_TRACKERS.Rally();
  await filed(local, draftOf(TITLES));
  local.tickets.pop();
  expect((await filed(local, draftOf(['Another']))).data.tickets.at(-1)).toMatchObject({
    title: 'Share it',
    action: 'failed',
  });
  local.tickets[0].body = local.tickets[0].body.replace(/<pre>.*<\/pre>/, '');
  expect(await filed(local, draftOf(TITLES))).toMatchObject({ status: 'cannot-tell', actions: ['unchanged'] });
});

test('a ticket that two jobs filed at once is reported, for a person to close', async () => {
  const local = await LOCAL_TRACKERS.Rally();
  const reports = await Promise.all([filed(local, draftOf(TITLES)), filed(local, draftOf(TITLES))]);
  const twins = local.tickets.filter(({ notes }) => JSON.stringify(notes).includes('A duplicate of'));
  const toClose = reports.flatMap(({ findings }) =>
    findings.flatMap(({ next }) => next?.match(/(?<=^Close )\w+/) ?? []),
  );
  expect(toClose.sort()).toEqual(twins.map(({ key }) => key).sort());
  expect(local.tickets).toHaveLength(4 + twins.length);
});
