import { type Context, type NotChecked, plural, type Report, TewipError, withDistinctIds } from '@tewip/core';
import { readReports, type Totals, totalsOf } from '@tewip/importers';
import { failureDescriber } from './failure.ts';
import { countsOf, type FailureFinding, findingOf, hasFailed, statusOf } from './findings.ts';
import { projectIfAny } from './project.ts';

export type ExplainData = { totals: Totals; reports: { source: string; format: string; totals: Totals }[] };

/** `reports` are files, folders or globs, or `-` for stdin. */
export async function explain({
  reports: inputs,
  cwd = process.cwd(),
  onProgress,
}: Context & { reports: readonly string[] }): Promise<Report<ExplainData, FailureFinding>> {
  onProgress?.('Reading the reports');
  const read = await readReports(inputs, { cwd });
  const reports = read.reports.filter((report) => report.kind === 'tests');
  if (reports.length === 0) {
    throw new TewipError(
      'WRONG_KIND_OF_REPORT',
      `${inputs.join(', ')} holds no test results.`,
      'Give the report that your test runner wrote. `tewip coverage --report` reads coverage.',
    );
  }
  const totals = totalsOf(reports.flatMap(({ tests }) => tests));
  const describe = failureDescriber(totals.failed + totals.flaky > 0 ? projectIfAny(cwd) : undefined);
  const findings = reports.flatMap(({ tests, source }) =>
    tests.filter(hasFailed).map((test) => findingOf(test, describe(test), source)),
  );
  const doubts = reports.flatMap(({ source, warnings, tests }) =>
    (tests.length === 0 ? [...warnings, 'it lists no test'] : warnings).map((why) => ({ what: source, why })),
  );
  const notChecked: NotChecked[] = [
    ...doubts,
    ...read.passedOver.map(({ file, why }) => ({ what: file, why })),
    ...read.reports
      .filter(({ kind }) => kind !== 'tests')
      .map(({ source }) => ({ what: source, why: 'it is coverage' })),
    ...(findings.length > 0 ? [{ what: 'Why each test failed', why: 'a failure is shown, not diagnosed' }] : []),
    { what: 'Whether the results are of the code that is here', why: '`tewip done --report` checks that' },
  ];
  const isWhole = reports.every(({ warnings }) => warnings.length === 0);
  const status = statusOf(totals, isWhole);
  const counted =
    totals.total > 0 ? `${plural(totals.total, 'test')}: ${countsOf(totals)}.` : 'The results list no test.';
  const caveat = isWhole ? ' Nothing shows that any passes.' : ' Some may be missing from the results.';
  return {
    version: 1,
    verb: 'explain',
    status,
    summary: status === 'cannot-tell' ? counted + caveat : counted,
    findings: withDistinctIds(findings),
    notChecked,
    data: {
      totals,
      reports: reports.map(({ source, format, tests }) => ({ source, format, totals: totalsOf(tests) })),
    },
  };
}
