import type { XmlFormat } from '../../format.ts';
import { secondsReader } from '../../syntax/numbers.ts';
import { type Element, parseXml, textAt } from '../../syntax/xml.ts';
import type { TestCase } from '../model.ts';
import { plainText } from '../plain-text.ts';
import { failureOutsideTests } from '../test-case.ts';
import { unlistedFailures } from '../unlisted-failures.ts';
import { readCase, suiteNames } from './junit-case.ts';
import { failuresIn } from './junit-failure.ts';
import { joinRetries } from './junit-retries.ts';

/** Bazel, Gradle and Ant keep the output, and with it the cause, on the suite. */
function shareOutput(suite: Element, tests: readonly TestCase[]): void {
  const output = { stdout: plainText(textAt(suite, 'system-out')), stderr: plainText(textAt(suite, 'system-err')) };
  for (const test of tests)
    if (test.failures.length > 0 && !test.output.stdout && !test.output.stderr) test.output = { ...output };
}

function headerWarnings({ attributes }: Element, tests: readonly TestCase[]): string[] {
  // node:test counts a todo test that failed.
  if (tests.some((test) => test.skipReason === 'todo')) return [];
  const failures = (Number(attributes.failures) || 0) + (Number(attributes.errors) || 0);
  return unlistedFailures(failures, tests, attributes.name ? `The header of "${attributes.name}"` : undefined);
}

export const junit: XmlFormat = {
  // The C library Check has the same root over other elements.
  recognises: (root, head) => root === 'testsuite' || (root === 'testsuites' && !/^[^>]*check\.sourceforge/.test(head)),
  read(xml) {
    const seconds = secondsReader(xml);
    const tests: TestCase[] = [];
    const warnings: string[] = [];
    const ownCases = new Map<Element | undefined, TestCase[]>();
    const joined = new Set<TestCase>();
    const firstIndex = new Map<Element, number>();
    // mocha-junit-reporter names the file once, on a suite that comes before that file's other suites.
    let mochaFile: string | undefined;

    const add = (test: TestCase, suites: readonly Element[]): void => {
      for (const suite of suites) if (!firstIndex.has(suite)) firstIndex.set(suite, tests.length);
      const siblings = ownCases.get(suites.at(-1));
      // Cases of one class share its path, which counts when there are a million of them.
      const previous = siblings?.at(-1)?.suite;
      if (previous?.length === test.suite.length && previous.every((name, at) => name === test.suite[at]))
        test.suite = previous;
      if (siblings) siblings.push(test);
      else ownCases.set(suites.at(-1), [test]);
      tests.push(test);
    };

    parseXml(xml, (element, parents) => {
      if (element.name === 'testcase') add(readCase(element, parents, seconds, mochaFile), parents);
      if (element.name !== 'testsuite' && element.name !== 'testsuites') return element.name === 'testcase';

      const suites = [...parents, element];
      const { name, file } = element.attributes;
      if (name === 'Root Suite') mochaFile = file;
      const failures = failuresIn(element);
      if (failures.length > 0)
        add(
          failureOutsideTests({ name: name || 'The test run', suite: suiteNames(parents), file }, ...failures),
          suites,
        );
      const own = ownCases.get(element) ?? [];
      shareOutput(element, own);
      for (const repeat of joinRetries(own, suites)) joined.add(repeat);
      const [warning] = headerWarnings(element, tests.slice(firstIndex.get(element) ?? tests.length));
      if (warning && (parents.length > 0 || warnings.length === 0)) warnings.push(warning);
      ownCases.delete(element);
      firstIndex.delete(element);
      return true;
    });
    // node:test has its counts in comments, and does not list a failed test that has subtests.
    warnings.push(...unlistedFailures(/<!-- fail (\d+) -->/.exec(xml.slice(-500))?.[1], tests, 'The summary'));
    return { format: 'junit', tests: tests.filter((test) => !joined.has(test)), warnings };
  },
};
