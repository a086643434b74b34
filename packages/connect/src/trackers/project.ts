import { TewipError } from '@tewip/core';
import * as z from 'zod/mini';
import { pauseBefore, ServiceError } from '../http.ts';
import { markFor } from './mark.ts';
import { safeBlocks, safeDraft } from './safe-draft.ts';
import type { Block, Board, Draft, Kind, Ticket, TrackerOptions } from './tracker.ts';

const LOOKS_AFTER_A_LOST_REPLY = 3;

export type Project = {
  find(kind: Kind, identity: string[]): Promise<Ticket | undefined>;
  /**
   * Gives the draft's ticket, open or closed, and makes one only if there is none. A new ticket counts as the note of
   * `occasion`. `twin` is one that this call made while another job was making `ticket`.
   */
  file(draft: Draft, occasion?: string): Promise<{ ticket: Ticket; isNew: boolean; twin?: Ticket }>;
  /** Adds one note for each occasion, and says whether this call did. */
  note(ticket: Ticket, occasion: string, body: Block[]): Promise<boolean>;
};

const fieldsByKind = z.partialRecord(z.enum(['bug', 'epic', 'story']), z.record(z.string(), z.unknown()));

export function ownFieldsIn({ TEWIP_TRACKER_FIELDS: json }: NodeJS.ProcessEnv): z.infer<typeof fieldsByKind> {
  try {
    return fieldsByKind.parse(JSON.parse(json?.trim() || '{}'));
  } catch {
    throw new TewipError(
      'BAD_INPUT',
      'TEWIP_TRACKER_FIELDS is not JSON with an object for each of bug, epic or story.',
      'Write it like {"bug":{"labels":["from-ci"]}}.',
    );
  }
}

const footer = (...marks: string[]): Block => ({
  type: 'text',
  text: `Tewip knows this by ${marks.join(' ')}`,
  isKeptWhole: true,
});

export function projectOn(board: Board, { env = process.env, signal }: TrackerOptions): Project {
  const fields = ownFieldsIn(env);
  const markOf = (kind: Kind, identity: string[]): string => markFor(board.scope, kind, ...identity);
  // People may have closed one as the other's duplicate.
  const chosen = (all: Ticket[]): Ticket | undefined => all.find(({ isOpen }) => isOpen) ?? all[0];

  /** What a failed write left behind. It is never sent again, as one whose reply was lost may yet be carried out. */
  async function afterFailure<Found>(
    error: unknown,
    look: () => Promise<Found | undefined>,
  ): Promise<{ found: Found; isOwn: boolean }> {
    if (!(error instanceof ServiceError) || error.code === 'RATE_LIMITED') throw error;
    const isRefused = error.code === 'SERVICE_REFUSED';
    for (let attempt = 1; attempt <= (isRefused ? 1 : LOOKS_AFTER_A_LOST_REPLY); attempt++) {
      if (attempt > 1) await pauseBefore(attempt, signal);
      const found = await look();
      if (found) return { found, isOwn: !isRefused };
    }
    throw error;
  }

  async function note(ticket: Ticket, occasion: string, body: Block[]): Promise<boolean> {
    const mark = markFor(occasion);
    const isNoted = async (): Promise<boolean> => (await board.notesOn(ticket)).some((text) => text.includes(mark));
    if (ticket.text.includes(mark) || (await isNoted())) return false;
    return board.addNote(ticket, [...safeBlocks(body, 'bug', env), footer(mark)], mark).then(
      () => true,
      async (error) => (await afterFailure(error, isNoted)).isOwn,
    );
  }

  return {
    find: async (kind, identity) => chosen(await board.find(markOf(kind, identity), kind)),
    note,
    async file(draft, occasion) {
      const { identity, kind, body, ...rest } = safeDraft(draft, env);
      const mark = markOf(kind, identity);
      const look = async (): Promise<Ticket | undefined> => chosen(await board.find(mark, kind));
      const old = await look();
      if (old) return { ticket: old, isNew: false };
      const marks = occasion === undefined ? [mark] : [mark, markFor(occasion)];
      let made: Ticket;
      try {
        made = await board.create({
          ...rest,
          kind,
          mark,
          body: [...body, footer(...marks)],
          fields: fields[kind] ?? {},
        });
      } catch (error) {
        const { found, isOwn } = await afterFailure(error, look);
        return { ticket: found, isNew: isOwn };
      }
      try {
        const first = await look();
        if (!first || first.id === made.id) return { ticket: made, isNew: true };
        await note(made, 'twin', [
          { type: 'link', text: `A duplicate of ${first.key}, filed at the same moment`, url: first.url },
        ]);
        return { ticket: first, isNew: false, twin: made };
      } catch (error) {
        // The ticket is made, and must be reported whatever fails after that.
        if (error instanceof ServiceError) return { ticket: made, isNew: true };
        throw error;
      }
    },
  };
}
