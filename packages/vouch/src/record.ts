import { type Assertion, type Code, contains, lastName, type Scope, type Span, type Use } from '@tewip/source';
import type { Callable } from './callable.ts';
import { claimsOf, describeClaim } from './claim.ts';
import { truthOf } from './constant.ts';
import { type Guard, swallowerOf } from './handlers.ts';
import { hollowness } from './hollow.ts';
import type { Check, Held, JudgedTest, Reason } from './judged-test.ts';

/** What is true of the code being read, because of what is around it. */
export type Place = {
  scope: Scope;
  /** The call in the test's own code that led here, in a helper. */
  site?: Span | undefined;
  /** In a function that may be called again, with other arguments. */
  called: boolean;
  /** What becomes of a value that is returned here. */
  returns: Use;
  conditional: boolean;
  unreachable: boolean;
  guards: readonly Guard[];
  /** In a function that is handed to other code. */
  callback: boolean;
  /** In what an assertion is given, where code is there to be run, or to raise. */
  operand: boolean;
  subtest: boolean;
  /** For a statement directly in an arm of an `if`. `conditional` is that of the `if` itself. */
  arm?: { branch: Code<'branch'>; taken: boolean; conditional: boolean } | undefined;
};

/** All that reading a test, and the helpers that it calls, has found. */
export type Trace = {
  name: string;
  /** Whether checks get their normalised text. */
  describes: boolean;
  /** A first reading, which leaves out helpers. */
  skims: boolean;
  checks: Check[];
  /** Checks that are not live, but whose effect something else may observe. */
  markers: Set<Check>;
  /** It has a step that fails if something is not there. */
  finds: boolean;
  /** Counts all that was noted, and all that was passed over, which another call of the same code may reach. */
  events: number;
  unfollowed?: JudgedTest['unfollowed'];
  holds: { by: Held['by']; at: Span; scope: Scope }[];
  rows?: string[];
};

const MAY_SKIP = /skip|^(pending|assum.*|xfail|fixme|fail|cancel|omit|ignore|inconclusive|markTestIncomplete)$/i;
const skippers = new WeakMap<Code, boolean>();

export function doubt(trace: Trace, at: Span, { scope: { module }, unreachable }: Place): void {
  trace.events++;
  if (!unreachable) trace.unfollowed ??= { file: module.file, line: module.lineAt(at.start), quote: module.quote(at) };
}

/** Whether a first reading may pass over this helper. One that may skip the test can change any verdict. */
export function passesOver(trace: Trace, { code }: Callable): boolean {
  if (!trace.skims) return false;
  const maySkip = skippers.get(code) ?? contains(code.body, (part) => MAY_SKIP.test(lastName(part)));
  skippers.set(code, maySkip);
  if (!maySkip) trace.events++;
  return !maySkip;
}

/** An arm that fails the test is a check, and no way round the checks after it. */
export function failsAt(branch: Span, checks: readonly Check[], { scope, conditional }: Place): boolean {
  const line = scope.module.lineAt(branch.start);
  return checks.some((check) => check.line === line && check.conditional === conditional);
}

function hold(trace: Trace, { matcher, subject }: Assertion, at: Span, place: Place): void {
  const always = subject ? truthOf({ code: subject, scope: place.scope }) : true;
  if (always === false || place.unreachable || place.subtest) return;
  // A skip that comes after a check has not kept that check from running.
  const sure = always && !place.conditional && !trace.checks.some((check) => check.live);
  trace.holds.push({
    by: !sure ? 'conditional-skip' : matcher === 'skip' ? 'skipped' : 'expected-to-fail',
    at,
    scope: place.scope,
  });
}

/** `if (a !== b) fail()` is the assertion that `a` is `b`. */
function asWritten(assertion: Assertion, at: Span, place: Place): [Assertion, Span, boolean] {
  if (assertion.matcher !== 'fail' || !place.arm) return [assertion, at, place.conditional];
  const { branch, taken, conditional } = place.arm;
  return [
    { ...assertion, matcher: 'truthy', subject: branch.test, negated: taken },
    { start: branch.start, end: branch.test.end },
    conditional,
  ];
}

export function record(
  trace: Trace,
  found: Assertion & { thrown?: 'complaint' | 'other' },
  where: Span,
  place: Place,
  isAwaited = true,
): void {
  const { scope, unreachable } = place;
  trace.events++;
  if (found.matcher === 'skip' || found.matcher === 'expect failure') {
    hold(trace, found, where, place);
    return;
  }
  if (found.matcher === 'unknown') {
    doubt(trace, where, place);
    return;
  }
  const swallower =
    found.raises && (isAwaited || !found.async) ? swallowerOf(place.guards, found.raises, scope) : undefined;
  // An error that is thrown only to be caught is set-up.
  if (swallower && (found.thrown === 'other' || (found.thrown && swallower.opensAt === where.start))) return;
  if (found.matcher === 'finds') {
    trace.finds ||= !unreachable && !swallower;
    return;
  }
  const [assertion, at, conditional] = asWritten(found, where, place);
  const claims = claimsOf(assertion, scope).map((claim) => ({ claim, hollow: hollowness(claim, scope, trace.name) }));
  // One part of a condition that can fail makes the whole of it a check.
  const kept = claims.some(({ hollow }) => !hollow) ? claims.filter(({ hollow }) => !hollow) : claims;
  for (const { claim, hollow } of kept) {
    if (hollow === 'unclear') {
      doubt(trace, at, place);
      continue;
    }
    const provesReach = hollow === 'constant-check' && conditional;
    let reason: Reason | undefined = provesReach && claim.counted ? undefined : hollow;
    if (claim.matcher === 'unfinished') reason = 'unfinished-expectation';
    if (swallower) reason ??= 'swallowed-failure';
    if (unreachable) reason = 'never-runs';
    const { module } = scope;
    const check: Check = {
      file: module.file,
      line: module.lineAt(at.start),
      quote: module.quote(at),
      live: !reason,
      conditional,
      ...(trace.describes
        ? describeClaim(claim, scope)
        : { subject: '', matcher: claim.matcher, strength: 'existence' }),
    };
    if (reason) check.reason = reason;
    if (place.subtest) check.inSubtest = true;
    if (
      reason &&
      (provesReach ||
        swallower?.probes ||
        place.operand ||
        found.thrown ||
        (hollow === 'self-comparison' && scope.module.project.adapter.overloadsEquality) ||
        (hollow === 'constant-check' && (place.guards.length > 0 || claim.counted)))
    )
      trace.markers.add(check);
    trace.checks.push(check);
  }
}
