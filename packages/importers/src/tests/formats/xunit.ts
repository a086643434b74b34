import type { XmlFormat } from '../../format.ts';
import { lineNumber, secondsReader } from '../../syntax/numbers.ts';
import { all, type Element, parseXml, textAt } from '../../syntax/xml.ts';
import type { Failure, TestCase } from '../model.ts';
import { attemptOf, failureOutsideTests, namesOf, nameWithin, outcomeReader, testCase } from '../test-case.ts';
import { unlistedFailures } from '../unlisted-failures.ts';

const outcomeOf = outcomeReader({ passed: ['Pass'], failed: ['Fail'], skipped: ['Skip', 'NotRun'] });

/** Version 2 writes a message on one line, with C#'s escapes. */
function unescaped(message: string): string {
  if (message.trim().includes('\n') || !/\\r\\n|\\n(?:Expected|Actual|-)/.test(message)) return message;
  const escapes: Record<string, string> = { r: '', n: '\n', t: '\t' };
  return message.replace(/\\([rnt"\\])/g, (_, letter: string) => escapes[letter] ?? letter);
}

function failuresIn(element: Element): Partial<Failure>[] {
  return all(element, 'failure').map((failure) => ({
    type: failure.attributes['exception-type'],
    message: unescaped(textAt(failure, 'message')),
    stack: textAt(failure, 'stack-trace'),
  }));
}

export const xunit: XmlFormat = {
  // Maven's and .NET's own descriptors have the root `assembly` too.
  recognises: (root, head) =>
    root === 'assemblies' || (root === 'assembly' && /^[^>]*\s(?:total|run-date)=/.test(head)),
  read(xml) {
    const seconds = secondsReader(xml);
    const tests: TestCase[] = [];
    let claimed = 0;
    parseXml(xml, (element) => {
      const { name = '', type, result, time, failed, 'source-file': file, 'source-line': line } = element.attributes;
      if (element.name === 'assembly') claimed += Number(failed) || 0;
      // Version 1 puts a fixture's failure on its class.
      if (element.name === 'error' || (element.name === 'class' && failuresIn(element).length > 0))
        tests.push(failureOutsideTests({ name: name || type || 'The test run', suite: [] }, ...failuresIn(element)));
      if (element.name !== 'test') return false;
      const description = {
        name: nameWithin(type, name),
        suite: namesOf(type),
        file,
        line: lineNumber(line),
        skipReason: textAt(element, 'reason') || textAt(element, 'reason', 'message'),
        stdout: textAt(element, 'output'),
        attachments: all(element, 'attachments', 'attachment').map(({ attributes }) => ({
          name: attributes.name ?? '',
        })),
      };
      tests.push(testCase(description, [attemptOf(outcomeOf(result, name), seconds(time), failuresIn(element))]));
      return true;
    });
    return { format: 'xunit', tests, warnings: unlistedFailures(claimed, tests) };
  },
};
