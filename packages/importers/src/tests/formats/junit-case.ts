import { lineNumber } from '../../syntax/numbers.ts';
import { all, type Element, textAt } from '../../syntax/xml.ts';
import { attachmentAt } from '../attachments.ts';
import type { Attachment, Attempt, TestCase } from '../model.ts';
import { attemptOf, type Outcome, testCase } from '../test-case.ts';
import { failureIn, failuresIn } from './junit-failure.ts';

const SOURCE_FILE = /^\S+\.(?:[cm]?[jt]sx?|feature|bats)$/;
const NOT_RUN = /^(?:disabled|skip(?:ped)?|not_?run|ignored|suppressed|pending|untested)$/i;
const FAILED = /^(?:fail(?:ed|ure)?|error(?:ed)?)$/i;
/** What runners call the case that stands for a hook, a class that did not start or a package that did not build. */
const STAND_IN =
  /^(?:|TestMain|initializationError|executionError|classMethod|\[(?:build|setup) failed\]|(?:setUp|tearDown)(?:Class|Module)\b.*)$|"(?:before|after) (?:all|each)" hook/;

export function suiteNames(parents: readonly Element[]): string[] {
  const names: string[] = [];
  for (const { name, attributes } of parents) {
    if (name !== 'testsuite' || !attributes.name) continue;
    // Playwright, whose root has an id, keeps the project in `hostname`.
    if (attributes.hostname && parents[0]?.attributes.id !== undefined && SOURCE_FILE.test(attributes.name))
      names.push(attributes.hostname);
    names.push(attributes.name);
  }
  return names;
}

function placeOf(element: Element, parents: readonly Element[], fallback?: string): Pick<TestCase, 'file' | 'line'> {
  const own = [element, ...element.children].find(({ attributes }) => attributes.file)?.attributes;
  const suite = parents.findLast(({ attributes }) => attributes.file || attributes.filepath)?.attributes;
  const named = [element.attributes.classname, parents.at(-1)?.attributes.name];
  const file = own?.file ?? suite?.file ?? suite?.filepath ?? named.find((name) => SOURCE_FILE.test(name ?? ''));
  const suffix = /:(\d+)$/.exec(file ?? '');
  if (suffix) return { file: file?.slice(0, suffix.index), line: lineNumber(suffix[1]) };
  const line = own?.line ?? element.attributes.line ?? element.attributes.lineno;
  const countsFromZero = parents.at(-1)?.attributes.name === 'pytest' && line !== undefined;
  return { file: file ?? fallback, line: lineNumber(countsFromZero ? Number(line) + 1 : line) };
}

function attachmentsIn(element: Element, output: string): Attachment[] {
  const marked = [...output.matchAll(/\[\[ATTACHMENT\|([^\]\n|]{1,1000})/g)].map((found) => found[1]);
  const listed = all(element, 'properties', 'property')
    .filter(({ attributes }) => attributes.name?.startsWith('attachment'))
    .map(({ attributes }) => attributes.value);
  return [...marked, ...listed].flatMap((path) => (path ? [attachmentAt(path)] : []));
}

function outcomeOf({ attributes }: Element, hasFailure: boolean, skipped: Element | undefined): Outcome {
  // node:test records the failure of a test marked todo, which does not fail the run.
  if (skipped?.attributes.type === 'todo') return 'skipped';
  const words = [attributes.status ?? '', attributes.result ?? ''];
  if (hasFailure || words.some((word) => FAILED.test(word))) return 'failed';
  return skipped || attributes.ignored === 'true' || words.some((word) => NOT_RUN.test(word)) ? 'skipped' : 'passed';
}

export function readCase(
  element: Element,
  parents: readonly Element[],
  seconds: (text: string | undefined) => number | undefined,
  fallbackFile?: string,
): TestCase {
  const { name = '', classname = '', time } = element.attributes;
  const failures = failuresIn(element);
  const skipped = element.children.find((child) => child.name === 'skipped');
  const main = attemptOf(outcomeOf(element, failures.length > 0, skipped), seconds(time), failures);
  const reruns: Attempt[] = element.children
    .filter((child) => /^(?:rerun|flaky)(?:Failure|Error)$|^rerun$/.test(child.name))
    .map((child) => attemptOf('failed', seconds(child.attributes.time), [failureIn(child)]));

  const suite = suiteNames(parents);
  // Mocha and Jest repeat the title as the class.
  const repeatsTitle = name === classname || name.endsWith(` ${classname}`);
  // node:test gives every case this class, and escapes quotes twice.
  const isNodeTest = classname === 'test';
  if (classname && !suite.includes(classname) && !repeatsTitle && !isNodeTest) suite.push(classname);
  const { file, line } = placeOf(element, parents, fallbackFile);
  const stdout = textAt(element, 'system-out');
  const stderr = textAt(element, 'system-err');
  const outsideTest =
    main.status === 'failed' &&
    (STAND_IN.test(name) ||
      classname === 'Test suite failed to run' ||
      all(element, 'error')[0]?.attributes.message === 'collection failure' ||
      ((name === classname || isNodeTest) && SOURCE_FILE.test(name)));
  return testCase(
    {
      name: isNodeTest ? name.replaceAll('&quot;', '"') : name || classname,
      suite,
      file,
      line,
      outsideTest,
      skipReason: skipped?.attributes.type === 'todo' ? 'todo' : skipped?.attributes.message || skipped?.text,
      stdout,
      stderr,
      attachments: element.children.length > 0 ? attachmentsIn(element, `${stdout}\n${stderr}`) : [],
    },
    // A test that never passed has its first failure on the case; one that did has its last, passing attempt there.
    main.status === 'failed' ? [main].concat(reruns) : reruns.concat(main),
  );
}
