import {
  CONFIG_FILE,
  type Context,
  type Finding,
  listSome,
  type NotChecked,
  plural,
  type Report,
  readChange,
  withDistinctIds,
} from '@tewip/core';
import { commandFor, type Reach, reachIn, scopeOfChange } from '@tewip/pick';
import { languageOf, roleOf, testLanguageOf } from '@tewip/source';
import { judgeStandards, type StandardsData } from '@tewip/standards';
import { flaky } from '@tewip/triage';
import { finding } from '../finding.ts';
import { ADVISES } from '../question.ts';
import { configFor, withoutIgnored } from '../settings.ts';
import { agreementsIn, decisionsIn } from './agreements.ts';
import { type CoveringTest, coveringTests } from './covering.ts';
import { commitsOn, earlierFailures, earlierFixes } from './past.ts';
import type { Renegotiated } from './renegotiated.ts';
import { type Touched, touchedIn } from './touched.ts';
import { unnamed, unreached } from './untested.ts';

export type ReviewOptions = Context & {
  /** Such as `main...HEAD`. By default, all since the merge base with the default branch, uncommitted files too. */
  diff?: string | undefined;
};

export type ReviewData = {
  changed: string[];
  /** Best first. `edited`: the change touches the test file too. `flaky` are the names of its flaky tests. */
  tests: (CoveringTest & { edited: boolean; flaky: string[] })[];
  /** Changed source files that no test imports. */
  untested: string[];
  decisions: Renegotiated[];
  /** The base's standards that apply to the change, each with its guidance. */
  standards: StandardsData['standards'];
  /** Shell lines that run the best few tests, and those that the change edits. */
  runFirst: string[];
};

const FIRST_FEW = 3;

const NEVER_CHECKED: NotChecked[] = [
  { what: 'Whether these tests run the changed lines', why: 'nothing was run; `tewip done --run` measures it' },
  { what: 'Whether the change is right', why: 'that is for the reviewer' },
];

function leftOut(touched: readonly Touched[], ignored: readonly string[], reach: Reach): NotChecked[] {
  const unparsed = touched.filter(({ path }) => !languageOf(path)).map(({ path }) => path);
  const notes: [boolean, string, string][] = [
    [reach.suites.length === 0, 'Which tests cover the change', 'Tewip found no test suite here'],
    [ignored.length > 0, listSome(ignored), `ignored by ${CONFIG_FILE}`],
    [
      unparsed.length > 0,
      `Guards and defaults that span lines in ${listSome(unparsed)}`,
      'this language is read line by line',
    ],
  ];
  return notes.flatMap(([holds, what, why]) => (holds ? { what, why } : []));
}

/** What a reviewer should know before reading a change. Nothing is run, and nothing is judged. */
export async function review({ cwd = process.cwd(), diff }: ReviewOptions = {}): Promise<Report<ReviewData>> {
  const whole = readChange(cwd, diff);
  const { ignore } = (await configFor(whole)).config;
  const { change, ignored } = withoutIgnored(whole, ignore);
  const changed = whole.files.map(({ path }) => path);
  const reach = reachIn(await scopeOfChange(whole), { withTypes: true });
  const testFiles = new Set(reach.suites.flatMap((suite) => suite.testFiles));

  const touched: Touched[] = [];
  for (const file of change.files) {
    const role = roleOf(file.path);
    const isProduct =
      role === 'source' || (!/^(test|prose)/.test(role) && !testFiles.has(file.path) && reach.isTraced(file.path));
    if (isProduct) touched.push(await touchedIn(change, file));
  }
  const commits = commitsOn(
    change,
    touched.map(({ basePath }) => basePath),
  );
  const covering = coveringTests(change.after, reach, touched, commits);
  const flakes = covering.tests.length > 0 ? await flaky({ cwd }) : undefined;
  const tests = covering.tests.map((test) => ({
    ...test,
    edited: changed.includes(test.file),
    flaky:
      flakes?.data.tests
        .filter(({ file, advice }) => file === test.file && advice !== 'release')
        .map(({ name }) => name) ?? [],
  }));
  const covered = new Set(tests.map(({ file }) => file));

  const isJudged = ({ path, status }: Touched): boolean =>
    reach.suites.length > 0 && status !== 'deleted' && roleOf(path) === 'source' && testLanguageOf(path) !== undefined;
  const untested = touched.filter((file) => isJudged(file) && !reach.isTraced(file.path));
  const unseen = untested.length > 0 ? reach.unbounded().size : 0;
  const decisions = decisionsIn(
    change,
    touched.filter(({ path }) => roleOf(path) === 'source'),
  );
  const ownRules = judgeStandards(whole, ignore);
  const standards = ownRules.data.standards.filter(({ files }) => files > 0);
  const breaches = standards.flatMap(({ rules }) => rules).reduce((sum, rule) => sum + rule.breaches, 0);
  const questions = [
    ...(await agreementsIn(change, decisions)),
    ...ownRules.findings.filter(({ level }) => level === 'question'),
  ];

  const first = new Set([...[...covered].slice(0, FIRST_FEW), ...changed]);
  const runFirst = reach.suites.flatMap((suite) => {
    const files = suite.testFiles.filter((file) => first.has(file));
    return files.length > 0 ? commandFor(change.after, suite, [...files, ...suite.shared.companions]) : [];
  });
  const command = { identity: [], message: "Type this at the project's root.", evidence: runFirst };
  const findings: Finding[] = [
    ...questions,
    ...ownRules.findings.filter(({ level }) => level !== 'question').map((each) => ({ ...each, ...ADVISES })),
    ...untested.map((file) => unreached(file, covering.coveredBy.has(file.path), unseen)),
    ...unnamed(
      change.after,
      touched.filter((file) => isJudged(file) && !untested.includes(file)),
    ),
    ...(flakes?.findings.filter(({ at, rule }) => covered.has(at?.file ?? '') && rule !== 'flaky-release') ?? []),
    ...earlierFailures(change.root, covered, new Set(touched.map(({ basePath }) => basePath))),
    ...touched.flatMap((file) => earlierFixes(commits, file)),
    ...(runFirst.length > 0 ? [finding('command', ADVISES, command)] : []),
  ];
  const counts = [
    touched.length > 0 &&
      `${plural(tests.filter(({ how }) => how !== 'by-name').length, 'test file reaches', 'test files reach')} it`,
    untested.length > 0 && `no test imports ${plural(untested.length, 'changed file')}`,
    breaches > 0 && `${plural(breaches, 'breach', 'breaches')} of the standards`,
    `${plural(questions.length, 'question')} on what was agreed before`,
  ];
  return {
    version: 1,
    verb: 'review',
    status: changed.length > 0 ? 'pass' : 'nothing-to-check',
    summary:
      changed.length > 0
        ? `A change to ${plural(changed.length, 'file')}: ${counts.filter(Boolean).join('; ')}.`
        : `Nothing has changed since ${change.baseName}. To review the last commit, add \`--diff HEAD~1\`.`,
    findings: withDistinctIds(findings),
    notChecked: [
      ...leftOut(
        touched.filter(({ path }) => roleOf(path) === 'source'),
        ignored.map(({ path }) => path),
        reach,
      ),
      ...(flakes?.status === 'nothing-to-check'
        ? [{ what: 'Flaky tests and earlier failures', why: 'no recent run is recorded here' }]
        : []),
      ...ownRules.notChecked.filter(({ why }) => !why.startsWith('ignored by')),
      ...NEVER_CHECKED,
    ],
    data: { changed, tests, untested: untested.map(({ path }) => path), decisions, standards, runFirst },
  };
}
