import {
  type Finding,
  type NotChecked,
  notCheckedFiles,
  outOf,
  plural,
  type Report,
  shorten,
  withDistinctIds,
} from '@tewip/core';
import type { Compared, Comparison } from './compare.ts';
import { findingsOf, quoted } from './findings.ts';
import type { Role } from './layer-names.ts';
import type { Outline } from './outline.ts';
import type { PageReading } from './page.ts';

export type DesignData = {
  frame: { name: string; id: string };
  /** `address` is where the browser ended up, without its query. `width` is in CSS pixels. */
  page: { address: string; width: number };
  /** Each sentence and label of the design, in reading order. */
  texts: (Pick<Compared, 'result' | 'page'> & { role: Role; text: string; layerId: string })[];
  /** What the page says beyond the design. */
  extra: string[];
};

const MOST_EXTRA = 200;
const COVERED = 'a dialog is open, which keeps the rest of the page out of the accessibility tree';

const ALWAYS: NotChecked[] = [
  { what: 'Colour, type, layout and pictures', why: 'only wording, controls and regions are compared' },
  { what: 'Other states of the page', why: 'nothing was clicked or typed' },
];

function notCheckedOf(
  { leftOut }: Outline,
  { compared, extra, isCovered }: Comparison,
  isSettled: boolean,
): NotChecked[] {
  const passedOver = [
    ...compared.flatMap(({ item, result, doubt = '' }) =>
      result === 'not-compared' ? { name: item.text, why: doubt } : [],
    ),
    ...compared.flatMap(({ item, result, landmarks }) =>
      result === 'same' && !landmarks
        ? { name: item.text, why: 'on the page, but not in its accessibility tree, so only the wording was compared' }
        : [],
    ),
    ...leftOut,
    ...extra.map((name) => ({ name, why: 'on the page and not in the design, which is no difference' })),
  ];
  const namesFor = (reason: string): string[] => [
    ...new Set(passedOver.filter(({ why }) => why === reason).map(({ name }) => quoted(name, 40))),
  ];
  return [
    ...(isCovered
      ? [
          {
            what: 'The page behind the dialog',
            why: `${COVERED}; give a session in which it was closed with --storage-state`,
          },
        ]
      : []),
    ...(isSettled ? [] : [{ what: 'What the page shows later', why: 'it was still changing when it was read' }]),
    ...notCheckedFiles([...new Set(passedOver.map(({ why }) => why))].map((why) => [namesFor(why), why])),
    ...ALWAYS,
  ];
}

function verdictOf(
  findings: readonly Finding[],
  { compared, isCovered }: Comparison,
): Pick<Report, 'status' | 'summary'> {
  const copy = compared.filter(({ item, result }) => !item.excuse && result !== 'not-compared');
  if (copy.length === 0) return { status: 'nothing-to-check', summary: 'The frame has no wording to compare.' };
  const same = copy.filter(({ result }) => result === 'same').length;
  const share = `${outOf(same, copy.length, 'text')} ${same === 1 ? 'matches' : 'match'}`;
  if (isCovered) return { status: 'cannot-tell', summary: `Cannot tell, as ${COVERED}; ${share}.` };
  const blocking = findings.filter(({ level }) => level === 'blocking').length;
  const questions = findings.length - blocking;
  const elsewhere = copy.length >= 5 && same * 5 < copy.length ? ' Is it the right page, and are you signed in?' : '';
  if (blocking > 0) {
    const asked = questions > 0 ? `, and ${plural(questions, 'question')}` : '';
    return {
      status: 'fail',
      summary: `${plural(blocking, 'difference')} from the design${asked}; ${share}.${elsewhere}`,
    };
  }
  return questions > 0
    ? {
        status: 'cannot-tell',
        summary: `No certain difference from the design, but ${plural(questions, 'question')}; ${share}.${elsewhere}`,
      }
    : { status: 'pass', summary: `The page says what the design says: ${share}.` };
}

export function reportOf(
  { frame, width }: { frame: DesignData['frame']; width: number },
  outline: Outline,
  { address, isSettled }: PageReading,
  comparison: Comparison,
): Report<DesignData> {
  const findings = findingsOf(comparison).map(
    (each): Finding => (comparison.isCovered ? { ...each, level: 'question' } : each),
  );
  return {
    version: 1,
    verb: 'design',
    ...verdictOf(findings, comparison),
    findings: withDistinctIds(findings),
    notChecked: notCheckedOf(outline, comparison, isSettled),
    data: {
      frame,
      page: { address, width },
      texts: comparison.compared.map(({ item: { role, text, layerId }, result, page }) => ({
        role,
        text,
        layerId,
        result,
        ...(page && { page }),
      })),
      extra: comparison.extra.slice(0, MOST_EXTRA).map((text) => shorten(text)),
    },
  };
}
