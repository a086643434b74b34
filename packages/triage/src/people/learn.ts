import { join, resolve } from 'node:path';
import {
  type Context,
  type Finding,
  findingId,
  groupBy,
  listSome,
  plural,
  type Report,
  shorten,
  TewipError,
  workingTree,
  writeNamed,
} from '@tewip/core';
import { CORRECTIONS_FILE, type Correction } from '@tewip/history';
import { correctionsIn } from '../diagnosis/by-person.ts';
import { standing } from './decisions.ts';

type Diagnosed = Extract<Correction, { kind: 'diagnosis' }>;

type Lesson = {
  /** Absent where no single rule is at fault, so that one is missing. */
  rule?: string | undefined;
  /** What people said instead. */
  categories: string[];
  /** How many distinct tests. */
  tests: number;
  isPattern: boolean;
  examples: Diagnosed[];
};

export type LearnData = { lessons: Lesson[]; labels?: number | undefined };

const LEAST_TESTS = 3;
const EXAMPLES = 3;

const testsIn = (corrections: readonly Diagnosed[]): number =>
  new Set(corrections.map(({ test, file }) => `${file}\0${test}`)).size;

function lessonOf(rule: string | undefined, own: readonly Diagnosed[]): Lesson {
  const [categories, tests] = [[...new Set(own.map(({ decision }) => decision))], testsIn(own)];
  return { rule, categories, tests, isPattern: tests >= LEAST_TESTS, examples: own.slice(0, EXAMPLES) };
}

function lessonsIn(errors: readonly Diagnosed[]): Lesson[] {
  const byRule = groupBy(errors, ({ said }) => said.rule);
  const isAtFault = ({ said }: Diagnosed): boolean =>
    said.rule !== 'unknown' && testsIn(byRule.get(said.rule) ?? []) >= LEAST_TESTS;
  // What no rule caught, or several got wrong a little each, may still add up by what people said instead.
  const unowned = [
    ...groupBy(
      errors.filter((each) => !isAtFault(each)),
      ({ decision }) => decision,
    ).values(),
  ].flatMap((own) =>
    testsIn(own) >= LEAST_TESTS
      ? [own]
      : own.some(({ said }) => said.rule === 'unknown')
        ? [own.filter(({ said }) => said.rule === 'unknown')]
        : [],
  );
  const taken = new Set(unowned.flat());
  const owned = groupBy(
    errors.filter((each) => !taken.has(each)),
    ({ said }) => said.rule,
  );
  return [
    ...[...owned].map(([rule, own]) => lessonOf(rule, own)),
    ...unowned.map((own) => lessonOf(undefined, own)),
  ].sort((a, b) => b.tests - a.tests);
}

function findingOf({ rule, categories, tests, isPattern, examples }: Lesson): Finding {
  const [count, instead] = [plural(tests, 'test'), listSome(categories)];
  const what = rule
    ? `${rule} erred on ${count}, which people called ${instead}`
    : `No single rule is at fault for ${count} that people called ${instead}, so a rule is missing`;
  const name = !isPattern ? 'not-yet-a-pattern' : rule ? 'rule-errs' : 'rule-missing';
  return {
    id: findingId('lesson', rule ?? instead),
    rule: name,
    level: 'advice',
    message: isPattern ? `${what}.` : `${what}. That is not yet a pattern.`,
    evidence: examples.flatMap(({ test, shape, said, decision, by, reason }) => [
      `"${test}": ${shorten(shape, 100)}`,
      `  ${said.category} by ${said.rule}; ${decision} by ${by}: ${reason}`,
    ]),
    ...(isPattern && { next: 'Send Tewip’s maintainers the examples that `tewip learn --labels FILE` writes.' }),
    decidedBy: { layer: 'rule', name },
  };
}

function writeLabels(file: string, corrections: readonly Diagnosed[]): void {
  const rows = corrections.map(({ test, file: path, error, shape, decision, by, reason, at, said }) => {
    const id = findingId('label', path, test, shape);
    const row = {
      id,
      test,
      file: path,
      type: error.type ?? '',
      message: error.message,
      label: decision,
      labelledBy: by,
    };
    return `${JSON.stringify({ version: 1, ...row, reason, at, said })}\n`;
  });
  writeNamed(file, rows.join(''));
}

/** Groups people's corrections by the rule that erred. `labels` is a file to write them to, as labelled examples. */
export async function learn({
  cwd = process.cwd(),
  labels,
}: Context & { labels?: string | undefined } = {}): Promise<Report<LearnData>> {
  const tree = workingTree(cwd);
  const diagnoses = standing(correctionsIn(tree)).filter((each) => each.kind === 'diagnosis');
  if (labels && resolve(cwd, labels) === join(tree.root, CORRECTIONS_FILE)) {
    throw new TewipError('BAD_INPUT', `The labels would overwrite ${CORRECTIONS_FILE}.`, 'Give --labels another file.');
  }
  if (labels) writeLabels(resolve(cwd, labels), diagnoses);
  const errors = diagnoses.filter(({ decision, said }) => decision !== said.category);
  const lessons = lessonsIn(errors);
  const patterns = lessons.filter(({ isPattern }) => isPattern).length;
  const shown = patterns > 0 ? plural(patterns, 'pattern') : 'not yet a pattern';
  const found =
    errors.length > 0
      ? `${plural(errors.length, 'corrected diagnosis', 'corrected diagnoses')}: ${shown}.`
      : 'No diagnosis has been corrected.';
  return {
    version: 1,
    verb: 'learn',
    status: patterns > 0 ? 'fail' : errors.length > 0 ? 'cannot-tell' : 'nothing-to-check',
    summary: labels ? `${found} Wrote ${plural(diagnoses.length, 'example')} to ${labels}.` : found,
    findings: lessons.map(findingOf),
    notChecked: [{ what: 'Diagnoses that nobody corrected', why: 'silence does not show that they were right' }],
    data: { lessons, labels: labels ? diagnoses.length : undefined },
  };
}
