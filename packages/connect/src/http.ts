import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, inert, shorten, TewipError } from '@tewip/core';
import * as z from 'zod/mini';

const MOST_TRIES = 4;
const MOST_REDIRECTS = 5;
const MOST_PAGES = 100;
const LONGEST_WAIT_MS = 65_000;
const TIME_LIMIT_MS = 60_000;
const MOST_BYTES = 100 * 1024 * 1024;

type Method = 'GET' | 'POST' | 'PATCH' | 'PUT' | 'DELETE';
type Reply = { status: number; headers: Headers; bytes: Buffer; said?: string | undefined };
type Sending = {
  /** Of the body, if it is not plain JSON. */
  mediaType?: string;
  /** A POST that changes nothing, and so may be sent again. */
  isQuery?: boolean;
};

export type Address = Pick<Context, 'signal' | 'onProgress'> & {
  /** What messages call the service. They never hold its address, which may be a secret. */
  name: string;
  url: string;
  /** Sent to the origin of `url`, and to no other. */
  headers?: Record<string, string>;
  /** Taken out of whatever the service says. */
  secrets: readonly string[];
  /** What to do if the service does not know the token. */
  loginRemedy?: string;
  /** For a service with errors of its own form: the words of one, and the status that it stands for. */
  errorIn?(body: unknown): { said: string; status?: number | undefined } | undefined;
};

export class ServiceError extends TewipError {
  /** Absent if no reply came. */
  readonly status: number | undefined;
  /** The service may have done what was asked, so asking again may do it twice. */
  readonly isUnsure: boolean;

  constructor(code: string, problem: string, remedy: string, status?: number) {
    super(code, problem, remedy);
    this.status = status;
    this.isUnsure = code === 'SERVICE_UNAVAILABLE';
  }
}

export type Service = {
  send(method: Method, path: string, body?: unknown): Promise<Buffer>;
  json<Value>(shape: z.ZodMiniType<Value>, method: Method, path: string, body?: unknown, how?: Sending): Promise<Value>;
  /** Every page of a list. `key` names the list in a page that is an object. */
  all<Item>(shape: z.ZodMiniType<Item>, path: string, key?: string): Promise<Item[]>;
};

const unexpectedOf = (name: string, what: string): ServiceError =>
  new ServiceError('SERVICE_UNEXPECTED', `${name} ${what}.`, 'Check its address, and any proxy on the way.');

/** Gives `fallback` for a refusal with this status. */
export function orIf<Value>(status: number, fallback: Value): (error: unknown) => Value {
  return (error) => {
    if (error instanceof ServiceError && error.code === 'SERVICE_REFUSED' && error.status === status) return fallback;
    throw error;
  };
}

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

/** How long the service asks for, if it refused because of a rate limit. Such a request was not carried out. */
function rateLimitWait({ status, headers, bytes }: Reply): number | undefined {
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  const after = headers.get('retry-after');
  if (status !== 429 && !(status === 403 && (isSpent || after || /rate limit/i.test(bytes.toString())))) return;
  // The service's own clock, as this machine's may be wrong.
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  const reset = isSpent ? Number(headers.get('x-ratelimit-reset')) * 1000 - now : Number.NaN;
  const asked = after ? (/^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - now) : reset;
  return Number.isNaN(asked) ? 60_000 : Math.max(0, asked);
}

export function pauseBefore(attempt: number, signal?: AbortSignal): Promise<void> {
  return sleep(100 * 4 ** (attempt - 1) * (1 + Math.random()), undefined, { signal });
}

/** Every item of a list. `pageAt` gives one page, and where the next starts if there is one. */
export async function everyPage<Item, Cursor>(
  name: string,
  pageAt: (cursor: Cursor | undefined) => Promise<{ items: Item[]; next: Cursor | undefined }>,
): Promise<Item[]> {
  const all: Item[] = [];
  let cursor: Cursor | undefined;
  for (let page = 1; page <= MOST_PAGES; page++) {
    const { items, next } = await pageAt(cursor);
    all.push(...items);
    if (next === undefined) return all;
    cursor = next;
  }
  throw unexpectedOf(name, `has a list of over ${MOST_PAGES} pages`);
}

