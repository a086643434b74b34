import type { XmlFormat } from '../../format.ts';
import { lineNumber, milliseconds } from '../../syntax/numbers.ts';
import { all, type Element, first, parseXml } from '../../syntax/xml.ts';
import type { Failure, TestCase } from '../model.ts';
import { attemptOf, namesOf, outcomeReader, testCase, unrecordedAttempts } from '../test-case.ts';
import { unlistedFailures } from '../unlisted-failures.ts';

const outcomeOf = outcomeReader({ passed: ['PASS'], failed: ['FAIL'], skipped: ['SKIP', 'NOT RUN', 'NOT_RUN'] });

/** Before version 7, times look like `20130719 14:09:09.506`. */
function timeOf(stamp: string | undefined): number {
  return Date.parse(stamp?.replace(/^(\d{4})(\d\d)(\d\d) (.*)$/, '$1-$2-$3T$4Z') ?? '');
}

function durationOf(status: Element | undefined): number | undefined {
  const { elapsed, starttime, endtime } = status?.attributes ?? {};
  return elapsed ? milliseconds(Number(elapsed), 1000) : milliseconds(timeOf(endtime) - timeOf(starttime));
}

function messagesIn(element: Element): string[] {
  return element.name === 'msg' ? [element.text] : element.children.flatMap(messagesIn);
}

function hasFailed(element: Element): boolean {
  return first(element, 'status')?.attributes.status === 'FAIL';
}

/** The keywords that were running at the failure, innermost first. */
function failedKeywords(element: Element): string[] {
  const step = element.children.find(hasFailed);
  return step ? [...failedKeywords(step), ...namesOf(step.attributes.name)] : [];
}

function readTest(test: Element, suite: string[], file: string | undefined, teardowns: Partial<Failure>[]): TestCase {
  const { name = '', line } = test.attributes;
  const status = first(test, 'status');
  const own = outcomeOf(status?.attributes.status, name);
  const message = status?.text ?? '';
  const stack = failedKeywords(test)
    .map((keyword) => `at ${keyword}`)
    .join('\n');
  // Robot Framework fails the tests of a suite whose teardown failed, but only when it reads this file.
  const outcome = teardowns.length > 0 && own !== 'skipped' ? 'failed' : own;
  const failures = [...(own === 'failed' ? [{ message, stack }] : []), ...teardowns];
  // `rebot --merge` tells of the earlier runs in the message.
  const earlier = message.match(/Old status:<\/span> <span class="fail">|Old status: +(?:<span class="fail">)?FAIL/g);
  return testCase(
    { name, suite, file, line: lineNumber(line), skipReason: message, stdout: messagesIn(test).join('\n') },
    [...unrecordedAttempts(earlier?.length), attemptOf(outcome, durationOf(status), failures)],
  );
}

function casesIn(element: Element, outer: string[], outerTeardowns: Partial<Failure>[]): TestCase[] {
  const suite = namesOf(...outer, element.attributes.name);
  const teardowns = all(element, 'kw')
    .filter((keyword) => keyword.attributes.type?.toLowerCase() === 'teardown' && hasFailed(keyword))
    .map((keyword) => first(keyword, 'status')?.text || messagesIn(keyword).at(-1) || '')
    .map((message): Partial<Failure> => ({ message: `The teardown of ${element.attributes.name} failed: ${message}` }))
    .concat(outerTeardowns);
  return element.children.flatMap((child) => {
    if (child.name === 'suite') return casesIn(child, suite, teardowns);
    return child.name === 'test' ? [readTest(child, suite, element.attributes.source, teardowns)] : [];
  });
}

export const robot: XmlFormat = {
  // URDF, which describes a robot, has the same root.
  recognises: (root, head) => root === 'robot' && /\sgenerat(?:or|ed)=|<suite\b/.test(head),
  read(xml) {
    const root = parseXml(xml, ({ name }) => ['doc', 'arg', 'arguments', 'var', 'tag'].includes(name));
    const tests = casesIn(root, [], []);
    const claimed = all(root, 'statistics', 'total', 'stat').at(-1)?.attributes.fail;
    return { format: 'robot', tests, warnings: unlistedFailures(claimed, tests) };
  },
};
