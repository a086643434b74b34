import { listSome, plural, shorten, type Tree } from '@tewip/core';
import { totalsOf } from '@tewip/importers';
import { countsOf, failureFindings } from '@tewip/triage';
import { finding } from './finding.ts';
import { DOUBTS, type Inquiry, type Weighed } from './question.ts';
import type { SuiteResult } from './results/results.ts';

function aboutSuite({ source, problem }: SuiteResult): Weighed[] {
  if (!problem) return [];
  const { rule, output = [], ...words } = problem;
  return [finding(rule, DOUBTS, { ...words, identity: [source], evidence: output, run: source })];
}

function sourcesOf(suites: readonly SuiteResult[]): string {
  const named = (from: SuiteResult['from']): string[] =>
    suites.filter((suite) => suite.from === from && suite.tests.length > 0).map(({ source }) => source);
  const [runs, reports] = [named('run'), named('report')];
  const run = runs.length > 2 ? plural(runs.length, 'suite') : listSome(runs.map((each) => `\`${shorten(each, 50)}\``));
  const recorded = named('history').map((source) => `recorded for this code: ${source}`);
  return [run && `ran ${run}`, reports.length > 0 && `read from ${listSome(reports, 2)}`, ...recorded]
    .filter(Boolean)
    .join('; ');
}

export function passing(tree: Tree, suites: readonly SuiteResult[]): Inquiry {
  if (suites.length === 0) {
    const why = 'no results: add --run, or --report FILE';
    return { id: 'passing', otherwise: 'not-checked', why, findings: [] };
  }
  const totals = totalsOf(suites.flatMap(({ tests }) => tests));
  const { total, passed, skipped, flaky } = totals;
  const findings: Weighed[] = suites.flatMap((suite) => [
    ...aboutSuite(suite),
    ...failureFindings(suite.tests, suite.source, tree),
  ]);
  if (findings.length === 0 && passed === 0) {
    const sources = suites.map(({ source }) => source);
    findings.push(
      finding('no-test-ran', DOUBTS, {
        identity: sources,
        message:
          total === 0
            ? 'The results hold no test, so nothing has passed.'
            : 'Every test was skipped, so nothing has passed.',
        evidence: sources.map((source) => `${source}: ${plural(total, 'test')}, ${skipped} skipped`),
        next: 'Check which tests the command selects.',
        run: listSome(sources),
      }),
    );
  }
  // A person may accept one broken suite beside others that pass, but never the lack of any result.
  const hasResults = passed + flaky > 0;
  return {
    id: 'passing',
    otherwise: hasResults ? 'yes' : 'cannot-tell',
    why: total > 0 ? `${countsOf(totals)}; ${sourcesOf(suites)}` : 'no results that count',
    findings,
  };
}
