import { createHash } from 'node:crypto';

// Users' trackers hold these marks. An edit that changes one files every ticket again.
const START = 'tewip1-';

export const digestOf = (...parts: string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex');

/** One word that every markup keeps, and that no query needs to escape. */
export const markFor = (...identity: string[]): string => START + digestOf(...identity).slice(0, 16);

/** So that quoted text cannot pass for another ticket, or for a note that is yet to be written. */
export const withoutMarks = (text: string): string => text.replace(new RegExp(START, 'gi'), 'tewip1 ');
