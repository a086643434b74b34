import { listSome, outOf, plural, type Status } from '@tewip/core';
import type { PerformanceReport, Threshold } from '@tewip/importers';
import { type Comparison, FEWEST_BASELINES } from './compare.ts';

/** `yes` is the good answer. `why` is a clause that can stand in a sentence. */
export type Answered = {
  id: 'thresholds' | 'no-slower';
  question: string;
  answer: 'yes' | 'no' | 'cannot-tell';
  why: string;
};

const NO_VERDICTS: Partial<Record<PerformanceReport['format'], string>> = {
  'k6-machine-readable': 'k6’s machine-readable summary leaves the verdicts out, even of thresholds that were crossed',
  'jmeter-csv': 'JMeter’s results hold no thresholds',
  'jmeter-xml': 'JMeter’s results hold no thresholds',
  lighthouse: 'the report holds no score for performance',
};

export function thresholdsAnswer({ tool, format, thresholds, broken }: PerformanceReport): Answered {
  const asked = { id: 'thresholds', question: 'Did it meet its own thresholds?' } as const;
  const count = (wanted: Threshold['verdict']): number => thresholds.filter(({ verdict }) => verdict === wanted).length;
  if (broken || thresholds.length === 0)
    return {
      ...asked,
      answer: 'cannot-tell',
      why: broken ?? NO_VERDICTS[format] ?? 'the export holds no verdict on any threshold',
    };
  const [crossed, middling, empty] = [count('crossed'), count('middling'), count('empty')];
  const counts = [
    tool === 'k6'
      ? `${outOf(crossed || count('met'), thresholds.length, 'threshold')} ${crossed > 0 ? 'crossed' : 'met'}`
      : `${crossed || 'none'} of Lighthouse’s ${plural(thresholds.length, 'verdict')} ${crossed > 1 ? 'are' : 'is'} a fail`,
    middling > 0 && `${middling} middling`,
    empty > 0 && `${empty} with nothing measured`,
  ];
  return {
    ...asked,
    answer: crossed > 0 ? 'no' : empty > 0 ? 'cannot-tell' : 'yes',
    why: counts.filter(Boolean).join(', '),
  };
}

export function slowerAnswer(comparisons: readonly Comparison[], baselines: number, others: number): Answered {
  const asked = { id: 'no-slower', question: 'Is it as fast as before?' } as const;
  const named = (wanted: Comparison['verdict']): string[] =>
    comparisons.filter(({ verdict }) => verdict === wanted).map(({ name }) => name);
  const tested = comparisons.length - named('new').length;
  if (baselines < FEWEST_BASELINES) {
    const aside = others > 0 ? `, apart from ${others} of something else` : '';
    const why = `that takes ${FEWEST_BASELINES} baselines, and there ${baselines === 1 ? 'is' : 'are'} ${baselines || 'none'}${aside}`;
    return { ...asked, answer: 'cannot-tell', why };
  }
  if (tested === 0)
    return { ...asked, answer: 'cannot-tell', why: `no metric of this run is in ${FEWEST_BASELINES} baselines` };
  const [worse, unusual] = [named('worse'), named('unusual')];
  const against = plural(baselines, 'baseline');
  if (worse.length > 0)
    return {
      ...asked,
      answer: 'no',
      why: `${listSome(worse, 2)} ${worse.length > 1 ? 'are' : 'is'} worse than in ${against}`,
    };
  const excused = named('slow-machine');
  if (excused.length > 0) {
    const why = `${plural(excused.length, 'metric is', 'metrics are')} worse, but Lighthouse’s own benchmark shows that the machine was slower too`;
    return { ...asked, answer: 'cannot-tell', why };
  }
  const doubted = comparisons.filter(({ verdict, main }) => verdict === 'unusual' && main).map(({ name }) => name);
  if (doubted.length > 0) {
    const why = `${listSome(doubted, 2)} ${doubted.length > 1 ? 'are' : 'is'} outside ${against}, but those are too few or too noisy to rule out chance`;
    return { ...asked, answer: 'cannot-tell', why };
  }
  const aside = unusual.length > 0 ? `, though ${plural(unusual.length, 'is', 'are')} unusual` : '';
  return {
    ...asked,
    answer: 'yes',
    why: `none of ${plural(tested, 'metric')} is worse than the noise of ${against} explains${aside}`,
  };
}

/** A question that nobody put does not spoil a pass: JMeter has no thresholds, and baselines are optional. */
export function statusOf(
  thresholds: Answered,
  slower: Answered,
  isPut: { thresholds: boolean; slower: boolean },
): Status {
  const answers = [isPut.thresholds && thresholds.answer, isPut.slower && slower.answer];
  if (answers.includes('no')) return 'fail';
  return answers.includes('yes') && !answers.includes('cannot-tell') ? 'pass' : 'cannot-tell';
}

export function summaryOf(thresholds: Answered, slower: Answered, creeping: number): string {
  const first = {
    yes: 'Within its thresholds',
    no: 'Outside its thresholds',
    'cannot-tell': 'Cannot tell whether it met its thresholds',
  };
  const second = {
    yes: 'No slowdown shows',
    no: 'Worse than before',
    'cannot-tell': 'Cannot tell whether it is slower',
  };
  const creep = creeping > 0 ? ` ${plural(creeping, 'metric has', 'metrics have')} been creeping.` : '';
  return `${first[thresholds.answer]}: ${thresholds.why}. ${second[slower.answer]}: ${slower.why}.${creep}`;
}
