import { type Finding, findingId, listSome, outOf, plural, shorten } from '@tewip/core';
import type { PerformanceReport, Threshold } from '@tewip/importers';
import type { Comparison } from './compare.ts';
import { figureOf } from './figures.ts';

const MOST_EXAMPLES = 8;

type Details = Pick<Finding, 'message' | 'evidence' | 'next'> & { identity: string[]; tool?: string };

function finding(rule: string, level: Finding['level'], { identity, tool, ...details }: Details): Finding {
  const decidedBy = tool ? ({ layer: 'run', name: tool } as const) : ({ layer: 'rule', name: rule } as const);
  return { id: findingId(rule, ...identity), rule, level, ...details, decidedBy };
}

function thresholdFinding(tool: string, { metric, condition, verdict, actual }: Threshold): Finding[] {
  const shared = {
    identity: [metric, condition],
    tool,
    evidence: [`${metric}: ${actual ?? 'the value is not in the report'} (${condition})`],
  };
  if (verdict === 'met') return [];
  if (verdict === 'empty') {
    const isK6 = tool === 'k6';
    return [
      finding('threshold-without-samples', 'question', {
        ...shared,
        message: isK6
          ? `k6 counts \`${condition}\` as met, but \`${metric}\` measured nothing.`
          : `${tool} could not measure \`${metric}\`.`,
        ...(isK6 && {
          evidence: [`${metric}: every value is 0`],
          next: 'Is its name or tag misspelt, or did those requests never get through?',
        }),
      }),
    ];
  }
  if (verdict === 'middling')
    return [
      finding('score-middling', 'advice', {
        ...shared,
        message: `${tool} rates \`${metric}\` as needing improvement.`,
      }),
    ];
  if (tool === 'k6')
    return [
      finding('threshold-crossed', 'blocking', {
        ...shared,
        message: `\`${metric}\` crossed its threshold \`${condition}\`.`,
      }),
    ];
  return condition === 'its budget'
    ? [finding('over-budget', 'blocking', { ...shared, message: `The page is over its budget for \`${metric}\`.` })]
    : [finding('score-poor', 'blocking', { ...shared, message: `${tool} rates \`${metric}\` as poor.` })];
}

/** What the tool itself said. Failures are advice, as only a threshold says how many are too many. */
export function ownFindings({ tool, thresholds, failures, warnings }: PerformanceReport): Finding[] {
  const failed = failures
    .filter((each) => each.failed > 0)
    .map(({ what, failed, total, examples }) =>
      finding(`${what}s-failed`, 'advice', {
        identity: [],
        tool,
        message:
          `${outOf(failed, total, what)} failed (${figureOf(failed / total, 'share').text}). ${what === 'request' ? 'The times include the failures, which are often quick.' : ''}`.trim(),
        evidence:
          examples.length > 0
            ? examples.slice(0, MOST_EXAMPLES).map((line) => shorten(line, 240))
            : [`http_req_failed: ${failed} of ${total}`].slice(what === 'request' ? 0 : 1),
      }),
    );
  const doubts = warnings.map((warning) =>
    finding('run-warning', 'question', {
      identity: [warning],
      tool,
      message: `${tool}’s report gives a reason to doubt this run.`,
      evidence: [shorten(warning, 400)],
    }),
  );
  return [...thresholds.flatMap((threshold) => thresholdFinding(tool, threshold)), ...failed, ...doubts];
}

/** `scriptChanges` are lines on how the script differs from the latest baseline's. */
export function comparedFindings(
  label: string,
  comparisons: readonly Comparison[],
  scriptChanges: readonly string[],
): Finding[] {
  return comparisons.flatMap(({ name, value, unit, worse, verdict, baselines, usual = 0, limit = 0, creep }) => {
    const shown = (each: number): string => figureOf(each, unit).text;
    const values = baselines.filter((each) => each !== null);
    const evidence = [
      `baselines, oldest first: ${listSome(values.map(shown), values.length)}`,
      `this run: ${shown(value)}`,
    ];
    const [identity, word] = [[label, name], unit === 'ms' && worse === 'higher' ? 'slower' : 'worse'];
    const regression = finding('regression', 'blocking', {
      identity,
      message: `\`${name}\` is ${word} than before: ${shown(value)}, where ${shown(usual)} is usual.`,
      evidence: [
        ...evidence,
        `noise explains values ${worse === 'higher' ? 'up' : 'down'} to ${shown(limit)}`,
        ...scriptChanges,
      ],
      next: 'Run it again to rule out a busy machine. If the change is meant, delete the old baselines and record new ones.',
    });
    const drift =
      creep &&
      finding('creep', 'advice', {
        identity,
        message: `\`${name}\` has crept from about ${shown(creep.from)} to ${shown(creep.to)} over ${plural(values.length, 'baseline')}.`,
        evidence,
        next: 'Each recorded step widens what counts as usual. Look at what changed since the oldest baseline.',
      });
    return [...(verdict === 'worse' ? [regression] : []), ...(drift ? [drift] : [])];
  });
}
