import { askGit, type Change, type Finding, listSome, plural, shorten } from '@tewip/core';
import { historyOf } from '@tewip/history';
import { finding } from '../finding.ts';
import { ADVISES } from '../question.ts';

export type Commit = { id: string; date: string; subject: string; files: string[] };

const MOST_COMMITS = 200;
const MOST_PATHS = 200;
const MOST_SHOWN = 3;
const DAYS = 90;
const MENDS = /^revert\b|\b(fix(e[sd])?|bug(fix)?|regression|hotfix|crash)\b/i;
const ONLY_TIDIES =
  /\b(typos?|spelling|lint\w*|format\w*|docs?|docstrings?|comments?|style|whitespace|warnings?|chore|ci)\b/i;

/** The latest commits before the change that touched these files, with all that each changed. */
export function commitsOn({ root, base }: Change, paths: readonly string[]): Commit[] {
  if (paths.length === 0) return [];
  const flags = [
    '--no-merges',
    '--full-diff',
    '--name-only',
    '--no-renames',
    '--no-show-signature',
    `--max-count=${MOST_COMMITS}`,
  ];
  const literal = paths.slice(0, MOST_PATHS).map((path) => `:(literal)${path}`);
  const log = askGit(root, 'log', ...flags, '--format=%x00%h %as %s', base, '--', ...literal) ?? '';
  return log
    .split('\0')
    .slice(1)
    .map((entry) => {
      const [title = '', ...files] = entry.split('\n');
      const [id = '', date = '', ...words] = title.split(' ');
      return { id, date, subject: words.join(' '), files: files.filter(Boolean) };
    });
}

/** Fixes and reverts, as their authors called them. A sweep over many files says little about one. */
export function earlierFixes(
  commits: readonly Commit[],
  { path, basePath }: { path: string; basePath: string },
): Finding[] {
  const fixes = commits.filter(
    ({ files, subject }) =>
      files.includes(basePath) && files.length <= 20 && MENDS.test(subject) && !ONLY_TIDIES.test(subject),
  );
  if (fixes.length === 0) return [];
  return [
    finding('fixed-before', ADVISES, {
      identity: [path],
      at: { file: path },
      message: `Of the latest commits to this file, ${fixes.length} ${fixes.length === 1 ? 'is' : 'are'} called a fix or a revert.`,
      evidence: fixes.slice(0, MOST_SHOWN).map(({ id, date, subject }) => `${id} ${date} ${shorten(subject, 90)}`),
    }),
  ];
}

/** Recorded failures that were taken for bugs, in a covering test or on work that touched the same files. */
export function earlierFailures(root: string, tests: ReadonlySet<string>, paths: ReadonlySet<string>): Finding[] {
  const { troubled } = historyOf(root).periodSince(Date.now() - DAYS * 24 * 60 * 60 * 1000);
  return troubled.flatMap(({ name, file, sightings }) => {
    const sharedWith = (touched: readonly string[] = []): string[] => touched.filter((path) => paths.has(path));
    const failures = sightings.filter(
      ({ status, failure, run }) =>
        status === 'failed' &&
        failure?.diagnosis.category === 'REAL_BUG' &&
        (tests.has(file) || sharedWith(run.origin.touched).length > 0),
    );
    if (failures.length === 0) return [];
    const evidence = failures.slice(-MOST_SHOWN).map(({ run, failure }) => {
      const shared = sharedWith(run.origin.touched);
      const work = shared.length > 0 ? `, on a change to ${listSome(shared, 2)}` : '';
      return `${new Date(run.at).toISOString().slice(0, 10)}${work}: ${shorten(failure?.message ?? '', 100)}`;
    });
    return finding('failed-before', ADVISES, {
      identity: [file, name],
      ...(file && { at: { file } }),
      message: `"${name}" failed in ${plural(failures.length, 'recorded run')} of the last ${DAYS} days, diagnosed as a bug.`,
      evidence,
      run: 'history',
    });
  });
}
