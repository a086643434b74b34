import { posix } from 'node:path';
import type { Tree } from '@tewip/core';
import { type Framework, type Migration, unreadMigration } from '../operation.ts';
import { needsNoTransaction } from '../rules/transactions.ts';
import type { Reader, Reading } from './reading.ts';

/** Tools that keep both directions in one file: the comment that starts each, and the one that ends the transaction. */
const SECTIONED: [Framework, RegExp, RegExp][] = [
  ['goose', /^[ \t]*--\s*\+goose\s+(up|down)\b.*/gim, /^\s*--\s*\+goose\s+no\s+transaction/im],
  ['dbmate', /^[ \t]*--\s*migrate:(up|down)\b.*/gim, /^\s*--\s*migrate:up\b.*transaction:false/im],
  ['sql-migrate', /^[ \t]*--\s*\+migrate\s+(up|down)\b.*/gim, /^\s*--\s*\+migrate\s+up\b.*notransaction/im],
];
const OTHER_SECTIONS =
  /^[ \t]*(?:--|#)[\s-]*(?:(up|down) migration|!(up|down)s)\s*$|^-+ create above \/ drop (below) -+|^--\s*\/\/\s*@(undo)/gim;

/** The text with the way back blanked, so that lines keep their numbers. */
function forwardPart(text: string, marker: RegExp): string {
  const marks = [...text.matchAll(marker)];
  const sections = marks.map((mark, index) => {
    const section = text.slice(mark.index + mark[0].length, marks[index + 1]?.index);
    const isForward = /^up$/i.test(mark.slice(1).find(Boolean) ?? '');
    return mark[0].replace(/[^\n]/g, '') + (isForward ? section : section.replace(/[^\n]/g, ''));
  });
  return text.slice(0, marks[0]?.index) + sections.join('');
}

function toolOf(tree: Tree, file: string, text: string): Framework {
  const [folder, name] = [posix.dirname(file), posix.basename(file)];
  const beside = (path: string): boolean => tree.has(posix.join(folder, path));
  if (text.includes('--> statement-breakpoint') || beside('meta/_journal.json') || beside('snapshot.json'))
    return 'drizzle';
  if (name === 'migration.sql') return 'prisma';
  if (/^([VB]\d[\d._]*|R)__/.test(name)) return 'flyway';
  return /\.up\.sql$/i.test(name) ? 'golang-migrate' : 'sql';
}

export function readSqlFile(file: string, { tree, readSql }: Reading): Migration {
  const text = tree.read(file);
  if (text === undefined) return unreadMigration(file, 'sql', 'it is over 4 MiB');
  const sectioned = SECTIONED.find(([, marker]) => text.search(marker) >= 0);
  if (sectioned) {
    const [framework, marker, optOut] = sectioned;
    return { file, framework, steps: readSql(forwardPart(text, marker)), transaction: !optOut.test(text) };
  }
  const framework = toolOf(tree, file, text);
  const steps = readSql(forwardPart(text, OTHER_SECTIONS));
  // A file that is sent as one query is one transaction, if it has more than one statement.
  const isSentWhole = framework === 'prisma' || framework === 'golang-migrate';
  const hasSeveral = steps[0]?.statement.sent !== steps.at(-1)?.statement.sent;
  const flywayWraps = (): boolean =>
    !steps.some(needsNoTransaction) && !/executeInTransaction\s*=\s*false/.test(tree.read(`${file}.conf`) ?? '');
  const transaction = isSentWhole
    ? hasSeveral && 'usually'
    : framework === 'flyway'
      ? flywayWraps()
      : framework === 'drizzle';
  return { file, framework, steps, transaction };
}

export const readSqlFiles: Reader = async (files, reading) => files.map((file) => readSqlFile(file, reading));
