import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';

const MOST_BODY_BYTES = 256 * 1024;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** A request that is turned away before the protocol sees it. */
export class Refusal extends Error {
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

/** An address or a name, as a URL holds it. */
export function inUrl(host: string): string {
  const bare = host.replace(/^::ffff:(?=\d+\.)/, '');
  return isIPv6(bare) ? `[${bare}]` : bare.toLowerCase();
}

/**
 * The address by which the client knows this agent. A web page can point a name of its own at loopback, or post from
 * another origin, and is refused either way. The port is not compared, as a tunnel may change it.
 */
export function ownUrlFor({ headers, socket }: IncomingMessage, host: string, published: URL | undefined): URL {
  const named = /^[\w.:[\]-]+$/.test(headers.host ?? '') ? URL.parse(`http://${headers.host}`) : null;
  const names = [...LOOPBACK, inUrl(host), inUrl(socket.localAddress ?? ''), published?.hostname];
  if (!named || !names.includes(named.hostname))
    throw new Refusal(403, 'The Host header names another server. To serve under that name, start Tewip with --url.');
  const own = published ?? named;
  if (headers.origin !== undefined && headers.origin !== own.origin)
    throw new Refusal(403, 'A page of another origin may not call this agent.');
  return own;
}

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Digests have one length, so the time taken tells nothing of the token, not even its length. */
export function requireToken({ headers }: IncomingMessage, token: string): void {
  const [, given = ''] = /^Bearer +(.*)$/i.exec(headers.authorization ?? '') ?? [];
  if (!timingSafeEqual(digestOf(given), digestOf(token)))
    throw new Refusal(401, 'Send the agent’s token, as `Authorization: Bearer TOKEN`.', {
      'www-authenticate': 'Bearer',
    });
}

export async function jsonTextOf(request: IncomingMessage): Promise<string> {
  // A browser sends the other types across origins without asking first.
  if (!/^application\/(a2a\+)?json\s*(;|$)/i.test(request.headers['content-type'] ?? ''))
    throw new Refusal(415, 'The Content-Type must be application/json.');
  const tooLarge = new Refusal(
    413,
    `The body is over ${MOST_BODY_BYTES / 1024} KiB. Name files, and do not send them.`,
  );
  if (Number(request.headers['content-length']) > MOST_BODY_BYTES) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MOST_BODY_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
