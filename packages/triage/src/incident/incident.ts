import {
  type Context,
  type Finding,
  findingId,
  listSome,
  type NotChecked,
  plural,
  type Report,
  readConfig,
  shorten,
  type Tree,
  withoutCredentials,
  workingTree,
} from '@tewip/core';
import { reachIn } from '@tewip/pick';
import { errorShape } from '@tewip/rules';
import { canBeNarrowed, type Suite, type SuiteRun, scratchCopy } from '@tewip/runner';
import { type DescribedFailure, failureDescriber } from '../failure.ts';
import { readCrash } from './crash.ts';
import { type Site, siteOf } from './site.ts';
import type { Crash } from './stack-text.ts';

/** The first that any test has is the incident's. */
const VERDICTS = ['reproduced', 'failed-differently', 'passed-through', 'cannot-tell', 'never-ran'] as const;
const MOST_RUN_APART = 10;

type Verdict = (typeof VERDICTS)[number];
type Tried = { files: string[]; verdict: Verdict; evidence: string[] };

export type IncidentOptions = Context & { file: string /** For each run. */; timeoutMs?: number | undefined };

export type IncidentReport = Report<{
  verdict: Verdict;
  error: string;
  at?: { file: string; line: number };
  tests: Omit<Tried, 'evidence'>[];
}>;

/** The same kind of error at the same line, or with the same words where the failure's stack names no place. */
function isSame(crash: Crash, site: Site, { type = '', message, stack = '', frames }: DescribedFailure): boolean {
  const kind = crash.type.split(/[.\\:]/).at(-1) ?? '';
  const said = `${type} ${message} ${stack}`;
  const isThere = frames.some(({ file, line }) => file === site.file && line === site.line);
  const gist = errorShape({ message: crash.message });
  const hasWords = gist.length > 8 && errorShape({ message }).includes(gist);
  if (!said.includes(kind)) return false;
  if (isThere) return hasWords || !/^(Error)?$/.test(kind);
  return frames.length === 0 && hasWords && !/assert|expect/i.test(said);
}

function verdictOf(tree: Tree, crash: Crash, site: Site, run: SuiteRun): Omit<Tried, 'files'> {
  const failures = run.tests.filter(({ status }) => status === 'failed').map(failureDescriber(tree));
  const shown = (some: DescribedFailure[]): string[] =>
    some.slice(0, 5).map(({ name, evidence }) => `"${name}": ${evidence[0]}`);
  const same = failures.filter((failure) => isSame(crash, site, failure));
  if (same.length > 0) return { verdict: 'reproduced', evidence: shown(same) };
  const { measurable = [], lines, unmeasured = [] } = run.coverage ?? {};
  const loaded = lines?.get(site.file);
  const hits = loaded ? loaded.get(site.countedAt ?? site.line) : 0;
  const passed = plural(run.tests.filter(({ status }) => status === 'passed').length, 'test');
  if (hits && failures.length > 0) return { verdict: 'failed-differently', evidence: shown(failures) };
  if (hits && run.outcome === 'finished')
    return { verdict: 'passed-through', evidence: [`${passed} passed, and the line ran`] };
  const doubt =
    run.problem ??
    unmeasured.find(({ file }) => file === site.file)?.why ??
    (measurable.includes(site.file) && hits === 0 ? undefined : 'Tewip cannot measure whether that line ran');
  if (doubt) return { verdict: 'cannot-tell', evidence: [doubt, ...shown(failures)] };
  return { verdict: 'never-ran', evidence: [`${passed} passed, and the line did not run`, ...shown(failures)] };
}

/** Runs, in a scratch copy, the test files that could reach the site: each apart, or if they are many, together. */
async function tryTests(tree: Tree, crash: Crash, site: Site, options: IncidentOptions): Promise<Tried[]> {
  const reach = reachIn({ tree, changed: [], config: await readConfig(tree), isOnDisk: true });
  const reaching = new Set([...reach.chainsTo([site.file]).keys(), ...reach.unbounded().keys()]);
  const runs = reach.suites.flatMap((suite): [Suite, string[] | undefined][] => {
    const files = suite.testFiles.filter((file) => reaching.has(file));
    // A configured command may not say which files it runs.
    if (suite.testFiles.length === 0 || (files.length > 0 && !canBeNarrowed(suite))) return [[suite, undefined]];
    return files.length > MOST_RUN_APART ? [[suite, files]] : files.map((file) => [suite, [file]]);
  });
  if (runs.length === 0) return [];
  const copy = scratchCopy(tree);
  try {
    const tried: Tried[] = [];
    for (const [suite, files] of runs) {
      options.onProgress?.(`Running ${listSome(files ?? [suite.command])}`);
      const run = await copy.run(suite, {
        files,
        coverage: [site.file],
        signal: options.signal,
        timeoutMs: options.timeoutMs,
      });
      tried.push({ files: files ?? [suite.command], ...verdictOf(tree, crash, site, run) });
    }
    return tried;
  } finally {
    copy.remove();
  }
}

