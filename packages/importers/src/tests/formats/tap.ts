import { parseDocument } from 'yaml';
import type { LineFormat } from '../../format.ts';
import { type Fields, fieldsOf, printed, stringOf } from '../../syntax/json.ts';
import { lineNumber, milliseconds } from '../../syntax/numbers.ts';
import { comparedValues } from '../compared-values.ts';
import type { Failure, TestCase } from '../model.ts';
import { anyFailed, attemptOf, failedRun, namesOf, testCase } from '../test-case.ts';
import { type Point, readPoints } from './tap-points.ts';

const MAX_YAML = 200_000;

/** Producers print values as their language does, so a block is often not YAML; then it stays text. */
function diagnosticsOf(yaml: string): Fields {
  if (yaml.length > MAX_YAML) return {};
  try {
    const document = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
    return document.errors.length > 0 ? {} : fieldsOf(document.toJS({ maxAliasCount: 0 }));
  } catch {
    return {};
  }
}

function failureIn(point: Point, facts: Fields, name: string): Partial<Failure> {
  const error = fieldsOf(facts.error);
  const values = { ...fieldsOf(facts.data), ...facts };
  // node:test prints what a file that did not load said before that file's line.
  if (facts.exitCode !== undefined && point.preamble.length > 0) {
    const stack = point.preamble.join('\n');
    return { message: /^\w*Error\b.*/m.exec(stack)?.[0] ?? stringOf(facts.error), stack };
  }
  const comments = point.comments.join('\n');
  const unparsed = Object.keys(facts).length === 0 ? point.yaml.join('\n') : '';
  const message = stringOf(facts.message) ?? stringOf(facts.error) ?? stringOf(error.message) ?? (comments ? '' : name);
  const actual = values.actual ?? values.found ?? values.got;
  return {
    type: stringOf(facts.name ?? error.name),
    message,
    stack: stringOf(facts.stack ?? error.stack) ?? stringOf(facts.at) ?? (unparsed || comments),
    expected: printed(values.expected ?? values.wanted ?? values.expect),
    actual: printed(actual),
    // A diff shows structures better than their YAML, in which every value is text.
    ...comparedValues(stringOf(facts.diff) ?? (typeof actual === 'object' ? message : '')),
  };
}

function placeIn(facts: Fields): Pick<TestCase, 'file' | 'line'> {
  const at = fieldsOf(facts.at);
  const text = (stringOf(facts.location) ?? stringOf(facts.at) ?? '').slice(0, 1000);
  const [, file, line] = /^(?:.*\()?(.+?):(\d+):\d+\)?$/.exec(text) ?? [];
  return { file: file ?? stringOf(at.file ?? at.fileName), line: lineNumber(line ?? at.line ?? at.lineNumber) };
}

function casesOf(point: Point, suite: string[]): TestCase[] {
  const directive = /(?:^|\s)#\s*(?:(?:skip|todo)\S*\s*(?<reason>.*)|time=(?<time>[\d.]+)(?<unit>m?s).*)$/i.exec(
    point.text,
  );
  const title = point.text.slice(0, directive?.index).trim();
  const name = title.replace(/\\([\\#])/g, '$1') || `test ${point.number ?? ''}`.trim();
  const { reason, time, unit } = directive?.groups ?? {};
  const outcome = reason !== undefined ? 'skipped' : point.ok ? 'passed' : 'failed';
  const yaml = point.yaml.join('\n');
  const facts = outcome === 'failed' ? diagnosticsOf(yaml) : {};

  const children = point.children.flatMap((child) => casesOf(child, namesOf(...suite, name)));
  // What fails under a parent marked TODO is expected to.
  if (outcome === 'skipped' && anyFailed(children))
    return children.map((child) =>
      child.status === 'failed' ? testCase({ ...child, skipReason: reason }, []) : child,
    );
  const isSuite = children.length > 0 || /^type: 'suite'$/m.test(yaml);
  const failedItself = facts.failureType !== undefined && facts.failureType !== 'subtestsFailed';
  if (isSuite && (outcome !== 'failed' || (anyFailed(children) && !failedItself))) return children;

  const durationMs = milliseconds(Number(time ?? /^duration_ms: (.*)$/m.exec(yaml)?.[1]), unit === 's' ? 1000 : 1);
  const attempt = attemptOf(outcome, durationMs, outcome === 'failed' ? [failureIn(point, facts, name)] : []);
  // node:test lists a file that did not load as a test, with the exit code of its process.
  const outsideTest = isSuite || facts.exitCode !== undefined;
  return [...children, testCase({ name, suite, ...placeIn(facts), outsideTest, skipReason: reason }, [attempt])];
}

export const tap: LineFormat = {
  recognises(head) {
    if (/^TAP version \d+$/m.test(head)) return true;
    // Past comments and the banner of a package manager.
    const opening = /^(?![#>$]|yarn run)[ \t]*\S.*/m.exec(head)?.[0].trim() ?? '';
    if (/^(?:1\.\.\d+(?:$|\s+#)|(?:not )?ok(?: \d+\b| - |$)|Bail out!)/.test(opening)) return true;
    return /^1\.\.\d+$/m.test(head) && /^(?:not )?ok\b/m.test(head);
  },
  read(text) {
    const { points, bailOut, unfinished, warnings } = readPoints(text);
    const tests = points.flatMap((point) => casesOf(point, []));
    return { format: 'tap', tests: bailOut ? [...tests, failedRun(bailOut)] : tests, unfinished, warnings };
  },
};
