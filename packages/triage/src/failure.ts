import { inert, shorten, splitLines, type Tree } from '@tewip/core';
import { pathMapper, type TestCase, type Trace } from '@tewip/importers';
import { isTestFile } from '@tewip/source';
import { framesIn } from './frames.ts';

export type DescribedFailure = {
  /** The test's suites and its own name, joined by ` > `. */
  name: string;
  /** The test's file: a project path if it is in the project, else as the report gave it. */
  file?: string | undefined;
  /** Where in the project the test was when it failed. */
  at?: { file: string; line?: number } | undefined;
  type?: string | undefined;
  message: string;
  stack?: string | undefined;
  expected?: string | undefined;
  actual?: string | undefined;
  /** `-` marks the expected value and `+` the actual one. */
  diff?: string | undefined;
  /** The numbered lines around `at`, with `>` on the failing one. */
  codeContext?: string | undefined;
  /** The places in the project that its stack names. */
  frames: { file: string; line: number }[];
  /** What its Playwright trace shows. `url` is that of the page at the failure. */
  trace?: (Omit<Trace, 'page'> & { url?: string | undefined }) | undefined;
  /** A few lines of all that, for a finding. */
  evidence: string[];
};

const CONTEXT_LINES = 2;
const MESSAGE_LINES = 6;
const MOST_FAILURES_SHOWN = 3;

export function nameOf({ suite, name, file, outsideTest }: TestCase): string {
  const repeats = (title: string): boolean =>
    title === file || !!file?.endsWith(`/${title}`) || (!!outsideTest && title === name);
  return [...suite.filter((title) => !repeats(title)), name].filter(Boolean).join(' > ');
}

function contextOf(text: string, line: number): string[] {
  const lines = splitLines(text.trimEnd());
  const [first, last] = [Math.max(1, line - CONTEXT_LINES), Math.min(lines.length, line + CONTEXT_LINES)];
  return lines.slice(first - 1, last).map((code, index) => {
    const number = String(first + index).padStart(String(last).length);
    return `${first + index === line ? '>' : ' '} ${number}  ${code.slice(0, 200)}`.trimEnd();
  });
}

function diffOf(expected: string, actual: string): string {
  const [olds, news] = [splitLines(expected), splitLines(actual)];
  const shortest = Math.min(olds.length, news.length);
  let [head, tail] = [0, 0];
  while (head < shortest - 1 && olds[head] === news[head]) head++;
  while (head + tail < shortest - 1 && olds.at(-1 - tail) === news.at(-1 - tail)) tail++;
  return [
    ...olds.slice(0, head).map((line) => `  ${line}`),
    ...olds.slice(head, olds.length - tail).map((line) => `- ${line}`),
    ...news.slice(head, news.length - tail).map((line) => `+ ${line}`),
    ...olds.slice(olds.length - tail).map((line) => `  ${line}`),
  ].join('\n');
}

function saidBy({ failures: all }: TestCase): string[] {
  // Each retry may add the same failure again.
  const failures = [...new Map(all.map((each) => [JSON.stringify([each.message, each.actual]), each])).values()];
  const said = failures.slice(0, MOST_FAILURES_SHOWN).flatMap(({ type, message, expected, actual }) => {
    const compares = expected !== undefined && actual !== undefined;
    const lines = splitLines(inert(type && !message.includes(type) ? `${type}: ${message}` : message))
      .filter((line) => line.trim() !== '' && !/^\s+at\s/.test(line))
      .slice(0, compares ? 1 : MESSAGE_LINES)
      .map((line) => shorten(line));
    return compares ? [...lines, `expected: ${shorten(expected)}`, `actual:   ${shorten(actual)}`] : lines;
  });
  const more = failures.length - MOST_FAILURES_SHOWN;
  return more > 0 ? [...said, `… and ${more} more in this test`] : said;
}

/** Describes failed tests, with the source of `tree` around each. */
export function failureDescriber(tree?: Tree): (test: TestCase) => DescribedFailure {
  const inProject = tree ? pathMapper(tree) : () => undefined;
  return (test) => {
    const own = test.file && inProject(test.file);
    const frames = test.failures
      .flatMap(({ message, stack = '' }) => framesIn(`${stack}\n${message}`))
      .flatMap(({ path, line }) => {
        const file = own?.endsWith(`/${path}`) ? own : inProject(path);
        return file ? [{ file, line }] : [];
      });
    const declared = own ? { file: own, ...(test.line && { line: test.line }) } : undefined;
    const at: DescribedFailure['at'] =
      frames.find(({ file }) => file === own) ?? frames.find(({ file }) => isTestFile(file)) ?? frames[0] ?? declared;
    const context = at?.line ? contextOf(tree?.read(at.file) ?? '', at.line) : [];
    const hasContext = context.some((line) => line.startsWith('>'));
    const { type, message = '', stack, expected, actual } = test.failures[0] ?? {};
    return {
      name: nameOf(test),
      file: own || test.file,
      at,
      type,
      message,
      stack,
      expected,
      actual,
      diff: expected !== undefined && actual !== undefined ? diffOf(expected, actual) : undefined,
      codeContext: hasContext ? context.join('\n') : undefined,
      frames,
      evidence: [...saidBy(test), ...(hasContext ? context : [])],
    };
  };
}
