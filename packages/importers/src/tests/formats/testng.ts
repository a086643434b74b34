import type { XmlFormat } from '../../format.ts';
import { milliseconds } from '../../syntax/numbers.ts';
import { all, type Element, first, parseXml, textAt } from '../../syntax/xml.ts';
import type { Attempt, TestCase } from '../model.ts';
import { attemptOf, namesOf, outcomeReader, testCase } from '../test-case.ts';
import { unlistedFailures } from '../unlisted-failures.ts';

const outcomeOf = outcomeReader({
  passed: ['PASS', 'SUCCESS_PERCENTAGE_FAILURE'],
  failed: ['FAIL'],
  skipped: ['SKIP'],
});

function isRetried(method: Element): boolean {
  return method.attributes.retried === 'true';
}

function attemptIn(method: Element): Attempt {
  const { name = '', status, 'duration-ms': duration } = method.attributes;
  const failures = all(method, 'exception').map((exception) => ({
    type: exception.attributes.class,
    message: textAt(exception, 'message'),
    stack: textAt(exception, 'full-stacktrace') || textAt(exception, 'short-stacktrace'),
  }));
  // TestNG calls an attempt that failed and was retried a skip.
  return attemptOf(isRetried(method) ? 'failed' : outcomeOf(status, name), milliseconds(Number(duration)), failures);
}

function titleOf(method: Element): string {
  const values = all(method, 'params', 'param', 'value').map((value) => value.text.trim());
  const { name = '', 'is-config': isConfig } = method.attributes;
  return values.length > 0 && isConfig !== 'true' ? `${name}(${values.join(', ')})` : name;
}

/** Each test's attempts. A parameter may print differently each time, so the next run of the method is second best. */
function runsOf(methods: readonly Element[]): Element[][] {
  const runs = methods.map((method) => ({ method, title: titleOf(method), earlier: [] as Element[] }));
  const last = runs.filter(({ method }) => !isRetried(method));
  const byTitle = new Map(last.toReversed().map((run) => [run.title, run]));
  const upcoming = new Map<string | undefined, (typeof runs)[number]>();
  const kept = runs.toReversed().filter((run) => {
    const next = upcoming.get(run.method.attributes.name);
    const owner = next?.title === run.title ? next : (byTitle.get(run.title) ?? next);
    if (isRetried(run.method) && owner) {
      owner.earlier.unshift(run.method);
      return false;
    }
    upcoming.set(run.method.attributes.name, run);
    return true;
  });
  return kept.reverse().map(({ method, earlier }) => [...earlier, method]);
}

function casesOf(element: Element, suite: string[]): TestCase[] {
  const isConfig = (method: Element): boolean => method.attributes['is-config'] === 'true';
  const methods = all(element, 'test-method').filter(
    (method) => !isConfig(method) || method.attributes.status === 'FAIL',
  );
  return runsOf(methods).map((attempts) => {
    const method = attempts.at(-1) ?? element;
    const description = {
      name: titleOf(method),
      suite,
      outsideTest: isConfig(method),
      skipReason: first(method, 'exception', 'message')?.text,
      stdout: all(method, 'reporter-output', 'line')
        .map((line) => line.text.trim())
        .join('\n'),
    };
    return testCase(description, attempts.map(attemptIn));
  });
}

export const testng: XmlFormat = {
  recognises: (root) => root === 'testng-results',
  read(xml) {
    const tests: TestCase[] = [];
    const root = parseXml(xml, (element, parents) => {
      if (element.name !== 'class') return false;
      const suite = namesOf(...[...parents, element].map(({ attributes }) => attributes.name));
      for (const test of casesOf(element, suite)) tests.push(test);
      return true;
    });
    return { format: 'testng', tests, warnings: unlistedFailures(root.attributes.failed, tests) };
  },
};
