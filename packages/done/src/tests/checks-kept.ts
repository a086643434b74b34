import { type Change, listSome, plural, undoneCommitOf } from '@tewip/core';
import { roleOf, testLanguageOf } from '@tewip/source';
import type { JudgedTest } from '@tewip/vouch';
import { beforeAndAfter, finding } from '../finding.ts';
import { DOUBTS, type Inquiry, type Weighed } from '../question.ts';
import { changesAroundTests, leavesCollection } from './collection.ts';
import type { TestChanges } from './compare.ts';
import { type Event, findingsFrom } from './events.ts';
import { isInForce, newlyHeld } from './held-test.ts';
import { aboutDeleted, aboutKept, arrivalsIn } from './old-test.ts';
import type { Outcome } from './outcome.ts';
import { removedNameFinder } from './removed-code.ts';

function unreadFiles(change: Change, { before, after, pathNow }: TestChanges): Weighed[] {
  return change.files.flatMap(({ path, basePath, removedLines, status }) => {
    const unread =
      before.unread.find(({ file }) => file === basePath) ??
      after.unread.find(({ file }) => file === pathNow(basePath));
    // A file that did not parse at the base ran no test.
    const wasBroken =
      testLanguageOf(basePath) &&
      before.unread.some(({ file }) => file === basePath) &&
      !after.unread.some(({ file }) => file === path) &&
      status !== 'deleted';
    if (!unread || wasBroken || status === 'added' || (removedLines.length === 0 && status !== 'modified')) return [];
    return finding('unread-old-tests', DOUBTS, {
      identity: [path],
      at: { file: path },
      message: `Tewip cannot compare the tests in ${path} with what they were.`,
      evidence: [unread.why],
      next: 'Read the difference yourself, and accept this finding if every check is kept.',
    });
  });
}

export function checksKept(
  change: Change,
  changes: TestChanges,
  results: { outcomeOf(test: JudgedTest): Outcome; files: ReadonlySet<string> },
): Inquiry {
  const { before, after, became, pathNow } = changes;
  const wasCollected = (test: JudgedTest): boolean => before.collected.has(test.file);
  const someOldCollected = before.tests.some(wasCollected);
  const inForce = after.tests.filter(
    (test) =>
      isInForce(test) &&
      (!someOldCollected ||
        after.collected.has(test.file) ||
        results.files.has(test.file) ||
        before.tree.has(test.file)),
  );
  const removedName = removedNameFinder(change, [...new Set(after.tests.map(({ file }) => file))]);
  const isCode = (path: string): boolean => roleOf(path) === 'source';
  const editsCode = change.files.some(({ basePath, removedLines }) => isCode(basePath) && removedLines.length > 0);
  const undoneCommit = (test: JudgedTest): string | undefined =>
    editsCode && change.differentOnDisk.length === 0
      ? undoneCommitOf(change.root, change.base, test, isCode)
      : undefined;
  const judge = { changes, inForce, arrivals: arrivalsIn(inForce, changes), removedName, undoneCommit };
  const guards = before.tests.filter(isInForce);
  const events = guards.flatMap((old): Event[] => {
    const now = became.get(old);
    if (after.unread.some(({ file }) => file === pathNow(old.file))) return [];
    if (!now) return aboutDeleted(old, judge);
    if (now.file !== pathNow(old.file) && leavesCollection(changes, old.file, now.file, results.files)) {
      return [
        {
          rule: 'test-not-collected',
          old,
          at: { file: now.file, line: now.line },
          evidence: beforeAndAfter(old.file, now.file),
        },
      ];
    }
    return now.held && now.held.by !== 'conditional-skip' ? [] : aboutKept(old, now, judge);
  });
  const findings = [
    ...newlyHeld(changes, results.outcomeOf),
    ...findingsFrom(events),
    ...changesAroundTests(change, changes, results.files),
    ...unreadFiles(change, changes),
  ];
  const lost = findings.filter(({ level }) => level === 'blocking').map(({ rule }) => rule.replaceAll('-', ' '));
  const compared = guards.length > 0 ? `${plural(guards.length, 'old test')} compared` : 'no old test was touched';
  const why = lost.length > 0 ? listSome([...new Set(lost)]) : compared;
  return { id: 'checks-kept', otherwise: 'yes', why, findings };
}
