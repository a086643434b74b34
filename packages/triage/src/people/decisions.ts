import { type Context, type Finding, findingId, plural, type Report, withDistinctIds, workingTree } from '@tewip/core';
import { CORRECTIONS_FILE, type Correction } from '@tewip/history';
import { correctionsIn, subjectOf, whoAndWhen } from '../diagnosis/by-person.ts';

export type DecisionsData = { /** The newest, or the best match, first. */ decisions: Correction[] };

const SMALL_WORDS = new Set(
  'a about an and are did do does for how in is it of on the to was we what when who why'.split(' '),
);

function keyOf(correction: Correction): string {
  const test = correction.kind === 'security' ? '' : correction.file;
  return [correction.kind, subjectOf(correction), test, correction.kind === 'diagnosis' && correction.shape].join('\0');
}

/** Of the decisions on one thing only the latest stands. Newest first. */
export function standing(corrections: readonly Correction[]): Correction[] {
  const latest = new Set(new Map(corrections.map((each) => [keyOf(each), each])).values());
  return corrections.filter((each) => latest.has(each)).reverse();
}

function evidenceOf(correction: Correction): string[] {
  if (correction.kind === 'security') return [];
  if (correction.kind === 'flaky') return correction.said ? [`Tewip had said ${correction.said}.`] : [];
  const { category, confidence, rule } = correction.said;
  return [`While it fails with: ${correction.shape}`, `Tewip had said ${category} at ${confidence}, by ${rule}.`];
}

export function findingOfCorrection(correction: Correction, later?: Correction): Finding {
  const { kind, decision, reason, by } = correction;
  const file = kind === 'security' ? '' : correction.file;
  return {
    id: findingId('correction', keyOf(correction)),
    rule: `corrected-${kind}`,
    level: 'advice',
    message: `${whoAndWhen(correction)} decided ${decision} for "${subjectOf(correction)}": ${reason}`,
    ...(file && { at: { file } }),
    evidence: [
      ...evidenceOf(correction),
      ...(later ? [`No longer in force: ${whoAndWhen(later)} decided ${later.decision}.`] : []),
    ],
    decidedBy: { layer: 'person', name: by },
  };
}

/** Without accents, case or common endings, so that "timeouts" finds "Timeout". */
function stemsOf(text: string): string[] {
  const plain = text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase();
  const words = plain.split(/[^\p{L}\p{N}]+/u).filter((word) => word && !SMALL_WORDS.has(word));
  return words.map((word) => word.replace(/(?<=.{3})(ing|ed|es|s|e|y)$/, ''));
}

function matching(corrections: readonly Correction[], words: string): Correction[] {
  const sought = [...new Set(stemsOf(words))];
  const scored = corrections.toReversed().map((correction) => {
    const { kind, by, decision, reason } = correction;
    const more = kind === 'diagnosis' ? [correction.file, correction.error.message] : [];
    const own = stemsOf([kind, by, decision, reason, subjectOf(correction), ...more].join(' '));
    // Scripts without spaces make one word of a whole phrase.
    const isFound = (stem: string): boolean =>
      own.some((each) => (/^\w/.test(stem) ? each.startsWith(stem) : each.includes(stem)));
    return { correction, found: sought.filter(isFound).length };
  });
  const best = Math.max(1, ...scored.map(({ found }) => found));
  return scored
    .filter(({ found }) => found > best / 2)
    .sort((a, b) => b.found - a.found)
    .map(({ correction }) => correction);
}

/** What people decided: those decisions that match the `words`, or without any, all that stand. */
export async function recall({
  cwd,
  words,
}: Context & { words?: string | undefined } = {}): Promise<Report<DecisionsData>> {
  const all = correctionsIn(workingTree(cwd));
  const inForce = new Map(standing(all).map((each) => [keyOf(each), each]));
  const decisions = words === undefined ? [...inForce.values()] : matching(all, words);
  const count = plural(decisions.length, 'decision');
  const found = words === undefined ? `${count} in force.` : `${count} of ${all.length} on "${words}".`;
  const laterThan = (correction: Correction): Correction | undefined =>
    [inForce.get(keyOf(correction))].find((latest) => latest !== correction);
  return {
    version: 1,
    verb: 'recall',
    status: decisions.length > 0 ? 'pass' : 'nothing-to-check',
    summary: all.length > 0 ? found : 'Nobody has recorded a decision here. `tewip correct` does that.',
    findings: withDistinctIds(decisions.map((each) => findingOfCorrection(each, laterThan(each)))),
    notChecked: [{ what: 'Decisions made elsewhere', why: `only ${CORRECTIONS_FILE} is read` }],
    data: { decisions },
  };
}
