import { type Context, TewipError } from '@tewip/core';

export type Kind = 'bug' | 'epic' | 'story';

/** None of its text is ever markup. */
export type Block =
  | {
      type: 'heading' | 'text' | 'code';
      text: string;
      /** Other blocks are cut to fit a limit, and this one is not. */
      isKeptWhole?: boolean;
    }
  | { type: 'link'; text: string; url: string };

export type Draft = {
  kind: Kind;
  /** What makes it the same ticket tomorrow. Only a hash of it is sent. */
  identity: string[];
  title: string;
  body: Block[];
  /** The epic of a story. */
  parent?: Ticket | undefined;
};

export type Ticket = {
  /** What the service's API calls it. */
  id: string;
  /** What people call it. */
  key: string;
  url: string;
  title: string;
  text: string;
  isOpen: boolean;
};

/** `mark` is safe in any query. The body ends in it, and `fields` are the user's own, in the service's names. */
export type NewTicket = Omit<Draft, 'identity'> & { mark: string; fields: Record<string, unknown> };

/** One project of a service. */
export type Board = {
  /** Part of each mark, so that a ticket is still found after a move to another project. */
  scope: string;
  /** Open or closed, the oldest first, and with those that were made a moment ago. */
  find(mark: string, kind: Kind): Promise<Ticket[]>;
  create(ticket: NewTicket): Promise<Ticket>;
  notesOn(ticket: Ticket): Promise<string[]>;
  addNote(ticket: Ticket, body: Block[], mark: string): Promise<void>;
};

/** All that differs between services. */
export type Connection = {
  name: string;
  /** Takes a ticket's key or its address. */
  read(typed: string): Promise<Ticket>;
  board(project: string): Promise<Board>;
};

export type TrackerOptions = Context & { /** In place of the process's own. */ env?: NodeJS.ProcessEnv | undefined };

/** A variable without which the service cannot be used. */
export function setting({ env = process.env }: TrackerOptions, variable: string, meaning: string): string {
  const value = env[variable]?.trim();
  if (value) return value;
  throw new TewipError(
    /_URL$/.test(variable) ? 'NO_ADDRESS' : 'NO_TOKEN',
    `${variable} is not set.`,
    `Set it to ${meaning}.`,
  );
}

export const basicLogin = (user: string, token: string): string => Buffer.from(`${user}:${token}`).toString('base64');

export function notAKey(name: string, example: string): TewipError {
  // What was typed may be an address with a password.
  return new TewipError(
    'BAD_INPUT',
    `That is no ticket of ${name}.`,
    `Give one like ${example}, or check TEWIP_TRACKER.`,
  );
}

export function notFound(name: string, what: string, remedy = 'Check it, and what the token may see.'): TewipError {
  return new TewipError('NOT_IN_TRACKER', `${name} shows no ${what} to this token.`, remedy);
}

/** Another site's ticket may have the same key as one of this site. */
export function refuseOtherSite(typed: string, site: string): void {
  if (!typed.includes('://') || typed.toLowerCase().startsWith(`${site.toLowerCase()}/`)) return;
  throw new TewipError(
    'OTHER_HOST',
    `That address is not under ${site}, which the token is for.`,
    'Give the ticket’s key.',
  );
}
