import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { SendMessageRequest } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { folder, git, repository } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { BASE, logIn, messageOf, start, TEWIP } from '../test/agent.ts';

const TOKEN = 'a-token-of-some-length';
const CARD = { method: 'GET', path: '/.well-known/agent-card.json' };
const hello = { message: messageOf('Hello') };

function refusalOf(cwd, args, env = {}) {
  const options = { cwd, env: { ...process.env, TEWIP_A2A_TOKEN: '', ...env }, encoding: 'utf8', timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [...TEWIP, '--port', '0', ...args], options);
  return `${status} ${stdout}${stderr}`;
}

test.runIf(process.platform === 'linux')('it listens on 127.0.0.1 alone, with no warning', async () => {
  const { url, stop } = await start(folder());
  const port = Number(new URL(url).port).toString(16).toUpperCase().padStart(4, '0');
  const listening = [...readFileSync('/proc/net/tcp', 'utf8').matchAll(new RegExp(`(\\w+):${port} \\S+ 0A `, 'g'))];
  expect([new URL(url).hostname, listening.map(([, address]) => address)]).toEqual(['127.0.0.1', ['0100007F']]);
  expect(await stop()).toEqual({ code: 0, stderr: expect.stringMatching(/^tewip: serving .*\n$/) });
});

test('--host warns, and answers only a call that has the token', async () => {
  const root = repository(BASE);
  const { ask, call, client, stop } = await start(root, {
    args: ['--host', '127.0.0.1'],
    env: { TEWIP_A2A_TOKEN: TOKEN },
  });
  const { securitySchemes, securityRequirements } = await client.getAgentCard();
  expect([securitySchemes.token.scheme.value.scheme, Object.keys(securityRequirements[0].schemes)]).toEqual([
    'Bearer',
    ['token'],
  ]);
  await expect(ask('vouch')).rejects.toThrow('401');
  for (const authorization of ['Bearer ', TOKEN, `Bearer ${TOKEN}s`, `Bearer ${TOKEN.slice(0, -1)}`]) {
    const { status, headers } = await call('ListTasks', {}, { headers: { authorization } });
    expect([status, headers['www-authenticate']]).toEqual([401, 'Bearer']);
  }
  const options = { serviceParameters: { Authorization: `Bearer ${TOKEN}` } };
  expect((await ask('vouch', { options })).status).toBe('pass');
  await call('ListTasks', {}, { path: `/${TOKEN}` });
  const { stderr } = await stop();
  expect(stderr).toMatch(/^tewip: warning: .* plain HTTP/);
  expect(stderr + JSON.stringify(logIn(root))).not.toContain(TOKEN.slice(0, -1));
});

test('a bad start is refused with its cause', async () => {
  const [root, linked, outside] = [folder(), folder({ '.tewip/.gitignore': '' }), folder({ kept: '' })];
  symlinkSync(join(outside, 'kept'), join(linked, '.tewip/a2a.jsonl'));
  const moved = folder();
  symlinkSync(outside, join(moved, '.tewip'));
  const { port } = new URL((await start(root)).url);
  expect(refusalOf(root, ['--host', '127.0.0.1'])).toMatch(/^2 tewip: --host .* needs a token\. Set TEWIP_A2A_TOKEN/);
  expect(refusalOf(root, ['--url', 'http://localhost/'])).toMatch(/^2 tewip: --url .* needs a token/);
  expect(refusalOf(root, ['--host', '127.0.0.1'], { TEWIP_A2A_TOKEN: 'short' })).toMatch(
    /^2 tewip: The token is too short/,
  );
  expect(refusalOf(root, ['--url', 'localhost:80'])).toMatch(/^2 tewip: --url "localhost:80" is no address/);
  expect(refusalOf(root, ['--port', '70000'])).toMatch(/^2 tewip: .*up to 65535/);
  expect(refusalOf(root, ['--port', port])).toMatch(/^2 tewip: The agent cannot listen: .*EADDRINUSE/);
  expect(refusalOf(root, [], { HOME: root, USERPROFILE: root })).toMatch(/^2 tewip: All of .* could be read/);
  expect(refusalOf(linked, [])).toMatch(/^2 tewip: \.tewip\/a2a\.jsonl cannot be written/);
  expect([refusalOf(moved, []), readdirSync(outside)]).toEqual([expect.stringContaining('.tewip is a link'), ['kept']]);
  expect(refusalOf(root, ['--help'])).toMatch(/^0 Usage: tewip a2a .*41241 by default.*Examples:/s);
});

test('a foreign Host or Origin is refused', async () => {
  const { call, http, url } = await start(folder());
  const { origin, port } = new URL(url);
  const statusWith = async (headers) => (await call('SendMessage', hello, { headers })).status;
  const hosts = [
    'other.test',
    `other.test:${port}`,
    'localhost.other.test',
    'other.test@localhost',
    '127.0.0.1.other.test',
  ];
  const origins = ['http://other.test', 'null', 'http://127.0.0.1:1', `${origin}.other.test`];
  for (const headers of [...hosts.map((host) => ({ host })), ...origins.map((each) => ({ origin: each }))])
    expect([headers, await statusWith(headers)]).toEqual([headers, 403]);
  expect([await statusWith({ origin }), await statusWith({ host: `LOCALHOST:${port}` })]).toEqual([200, 200]);
  expect((await http('', { ...CARD, headers: { host: 'other.test' } })).status).toBe(403);
  expect((await http('', { ...CARD, setHost: false })).status).toBe(403);
});

