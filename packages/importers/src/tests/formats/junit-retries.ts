import { groupBy } from '@tewip/core';
import { all, type Element } from '../../syntax/xml.ts';
import type { TestCase } from '../model.ts';
import { testCase } from '../test-case.ts';

const IDENTIFIER = /^test\S*$|^[\w$]+(?:\(.*\))$/i;
const JVM_CLASS = /^(?:[a-z_]\w*\.)+[A-Z][\w$]*$/;
/** Not a display name, which dynamic and parameterised tests may share. */
const JVM_METHOD = /^\S+$|\(\)$|^\[\d+\] |\[\d+[\]:]/;

/**
 * Whether the name belongs to a function, so that a repeat is the same test run again. Titles in JavaScript and Ruby,
 * and the rows of a TestNG data provider, repeat freely; Surefire has elements of its own for retries.
 */
function isUniquelyNamed(test: TestCase, suites: readonly Element[]): boolean {
  if (suites.some(({ attributes }) => attributes['xsi:noNamespaceSchemaLocation']?.includes('surefire'))) return false;
  if (/^(?:jest|vitest|mocha) tests$|^rspec/i.test(suites[0]?.attributes.name ?? '')) return false;
  if (test.failures.some(({ stack }) => /org\.testng\.|\.[cm]?[jt]sx?:\d/.test(stack ?? ''))) return false;
  return IDENTIFIER.test(test.name) || (JVM_CLASS.test(test.suite.at(-1) ?? '') && JVM_METHOD.test(test.name));
}

function isRetried(repeats: readonly TestCase[], suites: readonly Element[]): boolean {
  const [first] = repeats;
  if (first?.status !== 'failed' || repeats.length < 2 || !isUniquelyNamed(first, suites)) return false;
  // gotestsum runs a parent again for each of its failed subtests, so there a pass can be followed by more.
  const isGo = all(suites.at(-1), 'properties', 'property').some(({ attributes }) => attributes.name === 'go.version');
  const statuses = repeats.map((test) => test.status);
  const retries = isGo ? statuses.slice(0, statuses.lastIndexOf('failed')) : statuses.slice(0, -1);
  return retries.every((status) => status === 'failed') && !statuses.includes('skipped');
}

/** Folds the retries among one suite's cases into their first case, and returns those that are now redundant. */
export function joinRetries(tests: readonly TestCase[], suites: readonly Element[]): TestCase[] {
  const failedNames = new Set(tests.filter((test) => test.status === 'failed').map((test) => test.name));
  const groups = groupBy(
    tests.filter(({ name }) => failedNames.has(name)),
    ({ suite, name, file, line }) => JSON.stringify([suite, name, file, line]),
  );
  return [...groups.values()].flatMap((repeats) => {
    const [first, ...later] = repeats;
    if (!first || !isRetried(repeats, suites)) return [];
    const attempts = [...first.attempts];
    for (const repeat of later) {
      // pytest lists a test again when its teardown fails too.
      if (repeat.failures[0]?.message.startsWith('failed on teardown'))
        attempts.at(-1)?.failures.push(...repeat.failures);
      else attempts.push(...repeat.attempts);
    }
    const attachments = repeats.flatMap((test) => test.attachments);
    Object.assign(first, testCase({ ...first, ...first.output, attachments }, attempts));
    return later;
  });
}
