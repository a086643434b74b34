import { messageOf, plural, shorten } from '@tewip/core';
import { parse } from 'csv-parse/sync';
import type { LineFormat, XmlFormat } from '../../format.ts';
import { cutOff, malformed, Refusal } from '../../refusal.ts';
import { milliseconds } from '../../syntax/numbers.ts';
import { all, parseXml, textAt } from '../../syntax/xml.ts';
import type { TestCase } from '../model.ts';
import { attemptOf, namesOf, outcomeReader, testCase } from '../test-case.ts';

type Sample = Partial<
  Record<'label' | 'elapsed' | 'success' | 'responseCode' | 'responseMessage' | 'failureMessage', string>
>;
type Tally = { samples: number; elapsed: number; failed: number; firstReason?: string };

const outcomeOf = outcomeReader({ passed: ['true'], failed: ['false'], skipped: [] });

const DEFAULT_COLUMNS = [
  'timeStamp',
  'elapsed',
  'label',
  'responseCode',
  'responseMessage',
  'threadName',
  'dataType',
  'success',
];
const HEADER = /^"?timeStamp"?([,;\t|]).*\bsuccess\b/i;
const FIRST_SAMPLE = /^\d{13}([,;\t|])\d+\1.*\1(?:true|false)\b/i;

function addSample(tallies: Map<string, Tally>, sample: Sample): void {
  const { label = '', elapsed, success, responseCode, responseMessage, failureMessage } = sample;
  const tally = tallies.get(label) ?? { samples: 0, elapsed: 0, failed: 0 };
  tallies.set(label, tally);
  tally.samples++;
  tally.elapsed += Number(elapsed);
  if (outcomeOf(success, label) === 'passed') return;
  tally.failed++;
  tally.firstReason ??= failureMessage?.trim() || namesOf(responseCode, responseMessage).join(' ');
}

/** One result a label, which fails if any of its samples did. Its duration is their mean. */
function casesOf(tallies: ReadonlyMap<string, Tally>): TestCase[] {
  return [...tallies].map(([name, { samples, elapsed, failed, firstReason }]) => {
    const message = namesOf(`${failed} of ${plural(samples, 'sample')} failed`, firstReason).join(': ');
    return testCase({ name, suite: [] }, [
      attemptOf(failed > 0 ? 'failed' : 'passed', milliseconds(elapsed / samples), [{ message }]),
    ]);
  });
}

export const jmeterCsv: LineFormat = {
  recognises: (head) => HEADER.test(head) || FIRST_SAMPLE.test(head),
  read(text) {
    const tallies = new Map<string, Tally>();
    const header = HEADER.exec(text);
    try {
      parse(text, {
        delimiter: (header ?? FIRST_SAMPLE.exec(text))?.[1],
        ltrim: true,
        columns: header ? true : DEFAULT_COLUMNS,
        relax_column_count_more: !header,
        relax_quotes: true,
        skip_empty_lines: true,
        skip_records_with_empty_values: true,
        on_record(sample: Sample) {
          // JMeter repeats the header when results are joined.
          if (sample.success !== 'success') addSample(tallies, sample);
          return null;
        },
      });
    } catch (error) {
      if (error instanceof Refusal && text.endsWith('\n')) throw error;
      throw (text.endsWith('\n') ? malformed : cutOff)(`a row is not whole (${shorten(messageOf(error), 100)})`);
    }
    return { format: 'jmeter-csv', tests: casesOf(tallies) };
  },
};

export const jmeterXml: XmlFormat = {
  recognises: (root) => root === 'testResults',
  read(xml) {
    const tallies = new Map<string, Tally>();
    parseXml(xml, (element, parents) => {
      // A redirect or an embedded resource is nested in its request, which fails with it.
      if (parents.length !== 1) return false;
      const { lb, t, s, rc, rm, label, time, success } = element.attributes;
      addSample(tallies, {
        label: lb ?? label,
        elapsed: t ?? time,
        success: s ?? success,
        responseCode: rc,
        responseMessage: rm,
        failureMessage: all(element, 'assertionResult')
          .map((result) => textAt(result, 'failureMessage'))
          .find(Boolean),
      });
      return true;
    });
    return { format: 'jmeter-xml', tests: casesOf(tallies) };
  },
};
