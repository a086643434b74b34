import type { XmlFormat } from '../../format.ts';
import { secondsReader } from '../../syntax/numbers.ts';
import { all, type Element, parseXml, textAt } from '../../syntax/xml.ts';
import { attachmentAt } from '../attachments.ts';
import type { Failure, TestCase } from '../model.ts';
import {
  anyFailed,
  attemptOf,
  failureOutsideTests,
  namesOf,
  type Outcome,
  outcomeReader,
  testCase,
} from '../test-case.ts';
import { unlistedFailures } from '../unlisted-failures.ts';

const outcomeNamed = outcomeReader({
  passed: ['Passed', 'Success', 'Warning'],
  failed: ['Failed', 'Failure', 'Error', 'NotRunnable', 'Cancelled'],
  skipped: ['Skipped', 'Ignored', 'Inconclusive', 'Explicit'],
});

function outcomeOf({ attributes }: Element): Outcome {
  const { name = '', result, label, executed, success } = attributes;
  // A test that cannot run fails the run, whatever its result says.
  if (label === 'Invalid') return 'failed';
  if (result !== undefined) return outcomeNamed(result, name);
  // Before NUnit 2.5.
  if (executed?.toLowerCase() === 'false') return 'skipped';
  return outcomeNamed(success && (success.toLowerCase() === 'true' ? 'Success' : 'Failure'), name);
}

function failuresIn(element: Element): Partial<Failure>[] {
  const assertions = all(element, 'assertions', 'assertion').filter(({ attributes }) =>
    /^(?:Failed|Error)$/.test(attributes.result ?? ''),
  );
  const failures =
    assertions.length > 1 ? assertions : [...all(element, 'failure'), ...all(element, 'reason')].slice(0, 1);
  return failures.map((failure) => ({ message: textAt(failure, 'message'), stack: textAt(failure, 'stack-trace') }));
}

/** The class, and the test's name without it. Arguments may hold dots of their own. */
function namesIn({ attributes }: Element, parent: string | undefined): Pick<TestCase, 'name' | 'suite'> {
  const { name = '', fullname, classname } = attributes;
  if (fullname?.endsWith(`.${name}`)) return { name, suite: [fullname.slice(0, -name.length - 1)] };
  const qualifier =
    fullname === undefined
      ? /^((?:[\p{L}\d_+`]+(?:<[^<>]*>)?(?:\([^()]*\))?\.)+)(?=[\p{L}_])/u.exec(name)?.[1]
      : undefined;
  if (qualifier) return { name: name.slice(qualifier.length), suite: [qualifier.slice(0, -1)] };
  return { name, suite: namesOf(classname ?? parent) };
}

function casesIn(
  element: Element,
  seconds: (text: string | undefined) => number | undefined,
  parent?: string,
): TestCase[] {
  const { name, fullname, result, site, duration, time } = element.attributes;
  if (element.name === 'test-case') {
    const description = {
      ...namesIn(element, parent),
      skipReason: textAt(element, 'reason', 'message'),
      stdout: textAt(element, 'output'),
      attachments: all(element, 'attachments', 'attachment', 'filePath').map((path) => attachmentAt(path.text.trim())),
    };
    return [testCase(description, [attemptOf(outcomeOf(element), seconds(duration ?? time), failuresIn(element))])];
  }
  const isSuite = element.name === 'test-suite';
  const tests = element.children.flatMap((child) => casesIn(child, seconds, isSuite ? (fullname ?? name) : parent));
  const failures = isSuite && /^(?:Failed|Failure|Error)$/.test(result ?? '') ? failuresIn(element) : [];
  const failedItself = failures.length > 0 && site !== 'Child' && (site === 'TearDown' || !anyFailed(tests));
  return failedItself
    ? [...tests, failureOutsideTests({ name: fullname ?? name ?? '', suite: [] }, ...failures)]
    : tests;
}

export const nunit: XmlFormat = {
  // Allure's results have the root `test-suite` too.
  recognises: (root, head) =>
    root === 'test-results' || root === 'test-run' || (root === 'test-suite' && /^[^>]*\sresult=/.test(head)),
  read(xml) {
    const root = parseXml(xml);
    const tests = casesIn(root, secondsReader(xml));
    const { failed, failures, errors } = root.attributes;
    const warnings = unlistedFailures((Number(failed ?? failures) || 0) + (Number(errors) || 0), tests);
    return { format: root.name === 'test-results' ? 'nunit2' : 'nunit3', tests, warnings };
  },
};
