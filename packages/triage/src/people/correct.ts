import { type Context, findingId, listSome, personAt, type Report, TewipError, workingTree } from '@tewip/core';
import {
  addCorrection,
  CORRECTIONS_FILE,
  type Correction,
  historyOf,
  type StoredFailure,
  type TestId,
} from '@tewip/history';
import { CATEGORIES } from '@tewip/rules';
import { correctionsIn } from '../diagnosis/by-person.ts';
import { storedOf } from '../diagnosis/record.ts';
import { explainInFull } from '../explain.ts';
import { flakyTestsIn } from '../period/advice.ts';
import { windowOf } from '../period/period.ts';
import { type DecisionsData, findingOfCorrection } from './decisions.ts';

export type CorrectOptions = Context & {
  kind: Correction['kind'];
  /** A test, by its name, a part of that, or its finding's id. For `security`, a place. */
  subject: string;
  /** Letter case does not matter. */
  decision: string;
  reason: string;
  /** Where to find the failure, in place of the history. */
  reports?: readonly string[] | undefined;
  /** By default, the name that git knows. */
  by?: string | undefined;
};

type Failed = TestId & { failure: StoredFailure | undefined };

function oneOf<Choice extends string>(choices: readonly Choice[], typed: string): Choice {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const choice = choices.find((each) => plain(each) === plain(typed));
  if (choice) return choice;
  throw new TewipError(
    'BAD_INPUT',
    `"${typed}" is not a decision that can be made here.`,
    `Give one of: ${choices.join(', ')}.`,
  );
}

async function failedTests({ cwd = process.cwd(), reports = [] }: CorrectOptions, root: string): Promise<Failed[]> {
  if (reports.length > 0) {
    return (await explainInFull({ cwd, reports })).judged.map((each) => ({ ...each.id, failure: storedOf(each) }));
  }
  return historyOf(root)
    .periodSince(0)
    .troubled.map(({ sightings, ...id }) => ({
      ...id,
      failure: sightings.findLast(({ failure }) => failure)?.failure,
    }));
}

function testNamed(typed: string, failed: readonly Failed[]): Failed & { failure: StoredFailure } {
  const idOf = ({ name, file }: TestId): string => findingId('failing-test', file, name);
  const ways: ((test: TestId) => boolean)[] = [
    (test) => test.name === typed || idOf(test) === typed.toLowerCase(),
    ({ name }) => name.endsWith(` > ${typed}`),
    ({ name, file }) => `${file} > ${name}`.toLowerCase().includes(typed.toLowerCase()),
  ];
  const matches = ways.map((way) => failed.filter(way)).find((some) => some.length > 0) ?? [];
  const distinct = [...new Map(matches.map((test) => [idOf(test), test])).values()];
  const [test] = distinct;
  if (test?.failure && distinct.length === 1) return { ...test, failure: test.failure };
  if (!test) {
    throw new TewipError(
      'UNKNOWN_TEST',
      `Tewip knows of no failure of a test named "${typed}", and a correction is tied to the way that a test failed.`,
      'Give the report that holds the failure with --report, or record that first with `tewip report`.',
    );
  }
  const names = distinct.map((each) => `"${each.name}"${each.file && ` in ${each.file}`} (id ${idOf(each)})`);
  throw new TewipError(
    'AMBIGUOUS_TEST',
    `"${typed}" could be ${listSome(names, 5)}.`,
    'Give the whole name, or the id.',
  );
}

async function correctionOf(options: CorrectOptions, root: string): Promise<Correction> {
  const { kind, subject, decision: typed, reason } = options;
  const made = { at: new Date().toISOString(), by: options.by ?? personAt(root), reason: reason.trim() };
  if (kind === 'security') return { kind, ...made, place: subject, decision: oneOf(['noise'], typed) };
  if (kind === 'flaky') {
    const decision = oneOf(['fix-now', 'quarantine', 'watch'], typed);
    const { name, file } = testNamed(subject, await failedTests(options, root));
    const said = flakyTestsIn(windowOf({ cwd: root })).find((test) => test.name === name && test.file === file)?.advice;
    return { kind, ...made, test: name, file, decision, said };
  }
  const decision = oneOf(CATEGORIES, typed);
  const { name, file, failure } = testNamed(subject, await failedTests(options, root));
  const { shape, type, message, diagnosis } = failure;
  const { category, confidence, rule } = diagnosis;
  return {
    kind,
    ...made,
    test: name,
    file,
    shape,
    decision,
    error: { type, message },
    said: { category, confidence, rule },
  };
}

/** Records a person's decision in the project's corrections. It changes what Tewip says, and causes no action. */
export async function correct(options: CorrectOptions): Promise<Report<DecisionsData>> {
  if (!options.reason.trim() || !options.subject.trim()) {
    throw new TewipError(
      'BAD_INPUT',
      'A correction needs a subject and a reason.',
      'Say why, for whoever meets it next.',
    );
  }
  const tree = workingTree(options.cwd);
  // A damaged file is refused before more is added to it.
  correctionsIn(tree);
  const correction = await correctionOf(options, tree.root);
  addCorrection(tree.root, correction);
  return {
    version: 1,
    verb: 'correct',
    status: 'pass',
    summary: `Recorded in ${CORRECTIONS_FILE}. Commit it, so that it applies for everyone.`,
    findings: [findingOfCorrection(correction)],
    notChecked: [{ what: 'Whether the decision is right', why: 'it is a person’s' }],
    data: { decisions: [correction] },
  };
}
