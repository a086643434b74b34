import { outOf } from '@tewip/core';
import type { LineFormat, XmlFormat } from '../../format.ts';
import { eachCsvSample, eachXmlSample, isJmeterCsv } from '../../performance/jmeter-samples.ts';
import { milliseconds } from '../../syntax/numbers.ts';
import type { TestCase } from '../model.ts';
import { attemptOf, namesOf, testCase } from '../test-case.ts';

type Tally = { samples: number; elapsed: number; failed: number; firstReason?: string };

/** One result a label, which fails if any of its samples did. Its duration is their mean. */
function casesOf(text: string, eachSample: typeof eachCsvSample): TestCase[] {
  const tallies = new Map<string, Tally>();
  eachSample(text, ({ label, elapsed, failure }) => {
    const tally = tallies.get(label) ?? { samples: 0, elapsed: 0, failed: 0 };
    tallies.set(label, tally);
    tally.samples++;
    tally.elapsed += Number(elapsed);
    if (failure === undefined) return;
    tally.failed++;
    tally.firstReason ??= failure;
  });
  return [...tallies].map(([name, { samples, elapsed, failed, firstReason }]) => {
    const message = namesOf(`${outOf(failed, samples, 'sample')} failed`, firstReason).join(': ');
    return testCase({ name, suite: [] }, [
      attemptOf(failed > 0 ? 'failed' : 'passed', milliseconds(elapsed / samples), [{ message }]),
    ]);
  });
}

export const jmeterCsv: LineFormat = {
  recognises: isJmeterCsv,
  read: (text) => ({ format: 'jmeter-csv', tests: casesOf(text, eachCsvSample) }),
};

export const jmeterXml: XmlFormat = {
  recognises: (root) => root === 'testResults',
  read: (xml) => ({ format: 'jmeter-xml', tests: casesOf(xml, eachXmlSample) }),
};
