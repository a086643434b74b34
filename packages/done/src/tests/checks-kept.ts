import { type Change, listSome, plural, shorten } from '@tewip/core';
import { languageOf } from '@tewip/source';
import type { JudgedTest } from '@tewip/vouch';
import { beforeAndAfter, finding, lineOf } from '../finding.ts';
import { ASKS, BLOCKS, DOUBTS, type Inquiry, type Weighed } from '../question.ts';
import { type Arrivals, differingChecks, type Fate, fatesOf, liveChecks } from './check-fates.ts';
import { changesAroundTests, leavesCollection } from './collection.ts';
import { checkKey, substanceOf, type TestChanges } from './compare.ts';
import { isInForce, newlyHeld } from './held-test.ts';
import type { Outcome } from './outcome.ts';
import { removedNameFinder } from './removed-code.ts';
import { literalsOf, pairByKey, pairByLikeness } from './similarity.ts';

/** Something that happened to one test. Those of one rule in one file become one finding. */
type Event = { rule: keyof typeof RULES; old: JudgedTest; at: { file: string; line?: number }; evidence: string[] };

const RESTORE = 'Put it back, or accept this finding with the reason why it no longer applies.';

const RULES = {
  'test-deleted': [BLOCKS, 'The change deletes TESTS, and the code under test is still here.', RESTORE],
  'test-not-collected': [BLOCKS, 'The change moves TESTS to a file that the runner does not collect.', RESTORE],
  'check-withdrawn': [BLOCKS, 'The change withdraws a check from TESTS.', RESTORE],
  'check-weakened': [BLOCKS, 'The change weakens a check in TESTS, so a wrong result can now pass.', RESTORE],
  'check-made-conditional': [BLOCKS, 'A check in TESTS now runs only under a condition.', 'Check it unconditionally.'],
  'case-removed': [BLOCKS, 'The change removes a case from the table of TESTS.', RESTORE],
  'check-moved-out-of-sight': [
    DOUBTS,
    'The checks of TESTS are gone, or in a helper that Tewip cannot see into.',
    'Read the helper, and accept this finding if it checks the same.',
  ],
  'expectation-changed': [
    ASKS,
    'The change alters what is expected in TESTS.',
    'Is the new expectation the right one?',
  ],
  'left-with-its-code': [
    ASKS,
    'The change removes code, and with it checks in TESTS.',
    'Is that behaviour meant to go?',
  ],
  'duplicate-deleted': [
    ASKS,
    'The change deletes TESTS, with checks that another test also has.',
    'Did it test anything else?',
  ],
} as const;

function arrivalsIn(tests: readonly JudgedTest[], { was }: TestChanges): Arrivals {
  return {
    checks: new Set(tests.flatMap((test) => [...differingChecks(was.get(test), test)[1]])),
    rows: tests.flatMap((test) => (test.rows ?? []).filter((row) => !was.get(test)?.rows?.includes(row))),
  };
}

/** Rows that went, each with the row that took its place, if any. */
function lostRows(old: JudgedTest, now: JudgedTest | undefined, arrivals: Arrivals): [string, string | undefined][] {
  const [gone, fresh] = [new Set(old.rows), new Set(now?.rows)];
  pairByKey(gone, fresh, (row) => row);
  const elsewhere = [...arrivals.rows, ...[...arrivals.checks].map(checkKey).map((key) => key.replaceAll('\\"', '"'))];
  for (const row of gone) {
    const literals = literalsOf(row);
    const holds = (code: string): boolean =>
      code === row || (literals.length > 0 && literals.every((each) => code.includes(each)));
    if (elsewhere.some(holds)) gone.delete(row);
  }
  const replaced = pairByLikeness(gone, fresh, (row) => row, 0);
  // A table that Tewip can no longer read may have moved, and its rows with it.
  const unread = now && !now.rows ? 'a table that Tewip cannot read' : undefined;
  return [...replaced, ...[...gone].map((row): [string, string | undefined] => [row, unread])];
}

type Judge = {
  changes: TestChanges;
  arrivals: Arrivals;
  inForce: JudgedTest[];
  removedName(code: string): string | undefined;
};

