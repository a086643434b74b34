import { type Change, CONFIG_FILE, type Config, type Context, listSome } from '@tewip/core';
import { findSuites, runSuite, type ScratchCopy, type Suite, type SuiteRun } from '@tewip/runner';
import { type Coverage, joinResults, type Results, withoutResults } from './results.ts';

type RunRequest = Context & {
  config: Config;
  measure: readonly string[];
  timeoutMs?: number | undefined;
  pick?: boolean | undefined;
  runner?: ScratchCopy['run'] | undefined;
};

function coverageOf(run: SuiteRun, source: string): Coverage {
  const { measurable = [], lines, unmeasured = [] } = run.coverage ?? {};
  const failed = run.tests.some(({ status }) => status === 'failed');
  const stoppedEarly =
    run.outcome === 'finished' ? failed && 'a failing test may have stopped short of it' : 'the run did not finish';
  return (file) => {
    const unsure = unmeasured.find((each) => each.file === file)?.why;
    if (!unsure && !measurable.includes(file) && !lines?.has(file)) return undefined;
    const obeysPragmas = run.suite.framework === 'configured';
    return { source, hits: lines?.get(file), unsure: stoppedEarly || unsure, obeysPragmas };
  };
}

function resultsOf(run: SuiteRun): Results {
  const { source, outcome, tests, stepsLeftOut } = run;
  const problem =
    outcome === 'finished' ? undefined : { rule: outcome, message: run.problem ?? '', output: run.endOfOutput };
  const leftOut = {
    what: listSome(stepsLeftOut.map((step) => `\`${step}\``)),
    why: 'in the test script, but not tests',
  };
  return {
    suites: [{ from: 'run', source, tests, problem }],
    coverage: [coverageOf(run, source)],
    notChecked: stepsLeftOut.length > 0 ? [leftOut] : [],
  };
}

export async function runSuites(change: Change, request: RunRequest): Promise<Results> {
  const { config, measure, signal, onProgress, runner = runSuite.bind(undefined, change.root) } = request;
  const suites = findSuites(change.onDisk, config);
  if (suites.length === 0) {
    return withoutResults('run', 'detection', {
      rule: 'no-suite',
      message: 'Tewip found no test suite that it can run here.',
      next: `Give the test command and the report that it writes in ${CONFIG_FILE}, or pass that report with --report.`,
    });
  }
  const timeoutMs = request.timeoutMs ?? (config.timeoutSeconds && config.timeoutSeconds * 1000);
  const planned = suites.map((suite): { suite: Suite; files?: string[] } => ({ suite }));
  const picked = request.pick ? await (await import('@tewip/pick')).narrow(change, config, planned) : undefined;
  const results: Results[] = picked ? [{ suites: [], coverage: [], notChecked: [picked.note] }] : [];
  for (const { suite, files } of picked?.chosen ?? planned) {
    onProgress?.(`Running ${suite.command}`);
    const coverage = measure.length > 0 ? measure : undefined;
    results.push(resultsOf(await runner(suite, { files, coverage, timeoutMs, signal, onProgress })));
  }
  return joinResults(results);
}
