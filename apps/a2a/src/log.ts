import { appendFileSync, lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inert, messageOf, prepareFolder, shorten, TewipError, withoutCredentials } from '@tewip/core';
import type { Reply } from './rpc.ts';

const FILE = '.tewip/a2a.jsonl';
/** A repository may hold a link of one of these names, to any file of the user's. */
const WRITTEN = [dirname(FILE), '.tewip/.gitignore', FILE];

export type Entry = { from: string | undefined; request: string; http: number; method?: string; reply?: Reply };

const at = (value: unknown, ...path: string[]): unknown =>
  path.reduce<unknown>((inside, key) => Reflect.get(Object(inside), key), value);

/** No header and nothing of a message is kept, as either may hold a secret. */
function lineOf({ reply, ...entry }: Entry, token: string | undefined): string {
  const task = at(reply, 'result', 'task') ?? at(reply, 'result');
  const facts = {
    version: 1,
    at: new Date().toISOString(),
    ...entry,
    error: at(reply, 'error', 'code'),
    task: at(task, 'id'),
    state: at(task, 'status', 'state'),
    ...Object(at(task, 'metadata')),
  };
  const safe = (text: string): string =>
    shorten(withoutCredentials(inert(token ? text.replaceAll(token, '[credential]') : text)));
  return `${JSON.stringify(facts, (_, value: unknown) => (typeof value === 'string' ? safe(value) : value))}\n`;
}

function append(root: string, text: string): void {
  try {
    const link = WRITTEN.find((path) => lstatSync(join(root, path), { throwIfNoEntry: false })?.isSymbolicLink());
    if (link) throw new Error(`${link} is a link`);
    prepareFolder(root);
    appendFileSync(join(root, FILE), text);
  } catch (error) {
    throw new TewipError(
      'CANNOT_WRITE',
      `${FILE} cannot be written: ${messageOf(error)}.`,
      'Each request is logged there, so make it a plain file that you can write to.',
    );
  }
}

/** A log that cannot be written is refused now, and not at the first request. */
export function openLog(root: string, token: string | undefined): (entry: Entry) => void {
  append(root, '');
  return (entry) => append(root, lineOf(entry, token));
}
