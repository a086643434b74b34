import { readTicket } from '@tewip/connect';
import {
  messageOf,
  readConfig,
  renderReport,
  shorten,
  splitLines,
  TewipError,
  withoutCredentials,
  workingTree,
} from '@tewip/core';
import type { Model } from '@tewip/model';
import { findSuites, type Suite, type SuiteRun, scratchCopy } from '@tewip/runner';
import { patchOf, type Texts } from '../patch/draft.ts';
import { exactReader } from '../patch/edits.ts';
import { save } from '../patch/save.ts';
import type { Bench } from '../write/bench.ts';
import { nearestSuite, suitesFor } from '../write/frameworks.ts';
import { nameOf, runIn } from '../write/runs.ts';
import { codeFor, type Job } from './code.ts';
import { refuseIfForeign } from './concerns.ts';
import { type HostOptions, type Opener, pullRequestOpener } from './github.ts';
import { redTest } from './red-test.ts';
import { type BuildReport, type Ending, reportOf } from './report.ts';

const LONGEST_FEATURE = 20_000;
const LONGEST_BODY = 60_000;

export type BuildOptions = HostOptions & {
  model: Model;
  feature?: string | undefined;
  /** The key or address of a GitHub issue, or of a ticket in the tracker that `TEWIP_TRACKER` names. Its words are added to the feature. */
  issue?: string | undefined;
  /** Proves the change, and writes nothing. */
  dryRun?: boolean | undefined;
  /** Puts the change in a draft pull request from a new branch, and not in the working tree. */
  pr?: boolean | undefined;
};

async function featureOf(options: BuildOptions): Promise<string> {
  const { feature = '', issue, dryRun, pr } = options;
  if (dryRun && pr) throw new TewipError('BAD_INPUT', '--dry-run opens no pull request.', 'Give it or --pr.');
  const ticket = issue === undefined ? undefined : await readTicket(issue, options);
  const whole = [feature, ticket?.title, ticket?.text].join('\n\n').trim();
  if (!whole) throw new TewipError('BAD_INPUT', 'No feature was given.', 'Describe it in quotes, or give --issue.');
  if (whole.length <= LONGEST_FEATURE) return whole;
  throw new TewipError('BAD_INPUT', 'The feature is over 20,000 characters.', 'Ask for one step of it.');
}

function failuresIn({ outcome, problem = '', tests }: SuiteRun): string[] {
  if (outcome !== 'finished') return [problem];
  return tests.filter(({ status }) => status === 'failed').map((test) => `failed: ${nameOf(test)}`);
}

async function work(bench: Bench, suite: Suite, feature: string, read: Job['read']): Promise<Ending> {
  const baseline: SuiteRun[] = [];
  for (const each of findSuites(bench.tree, bench.config).filter(({ testFiles }) => testFiles.length > 0)) {
    bench.onProgress?.(`Running ${each.command} before any change`);
    baseline.push(await runIn(bench, each));
  }
  const failing = baseline.flatMap(failuresIn);
  if (failing.length > 0) return { outcome: 'tests-fail', failures: failing.slice(0, 5), refused: [] };

  const { attempts, end } = await redTest(bench, suite, { feature, title: '', steps: [], expected: '' });
  const refused: Ending['refused'] = attempts.map(({ why }) => ({ step: 'test', why }));
  if (!end) return { outcome: 'no-test', refused };
  const { draft, failure } = end;
  if (!failure) return { outcome: 'already-passes', refused, draft };
  const { dropped, proved } = await codeFor({ bench, read, feature, test: draft, failure: failure.output, baseline });
  refused.push(...dropped.map((why) => ({ step: 'code' as const, why })));
  return proved
    ? { outcome: 'built', refused, draft, proved, failures: [failure.said] }
    : { outcome: 'no-code', refused, draft };
}

/** A refusal by GitHub must not lose what was proved. */
async function proposed(report: BuildReport, open: Opener, texts: Texts, title: string): Promise<BuildReport> {
  try {
    const pullRequest = await open(texts, title, renderReport(report, { format: 'markdown', limit: LONGEST_BODY }));
    const where = pullRequest.state === 'open' ? `from ${pullRequest.branch}` : 'which was closed';
    const summary = `${report.summary} It is in pull request ${pullRequest.number}, ${where}.`;
    return { ...report, summary, data: { ...report.data, pullRequest } };
  } catch (error) {
    if (!(error instanceof TewipError)) throw error;
    return { ...report, status: 'fail', summary: `${report.summary} No pull request was opened: ${messageOf(error)}` };
  }
}

/** Has a model write a feature's test and then its code, and keeps both only if the runs and `done` agree. */
export async function build(options: BuildOptions): Promise<BuildReport> {
  const feature = await featureOf(options);
  const tree = workingTree(options.cwd);
  refuseIfForeign(tree, feature);
  const config = await readConfig(tree);
  const suite = nearestSuite(tree, suitesFor(tree, config, undefined, false), feature);
  const open = options.pr ? await pullRequestOpener(tree.root, options) : undefined;
  const [copy, read] = [scratchCopy(tree), exactReader(tree)];
  const ending = await work({ ...options, tree, config, copy }, suite, feature, read).finally(copy.remove);
  options.signal?.throwIfAborted();

  const title = shorten(withoutCredentials(splitLines(feature)[0] ?? ''), 72);
  const texts = ending.proved?.texts;
  const report = { ...reportOf(title, ending, patchOf(read, texts ?? new Map())), model: options.model.use() };
  if (!texts) return report;
  if (open) return proposed(report, open, texts, title);
  if (options.dryRun) return { ...report, summary: `${report.summary} Nothing was written.` };
  save(tree, texts);
  return {
    ...report,
    summary: `${report.summary} It is written, and not committed.`,
    data: { ...report.data, written: true },
  };
}
