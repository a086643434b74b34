import { type Finding, findingId, groupBy, plural, shorten, splitLines, type Tree } from '@tewip/core';
import type { Mutant } from './model.ts';

const code = (text: string): string => `\`${shorten(text, 60)}\``;

const TESTS_TO_ADD: Record<Mutant['kind'], (was: string) => string> = {
  boundary: (was) => `Add a test in which the two sides of ${code(was)} are equal.`,
  negated: (was) => `Check the result both when ${code(was)} holds and when it does not.`,
  'and-or': (was) => `Add a test in which only one side of ${code(was)} holds.`,
  sign: (was) => `Check the value of ${code(was)}, with numbers other than 0 and 1.`,
  flag: (was) => `Check that this case gives ${code(was)}.`,
  'call-dropped': (was) => `Check the effect of ${code(was)}.`,
  'guard-dropped': (was) => `Add a test in which ${code(was)} holds, and check what the guard prevents.`,
  'condition-fixed': (was) => `Check the result both when ${code(was)} holds and when it does not.`,
  'operand-dropped': (was) => `Add a test for each side of ${code(was)}, in which that side decides.`,
  'step-dropped': (was) => `Add a test with a value that ${code(was)} changes.`,
  'assignment-dropped': (was) => `Check what ${code(was)} stores.`,
  'off-by-one': (was) => `Add a test whose result depends on this being exactly ${code(was)}.`,
  pattern: (was) => `Add a text that nearly matches ${code(was)}, and check that it does not.`,
};

export function describe({ kind, was, became }: Mutant): string {
  if (kind === 'call-dropped' || kind === 'assignment-dropped') return `${code(was)} is dropped`;
  return kind === 'guard-dropped' ? `the guard on ${code(was)} is dropped` : `${code(was)} becomes ${code(became)}`;
}

export function findingsOf(mutants: readonly Mutant[], tree: Tree): Finding[] {
  const lines = new Map<string, string[]>();
  const quote = ({ file, line }: Mutant): string => {
    lines.set(file, lines.get(file) ?? splitLines(tree.read(file) ?? ''));
    return `${line}  ${shorten(lines.get(file)?.[line - 1] ?? '', 110)}`;
  };
  const decidedBy = { layer: 'run', name: 'the tests, with the bug in a scratch copy' } as const;
  const survivors = mutants
    .filter(({ status }) => status === 'survived')
    .map(
      (mutant): Finding => ({
        id: mutant.id,
        rule: 'bug-unnoticed',
        level: 'blocking',
        message: `No test fails when ${describe(mutant)}.`,
        at: { file: mutant.file, line: mutant.line },
        evidence: [quote(mutant)],
        next: TESTS_TO_ADD[mutant.kind](mutant.was),
        decidedBy,
      }),
    );
  const unrun = mutants.filter(({ status }) => status === 'no-coverage');
  const unreached = [...groupBy(unrun, ({ file }) => file)].map(([file, own]): Finding => {
    return {
      id: findingId('bug-unreached', file, ...own.map(({ id }) => id)),
      rule: 'bug-unreached',
      level: 'blocking',
      message: `No test reaches ${plural(own.length, 'bug')} in ${file}.`,
      at: { file, line: own[0].line },
      evidence: [...new Set(own.map(quote))],
      next: 'Add tests that run this code, and check its results.',
      decidedBy,
    };
  });
  return [...survivors, ...unreached];
}