export function serviceAt(address: Address): Service {
  const { name, url, headers = {}, secrets, loginRemedy, errorIn, signal, onProgress } = address;
  const base = URL.parse(url);
  if (!base || !/^https?:$/.test(base.protocol) || base.username || base.password) {
    throw new TewipError(
      'BAD_ADDRESS',
      `The address of ${name} is no plain web address.`,
      'Give one like https://HOST/PATH.',
    );
  }
  if (Object.values(headers).some((value) => /[^ -~]/.test(value))) {
    throw new TewipError('BAD_TOKEN', `The token for ${name} holds a character that no token has.`, 'Copy it again.');
  }
  const { origin, protocol } = base;
  const urlOf = (path: string): URL => new URL(path ? url.replace(/\/+$/, '') + path : url);
  const unexpected = (what: string): ServiceError => unexpectedOf(name, what);

  async function bytesOf({ body }: Response): Promise<Buffer> {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of body ?? []) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new ServiceError('TOO_LARGE', `${name} sent over 100 MiB.`, 'Download it by hand.');
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  async function exchange(method: Method, target: URL, body: unknown, how: Sending, redirects = 0): Promise<Reply> {
    const late = AbortSignal.timeout(TIME_LIMIT_MS);
    // Node collects a time-out that has no listener, if only `AbortSignal.any` refers to it.
    late.addEventListener('abort', () => {});
    const response = await fetch(target, {
      method,
      headers: {
        'user-agent': 'tewip',
        ...(body !== undefined && { 'content-type': how.mediaType ?? 'application/json' }),
        ...(target.origin === origin && headers),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
      redirect: 'manual',
      signal: AbortSignal.any([late, ...(signal ? [signal] : [])]),
    });
    const reply = { status: response.status, headers: response.headers, bytes: await bytesOf(response) };
    const location = reply.status >= 300 && reply.status < 400 && reply.headers.get('location');
    if (!location) {
      const error = errorIn?.(parsed(reply.bytes));
      return { ...reply, status: error?.status ?? reply.status, said: error?.said };
    }
    const next = new URL(location, target);
    const isAllowed = method === 'GET' ? [protocol, 'https:'].includes(next.protocol) : next.origin === origin;
    if (!isAllowed || redirects >= MOST_REDIRECTS) throw unexpected('redirected the request where it may not go');
    return exchange(method, next, body, how, redirects + 1);
  }

  function wordsOf({ status, bytes, said: own }: Reply): string {
    const { data } = z.object({ message: z.string() }).safeParse(parsed(bytes));
    const said = own ?? data?.message ?? (/^[\w ]{1,80}$/.test(bytes.toString()) ? bytes.toString() : '');
    const safe = secrets.filter(Boolean).reduce((text, secret) => text.replaceAll(secret, '[credential]'), said);
    return `${status}${safe && `, ${shorten(inert(safe), 300).replace(/\.$/, '')}`}`;
  }

  async function request(method: Method, target: URL, body?: unknown, how: Sending = {}): Promise<Reply> {
    for (let attempt = 1; ; attempt++) {
      const reply = await exchange(method, target, body, how).catch((error: Error & { cause?: { code?: string } }) => {
        signal?.throwIfAborted();
        if (error instanceof TewipError) throw error;
        // The error's own words may quote the address.
        return error.cause?.code ?? error.name;
      });
      if (typeof reply === 'string' || reply.status >= 500) {
        const problem = typeof reply === 'string' ? `could not be reached (${reply})` : `failed (${wordsOf(reply)})`;
        if ((method === 'POST' && !how.isQuery) || attempt === MOST_TRIES)
          throw new ServiceError('SERVICE_UNAVAILABLE', `${name} ${problem}.`, 'Try again later.');
        await pauseBefore(attempt, signal);
        continue;
      }
      if (reply.status < 300) return reply;
      const wait = rateLimitWait(reply);
      if (wait === undefined) {
        const remedy = (reply.status === 401 && loginRemedy) || 'Check that it exists, and what the token may do.';
        throw new ServiceError('SERVICE_REFUSED', `${name} refused (${wordsOf(reply)}).`, remedy, reply.status);
      }
      if (wait > LONGEST_WAIT_MS || attempt === MOST_TRIES) {
        const remedy = `Try again in ${Math.max(1, Math.ceil(wait / 60_000))} min.`;
        throw new ServiceError('RATE_LIMITED', `The rate limit of ${name} is used up.`, remedy, reply.status);
      }
      onProgress?.(`Waiting ${Math.ceil(wait / 1000)} s for the rate limit of ${name}`);
      await sleep(wait, undefined, { signal });
    }
  }

  function held<Value>(shape: z.ZodMiniType<Value>, value: unknown): Value {
    const result = shape.safeParse(value);
    if (result.success) return result.data;
    throw unexpected('sent a reply that its API does not describe');
  }

  return {
    send: async (method, path, body) => (await request(method, urlOf(path), body)).bytes,
    json: async (shape, method, path, body, how) =>
      held(shape, parsed((await request(method, urlOf(path), body, how)).bytes)),
    async all(shape, path, key) {
      const first = urlOf(path);
      first.searchParams.set('per_page', '100');
      return everyPage(name, async (query: string = first.search) => {
        const { headers: sent, bytes } = await request('GET', new URL(query, first));
        const value = parsed(bytes);
        return {
          items: held(z.array(shape), key ? held(z.looseObject({}), value)[key] : value),
          // Only the query is taken from a link: a server behind a proxy may not know its own address.
          next: /<[^>?]*(\?[^>]*)>;\s*rel="next"/.exec(sent.get('link') ?? '')?.[1],
        };
      });
    },
  };
}
