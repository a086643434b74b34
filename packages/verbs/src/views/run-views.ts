import { type Finding, listSome, plural, shorten, type Tone, type View } from '@tewip/core';
import type { DiagnosedFinding, ExplainReport } from '@tewip/triage';
import type { Shown } from '../apart/call-apart.ts';

export const RUN_VIEWS = ['pr-comment', 'sdet-board', 'infra', 'release'] as const;

type Heading = [title: string, tone: Tone];

const LEAST_TO_ACT_ON = 0.5;

const isDiagnosed = (finding: Finding): finding is DiagnosedFinding => 'category' in finding;

/** One section for each heading, in their order. Findings that are no failure come last. */
function sectionsBy<Key extends string>(
  findings: readonly Finding[],
  headings: Record<Key, Heading>,
  keyOf: (finding: DiagnosedFinding) => Key | undefined,
): NonNullable<View['sections']> {
  const idsOf = (some: readonly Finding[]): string[] => some.map(({ id }) => id);
  const failures = findings.filter(isDiagnosed).filter((finding) => !('accepted' in finding));
  const accepted = findings.filter((finding) => isDiagnosed(finding) && 'accepted' in finding);
  return [
    ...Object.entries<Heading>(headings).map(([key, [title, tone]]) => ({
      title,
      tone,
      ids: idsOf(failures.filter((finding) => keyOf(finding) === key)),
    })),
    ...(accepted.length > 0 ? [{ title: 'Accepted by a person', tone: 'quiet' as const, ids: idsOf(accepted) }] : []),
    { title: 'About this run', tone: 'unsure', ids: idsOf(findings.filter((finding) => !isDiagnosed(finding))) },
  ];
}