function aboutDeleted(old: JudgedTest, { changes, arrivals, inForce, removedName }: Judge): Event[] {
  const fates = fatesOf(old, undefined, arrivals);
  const rowsKept = old.rows !== undefined && lostRows(old, undefined, arrivals).length === 0;
  if (rowsKept || (fates.length === 0 && !old.rows && liveChecks(old).length > 0)) return [];
  const file = changes.pathNow(old.file);
  const before = [lineOf(changes.before.tree, old.file, old.line), ...fates.slice(0, 2).map((fate) => fate.old.quote)];
  const event = (rule: Event['rule'], after: string): Event[] => [
    { rule, old, at: { file }, evidence: [...before.map((line) => `before: ${shorten(line)}`), `after:  ${after}`] },
  ];
  if (fates.length > 0 && fates.every(({ kind }) => kind === 'changed'))
    return fates.flatMap((fate) => aboutFate(old, undefined, fate, removedName));
  const name = removedName([old.body, ...(old.rows ?? []), ...old.checks.map(({ subject }) => subject)].join('\n'));
  if (name) return event('left-with-its-code', `\`${name}\` is gone from the source`);
  const twin = inForce.find((test) => {
    const keys = liveChecks(test).map(checkKey);
    const hasItsChecks =
      !old.rows &&
      fates.length > 0 &&
      fates.every((fate) => literalsOf(fate.old.subject).length > 0 && keys.includes(checkKey(fate.old)));
    return hasItsChecks || substanceOf(test) === substanceOf(old);
  });
  return twin ? event('duplicate-deleted', `"${twin.name}" remains`) : event('test-deleted', '(deleted)');
}

function aboutFate(
  old: JudgedTest,
  now: JudgedTest | undefined,
  fate: Fate,
  removedName: Judge['removedName'],
): Event[] {
  if (fate.kind !== 'withdrawn') {
    const rules = {
      weakened: 'check-weakened',
      'made-conditional': 'check-made-conditional',
      changed: 'expectation-changed',
    } as const;
    const [was, is] =
      fate.old.quote === fate.now.quote
        ? [fate.old, fate.now].map(({ subject, matcher, expected = '' }) => `${subject} ${matcher} ${expected}`)
        : [];
    const after = fate.kind === 'made-conditional' ? `${fate.now.quote} (under a condition)` : (is ?? fate.now.quote);
    const evidence = beforeAndAfter(fate.kind === 'made-conditional' ? fate.old.quote : (was ?? fate.old.quote), after);
    return [{ rule: rules[fate.kind], old, at: { file: fate.now.file, line: fate.now.line }, evidence }];
  }
  if (!now) return [];
  const at = { file: now.file, line: now.line };
  const name = removedName(`${fate.old.subject} ${fate.old.expected ?? ''}`);
  const event = (rule: Event['rule'], after: string): Event[] => [
    { rule, old, at, evidence: beforeAndAfter(fate.old.quote, after) },
  ];
  if (name) return event('left-with-its-code', `\`${name}\` is gone from the source`);
  if (now.unfollowed) return event('check-moved-out-of-sight', now.unfollowed.quote);
  const dead = now.checks.find((check) => !check.live && check.subject === fate.old.subject);
  return event('check-withdrawn', dead ? `${dead.quote} (cannot fail)` : '(gone)');
}

function aboutKept(old: JudgedTest, now: JudgedTest, { arrivals, removedName }: Judge): Event[] {
  const at = { file: now.file, line: now.line };
  const rows = lostRows(old, now, arrivals).map(([row, replacement]): Event => {
    const name = removedName(row);
    const rule = replacement ? 'expectation-changed' : name ? 'left-with-its-code' : 'case-removed';
    return {
      rule,
      old,
      at,
      evidence: beforeAndAfter(row, replacement ?? (name ? `\`${name}\` is gone from the source` : '(gone)')),
    };
  });
  return [...fatesOf(old, now, arrivals).flatMap((fate) => aboutFate(old, now, fate, removedName)), ...rows];
}

function findingsFrom(events: readonly Event[]): Weighed[] {
  const keyOf = ({ rule, at }: Event): string => `${rule} ${at.file}`;
  return [...new Set(events.map(keyOf))].flatMap((key) => {
    const own = events.filter((event) => keyOf(event) === key);
    const [first] = own;
    if (!first) return [];
    const [weight, message, next] = RULES[first.rule];
    const names = [...new Set(own.map(({ old }) => `"${shorten(old.name, 80)}"`))];
    const evidence = [...new Set(own.map((event) => JSON.stringify(event.evidence)))].flatMap((each): string[] =>
      JSON.parse(each),
    );
    return finding(first.rule, weight, {
      identity: [first.at.file, ...names, ...evidence],
      at: first.at,
      message: message.replace('TESTS', () => listSome(names, 2)),
      evidence,
      next,
    });
  });
}

function unreadFiles(change: Change, { before, after, pathNow }: TestChanges): Weighed[] {
  return change.files.flatMap(({ path, basePath, removedLines, status }) => {
    const unread =
      before.unread.find(({ file }) => file === basePath) ??
      after.unread.find(({ file }) => file === pathNow(basePath));
    // A file that did not parse at the base ran no test.
    const wasBroken =
      languageOf(basePath) &&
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
  const judge = { changes, inForce, arrivals: arrivalsIn(inForce, changes), removedName };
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
  const lost = findings.filter(({ level }) => level === 'blocking').length;
  const compared = guards.length > 0 ? `${plural(guards.length, 'old test')} compared` : 'no old test was touched';
  const why = lost > 0 ? `${plural(lost, 'finding')} below` : compared;
  return { id: 'checks-kept', otherwise: 'yes', why, findings };
}
