import type { Check, JudgedTest } from '@tewip/vouch';
import { checkKey } from './compare.ts';
import { literalsOf, pairByKey, pairByLikeness } from './similarity.ts';

/** What became of an old check that is not simply still there. */
export type Fate =
  { kind: 'withdrawn'; old: Check } | { kind: 'weakened' | 'made-conditional' | 'changed'; old: Check; now: Check };

/** What the change wrote in all its tests that are in force: where an old check may have gone. */
export type Arrivals = { checks: Set<Check>; rows: string[] };

const STRENGTHS = { existence: 0, partial: 1, exact: 2 };
const ALIKE_ENOUGH = 0.3;

/** These keep one trait of a value, however exactly it is then compared. */
const REDUCTION =
  /^(typeof\b|!|(Boolean|bool|len|type|isinstance|Array\.isArray|Object\.keys|reflect\.TypeOf)\()|\.(length|size|constructor)$/;

export function liveChecks(test: JudgedTest | undefined): Check[] {
  return test?.checks.filter(({ live }) => live) ?? [];
}

/** The live checks that only the one or the other has. */
export function differingChecks(old: JudgedTest | undefined, now: JudgedTest | undefined): [Set<Check>, Set<Check>] {
  const [gone, fresh] = [new Set(liveChecks(old)), new Set(liveChecks(now))];
  pairByKey(gone, fresh, (check) => checkKey(check) + check.conditional);
  return [gone, fresh];
}

function isPartOf(part: Check, whole: Check): boolean {
  return part.subject !== whole.subject && whole.subject !== '' && part.subject.includes(whole.subject);
}

function isWeaker(now: Check, old: Check): boolean {
  if (now.expected === now.subject && old.expected !== old.subject) return true;
  if (old.strength !== 'existence' && REDUCTION.test(now.subject) && !REDUCTION.test(old.subject)) return true;
  return STRENGTHS[now.strength] < STRENGTHS[old.strength];
}

function hasAll(literals: readonly string[], code: string): boolean {
  const present = new Set(literalsOf(code));
  return literals.length > 0 && literals.every((literal) => present.has(literal));
}

/** Whether what `old` guarded is guarded in another shape: by a stronger check, several smaller ones, or a table's row. */
function isReshaped(
  old: Check,
  fresh: readonly Check[],
  remaining: readonly Check[],
  rows: readonly string[],
): boolean {
  const sure = remaining.filter((check) => !check.conditional || old.conditional);
  const onSubject = sure.filter(({ subject }) => subject === old.subject);
  if (onSubject.some((check) => checkKey(check) === checkKey(old))) return true;
  if (old.strength === 'existence' && onSubject.some(({ strength }) => strength !== 'existence')) return true;
  if (
    old.strength === 'existence' &&
    sure.some((each) => isPartOf(each, old) && each.strength === 'exact' && !REDUCTION.test(each.subject))
  )
    return true;
  const expected = literalsOf(old.expected ?? '');
  const merged = sure.filter(
    (check) => isPartOf(old, check) && check.strength !== 'existence' && fresh.includes(check),
  );
  if (merged.some((check) => hasAll(expected, check.expected ?? ''))) return true;
  const parts = sure.filter((check) => isPartOf(check, old) && check.strength === 'exact');
  if (hasAll(expected, parts.map((check) => check.expected).join(' '))) return true;
  const literals = literalsOf(`${old.subject} ${old.expected ?? ''}`);
  const written = fresh.map((check) => `${check.subject} ${check.expected ?? ''}`).join(' ');
  return rows.some(
    (row) => literalsOf(row).some((each) => literals.includes(each)) && hasAll(literals, `${row} ${written}`),
  );
}

function fateOf([old, now]: [Check, Check]): Fate[] {
  if (
    isWeaker(now, old) ||
    (isPartOf(now, old) &&
      old.strength === 'exact' &&
      now.subject.startsWith(old.subject) &&
      /^[[{]/.test(old.expected ?? ''))
  ) {
    return [{ kind: 'weakened', old, now }];
  }
  if (checkKey(now) === checkKey(old)) return now.conditional ? [{ kind: 'made-conditional', old, now }] : [];
  const isStronger = now.subject === old.subject && STRENGTHS[now.strength] > STRENGTHS[old.strength];
  return isStronger ? [] : [{ kind: 'changed', old, now }];
}

/** `now` is absent for a deleted test. An arrival that stands for an old check is used up. */
export function fatesOf(old: JudgedTest, now: JudgedTest | undefined, arrivals: Arrivals): Fate[] {
  const [gone, fresh] = differingChecks(old, now);
  const written = [...fresh];
  const pairs = pairByKey(gone, fresh, checkKey);
  for (const [, moved] of pairByKey(gone, arrivals.checks, checkKey)) fresh.delete(moved);
  for (const check of gone) if (isReshaped(check, written, liveChecks(now), arrivals.rows)) gone.delete(check);
  pairs.push(
    ...pairByKey(gone, fresh, ({ subject, matcher }) => subject + matcher),
    ...pairByKey(gone, fresh, ({ subject }) => subject),
    ...pairByLikeness(gone, fresh, ({ subject, expected }) => `${subject} ${expected ?? ''}`, ALIKE_ENOUGH),
    // A test that was written anew has lost nothing if it still has as many checks of the same strength.
    ...pairByKey(gone, fresh, ({ strength }) => strength),
  );
  for (const check of gone) {
    const stronger = [...fresh].find((each) => !isWeaker(each, check));
    if (stronger && fresh.delete(stronger) && gone.delete(check)) pairs.push([check, stronger]);
  }
  // A test that was split, with a value changed on the way.
  pairs.push(
    ...pairByKey(gone, arrivals.checks, ({ subject, strength }) =>
      literalsOf(subject).length > 0 ? subject + strength : '',
    ),
  );
  return [...pairs.flatMap(fateOf), ...[...gone].map((check) => ({ kind: 'withdrawn', old: check }) as const)];
}
