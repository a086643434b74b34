import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf, TewipError } from './errors.ts';

export const DRAFT_ENDING = '.tewip-draft';

const [MOST_TRIES, PAUSE_MS] = [20, 100];

/** Windows refuses to rename a file while a virus scanner or an indexer has it open, which lasts a moment. */
function replace(path: string, draft: string, tries = 1): void {
  try {
    renameSync(draft, path);
  } catch (error) {
    const isHeld = process.platform === 'win32' && /^E(PERM|BUSY|ACCES)$/.test(Object(error).code);
    if (!isHeld || tries === MOST_TRIES) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    replace(path, draft, tries + 1);
  }
}

/**
 * Gives each path its text, so that a kill leaves every file whole, old or new. If one cannot be written, none is.
 * A file keeps its mode. A link is replaced, and not written through.
 */
export function writeWhole(texts: Iterable<readonly [path: string, text: string]>): void {
  const files = [...texts].map(([path, text]) => ({
    path,
    text,
    draft: join(dirname(path), `.${randomUUID()}${DRAFT_ENDING}`),
  }));
  const folders: string[] = [];
  try {
    for (const { path, text, draft } of files) {
      const folder = mkdirSync(dirname(path), { recursive: true });
      if (folder) folders.push(folder);
      const old = statSync(path, { throwIfNoEntry: false });
      if (old?.isDirectory()) throw new Error(`${path} is a folder`);
      writeFileSync(draft, text, { flag: 'wx', flush: true });
      if (old) chmodSync(draft, old.mode);
    }
    folders.length = 0;
    for (const { path, draft } of files) replace(path, draft);
  } finally {
    for (const path of [...files.map(({ draft }) => draft), ...folders].filter(existsSync))
      rmSync(path, { recursive: true, force: true });
  }
}

/** A new file cannot stand in for a link, a device, a pipe or a mounted file, nor be put in a folder that is another's. */
function isReplaceable(path: string): boolean {
  const old = lstatSync(path, { throwIfNoEntry: false });
  if (!old) return true;
  const folder = statSync(dirname(path));
  const isOwn = [old, folder].every(({ uid, mode }) => uid === (process.getuid?.() ?? uid) && mode & 0o200);
  return old.isFile() && old.nlink === 1 && old.dev === folder.dev && isOwn;
}

/** Writes a file that the user named: whole where it is a plain file, and otherwise through it. */
export function writeNamed(path: string, text: string): void {
  try {
    if (isReplaceable(path)) writeWhole([[path, text]]);
    else writeFileSync(path, text);
  } catch (error) {
    const problem = `${path} cannot be written: ${messageOf(error)}.`;
    throw new TewipError('CANNOT_WRITE', problem, 'Name a file in a folder that you can write to.');
  }
}

/** Adds the lines in one write, after ending a last line that was left open. */
export function appendLines(file: string, lines: readonly string[]): void {
  const old = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  if (old.includes(0)) throw new Error(`${basename(file)} is not UTF-8`);
  const opening = old.length > 0 && old.at(-1) !== 0x0a ? '\n' : '';
  appendFileSync(file, opening + lines.map((line) => `${line}\n`).join(''));
}
