import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  askGit,
  compareText,
  decodeText,
  distinct,
  messageOf,
  prepareFolder,
  TewipError,
  writeWhole,
} from '@tewip/core';
import type { PerformanceReport } from '@tewip/importers';
import type { Subject } from './subject.ts';

const FOLDER = '.tewip/perf';
const VERSION = 1;
const USUAL_LABEL = 'default';

type Stored = {
  version: typeof VERSION;
  /** The same for the same run, however its report was saved. */
  run: string;
  /** When the run took place or, if its report does not say, when it was recorded. */
  at: string;
  commit?: string | undefined;
  subject: Subject;
  machineSpeed?: number | undefined;
  values: Record<string, number>;
};

export type Baseline = Stored & { file: string };

/** A label is a folder's name, so letter case and signs must not tell two apart. */
export function labelOf(typed: string | undefined): string {
  const words = (typed ?? USUAL_LABEL)
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const label = words?.join('-') ?? '';
  if (label !== '' && label.length <= 60) return label;
  throw new TewipError('BAD_INPUT', 'A label needs 1 to 60 letters or digits.', 'Write it as `--label checkout`.');
}

export const isNamed = (label: string): boolean => label !== USUAL_LABEL;

export const folderOf = (label: string): string => `${FOLDER}/${label}`;

export function runOf({ measures, measuredAt }: PerformanceReport): string {
  const figures = measures.map(({ name, value }) => [name, value]);
  return createHash('sha256')
    .update(JSON.stringify([measuredAt, figures]))
    .digest('hex')
    .slice(0, 12);
}

function isWhole({ run, at, subject, values, commit = '' }: Partial<Stored>): boolean {
  const texts = [run, at, commit, subject?.tool, ...(Array.isArray(subject?.parts) ? subject.parts : [undefined])];
  return (
    texts.every((text) => typeof text === 'string') &&
    !Number.isNaN(Date.parse(at ?? '')) &&
    Object.values(values ?? [undefined]).every(
      (value) => typeof value === 'number' && Number.isFinite(value) && value >= 0,
    )
  );
}

function readBaseline(root: string, file: string): Baseline {
  const refuse = (cause: string, remedy = 'Restore it from git, or delete it.'): TewipError =>
    new TewipError('BAD_BASELINE', `${file} cannot be used: ${cause}.`, remedy);
  let stored: Omit<Stored, 'version'> & { version?: unknown };
  try {
    stored = JSON.parse(decodeText(readFileSync(join(root, file)))) ?? {};
  } catch (error) {
    throw refuse(messageOf(error).split('\n')[0] ?? '');
  }
  if (Number(stored.version) > VERSION)
    throw refuse(`it has version ${stored.version}, and this Tewip reads version ${VERSION}`, 'Update Tewip.');
  const baseline = { ...stored, version: VERSION, file } as const;
  if (stored.version !== VERSION || !isWhole(baseline)) throw refuse('it is not a baseline as Tewip writes one');
  return baseline;
}

function namesIn(root: string, folder: string): string[] {
  try {
    return existsSync(join(root, folder))
      ? readdirSync(join(root, folder))
          .filter((name) => !name.startsWith('.'))
          .sort()
      : [];
  } catch (error) {
    throw new TewipError(
      'BAD_BASELINE',
      `${folder} cannot be read (${messageOf(error)}).`,
      'It should be a folder that you can read.',
    );
  }
}

export const labelsIn = (root: string): string[] => namesIn(root, FOLDER).filter((name) => !name.includes('.'));

/** Oldest first. A run that two branches both recorded counts once. */
export function readBaselines(root: string, label: string): Baseline[] {
  const all = namesIn(root, folderOf(label))
    .filter((name) => name.endsWith('.json'))
    .map((name) => readBaseline(root, `${folderOf(label)}/${name}`))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || compareText(a.file, b.file));
  return distinct(all, ({ run }) => run);
}

/** Each run is a new file with a name of its own, so that branches merge without conflict. Returns its project path. */
export function recordBaseline(root: string, label: string, report: PerformanceReport, subject: Subject): string {
  const now = new Date().toISOString();
  const stored: Stored = {
    version: VERSION,
    run: runOf(report),
    at: report.measuredAt ?? now,
    commit: askGit(root, 'rev-parse', '--verify', '--quiet', '--short', 'HEAD'),
    subject,
    machineSpeed: report.machineSpeed,
    values: Object.fromEntries(report.measures.map(({ name, value }) => [name, value])),
  };
  const file = `${folderOf(label)}/${now.replace(/[-:.]/g, '')}-${stored.run}.json`;
  try {
    prepareFolder(root);
    writeWhole([[join(root, file), `${JSON.stringify(stored, null, 2)}\n`]]);
  } catch (error) {
    throw new TewipError(
      'CANNOT_RECORD',
      `${file} cannot be written (${messageOf(error)}).`,
      'Check the permissions of .tewip.',
    );
  }
  return file;
}
