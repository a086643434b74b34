import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { A2A_VERSION_HEADER, AGENT_CARD_PATH, AgentCard } from '@a2a-js/sdk';
import { askGit, messageOf, TewipError } from '@tewip/core';
import { Roots, say } from '@tewip/verbs/agents';
import { cardFor } from './card.ts';
import { inUrl, jsonTextOf, ownUrlFor, Refusal, requireToken } from './door.ts';
import { Executor } from './executor.ts';
import { type Entry, openLog } from './log.ts';
import { rpcFor } from './rpc.ts';

export const USUAL_PORT = 41241;
const SHORTEST_TOKEN = 16;

export type ServerOptions = {
  /** A folder of the project. The current one unless given. */
  cwd?: string | undefined;
  /** 41241 unless given; 0 takes any that is free. */
  port?: number | undefined;
  /** The address to listen on, in place of 127.0.0.1. It needs a token. */
  host?: string | undefined;
  /** The address that clients use, where a proxy or another name leads here. It needs a token. */
  url?: string | undefined;
  /** Each call must bring it as a bearer token. */
  token?: string | undefined;
};

export type Server = {
  /** Where it listens. */
  url: string;
  /** Stops listening, and cancels each task. */
  close(): Promise<void>;
};

type Answered = Pick<Entry, 'http' | 'method' | 'reply'> & { body: unknown; headers?: Record<string, string> };

function checkAccess({ host, url, token }: ServerOptions): void {
  const remedy = `Set TEWIP_A2A_TOKEN to ${SHORTEST_TOKEN} or more random characters, as from \`openssl rand -hex 32\`.`;
  if (host?.trim() === '') throw new TewipError('BAD_INPUT', '--host is empty.', 'Give an address, or leave it out.');
  if (url !== undefined && !/^https?:$/.test(URL.parse(url)?.protocol ?? ''))
    throw new TewipError('BAD_INPUT', `--url "${url}" is no address.`, 'One looks like https://tewip.example.com/.');
  if (token === undefined && (host ?? url) !== undefined)
    throw new TewipError(
      'NO_TOKEN',
      `--${host ? 'host' : 'url'} lets others read this project, so it needs a token.`,
      remedy,
    );
  if (token !== undefined && (token.length < SHORTEST_TOKEN || /[^!-~]/.test(token)))
    throw new TewipError('BAD_TOKEN', 'The token is too short, or holds a space or a character outside ASCII.', remedy);
}

function projectAt(folder: string): { root: string; roots: Roots; cwd: string } {
  const root = askGit(folder, 'rev-parse', '--show-toplevel') || folder;
  if (!Roots.mayBeProject(root))
    throw new TewipError(
      'NO_PROJECT',
      `All of ${root} could be read from here.`,
      'Start the agent in your project’s folder.',
    );
  const roots = new Roots([root], () => 'This agent reads only the project that it was started in.');
  return { root, roots, cwd: roots.projectFolder(folder) };
}

function turnedAway(error: unknown): Answered {
  const { status, headers } = error instanceof Refusal ? error : { status: 500, headers: {} };
  return {
    http: status,
    body: { error: { code: status, message: messageOf(error) } },
    headers: { ...headers, connection: 'close' },
  };
}

/** Starts the agent for one project. */
export async function serve(options: ServerOptions = {}): Promise<Server> {
  checkAccess(options);
  const { host = '127.0.0.1', port = USUAL_PORT, token } = options;
  const published = options.url === undefined ? undefined : new URL(options.url);
  const { root, ...project } = projectAt(resolve(options.cwd ?? '.'));
  const log = openLog(root, token);
  const executor = new Executor(project);
  const rpc = rpcFor(cardFor('', token !== undefined), executor);

  async function answer(request: IncomingMessage, path: string, query: string): Promise<Answered> {
    const own = ownUrlFor(request, host, published);
    // The card says how to authenticate, so it needs no token. It holds nothing of the project.
    if (request.method === 'GET' && path === `/${AGENT_CARD_PATH}`)
      return {
        http: 200,
        body: AgentCard.toJSON(cardFor(own.href, token !== undefined)),
        headers: { 'cache-control': 'private, max-age=60' },
      };
    if (token !== undefined) requireToken(request, token);
    if (request.method !== 'POST' || path !== '/')
      throw new Refusal(404, `The card is at /${AGENT_CARD_PATH}, and calls are posted to /.`);
    const version =
      request.headers[A2A_VERSION_HEADER.toLowerCase()]?.toString() ||
      new URLSearchParams(query).get(A2A_VERSION_HEADER);
    const called = await rpc(await jsonTextOf(request), version ?? undefined);
    return { http: 200, body: called.reply, ...called };
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const from = request.socket.remoteAddress;
    const [path = '', query = ''] = (request.url ?? '').split('?');
    let answered = await answer(request, path, query).catch(turnedAway);
    try {
      log({
        from,
        request: `${request.method} ${path}`,
        http: answered.http,
        method: answered.method,
        reply: answered.reply,
      });
    } catch (error) {
      // Nothing of the project leaves without a trace.
      say(messageOf(error));
      answered = turnedAway(new Error('The request could not be logged, so it is not answered.'));
    }
    const text = JSON.stringify(answered.body);
    const headers = { 'content-type': 'application/json', 'x-content-type-options': 'nosniff', ...answered.headers };
    response.writeHead(answered.http, headers).end(text);
  }

  // A missing Host header is refused above, where it is logged.
  const server = createServer({ requireHostHeader: false }, (request, response) => {
    respond(request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, host.replace(/^\[(.*)\]$/, '$1')), 'listening').catch((error: unknown) => {
    throw new TewipError(
      'CANNOT_LISTEN',
      `The agent cannot listen: ${messageOf(error)}.`,
      'Give another --port or --host.',
    );
  });
  return {
    url: `http://${inUrl(host)}:${(server.address() as AddressInfo).port}/`,
    async close() {
      executor.cancelAll();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
