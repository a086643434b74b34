import { groupBy, listSome, outOf, plural } from '@tewip/core';
import { testLanguageOf } from '@tewip/source';
import { findingsOf, type JudgedTest } from '@tewip/vouch';
import { finding, quoteLines } from '../finding.ts';
import { ADVISES, ASKS, DOUBTS, type Inquiry, type Weighed } from '../question.ts';
import { substanceOf, type TestChanges } from './compare.ts';
import type { Outcome } from './outcome.ts';

type Circumstances = {
  /** The change wrote source code that tests are expected to run. */
  hasNewCode: boolean;
  /** The files that the change wrote to. */
  written: ReadonlySet<string>;
  outcomeOf(test: JudgedTest): Outcome;
};

function about({ after }: TestChanges, test: JudgedTest, line = test.line) {
  return {
    identity: [test.file, test.name],
    at: { file: test.file, line },
    evidence: quoteLines(after.tree, test.file, [line]),
  };
}

/** Only what the change introduces counts, and only the base's comments set a finding aside. */
function hollowness(changes: TestChanges, test: JudgedTest): Weighed[] {
  const old = changes.was.get(test);
  if (old?.setAside && test.setAside) return [];
  const { setAside, ...unexcused } = test;
  const excuse = setAside ? [`not applied, as this change adds it: tewip-ignore: ${setAside.reason}`] : [];
  return findingsOf(unexcused).map((found) => ({
    ...found,
    evidence: [...found.evidence, ...excuse],
    ...(found.level === 'blocking' && old?.verdict === 'cannot-fail'
      ? { ...ADVISES, message: `${found.message} It was so before this change.` }
      : {}),
  }));
}

function heldBack(changes: TestChanges, test: JudgedTest, outcome: Outcome): Weighed[] {
  const { held, name } = test;
  if (held?.by === 'conditional-skip' && outcome === 'ran') return [];
  if (!held || test.verdict === 'cannot-fail') return [];
  const details = about(changes, test, held.line);
  if ((held.by === 'skipped' || held.by === 'shadowed-by-only') && test.checks.length > 0) {
    return [
      finding('new-test-skipped', DOUBTS, {
        ...details,
        message: `The new test "${name}" is switched off, so nothing shows that the code does what it says.`,
        next: 'Switch it on and make it pass, or take it out.',
      }),
    ];
  }
  const how = { 'expected-to-fail': 'is expected to fail', 'conditional-skip': 'may be skipped' }[held.by as string];
  return [
    finding('new-test-pending', ASKS, {
      ...details,
      message: `The new test "${name}" ${how ?? 'does not run'}, so it guards nothing${how === 'may be skipped' ? ' then' : ' yet'}.`,
      next: 'Is it meant to stay so after this change?',
    }),
  ];
}

function neverRun(tests: readonly JudgedTest[], changes: TestChanges): Weighed[] {
  return [...groupBy(tests, ({ file }) => file)].map(([file, inFile]) =>
    finding('new-test-not-run', ASKS, {
      ...about(changes, inFile[0]),
      identity: [file],
      message: `The results hold nothing from ${file}, so ${plural(inFile.length, 'test')} of this change did not run.`,
      next: 'Does another command run this file? If not, check its name and place against the runner’s settings.',
      run: 'the test results',
    }),
  );
}

function unconvincing(changes: TestChanges, test: JudgedTest, isAllThereIs: boolean): Weighed[] {
  const details = about(changes, test);
  const consequence = isAllThereIs ? ', and no other test in this change checks the new code' : '';
  if (test.verdict === 'no-comparison') {
    return [
      finding('no-comparison', isAllThereIs ? DOUBTS : ADVISES, {
        ...details,
        message: `"${test.name}" compares nothing, so it fails only if the code throws${consequence}.`,
        next: 'Assert on what the code returns or does.',
      }),
    ];
  }
  if (test.verdict !== 'undecided') return [];
  return [
    finding('undecided-test', isAllThereIs ? DOUBTS : ADVISES, {
      ...details,
      evidence: [...details.evidence, ...(test.unfollowed ? [`not followed: ${test.unfollowed.quote}`] : [])],
      message: `"${test.name}" checks nothing itself, and Tewip cannot see into its helper${consequence}.`,
      next: 'Assert in the test, or in a helper inside the project.',
    }),
  ];
}

export function canFail(changes: TestChanges, { hasNewCode, written, outcomeOf }: Circumstances): Inquiry {
  const { after, was } = changes;
  const touched = after.tests.filter((test) => {
    const old = was.get(test);
    // One that the change took out of force is a matter for the question of kept checks.
    return !old || (substanceOf(old) !== substanceOf(test) && (!test.held || test.held.by === old.held?.by));
  });
  const sound = touched.filter(({ verdict }) => verdict === 'sound');
  const isAllThereIs = hasNewCode && touched.every(({ verdict }) => verdict !== 'sound' && verdict !== 'cannot-fail');
  const unread = after.unread.filter(({ file }) => written.has(file));
  const findings = [
    ...touched.flatMap((test) => [
      ...hollowness(changes, test),
      ...(was.has(test) ? [] : heldBack(changes, test, outcomeOf(test))),
      ...(isAllThereIs || was.get(test)?.verdict !== test.verdict ? unconvincing(changes, test, isAllThereIs) : []),
    ]),
    ...neverRun(
      sound.filter((test) => outcomeOf(test) === 'absent'),
      changes,
    ),
    ...unread.map(({ file, why }) =>
      finding('unread-test-file', DOUBTS, {
        identity: [file],
        at: { file },
        message: `Tewip cannot tell whether the tests in ${file} can fail.`,
        evidence: [why],
        next: testLanguageOf(file) ? 'Fix its syntax.' : 'Read them yourself, and accept this finding if they can.',
      }),
    ),
  ];
  if (touched.length === 0 && unread.length === 0) {
    return { id: 'can-fail', otherwise: 'not-applicable', why: 'no test was added or changed', findings };
  }
  const counted =
    touched.length > 0 && `${outOf(sound.length, touched.length, 'new or changed test')} can fail on a check`;
  const notRead =
    unread.length > 0 &&
    `${listSome(
      unread.map(({ file }) => file),
      1,
    )} not read`;
  return { id: 'can-fail', otherwise: 'yes', why: [counted, notRead].filter(Boolean).join('; '), findings };
}