const WORDS: Record<Verdict, [whole: string, one: string, next: string]> = {
  reproduced: [
    'Reproduced: a test fails with the same error',
    'fails with the same error',
    'Mend the code until it passes.',
  ],
  'failed-differently': [
    'Failed differently: tests run that code, and fail with another error',
    'runs that line, and fails with another error',
    'Find out whether the two have one cause.',
  ],
  'passed-through': [
    'Passed through: tests run that code, and miss it',
    'runs that line, and passes',
    'Add a case there with the incident’s input.',
  ],
  'cannot-tell': [
    'Cannot tell whether a test runs that code',
    'may or may not run that line',
    'Check that these tests run here.',
  ],
  'never-ran': [
    'Never ran: no test runs that code',
    'could reach that line, and never runs it',
    'Add a test that reaches it.',
  ],
};

/** Finds the tests that should have caught an error in production, and runs them to see what they do. */
export async function incident(options: IncidentOptions): Promise<IncidentReport> {
  const { cwd = process.cwd() } = options;
  const crash = readCrash(cwd, options.file);
  const tree = workingTree(cwd);
  const error = shorten(withoutCredentials([crash.type, crash.message].filter(Boolean).join(': ')), 200) || 'The error';
  const site = await siteOf(tree, crash);
  const common = { version: 1, verb: 'incident' } as const;
  if (typeof site === 'string') {
    const summary = `Cannot tell which tests should have caught it: ${site}.`;
    const notChecked = [{ what: 'The tests', why: 'none was run' }];
    return {
      ...common,
      status: 'cannot-tell',
      summary,
      findings: [],
      notChecked,
      data: { verdict: 'cannot-tell', error, tests: [] },
    };
  }
  const tried = await tryTests(tree, crash, site, options);
  const tests = VERDICTS.flatMap((each) => tried.filter(({ verdict }) => verdict === each));
  const verdict = tests[0]?.verdict ?? 'never-ran';
  const at = { file: site.file, line: site.line };
  const findings: Finding[] = [
    {
      id: findingId('incident', site.file, site.code),
      rule: `incident-${verdict}`,
      level: verdict === 'cannot-tell' ? 'question' : 'blocking',
      at,
      message: `${error.replace(/\.$/, '')}.`,
      evidence: [
        `${site.line}  ${shorten(site.code)}`,
        ...(tests.length === 0 ? [`no test imports ${site.file}, even through others`] : []),
      ],
      next: WORDS[verdict][2],
      decidedBy: tests.length > 0 ? { layer: 'run', name: 'the tests' } : { layer: 'rule', name: 'imports' },
    },
    ...tests.map(
      ({ files, verdict, evidence }): Finding => ({
        id: findingId('incident-test', ...files),
        rule: `test-${verdict}`,
        level: 'advice',
        message: `${files.length > 1 ? `The run of ${listSome(files)}` : files[0]} ${WORDS[verdict][1]}.`,
        evidence,
        decidedBy: { layer: 'run', name: 'the tests' },
      }),
    ),
  ];
  const notChecked: NotChecked[] = [
    ...(site.isConfirmed
      ? []
      : [{ what: 'Whether that line is the deployed one', why: 'the report does not quote it' }]),
    {
      what: 'Tests that reach the code through a server that is already running',
      why: 'no import leads from them to it',
    },
    { what: 'What the tests did before the release', why: 'they were run on the code as it is here' },
  ];
  return {
    ...common,
    status: verdict === 'cannot-tell' ? 'cannot-tell' : 'fail',
    summary: `${WORDS[verdict][0]}, at ${site.file}:${site.line}.`,
    findings,
    notChecked,
    data: { verdict, error, at, tests: tests.map(({ files, verdict }) => ({ files, verdict })) },
  };
}
