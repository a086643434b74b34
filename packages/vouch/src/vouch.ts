import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type Context,
  type Finding,
  globMatcher,
  listSome,
  type NotChecked,
  outOf,
  plural,
  projectPath,
  type Report,
  readChange,
  readConfig,
  type Status,
  selectFiles,
  withDistinctIds,
  workingTree,
} from '@tewip/core';
import { holdsTests, testLanguageOf } from '@tewip/source';
import { judgeChanged } from './changed-tests.ts';
import type { Verdict, VouchData } from './judged-test.ts';
import type { Survey, Surveyed } from './survey.ts';

const COUNTED: [Verdict, string, string][] = [
  ['sound', 'is sound', 'are sound'],
  ['no-comparison', 'compares nothing', 'compare nothing'],
  ['undecided', 'is undecided', 'are undecided'],
  ['skipped', 'is skipped', 'are skipped'],
];

function notCheckedIn({ tests, unread }: Survey, foreign: string[]): NotChecked[] {
  return [
    ...unread.map(({ file, why }) => ({ what: file, why: `It could not be read: ${why}.` })),
    ...(foreign.length > 0 ? [{ what: listSome(foreign), why: 'Tewip does not read tests in this language.' }] : []),
    ...tests.flatMap(({ file, line, name, unfollowed }) =>
      unfollowed
        ? {
            what: `"${name}" (${file}:${line})`,
            why: `It may or may not check something at ${unfollowed.file}:${unfollowed.line}: ${unfollowed.quote}`,
          }
        : [],
    ),
    {
      what: 'Whether the checks are the right ones',
      why: 'The tests were read, not run: a test that can fail may still miss a bug.',
    },
  ];
}

function summaryOf(tests: Surveyed[], unreadFiles: number): string {
  const count = (verdict: Verdict): number => tests.filter((test) => test.verdict === verdict).length;
  const unread = unreadFiles > 0 ? ` ${plural(unreadFiles, 'test file was', 'test files were')} not read.` : '';
  if (tests.length === 0) return `No tests were found.${unread}`;
  const hollow = count('cannot-fail');
  const setAside = tests.filter((test) => test.verdict === 'cannot-fail' && test.setAside).length;
  const others = COUNTED.flatMap(([verdict, one, many]) =>
    count(verdict) > 0 ? plural(count(verdict), one, many) : [],
  );
  const lead =
    hollow > 0
      ? `${outOf(hollow, tests.length, 'test')} cannot fail${setAside > 0 ? ` (${setAside} set aside)` : ''}`
      : `No test that cannot fail was found among ${tests.length.toLocaleString('en-US')}`;
  return `${lead}${others.length > 0 ? `; ${listSome(others, others.length)}` : ''}.${unread}`;
}

function statusOf(tests: Surveyed[], findings: Finding[], unreadFiles: number): Status {
  if (findings.some((finding) => finding.level === 'blocking')) return 'fail';
  if (unreadFiles > 0 || tests.some((test) => test.verdict === 'undecided')) return 'cannot-tell';
  return tests.length === 0 ? 'nothing-to-check' : 'pass';
}

/**
 * Judges the tests at or under `paths`, or else all those under `cwd`; with `diff`, only those that the range adds or
 * changes. It runs and writes nothing.
 */
export async function vouch({
  cwd = process.cwd(),
  paths = [],
  diff,
  ...context
}: Context & { paths?: string[]; diff?: string | undefined } = {}): Promise<Report<VouchData>> {
  const change = diff === undefined ? undefined : readChange(cwd, diff);
  const written = change && new Set(change.files.map(({ path }) => path));
  const tree = change?.after ?? workingTree(cwd);
  const isIgnored = globMatcher((await readConfig(tree)).ignore);
  const named = new Set(paths.map((path) => projectPath(tree.root, resolve(realpathSync.native(cwd), path))));
  const selected = selectFiles(tree, paths, cwd).filter(
    (file) => (written?.has(file) ?? true) && (named.has(file) || (!isIgnored(file) && holdsTests(tree, file))),
  );
  const files = selected.filter((file) => testLanguageOf(file));
  const foreign = selected.filter((file) => !testLanguageOf(file));

  const { survey, surveyOf } = await import('./survey.ts');
  const surveyed = change ? surveyOf(await judgeChanged(change, files)) : await survey(tree, files, context);
  const { tests } = surveyed;
  const findings = withDistinctIds(surveyed.findings);
  const unreadFiles = surveyed.unread.length + foreign.length;
  return {
    version: 1,
    verb: 'vouch',
    status: statusOf(tests, findings, unreadFiles),
    summary: summaryOf(tests, unreadFiles),
    findings,
    notChecked: notCheckedIn(surveyed, foreign),
    data: {
      tests: tests.map(({ file, line, name, verdict, reason }) => ({
        file,
        line,
        name,
        verdict,
        ...(reason && { reason }),
      })),
    },
  };
}
