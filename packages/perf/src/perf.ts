import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  askGit,
  type Context,
  groupBy,
  listSome,
  type NotChecked,
  notCheckedFiles,
  plural,
  projectPath,
  type Report,
  TewipError,
  withDistinctIds,
  withoutCredentials,
} from '@tewip/core';
import { type PerformanceReport, readPerformance } from '@tewip/importers';
import { type Answered, slowerAnswer, statusOf, summaryOf, thresholdsAnswer } from './answers.ts';
import {
  type Baseline,
  folderOf,
  isNamed,
  labelOf,
  labelsIn,
  readBaselines,
  recordBaseline,
  runOf,
} from './baselines.ts';
import { type Comparison, compareRuns, FEWEST_BASELINES, MOST_BASELINES } from './compare.ts';
import { comparedFindings, ownFindings } from './findings.ts';
import { differenceOf, partsOnlyIn, type Subject, subjectOf } from './subject.ts';

export type PerfOptions = Context & {
  /** A report of k6, JMeter or Lighthouse; `-` for standard input. */
  report: string;
  /** Keeps this run as a baseline, after judging it. */
  record?: boolean | undefined;
  /** Names the series of baselines, for a project with several scripts or environments. */
  label?: string | undefined;
};

export type PerfData = Pick<PerformanceReport, 'source' | 'tool' | 'format' | 'thresholds' | 'failures'> & {
  label: string;
  subject: Subject;
  questions: Answered[];
  metrics: Comparison[];
  /** Those that it was held against, oldest first. */
  baselines: Pick<Baseline, 'file' | 'at' | 'commit'>[];
  /** With `record`, the file that holds this run. */
  recorded?: { file: string; isNew: boolean };
};

const PRODUCTION: NotChecked = {
  what: 'How it will perform in production',
  why: 'this run predicts nothing about it: the load, the data, the machines and the network were the test’s own',
};

/** Baselines go into git, and a sampler's label may be an address with a token in it. */
function storable(run: PerformanceReport): PerformanceReport {
  const named = run.measures
    .filter(({ value }) => value >= 0)
    .map((each) => ({ ...each, name: withoutCredentials(each.name) }));
  return { ...run, measures: run.broken ? [] : [...new Map(named.map((each) => [each.name, each])).values()] };
}

function scriptChanges(subject: Subject, latest: Subject = subject): string[] {
  const [added, gone] = [partsOnlyIn(subject, latest), partsOnlyIn(latest, subject)];
  return [
    ...(added.length > 0 ? [`new in the script: ${listSome(added)}`] : []),
    ...(gone.length > 0 ? [`gone from the script: ${listSome(gone)}`] : []),
  ];
}

function notCompared(metrics: readonly Comparison[], baselines: readonly Baseline[]): NotChecked[] {
  if (baselines.length < FEWEST_BASELINES) return [];
  const named = (holds: (metric: Comparison) => boolean): string[] => metrics.filter(holds).map(({ name }) => name);
  const present = new Set(named(() => true));
  return notCheckedFiles([
    [
      named(({ verdict }) => verdict === 'unusual'),
      'outside the baselines, but no farther than chance takes some metric. More baselines would tell',
    ],
    [named(({ verdict }) => verdict === 'new'), `fewer than ${FEWEST_BASELINES} baselines have it`],
    [
      Object.keys(baselines.at(-1)?.values ?? {}).filter((name) => !present.has(name)),
      'it is in the latest baseline, but not in this run',
    ],
    [['A slowdown that stays within a metric’s limit'], 'the baselines’ noise would hide it'],
  ]);
}

function setAside(subject: Subject, others: readonly Baseline[], label: string): NotChecked[] {
  const byReason = groupBy(others, (baseline) => differenceOf(subject, baseline.subject));
  return [...byReason].slice(-5).map(([reason, { length }]) => ({
    what: `${plural(length, 'baseline')} in ${folderOf(label)}`,
    why: `of ${reason}`,
  }));
}

/** Judges one run by its own thresholds, and against the recorded baselines. Throws a TewipError for bad input. */
export async function perf({
  cwd = process.cwd(),
  report,
  record,
  label: typed,
}: PerfOptions): Promise<Report<PerfData>> {
  const label = labelOf(typed);
  const run = storable(await readPerformance(report, { cwd }));
  const root = realpathSync(askGit(cwd, 'rev-parse', '--show-toplevel') ?? cwd);
  const subject = subjectOf(run, isNamed(label));
  const [stored, id] = [readBaselines(root, label), runOf(run)];
  // A run is never its own baseline.
  const itself = stored.find((baseline) => baseline.run === id);
  const others = stored.filter((baseline) => baseline !== itself && differenceOf(subject, baseline.subject));
  const baselines = stored
    .filter((baseline) => baseline !== itself && !others.includes(baseline))
    .slice(-MOST_BASELINES);
  const metrics = compareRuns(run, baselines);

  if (record && run.measures.length === 0) {
    const problem = `${run.source} cannot be a baseline: ${run.broken ?? 'it holds no timings'}.`;
    throw new TewipError('CANNOT_RECORD', problem, 'Record a run that finished.');
  }
  const recorded = record && { file: itself?.file ?? recordBaseline(root, label, run, subject), isNew: !itself };

  const [thresholds, slower] = [thresholdsAnswer(run), slowerAnswer(metrics, baselines.length, others.length)];
  const isPut = { thresholds: run.tool !== 'JMeter', slower: isNamed(label) || baselines.length + others.length > 0 };
  const verdict = run.broken
    ? `Cannot tell, as ${run.broken}.`
    : summaryOf(thresholds, slower, metrics.filter(({ creep }) => creep).length);
  const kept = slower.answer === 'no' ? ' Recorded as a baseline all the same.' : ' Recorded as a baseline.';
  const file = report === '-' ? undefined : projectPath(root, resolve(realpathSync(cwd), report));
  const findings = [
    ...comparedFindings(label, metrics, scriptChanges(subject, baselines.at(-1)?.subject)),
    ...(run.broken ? [] : ownFindings(run)),
  ];
  const labels = labelsIn(root).filter((each) => each !== label);
  const advice = `record unchanged runs with --record${labels.length > 0 ? `, or choose --label ${labels.slice(0, 5).join(' or ')}` : ''}`;
  const { source, tool, format, failures } = run;
  return {
    version: 1,
    verb: 'perf',
    status: statusOf(thresholds, slower, isPut),
    summary: verdict + (recorded ? (recorded.isNew ? kept : ' It was a baseline already.') : ''),
    findings: withDistinctIds(findings.map((finding) => ({ ...finding, ...(file && { at: { file } }) }))),
    notChecked: [
      ...(thresholds.answer === 'cannot-tell' ? [{ what: 'Whether it met its thresholds', why: thresholds.why }] : []),
      ...(slower.answer === 'cannot-tell'
        ? [
            {
              what: 'Whether it is slower than before',
              why: run.broken ?? `${slower.why}; ${baselines.length < FEWEST_BASELINES ? advice : 'run it again'}`,
            },
          ]
        : []),
      ...(itself && !record ? [{ what: itself.file, why: 'it is this very run' }] : []),
      ...setAside(subject, others, label),
      ...notCompared(metrics, baselines),
      ...run.leftOut,
      PRODUCTION,
    ],
    data: {
      source,
      tool,
      format,
      label,
      subject,
      questions: [thresholds, slower],
      thresholds: run.broken ? [] : run.thresholds,
      failures,
      metrics,
      baselines: baselines.map(({ file, at, commit }) => ({ file, at, ...(commit && { commit }) })),
      ...(recorded && { recorded }),
    },
  };
}
