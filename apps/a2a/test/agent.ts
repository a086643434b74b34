import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { SendMessageRequest, Task } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { onTestFinished } from 'vitest';

export const TEWIP = [fileURLToPath(new URL('../../cli/dist/tewip.js', import.meta.url)), 'a2a'];
export const ALONE = [fileURLToPath(new URL('../bin.js', import.meta.url))];

export { BASE, HEAD } from '@tewip/test-kit/sum-project';

/** Text, or else data. */
export function messageOf(asked, more = {}) {
  const parts = [asked].flat().map((each) => (typeof each === 'string' ? { text: each } : { data: each }));
  return { messageId: randomUUID(), role: 'ROLE_USER', parts, ...more };
}

export function plain(task) {
  const { id, status, artifacts: [artifact] = [], metadata } = Task.toJSON(task);
  const [said, data] = status.message?.parts ?? [];
  const [page, report] = artifact?.parts ?? [];
  const state = status.state.replace('TASK_STATE_', '');
  return {
    id,
    state,
    ...metadata,
    said: said?.text,
    choices: data?.data.choices,
    page: page?.text,
    report: report?.data,
  };
}

/** Starts the built command on a free port of loopback, with the SDK's own client for it. */
export async function start(cwd, { args = [], env = {}, command = TEWIP } = {}) {
  const child = spawn(process.execPath, [...command, '--port', '0', ...args], {
    cwd,
    env: { ...process.env, TEWIP_A2A_TOKEN: '', ...env },
  });
  const [stderr, ended] = [text(child.stderr), once(child, 'exit')];
  async function stop() {
    child.kill();
    return { code: (await ended)[0], stderr: await stderr };
  }
  onTestFinished(async () => void (await stop()));
  const failed = ended.then(async () => Promise.reject(new Error(await stderr)));
  const url = String(await Promise.race([once(child.stdout, 'data'), failed])).trim();
  const client = await new ClientFactory().createFromUrl(url);

  async function ask(asked, { configuration = undefined, options = undefined, ...more } = {}) {
    const sent = SendMessageRequest.fromJSON({ message: messageOf(asked, more), configuration });
    return plain(await client.sendMessage(sent, options));
  }

  /** Plain HTTP, for what the client would never send. */
  async function http(body, { headers = {}, ...options } = {}) {
    const usual = { 'content-type': 'application/json', 'a2a-version': '1.0' };
    const sent = request(url, { method: 'POST', headers: { ...usual, ...headers }, agent: false, ...options });
    const [response] = await once(sent.end(body), 'response');
    sent.on('error', () => {});
    return { status: response.statusCode, headers: response.headers, body: JSON.parse(await text(response)) };
  }

  const call = (method, params, options) => http(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }), options);
  return { url, pid: child.pid, client, ask, http, call, stop };
}

export function logIn(root) {
  return readFileSync(join(root, '.tewip/a2a.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