test('behind a proxy, the card gives the address of --url, and that name is no longer foreign', async () => {
  const { http } = await start(folder(), {
    args: ['--url', 'https://proxy.test/tewip'],
    env: { TEWIP_A2A_TOKEN: TOKEN },
  });
  const { body } = await http('', { ...CARD, headers: { host: 'proxy.test' } });
  expect(body.supportedInterfaces).toEqual([
    { url: 'https://proxy.test/tewip', protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
  ]);
});

test('a body over 256 KiB is refused, whether it says its length or not', async () => {
  const { http } = await start(folder());
  const bodyOf = (size) => JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ListTasks', params: {} }).padEnd(size);
  const answers = [
    await http('', { headers: { 'content-length': 10 ** 9 } }),
    await http(bodyOf(256 * 1024 + 1), { headers: { 'transfer-encoding': 'chunked' } }),
    await http(bodyOf(256 * 1024)),
  ];
  expect(answers.map(({ status }) => status)).toEqual([413, 413, 200]);
});

test('the card declares no streaming or push, and such calls get the protocol’s errors', async () => {
  const { client, call, ask } = await start(folder());
  const card = await client.getAgentCard();
  expect(card.capabilities).toMatchObject({ streaming: false, pushNotifications: false });
  const { id } = await ask('Hello');
  const push = { taskId: id, id: 'a', url: 'http://127.0.0.1:1/' };
  const answers = await Promise.all([
    call('SendStreamingMessage', hello),
    call('SubscribeToTask', { id }),
    call('SendMessage', { ...hello, configuration: { taskPushNotificationConfig: push } }),
    ...['Create', 'Get', 'Delete'].map((action) => call(`${action}TaskPushNotificationConfig`, push)),
    call('ListTaskPushNotificationConfigs', push),
  ]);
  expect(answers.map(({ body }) => body.error.code)).toEqual([-32004, -32004, -32003, -32003, -32003, -32003, -32003]);
  // The SDK's client would not even try, unless its copy of the card said otherwise.
  const hopeful = await new ClientFactory().createFromAgentCard({
    ...card,
    capabilities: { streaming: true, pushNotifications: true },
  });
  await expect(hopeful.sendMessageStream(SendMessageRequest.fromJSON(hello)).next()).rejects.toThrow(
    'Streaming is not supported',
  );
  await expect(hopeful.createTaskPushNotificationConfig(push)).rejects.toMatchObject({
    name: 'PushNotificationNotSupportedError',
  });
});

test('what is no call of the protocol gets its error, and the agent goes on', async () => {
  const { http, call, ask, stop } = await start(folder());
  const answers = await Promise.all([
    http('{"jsonrpc": '),
    http('[]'),
    http('{"method": "ListTasks", "params": {}}'),
    call('Deploy', {}),
    call('SendMessage', {}),
    call('GetTask', { id: 'unknown' }),
    call('SendMessage', { message: messageOf([], { parts: [{ url: 'http://127.0.0.1:1/junit.xml' }] }) }),
    call('message/send', hello, { headers: { 'a2a-version': '' } }),
    call('SendMessage', hello, { headers: { 'content-type': 'text/plain' } }),
    http('', { method: 'GET' }),
  ]);
  expect(answers.map(({ body }) => body.error.code)).toEqual([
    -32700, -32600, -32600, -32601, -32602, -32001, -32005, -32009, 415, 404,
  ]);
  const inQuery = { path: '/?A2A-Version=1.0', headers: { 'a2a-version': '' } };
  expect((await call('ListTasks', {}, inQuery)).body.result.nextPageToken).toBe('');
  expect((await ask('Hello', { referenceTaskIds: ['unknown'] })).state).toBe('INPUT_REQUIRED');
  expect((await stop()).stderr).toMatch(/^tewip: serving .*\n$/);
});

test('the last hundred tasks are kept', async () => {
  const { ask, call } = await start(folder());
  const first = await ask('Hello');
  await Promise.all(Array.from({ length: 100 }, () => ask('Hello')));
  expect((await call('ListTasks', { pageSize: 1 })).body.result.totalSize).toBe(100);
  expect((await call('GetTask', { id: first.id })).body.error.code).toBe(-32001);
});

test('each request is logged, in a file that git ignores, and none is answered that cannot be', async () => {
  const root = repository(BASE);
  const { ask, call } = await start(join(root, 'test'));
  const [judged, rejected] = [await ask('vouch'), await ask('done --run')];
  await call('a\nb', {}, { path: '/?key=hidden' });
  await call('SendMessage', hello, { headers: { origin: 'http://other.test' } });
  const line = {
    version: 1,
    at: expect.stringMatching(/^\d{4}-.*Z$/),
    from: '127.0.0.1',
    request: 'POST /',
    http: 200,
  };
  const sent = { ...line, method: 'SendMessage' };
  expect(logIn(root)).toEqual([
    { ...line, request: 'GET /.well-known/agent-card.json' },
    { ...sent, task: judged.id, state: 'TASK_STATE_COMPLETED', skill: 'vouch', status: 'pass' },
    { ...sent, task: rejected.id, state: 'TASK_STATE_REJECTED', skill: 'done', code: 'NOT_OFFERED' },
    { ...line, method: 'a b', error: -32601 },
    { ...line, http: 403 },
  ]);
  expect(git(root, 'status', '--porcelain')).toBe('');
  rmSync(join(root, '.tewip'), { recursive: true });
  await call('ListTasks', {});
  expect([logIn(root).length, git(root, 'status', '--porcelain')]).toEqual([1, '']);
  rmSync(join(root, '.tewip/a2a.jsonl'));
  symlinkSync(folder(), join(root, '.tewip/a2a.jsonl'));
  expect(await call('GetTask', { id: judged.id })).toMatchObject({
    status: 500,
    body: { error: { message: expect.stringContaining('could not be logged') } },
  });
});
