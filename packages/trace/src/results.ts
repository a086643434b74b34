import { posix } from 'node:path';
import { literally } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import type { FoundTest, TestFinder } from './find-tests.ts';
import { sieve } from './sieve.ts';

/** Each test's `file` is a project path, where it has one. */
export type Results = { source: string; tests: readonly TestCase[] };

export type Tried = FoundTest & { result: TestCase['status'] | 'not-run'; run?: string };

type Reported = TestCase & { source: string; lines: string };

const WORST_FIRST = ['failed', 'flaky', 'passed', 'skipped'] as const;
const FILLED_IN = /%[a-z#$]|[$#]\{[^}]*\}|\$[\w#][\w.]*/;
/** Runners join a suite and its test with one of these, and put a package before a class with one. */
const JOINT = String.raw`[\n./\\$+]`;
const PARAMETERS = String.raw`(?:[[(].*[\])])?$`;

/** A line for each name. Go writes a space as an underscore. */
function linesOf(names: readonly string[]): string {
  const parts = names.flatMap((name) => name.split(/ [>›] |::/));
  return parts.map((part) => part.replace(/[\s_]+/g, ' ').trim()).join('\n');
}

const escaped = (text: string): string => literally(text).replaceAll('\n', `(?: |${JOINT})?`);

/** How much of a result's name, in lines, a test's own name spells out: 0 if it is not that test's. */
type Fit = (reported: string, end: string) => number;

function fitOf({ suites, title }: FoundTest): Fit {
  const own = linesOf([...suites, title]);
  const [start, fixedParts] = [suites.length > 0 ? JOINT : '\n', own.split(FILLED_IN)];
  const needed = fixedParts.flatMap((part) => part.split('\n'));
  return (reported, end) => {
    // This rules out most results, at a small part of a pattern's cost.
    if (!needed.every((part) => reported.includes(part))) return 0;
    const fitting = [[own], fixedParts].find((fixed) =>
      new RegExp(`(?:^|${start})${fixed.map(escaped).join('.*')}${end}`, 's').test(reported),
    );
    return fitting?.join('').trim().length ?? 0;
  };
}

const fits = new WeakMap<FoundTest, Fit>();

function fitTo(test: FoundTest, reported: string, end = PARAMETERS): number {
  const fit = fits.get(test) ?? fitOf(test);
  fits.set(test, fit);
  return fit(reported, end);
}

/** How many of the last parts of a file's path a result's suite has, as `tests.test_cart` has two. */
function nearnessOf(file: string, { suite }: TestCase): number {
  const { dir, name, ext } = posix.parse(file);
  const parts = [...dir.split('/'), ext === '.go' ? '' : name].filter(Boolean);
  const dotted = suite.map((each) => `.${each.replace(/[/\\]/g, '.')}.`);
  const from = parts.findIndex((_, at) => dotted.some((each) => each.includes(`.${parts.slice(at).join('.')}.`)));
  const count = from < 0 ? 0 : parts.length - from;
  // A suite "cart" says nothing of test/cart.js, as "test_cart" does of test/test_cart.py.
  return count === 1 && from > 0 && ext !== '.go' && !/[._]/.test(name) ? 0 : count;
}

/** A result belongs to the test that fits it best. Where it names no file, a namesake elsewhere must be ruled out. */
async function tried(find: TestFinder, reported: readonly Reported[], test: FoundTest): Promise<Tried> {
  const mayBeAnywhere = reported.some(({ file }) => file === undefined);
  const beside = await find.inFile(test.file);
  const elsewhere = mayBeAnywhere ? await find.elsewhere(test) : [];
  const resultsUpTo = (end: string) =>
    reported.filter((each) => {
      const fit = fitTo(test, each.lines, end);
      const isRival = (other: FoundTest): boolean =>
        fitTo(other, each.lines, end) >= fit && nearnessOf(other.file, each) >= nearnessOf(test.file, each);
      const isTaken = (): boolean => beside.some((other) => fitTo(other, each.lines, end) > fit);
      return fit > 0 && !isTaken() && (each.file !== undefined || !elsewhere.some(isRival));
    });
  const fitting = resultsUpTo(PARAMETERS);
  // jest-junit puts a whole file under its first suite's name, and spells out each test's own suites in its name.
  const spelt = fitting.filter(({ name }) => fitTo(test, linesOf([name])) > 0);
  const own = spelt.length > 0 ? spelt : fitting;
  // Some reports list a test that has subtests only as their suite.
  const matching = own.length > 0 ? own : resultsUpTo(String.raw`[\n/]`);
  const worst = WORST_FIRST.map((status) => matching.find((each) => each.status === status)).find(Boolean);
  return worst ? { ...test, result: worst.status, run: worst.source } : { ...test, result: 'not-run' };
}

export function resultFinder(find: TestFinder, results: readonly Results[]): (test: FoundTest) => Promise<Tried> {
  const all = results.flatMap(({ source, tests }) =>
    tests.map((each) => ({ ...each, source, lines: linesOf([...each.suite, each.name]) })),
  );
  const holding = sieve(all, ({ suite, name }) => [...suite, name].join(' '));
  return (test) => {
    const fixedPart = linesOf([...test.suites, test.title])
      .split(FILLED_IN)
      .join(' ');
    return tried(
      find,
      holding(fixedPart).filter(({ file = test.file }) => file === test.file),
      test,
    );
  };
}