function scopeOf({ data: { reports, origin, recorded } }: ExplainReport): string | undefined {
  if (reports.length === 0) return undefined;
  const formats = [...new Set(reports.map(({ format }) => format))].join(', ');
  const code = [origin?.branch, origin?.commit?.slice(0, 7)].filter(Boolean).join(' at ');
  return [
    `${reports.length === 1 ? reports[0]?.source : `${reports.length} reports`}, read as ${formats}`,
    recorded !== undefined && `${recorded > 0 ? 'recorded' : 'already recorded'}${code && ` for ${code}`}`,
    origin?.ci && `${origin.ci.provider} run ${origin.ci.id}`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function gateView(report: ExplainReport): Shown {
  const headings = { blocking: ['Needs a person', 'bad'], cleared: ['Cleared', 'quiet'] } satisfies Record<
    string,
    Heading
  >;
  const sections = sectionsBy(report.findings, headings, ({ gate }) => (gate.clears ? 'cleared' : 'blocking'));
  return { report, view: { scope: scopeOf(report), sections } };
}

function pullRequestView(report: ExplainReport): Shown {
  const headings = {
    yes: ['Caused by this change', 'bad'],
    likely: ['Probably caused by this change', 'bad'],
    'cannot-tell': ['Cannot tell whether it is this change', 'unsure'],
    no: ['Not this change, but still blocking', 'unsure'],
    cleared: ['Not this change, and cleared', 'quiet'],
  } satisfies Record<string, Heading>;
  const failures = report.findings.filter(isDiagnosed);
  const any = (blame: DiagnosedFinding['byChange']): boolean => failures.some(({ byChange }) => byChange === blame);
  const answer = any('yes') ? 'Yes' : any('likely') ? 'Probably' : any('cannot-tell') ? 'Cannot tell' : 'No';
  const summary = failures.length > 0 ? `Is it this change? ${answer}. ${report.summary}` : report.summary;
  const sections = sectionsBy(report.findings, headings, ({ gate, byChange }) => (gate.clears ? 'cleared' : byChange));
  return { report: { ...report, summary }, view: { scope: scopeOf(report), sections } };
}

function boardView(report: ExplainReport): Shown {
  const headings = {
    REAL_BUG: ['Fix the code', 'bad'],
    UNKNOWN: ['Ask a person', 'bad'],
    LOCATOR_DRIFT: ['Update the locator', 'bad'],
    TEST_DATA: ['Isolate the test’s data', 'bad'],
    TIMING: ['Steady the test', 'unsure'],
    ENV: ['Mend the environment', 'unsure'],
  } satisfies Record<string, Heading>;
  const actionOf = ({ category, confidence }: DiagnosedFinding): keyof typeof headings =>
    confidence < LEAST_TO_ACT_ON ? 'UNKNOWN' : category;
  return { report, view: { scope: scopeOf(report), sections: sectionsBy(report.findings, headings, actionOf) } };
}

function infrastructureView(report: ExplainReport): Shown {
  const failures = report.findings.filter(isDiagnosed);
  const own = failures.filter(({ category, decidedBy }) => category === 'ENV' && decidedBy.layer !== 'model');
  const problems = [...new Set(own.map(({ shape }) => shape))]
    .map((shape) => own.filter((finding) => finding.shape === shape))
    .sort((a, b) => b.length - a.length);
  const rows = problems.map((group) => [
    String(group.length),
    String(group.filter(({ gate }) => gate.clears).length),
    `${shorten(group[0]?.error ?? '', 100)} (${listSome(
      group.map(({ test }) => shorten(test, 40)),
      2,
    )})`,
  ]);
  const others = failures.length - own.length;
  const found =
    own.length > 0
      ? `${plural(problems.length, 'problem')} with the environment, behind ${plural(own.length, 'failure')}.`
      : 'No failure points to the environment.';
  const summary =
    others > 0 ? `${found} ${plural(others, 'other failure is', 'other failures are')} not shown here.` : found;
  const examples = new Set(problems.map(([first]) => first));
  const sections = sectionsBy(report.findings, { example: ['One example of each', 'unsure'] }, (finding) =>
    examples.has(finding) ? 'example' : undefined,
  );
  return {
    report: failures.length > 0 ? { ...report, summary } : report,
    view: { scope: scopeOf(report), tables: [{ columns: ['Failures', 'Cleared', 'Problem'], rows }], sections },
  };
}

function releaseView(report: ExplainReport): Shown {
  const failures = report.findings.filter(isDiagnosed);
  const isBug = ({ category, decidedBy }: DiagnosedFinding): boolean =>
    category === 'REAL_BUG' && decidedBy.layer !== 'model';
  const [bugs, { totals }] = [failures.filter(isBug).length, report.data];
  const open = failures.filter((finding) => !finding.gate.clears && !isBug(finding)).length;
  const skipped = totals.skipped > 0 ? `, and ${plural(totals.skipped, 'was', 'were')} skipped` : '';
  const reasons: [holds: boolean, release: string, words: string][] = [
    [bugs > 0, 'NOT READY', `${plural(bugs, 'test points', 'tests point')} to a fault in the product.`],
    [open > 0, 'WAIT', `Someone has to look at ${plural(open, 'failure')} first.`],
    [report.status !== 'pass', 'WAIT', 'The results are incomplete, so they do not show that the product works.'],
    [
      totals.failed > 0,
      'WAIT',
      `${plural(totals.failed, 'test')} did not finish checking the product, through no fault of it. Run them again.`,
    ],
  ];
  const [, release = 'READY', words = `${plural(totals.passed + totals.flaky, 'test')} passed${skipped}.`] =
    reasons.find(([holds]) => holds) ?? [];
  const plainly = ({ gate, category, cause, decidedBy }: DiagnosedFinding): string =>
    category === 'UNKNOWN' || decidedBy.layer === 'model'
      ? 'nobody knows why yet'
      : `${gate.clears ? 'not the product: ' : ''}${cause}`;
  const rows = failures.map((finding) => [shorten(finding.test, 50), plainly(finding)]);
  const status = release === 'WAIT' && report.status === 'pass' ? 'cannot-tell' : report.status;
  return {
    report: { ...report, status, summary: `${release}. ${words}`, data: { ...report.data, release } },
    view: {
      scope: scopeOf(report),
      tables: [{ columns: ['Test', 'Why it seems to have failed'], rows }],
      sections: sectionsBy(report.findings, {}, () => undefined),
    },
  };
}

export const runViews: Record<(typeof RUN_VIEWS)[number], (report: ExplainReport) => Shown> = {
  'pr-comment': pullRequestView,
  'sdet-board': boardView,
  infra: infrastructureView,
  release: releaseView,
};
