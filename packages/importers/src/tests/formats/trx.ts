import { plural } from '@tewip/core';
import type { XmlFormat } from '../../format.ts';
import { milliseconds } from '../../syntax/numbers.ts';
import { all, type Element, first, parseXml, textAt } from '../../syntax/xml.ts';
import { attachmentAt } from '../attachments.ts';
import type { TestCase } from '../model.ts';
import { anyFailed, attemptOf, failedRun, namesOf, nameWithin, outcomeReader, testCase } from '../test-case.ts';

const outcomeOf = outcomeReader({
  passed: ['Passed', 'PassedButRunAborted', 'Completed', 'Warning'],
  failed: ['Failed', 'Error', 'Timeout', 'Aborted', 'NotRunnable', 'Disconnected'],
  skipped: ['NotExecuted', 'Inconclusive', 'Pending', 'InProgress', 'Skipped'],
});

function durationOf(clock: string | undefined): number | undefined {
  const [, days = 0, hours, minutes, seconds = ''] = /^(?:(\d+)\.)?(\d+):(\d+):([\d.,]+)$/.exec(clock ?? '') ?? [];
  const whole = (Number(days) * 24 + Number(hours)) * 60 + Number(minutes);
  return milliseconds(whole * 60 + Number(seconds.replace(',', '.')), 1000);
}

function casesOf(result: Element, classes: ReadonlyMap<string | undefined, string | undefined>): TestCase[] {
  // The schema's default, which MSTest leaves out.
  const { testName = '', testId, outcome = 'Error', duration } = result.attributes;
  const status = outcomeOf(outcome, testName);
  // The rows of a data-driven test stand in for it.
  const rows = (first(result, 'InnerResults')?.children ?? []).flatMap((row) => casesOf(row, classes));
  if (rows.length > 0 && (status !== 'failed' || anyFailed(rows))) return rows;

  const className = classes.get(testId);
  const message = textAt(result, 'Output', 'ErrorInfo', 'Message');
  const failure = {
    message: message || (outcome === 'Failed' ? '' : `The test's outcome is ${outcome}.`),
    stack: textAt(result, 'Output', 'ErrorInfo', 'StackTrace'),
  };
  const description = {
    name: nameWithin(className, testName),
    suite: namesOf(className),
    outsideTest: /^\[Test \w+ Cleanup Failure/.test(testName),
    skipReason: message,
    stdout: textAt(result, 'Output', 'StdOut'),
    stderr: textAt(result, 'Output', 'StdErr'),
    attachments: all(result, 'ResultFiles', 'ResultFile').map(({ attributes: { path = '' } }) => attachmentAt(path)),
  };
  return [...rows, testCase(description, [attemptOf(status, durationOf(duration), [failure])])];
}

/** When the test host crashes, the tests so far may all have passed. */
function runFailures(summary: Element | undefined, tests: readonly TestCase[]): TestCase[] {
  const outcome = summary?.attributes.outcome ?? '';
  if (!/^(?:Failed|Error|Aborted|Timeout)$/i.test(outcome)) return [];
  const errors = all(summary, 'RunInfos', 'RunInfo')
    .filter((info) => info.attributes.outcome === 'Error')
    .map((info) => textAt(info, 'Text'));
  const crash = errors.find((text) => /test run was aborted|host process crashed/i.test(text));
  if (crash) return [failedRun(crash)];
  return anyFailed(tests) || errors.length === 0 ? [] : [failedRun(errors.join('\n'))];
}

export const trx: XmlFormat = {
  // CppUnit has the same root.
  recognises: (root, head) => root === 'TestRun' && /TeamTest|<(?:Results|ResultSummary)\b/.test(head),
  read(xml) {
    const run = parseXml(xml);
    const classes = new Map(
      (first(run, 'TestDefinitions')?.children ?? []).map((definition) => [
        definition.attributes.id,
        // MSTest appends the assembly.
        first(definition, 'TestMethod')?.attributes.className?.replace(/, [^()]*$/, ''),
      ]),
    );
    const summary = first(run, 'ResultSummary');
    const listed = all(run, 'Results').flatMap((list) => list.children.flatMap((result) => casesOf(result, classes)));
    const tests = [...listed, ...runFailures(summary, listed)];
    const failures = Number(first(summary, 'Counters')?.attributes.failed);
    const outcome = summary?.attributes.outcome ?? '';
    const claim = failures > 0 ? `counts ${plural(failures, 'failure')}` : `gives the outcome ${outcome}`;
    const disagrees =
      !anyFailed(tests) && (failures > 0 || /^(?:Failed|Error|Aborted|Timeout|InProgress)$/i.test(outcome));
    return { format: 'trx', tests, warnings: disagrees ? [`The summary ${claim}, but no failed test is listed.`] : [] };
  },
};
