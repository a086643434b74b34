import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitLines } from './text.ts';
import { appendLines, DRAFT_ENDING } from './write-files.ts';

/** The file ignores itself, so that recording a run leaves `git status` as it was. */
const IGNORED = ['/.gitignore', '/history.db', '/history.db-journal', '/cache/', '/a2a.jsonl', `*${DRAFT_ENDING}`];

/** Makes `.tewip/`, with git told to leave out what is not meant for it. */
export function prepareFolder(root: string): void {
  const file = join(root, '.tewip', '.gitignore');
  mkdirSync(join(root, '.tewip'), { recursive: true });
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const missing = IGNORED.filter((line) => !splitLines(text).includes(line));
  if (missing.length > 0) appendLines(file, missing);
}

/** The log of what Tewip did to the project. */
export const ACTIONS_FILE = '.tewip/actions.jsonl';
