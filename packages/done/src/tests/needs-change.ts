import { type Change, type Config, type Context, listSome, plural } from '@tewip/core';
import { findSuites, type SuiteRun, scratchCopy } from '@tewip/runner';
import { roleOf } from '@tewip/source';
import { finding } from '../finding.ts';
import { ASKS, type Inquiry } from '../question.ts';

/** Runs the change's test files, as they are now, on the rest of the project as it was. */
async function runOnBase(
  change: Change,
  config: Config,
  testFiles: readonly string[],
  context: Context,
): Promise<SuiteRun[]> {
  const isCode = ({ path }: Change['files'][number]): boolean =>
    !/^(test|configuration)/.test(roleOf(path)) && !testFiles.includes(path);
  const copy = scratchCopy(change.onDisk, { ...change, files: change.files.filter(isCode), differentOnDisk: [] });
  const timeoutMs = config.timeoutSeconds && config.timeoutSeconds * 1000;
  const runs: SuiteRun[] = [];
  try {
    for (const suite of findSuites(change.onDisk, config)) {
      const files = suite.testFiles.filter((file) => testFiles.includes(file));
      if (files.length === 0) continue;
      context.onProgress?.(`Running ${plural(files.length, 'changed test file')} on the base's code`);
      const canChoose = !/^(script|configured)$/.test(suite.framework);
      runs.push(await copy.run(suite, { files: canChoose ? files : undefined, timeoutMs, signal: context.signal }));
    }
    return runs;
  } finally {
    copy.remove();
  }
}

/** Whether a new or changed test fails without the change. If none does, that is a question, as for a refactoring. */
export async function needsChange(
  change: Change,
  config: Config,
  hasNewCode: boolean,
  context: Context,
): Promise<Inquiry> {
  const id = 'needs-change';
  if (!hasNewCode) return { id, otherwise: 'not-applicable', why: 'no source has changed', findings: [] };
  const testFiles = change.files
    .filter(({ path, addedLines }) => roleOf(path) === 'test' && addedLines.length > 0)
    .map(({ path }) => path);
  const runs = testFiles.length > 0 ? await runOnBase(change, config, testFiles, context) : [];
  const failed = runs.flatMap(({ tests }) => tests).filter(({ status }) => status === 'failed');
  const names = failed.filter(({ outsideTest }) => !outsideTest).map(({ name }) => `"${name}"`);
  const doesNotBuild = runs.some(({ outcome, process }) => outcome === 'no-report' && process.exitCode > 0);
  if (failed.length > 0 || doesNotBuild) {
    const why =
      names.length > 0
        ? `${listSome(names, 2)} ${names.length > 1 ? 'fail' : 'fails'}`
        : 'the tests do not build or load';
    return { id, otherwise: 'yes', why: `${why} on the base's code`, findings: [] };
  }
  const unfinished = runs.find(({ outcome }) => outcome !== 'finished');
  if (unfinished)
    return { id, otherwise: 'cannot-tell', why: `on the base's code: ${unfinished.problem}`, findings: [] };
  const question = finding('tests-pass-without-change', ASKS, {
    identity: testFiles,
    message:
      runs.length > 0
        ? 'The changed tests pass without the change too, so none shows what it does.'
        : 'The change comes with no new or changed test.',
    evidence: runs.map(
      ({ source, tests }) => `${source}: ${plural(tests.length, 'test')} on the base's code, and none failed`,
    ),
    next: 'Is this a refactoring? If not, add a test that fails without it.',
    run: runs[0]?.source,
  });
  return {
    id,
    otherwise: 'no',
    why: runs.length > 0 ? 'the changed tests pass on the base’s code' : 'no test has changed',
    findings: [question],
  };
}
