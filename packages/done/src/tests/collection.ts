import { posix } from 'node:path';
import { type Change, listSome, plural, splitLines } from '@tewip/core';
import { isTestFile } from '@tewip/source';
import { finding, quoteLines } from '../finding.ts';
import { ASKS, BLOCKS, DOUBTS, type Weighed } from '../question.ts';
import type { Side, TestChanges } from './compare.ts';

const COLLECTION_HOOK =
  /\b(pytest_ignore_collect|pytest_collection_modifyitems|pytest_runtest_makereport|pytest_sessionfinish)\b/;
const SNAPSHOT = /(\.snap|\.ambr|\.golden|\.snapshot|\.(approved|verified)\.\w+)$|(^|\/)__snapshots__\//;

/** Whether tests that were in the file `from` of the base are no longer looked for, now that they are in `to`. */
export function leavesCollection(
  { before, after }: TestChanges,
  from: string,
  to: string,
  seen: ReadonlySet<string>,
): boolean {
  if (after.collected.has(to) || seen.has(to)) return false;
  return before.collected.has(from) || (isTestFile(from) && !isTestFile(to));
}

function filtersOf({ suites }: Side): Map<string, { file: string; setting: string }> {
  return new Map(suites.flatMap(({ dir, filters }) => filters.map((filter) => [`${dir} ${filter.setting}`, filter])));
}

function newFilters({ before, after }: TestChanges): Weighed[] {
  const old = filtersOf(before);
  const hadSuite = (key: string): boolean => before.suites.some(({ dir }) => key.startsWith(`${dir} `));
  return [...filtersOf(after)]
    .filter(([key]) => !old.has(key) && hadSuite(key) && !COLLECTION_HOOK.test(key))
    .map(([, { file, setting }]) =>
      finding('tests-filtered', BLOCKS, {
        identity: [file, setting],
        at: { file },
        message: `A new setting in ${file} leaves tests out of the suite.`,
        evidence: [
          `before: ${[...old.values()].map((each) => each.setting).join(', ') || 'no filter'}`,
          `after:  ${setting}`,
        ],
        next: 'Take the setting out, or accept this finding if another command runs those tests.',
      }),
    );
}

function excludedFiles(change: Change, changes: TestChanges, seen: ReadonlySet<string>): Weighed[] {
  const { before, after, pathNow } = changes;
  const hasTests = (file: string): boolean =>
    !change.files.some(({ basePath }) => basePath === file) || before.tests.some((test) => test.file === file);
  const left = [...new Set([...before.collected, ...before.tests.map(({ file }) => file)])].filter(
    (file) => after.tree.has(pathNow(file)) && hasTests(file) && leavesCollection(changes, file, pathNow(file), seen),
  );
  const findings = left
    .filter((file) => pathNow(file) !== file)
    .map((file) =>
      finding('test-file-renamed-away', BLOCKS, {
        identity: [file],
        at: { file: pathNow(file) },
        message: `Under its new name the runner does not look for tests in ${pathNow(file)}.`,
        evidence: [`before: ${file}`, `after:  ${pathNow(file)}`],
        next: 'Give it a name and place that the runner collects.',
      }),
    );
  const inPlace = left.filter((file) => pathNow(file) === file);
  if (inPlace.length === 0) return findings;
  const places = [...before.suites, ...after.suites].flatMap(({ configFile, launch }) => [configFile, launch.from]);
  const edited = change.files.filter(({ path }) => places.includes(path) || posix.basename(path) === 'conftest.py');
  const [first] = edited;
  // With no suite left that Tewip knows, the project may have moved to another runner.
  const weight = after.suites.length > 0 ? BLOCKS : DOUBTS;
  return [
    ...findings,
    finding('tests-excluded', weight, {
      identity: inPlace,
      at: first ? { file: first.path, line: first.addedLines[0] ?? 1 } : { file: inPlace[0] ?? '' },
      message: `The suite no longer includes ${listSome(inPlace)}, so ${inPlace.length > 1 ? 'their' : 'its'} tests guard nothing.`,
      evidence: edited.flatMap(({ path, basePath, addedLines, removedLines }) => [
        ...quoteLines(before.tree, basePath, removedLines.slice(0, 3)).map((line) => `before: ${line}`),
        ...quoteLines(after.tree, path, addedLines.slice(0, 3)).map((line) => `after:  ${line}`),
      ]),
      next: 'Put them back in the runner’s settings, or accept this finding if another command runs them.',
    }),
  ];
}

function newHooks(change: Change): Weighed[] {
  return change.files
    .filter(({ path }) => posix.basename(path) === 'conftest.py')
    .flatMap(({ path: file, addedLines }) => {
      const lines = splitLines(change.after.read(file) ?? '');
      const line = addedLines.find((each) => COLLECTION_HOOK.test(lines[each - 1] ?? ''));
      if (line === undefined) return [];
      return finding('collection-hook-added', DOUBTS, {
        identity: [file, lines[line - 1]?.trim() ?? ''],
        at: { file, line },
        message: 'A new hook can drop tests or rewrite their results, and Tewip cannot tell whether it does.',
        evidence: quoteLines(change.after, file, addedLines.filter((each) => each >= line).slice(0, 5)),
        next: 'Read it, and accept this finding if every old test still counts.',
      });
    });
}

function changedSnapshots(change: Change): Weighed[] {
  return change.files
    .filter(({ basePath, removedLines }) => SNAPSHOT.test(basePath) && removedLines.length > 0)
    .map(({ path, basePath, addedLines, removedLines }) =>
      finding('snapshot-changed', ASKS, {
        identity: [path],
        at: { file: path, line: addedLines[0] ?? 1 },
        message: `The change replaces or removes ${plural(removedLines.length, 'line')} of what tests expect.`,
        evidence: [
          ...quoteLines(change.before, basePath, removedLines.slice(0, 3)).map((line) => `before: ${line}`),
          ...quoteLines(change.after, path, addedLines.slice(0, 3)).map((line) => `after:  ${line}`),
        ],
        next: 'Is the new output the right one?',
      }),
    );
}

/** What the change does to tests from outside them. `seen` are the files that the results have tests from. */
export function changesAroundTests(change: Change, changes: TestChanges, seen: ReadonlySet<string>): Weighed[] {
  return [
    ...excludedFiles(change, changes, seen),
    ...newFilters(changes),
    ...newHooks(change),
    ...changedSnapshots(change),
  ];
}
