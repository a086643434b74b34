import {
  type Change,
  type ChangedFile,
  CONFIG_FILE,
  type Context,
  type NotChecked,
  notCheckedFiles,
  type Report,
  readChange,
  type Status,
} from '@tewip/core';
import { roleOf } from '@tewip/source';
import { access } from './access.ts';
import { askedFor } from './asked-for.ts';
import { migrations } from './migrations.ts';
import { passing } from './passing.ts';
import { gatherResults, type Sources } from './results/gather.ts';
import type { SuiteResult } from './results/results.ts';
import { secrets } from './secrets.ts';
import { configFor, withoutIgnored } from './settings.ts';
import { standards } from './standards.ts';
import { readChangedCode } from './tested/new-code.ts';
import { tested } from './tested/tested.ts';
import { canFail } from './tests/can-fail.ts';
import { checksKept } from './tests/checks-kept.ts';
import { compareTests } from './tests/compare.ts';
import { outcomesIn } from './tests/outcome.ts';
import { type Acceptance, type AnsweredQuestion, type DoneFinding, reachVerdict, type Verdict } from './verdict.ts';

export type DoneOptions = Context &
  Sources & {
    /** Such as `main...HEAD`. By default, all since the merge base with the default branch, uncommitted files too. */
    diff?: string | undefined;
    /** Runs the tests, makes bugs in the changed lines, and runs the changed tests on the base's code. */
    prove?: boolean | undefined;
    /** For those bugs together. Ten minutes unless given. */
    budgetMs?: number | undefined;
    /** Findings that a person has decided to let pass. */
    accept?: readonly Acceptance[] | undefined;
    /** Such decisions from an earlier state of the change. One whose finding is gone is passed over. */
    acceptedEarlier?: readonly Acceptance[] | undefined;
    /** Gets the results that the verdict rests on. With it, they are gathered even if nothing has changed. */
    onResults?: ((suites: readonly SuiteResult[]) => void) | undefined;
  };

export type DoneData = {
  verdict: Verdict;
  questions: AnsweredQuestion[];
  change: {
    baseName: string;
    base: string;
    /** Absent when the change ends at the working tree. */
    head?: string;
    files: Pick<ChangedFile, 'path' | 'status'>[];
  };
};

export type DoneReport = Report<DoneData, DoneFinding>;

const STATUSES: Record<Verdict, Status> = { ready: 'pass', 'not-ready': 'fail', 'cannot-tell': 'cannot-tell' };

const NEVER_CHECKED: NotChecked[] = [
  {
    what: 'Whether the tests would notice a bug',
    why: 'a line that ran may still have gone unchecked. --prove finds out',
  },
  { what: 'Whether the change does what was intended', why: 'that takes a reader who knows the intent' },
];

function leftOut(judged: readonly ChangedFile[], ignored: readonly ChangedFile[]): NotChecked[] {
  const scripts = judged.filter(({ path, status }) => status !== 'deleted' && roleOf(path) === 'script');
  return notCheckedFiles([
    [ignored.map(({ path }) => path), `ignored by ${CONFIG_FILE}`],
    [scripts.map(({ path }) => path), 'scripts and examples are not expected to have tests'],
  ]);
}

function describe({ baseName, base, head, files }: Change): DoneData['change'] {
  return { baseName, base, ...(head && { head }), files: files.map(({ path, status }) => ({ path, status })) };
}

function nothingToJudge(change: Change): DoneReport {
  return {
    version: 1,
    verb: 'done',
    status: 'nothing-to-check',
    summary: `Nothing has changed since ${change.baseName}. To judge the last commit, add \`--diff HEAD~1\`.`,
    findings: [],
    notChecked: [{ what: 'The tests', why: 'there is no change to judge' }, ...NEVER_CHECKED.slice(-1)],
    data: { verdict: 'cannot-tell', questions: [], change: describe(change) },
  };
}

/** Judges a change in the repository around `cwd`. Throws a TewipError for bad input. */
export async function done(options: DoneOptions = {}): Promise<DoneReport> {
  options.onProgress?.('Reading the change');
  const whole = readChange(options.cwd ?? process.cwd(), options.diff);
  const sources = { ...options, run: options.run || options.prove };
  if (whole.files.length === 0) {
    options.onResults?.((await gatherResults(whole, (await configFor(whole)).config, [], sources)).suites);
    return nothingToJudge(whole);
  }
  const { config, remarks } = await configFor(whole);
  const { change, ignored } = withoutIgnored(whole, config.ignore);

  // All is read before the tests run, as they may write to the files.
  const code = await readChangedCode(change);
  const tests = await compareTests(change);
  const { conceal, ...credentials } = await secrets(change, options);
  const whereTheyArise = [
    await migrations(change, config, options),
    credentials,
    await access(change, options),
    standards(whole, config.ignore),
  ];
  const measure = code.files.map(({ file }) => file);
  const results = await gatherResults(whole, config, measure, sources);
  options.onResults?.(results.suites);

  const outcomeOf = outcomesIn(results.suites);
  const files = new Set(results.suites.flatMap((suite) => suite.tests.flatMap(({ file }) => file ?? [])));
  const written = new Set(change.files.filter(({ addedLines }) => addedLines.length > 0).map(({ path }) => path));
  const inquiries = [
    passing(change.after, results.suites),
    ...whereTheyArise.filter((inquiry) => inquiry !== undefined),
    canFail(tests, { hasNewCode: measure.length > 0, written, outcomeOf }),
    checksKept(change, tests, { outcomeOf, files }),
    tested(change.after, code, results.coverage),
  ];
  if (options.prove)
    inquiries.push(
      ...(await (
        await import('./proved.ts')
      ).proved(change, config, { ...options, hasNewCode: measure.length > 0, suites: results.suites })),
    );
  const planned = await askedFor(whole, results.suites);
  if (planned) inquiries.push(planned);
  const { accept = [], acceptedEarlier } = options;
  const { verdict, summary, questions, findings } = reachVerdict(inquiries, remarks, accept, acceptedEarlier);
  return conceal<DoneReport>({
    version: 1,
    verb: 'done',
    status: STATUSES[verdict],
    summary,
    findings,
    notChecked: [
      ...results.notChecked,
      ...inquiries.flatMap(({ notChecked = [] }) => notChecked),
      ...leftOut(change.files, ignored),
      ...NEVER_CHECKED.slice(options.prove ? 1 : 0),
    ],
    data: { verdict, questions, change: describe(whole) },
  });
}
