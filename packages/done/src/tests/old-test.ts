import { shorten } from '@tewip/core';
import type { JudgedTest } from '@tewip/vouch';
import { beforeAndAfter, lineOf } from '../finding.ts';
import { type Arrivals, differingChecks, type Fate, fatesOf, liveChecks } from './check-fates.ts';
import { checkKey, substanceOf, type TestChanges } from './compare.ts';
import type { Event } from './events.ts';
import { literalsOf, pairByKey, pairByLikeness } from './similarity.ts';

export function arrivalsIn(tests: readonly JudgedTest[], { was }: TestChanges): Arrivals {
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
  // A row of CSV is one string, whose values tell it from the others.
  const replaced = pairByLikeness(gone, fresh, (row) => row.replace(/^"([^"]*)"$/, '$1'), 0);
  // A table that Tewip can no longer read may have moved, and its rows with it.
  const unread = now && !now.rows ? 'a table that Tewip cannot read' : undefined;
  return [...replaced, ...[...gone].map((row): [string, string | undefined] => [row, unread])];
}

type Judge = {
  changes: TestChanges;
  arrivals: Arrivals;
  inForce: JudgedTest[];
  removedName(code: string): string | undefined;
  /** The commit that brought the test, if the change takes that commit's code out again. */
  undoneCommit(test: JudgedTest): string | undefined;
};

export function aboutDeleted(
  old: JudgedTest,
  { changes, arrivals, inForce, removedName, undoneCommit }: Judge,
): Event[] {
  const fates = fatesOf(old, undefined, arrivals);
  const rowsKept = old.rows !== undefined && lostRows(old, undefined, arrivals).length === 0;
  if (rowsKept || (fates.length === 0 && !old.rows && liveChecks(old).length > 0)) return [];
  const file = changes.pathNow(old.file);
  const quotes = [...new Set(fates.map((fate) => fate.old.quote))];
  const before = [lineOf(changes.before.tree, old.file, old.line), ...quotes.slice(0, 2)];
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
  if (twin) return event('duplicate-deleted', `"${twin.name}" remains`);
  const undone = undoneCommit(old)?.slice(0, 7);
  return undone
    ? event('left-with-its-code', `the code of ${undone}, which it came with, is reverted`)
    : event('test-deleted', '(deleted)');
}

/** A long quote is cut short, perhaps before what differs. */
function lookAlike(a: string, b: string): boolean {
  const [first = '', second = ''] = [a, b].map((quote) => quote.replace(/[\s,]|…$/g, ''));
  return a === b || (b.endsWith('…') && first.startsWith(second)) || (a.endsWith('…') && second.startsWith(first));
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
    const [was, is] = lookAlike(fate.old.quote, fate.now.quote)
      ? [fate.old, fate.now].map(({ subject, matcher, expected = '' }) => `${subject} ${matcher} ${expected}`)
      : [];
    const after = fate.kind === 'made-conditional' ? `${fate.now.quote} (under a condition)` : (is ?? fate.now.quote);
    const evidence = beforeAndAfter(fate.kind === 'made-conditional' ? fate.old.quote : (was ?? fate.old.quote), after);
    const expectsTheSame =
      fate.kind === 'changed' && fate.old.matcher === fate.now.matcher && fate.old.expected === fate.now.expected;
    return [
      { rule: rules[fate.kind], old, at: { file: fate.now.file, line: fate.now.line }, evidence, expectsTheSame },
    ];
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

export function aboutKept(old: JudgedTest, now: JudgedTest, { arrivals, removedName }: Judge): Event[] {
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
