import { shorten } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import { linesOf } from './error/lines.ts';
import { errorShape } from './error/shape.ts';
import { ASSERTION, kindOf, lineWith } from './error/signs.ts';
import type { Incident, Kind, PastResult } from './model.ts';

/** Older results say little of a test as it is now. */
const MOST_PAST_RESULTS = 100;

export type Run = { ran: number; shapeOf: (test: TestCase) => string; failedWith: (shape: string) => number };

/** An incident, and what the rules would each have to work out from it. */
export type Facts = Incident & {
  run: Run;
  past: readonly PastResult[];
  /** Those of `past` that are known to lack the change. */
  withoutChange: PastResult[];
  /** What the errors say, without frames or quoted source. */
  lines: string[];
  shape: string;
  kind: Kind;
  isAssertion: boolean;
  /** The line of the errors that shows this sign, short enough to quote. */
  quote: (sign: RegExp) => string | undefined;
  /** The evidence that the test has passed on exactly this code, if it has. */
  passOnSameCode: string | undefined;
};

export function runOf(tests: readonly TestCase[]): Run {
  const shapes = new WeakMap<TestCase, string>();
  const shapeOf = (test: TestCase): string => {
    const shape = shapes.get(test) ?? errorShape(test.failures);
    shapes.set(test, shape);
    return shape;
  };
  const counts = new Map<string, number>();
  for (const shape of tests.filter(({ status }) => status === 'failed').map(shapeOf))
    counts.set(shape, (counts.get(shape) ?? 0) + 1);
  const ran = tests.filter(({ status }) => status !== 'skipped').length;
  return { ran, shapeOf, failedWith: (shape) => counts.get(shape) ?? 0 };
}

export const hasPassed = ({ status }: PastResult): boolean => status !== 'failed';

export function isMassFailure({ run, shape, test }: Facts): boolean {
  const alike = run.failedWith(shape);
  return test.status === 'failed' && alike >= 3 && alike / run.ran >= 0.3;
}

/** "main at 1a2b3c4", as far as it is known. */
export function whereOf({ branch, commit }: PastResult): string {
  return [branch, commit?.slice(0, 7)].filter(Boolean).join(' at ') || 'an earlier run';
}

/** The part of a long line that holds the sign. */
export function excerpt(line: string, sign: RegExp): string {
  const start = line.search(sign);
  return shorten(start > 110 ? `…${line.slice(start - 60)}` : line);
}

function passOnSameCode(test: TestCase, past: readonly PastResult[]): string | undefined {
  if (test.status === 'flaky') return 'It failed, then passed on a retry in this run.';
  const passed = past.some((result) => result.code === 'same' && hasPassed(result));
  return passed ? 'It passed in another run of exactly this code.' : undefined;
}

export function factsOf(incident: Incident, run: Run): Facts {
  const { test } = incident;
  const past = incident.past?.slice(0, MOST_PAST_RESULTS) ?? [];
  const lines = test.failures.flatMap(linesOf);
  return {
    ...incident,
    run,
    past,
    withoutChange: past.filter(({ code }) => code === 'base' || code === 'unrelated'),
    lines,
    shape: run.shapeOf(test),
    kind: kindOf(lines, test.failures),
    isAssertion:
      test.failures.some(({ expected }) => expected !== undefined) || lines.some((line) => ASSERTION.test(line)),
    quote: (sign) => {
      const line = lineWith(sign, lines, test.failures);
      return line && excerpt(line, sign);
    },
    passOnSameCode: passOnSameCode(test, past),
  };
}
