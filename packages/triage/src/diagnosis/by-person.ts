import { type Finding, findingId, type NotChecked, type Tree } from '@tewip/core';
import { CORRECTIONS_FILE, type Correction, parseCorrections } from '@tewip/history';
import type { Scene } from '../scene/scene.ts';
import type { Decision, Judged } from './judged.ts';

type Diagnosed = Extract<Correction, { kind: 'diagnosis' }>;

export function correctionsIn(tree: Tree): Correction[] {
  return parseCorrections(tree.read(CORRECTIONS_FILE) ?? '');
}

export function whoAndWhen({ by, at }: Correction): string {
  return `${by} on ${at.slice(0, 10)}`;
}

export function subjectOf(correction: Correction): string {
  return correction.kind === 'security' ? correction.place : correction.test;
}

/** Finds the latest decision on a test that fails in this way. */
export function correctionFinder(
  corrections: readonly Correction[],
): (test: { name: string; file: string }, shape: string) => Diagnosed | undefined {
  const keyOf = (...parts: string[]): string => parts.join('\0');
  const latest = new Map(
    corrections.flatMap((each) => (each.kind === 'diagnosis' ? [[keyOf(each.test, each.file, each.shape), each]] : [])),
  );
  return ({ name, file }, shape) => latest.get(keyOf(name, file, shape));
}

function editsOf(before: readonly Correction[], after: readonly Correction[]): Finding[] {
  const lacking = (some: readonly Correction[], others: readonly Correction[], sign: string): string[] => {
    const known = new Set(others.map((each) => JSON.stringify(each)));
    return some
      .filter((each) => !known.has(JSON.stringify(each)))
      .map((each) => `${sign} "${subjectOf(each)}" is ${each.decision}, by ${whoAndWhen(each)}: ${each.reason}`);
  };
  const evidence = [...lacking(before, after, 'removed:'), ...lacking(after, before, 'added:')];
  if (evidence.length === 0) return [];
  return [
    {
      id: findingId('corrections-changed', ...evidence),
      rule: 'corrections-changed',
      level: 'question',
      message: 'This change edits the corrections. A change cannot excuse itself, so those of the base were applied.',
      at: { file: CORRECTIONS_FILE },
      evidence,
      next: 'Are they right? They apply once they are merged.',
      decidedBy: { layer: 'rule', name: 'corrections-changed' },
    },
  ];
}

/** The corrections that apply. At the gate of a pull request they are the base's. */
export function correctionsFor(
  scene: Scene | undefined,
  isGate: boolean,
): { corrections: Correction[]; remarks: Finding[]; notChecked: NotChecked[] } {
  const own = scene ? correctionsIn(scene.tree) : [];
  if (!scene || !isGate || !scene.isProposal) return { corrections: own, remarks: [], notChecked: [] };
  if (!scene.change) {
    const why = `only those of the base apply at a gate, and ${scene.noChange}`;
    return { corrections: [], remarks: [], notChecked: own.length > 0 ? [{ what: CORRECTIONS_FILE, why }] : [] };
  }
  const corrections = correctionsIn(scene.change.before);
  return { corrections, remarks: editsOf(corrections, own), notChecked: [] };
}

export function withCorrection(judged: Judged, correction: Diagnosed | undefined): Judged {
  if (!correction) return judged;
  const { decision: said } = judged;
  const { decision: category, by, reason } = correction;
  const quoted = `${whoAndWhen(correction)} called this ${category}: ${reason}`;
  const clears = category === 'TIMING' || category === 'ENV';
  // The person judged an earlier failure, and the experiment has shown that this one comes with the change.
  if (clears && said.byChange === 'yes')
    return { ...judged, decision: { ...said, evidence: [...said.evidence, quoted] } };
  const { category: was, confidence, rule } = correction.said;
  const decision: Decision = {
    category,
    confidence: category === 'UNKNOWN' ? 0 : 1,
    rule: 'correction',
    kind: said.kind,
    cause: `of what ${by} found: ${reason.replace(/\.$/, '')}`,
    evidence: [quoted, `Tewip had said ${was} at ${confidence}, by ${rule}.`],
    next: 'If that no longer holds, say so with `tewip correct diagnosis`.',
    gate: { clears, why: clears ? `${by} decided so.` : 'Only a failure of timing or of the environment can clear.' },
    decidedBy: { layer: 'person', name: by },
    byChange: clears ? 'no' : said.gate.clears ? 'cannot-tell' : said.byChange,
  };
  return { ...judged, decision, corrected: { correction, said } };
}
