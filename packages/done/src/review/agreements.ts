import { type Change, type Finding, groupBy, plural } from '@tewip/core';
import { beforeAndAfter, finding } from '../finding.ts';
import { ASKS } from '../question.ts';
import { checksKept } from '../tests/checks-kept.ts';
import { compareTests, type TestChanges } from '../tests/compare.ts';
import { changedGuards } from './guards.ts';
import type { Renegotiated } from './renegotiated.ts';
import type { Touched } from './touched.ts';
import { changedDefaults, changedValues } from './values.ts';

const WORDS: Record<Renegotiated['kind'], [one: string, many: string, question: string]> = {
  guard: ['guard', 'guards', 'Is what was refused before meant to be treated otherwise now?'],
  default: [
    'default or constant',
    'defaults or constants',
    'Is everyone who relied on the old value meant to get the new one?',
  ],
  limit: ['limit', 'limits', 'Why was the old limit chosen, and does that reason no longer hold?'],
  pin: ['pinned version or runner', 'pinned versions or runners', 'Was it pinned for a reason?'],
};

function renamedTests({ became }: TestChanges): Finding[] {
  const renamed = [...became].filter(([old, now]) => old.title !== now.title);
  return [...groupBy(renamed, ([, now]) => now.file).values()].map((pairs) => {
    const [[, { file, line }]] = pairs;
    const evidence = pairs.flatMap(([old, now]) => beforeAndAfter(old.title, now.title));
    return finding('test-renamed', ASKS, {
      identity: [file, ...evidence],
      at: { file, line },
      message: `The change renames ${plural(pairs.length, 'test')}.`,
      evidence,
      next: 'Does the new name promise what the old one did?',
    });
  });
}

export function decisionsIn(change: Change, touched: readonly Touched[]): Renegotiated[] {
  const parameters = touched.flatMap(changedDefaults);
  const guards = changedGuards(change, touched);
  const bare = (code = ''): string => code.replace(/[\s(){]|^if/g, '');
  const isTold = (value: Renegotiated): boolean =>
    guards.some(
      ({ file, after }) =>
        file === value.file && bare(after).includes(bare(value.after).replace(/(throw|raise).*/, '')),
    ) ||
    parameters.some(
      ({ file, line, after = '' }) =>
        file === value.file && (line === value.line || bare(value.after).includes(bare(after.split('(')[1]))),
    );
  return [
    ...guards,
    ...parameters,
    ...change.files.flatMap((file) => changedValues(change, file)).filter((value) => !isTold(value)),
  ];
}

/** Each is a question for the reviewer, whatever `done` would make of it. */
export async function agreementsIn(change: Change, decisions: readonly Renegotiated[]): Promise<Finding[]> {
  const tests = await compareTests(change);
  const { findings } = checksKept(change, tests, { outcomeOf: () => 'unknown', files: new Set() });
  const aboutTests = findings.map(({ answer: _, next, ...rest }): Finding => {
    return { ...rest, level: 'question', next: next?.endsWith('?') ? next : 'Is that meant?' };
  });
  const aboutCode = [...groupBy(decisions, ({ kind, file }) => kind + file).values()].map((own) => {
    const [{ kind, file, line }] = own;
    const [one, many, next] = WORDS[kind];
    const evidence = own.flatMap(({ before, after = '(gone, or in a form that Tewip does not recognise)' }) =>
      beforeAndAfter(before, after),
    );
    return finding(`${kind}-changed`, ASKS, {
      identity: [file, ...evidence],
      at: { file, ...(line && { line }) },
      message: `The change alters ${plural(own.length, one, many)}.`,
      evidence,
      next,
    });
  });
  return [...aboutTests, ...renamedTests(tests), ...aboutCode];
}
