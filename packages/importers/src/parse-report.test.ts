import { TewipError } from '@tewip/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coverageTotalsOf, mergeCoverage, parseReport } from './index.ts';

const JUNIT = '<testsuite>\n<testcase name="é"><failure>a\nb</failure></testcase>\n</testsuite>\n';

test.each([
  ['CRLF', JUNIT.replaceAll('\n', '\r\n')],
  ['a byte order mark', Buffer.from(`\ufeff${JUNIT}`)],
  ['UTF-16', Buffer.from(`\ufeff${JUNIT}`, 'utf16le')],
  ['Latin-1', Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${JUNIT}`, 'latin1')],
  ['UTF-8 that says it is UTF-16', Buffer.from(`\n<?xml version="1.0" encoding="utf-16"?>${JUNIT}`)],
  ["a package manager's banner", `\n> shop@1.0.0 test\n> mocha\n\n${JUNIT}`],
])('%s changes nothing', (_, content) => {
  expect(parseReport(content, 'a')).toEqual(parseReport(JUNIT, 'a'));
});

test('finds JSON among other output', () => {
  const json = '{"numFailedTestSuites":0,"numTotalTests":0,"testResults":[]}';
  expect(parseReport(`> jest\n${json}\nDone in 1s.`, 'a')).toEqual(parseReport(json, 'a'));
  expect(() => parseReport(`${json}\n${json}`, 'a')).toThrow('more than one JSON document');
});

test.each([
  ['REPORT_EMPTY', ' \n'],
  ['REPORT_EMPTY', '\0\0\0'],
  ['REPORT_TRUNCATED', '<?xml version="1.0"?>'],
  ['REPORT_MALFORMED', JUNIT + JUNIT],
  ['REPORT_MALFORMED', '<testsuite><testcase name="a">x & y<failure/>;</testcase></testsuite>'],
  ['REPORT_MALFORMED', '<!DOCTYPE testsuite [<!ENTITY x SYSTEM "other.xml">]><testsuite>&x;</testsuite>'],
  ['REPORT_TOO_LARGE', `<testsuite>${'<a>'.repeat(501)}`],
  ['REPORT_TOO_LARGE', '['.repeat(501)],
  ['REPORT_TOO_LARGE', Array.from({ length: 502 }, (_, depth) => `${' '.repeat(depth)}ok 1`).join('\n')],
  ['REPORT_UNRECOGNISED', 'ok  \texample.com/shop\t0.1s'],
  ['REPORT_UNRECOGNISED', '{"name":"shop"}'],
])('%s %#', (code, content) => {
  expect(() => parseReport(content, 'a.out')).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(/^a\.out is /) }),
  );
});

test('a file over the size limit is refused unread', () => {
  expect(() => parseReport(new Uint8Array(256 * 2 ** 20 + 1), 'a')).toThrow('a is over the limit of 256 MiB.');
});

describe('for any run', () => {
  const settings = { seed: 1, numRuns: 150 };
  const name = fc.stringMatching(/^[A-Za-zéя字][\w #\\<>&"'éя字]{0,12}\w$/u);
  const result = fc.record({ name, status: fc.constantFrom('passed', 'failed', 'skipped') });
  const runs = fc.uniqueArray(result, { selector: (each) => each.name, minLength: 1, maxLength: 6 });
  type Run = { name: string; status: string }[];
  const xml = (text: string) => text.replace(/[<&"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const word = (status: string, ...words: string[]) => words[['passed', 'failed', 'skipped'].indexOf(status)];
  const event = (Action: unknown, Test?: string) => `${JSON.stringify({ Action, Package: 'p', Test })}\n`;

  const writers: Record<string, (run: Run) => string> = {
    junit: (run) =>
      `<testsuite>${run.map((each) => `<testcase name="${xml(each.name)}">${word(each.status, '', '<failure/>', '<skipped/>')}</testcase>`).join('\n')}</testsuite>`,
    trx: (run) =>
      `<TestRun><Results>${run.map((each) => `<UnitTestResult testName="${xml(each.name)}" outcome="${word(each.status, 'Passed', 'Failed', 'NotExecuted')}"/>`).join('\n')}</Results></TestRun>`,
    jest: (run) =>
      JSON.stringify({ testResults: [{ assertionResults: run.map(({ name, status }) => ({ title: name, status })) }] }),
    go: (run) =>
      run.map((each) => event('run', each.name)).join('') +
      run
        .toReversed()
        .map((each) => event(word(each.status, 'pass', 'fail', 'skip'), each.name))
        .join('') +
      event(run.some((each) => each.status === 'failed') ? 'fail' : 'pass'),
    tap: (run) =>
      `TAP version 14\n${run.map((each, index) => `${word(each.status, 'ok', 'not ok', 'ok')} ${index + 1} - ${each.name.replace(/[#\\]/g, '\\$&')}${word(each.status, '', '', ' # SKIP')}\n`).join('')}1..${run.length}\n`,
  };

  function readOrRefuse(text: string) {
    try {
      return parseReport(text, 'a');
    } catch (error) {
      if (error instanceof TewipError) return undefined;
      throw error;
    }
  }

  describe.each(Object.entries(writers))('%s', (_, write) => {
    test('what is written is read back', () => {
      fc.assert(
        fc.property(runs, fc.constantFrom('\n', '\r\n', '\r'), (run, newline) => {
          expect(parseReport(write(run).replaceAll('\n', newline), 'a').tests).toMatchObject(run);
        }),
        settings,
      );
    });

    test('a cut is refused or warned of', () => {
      fc.assert(
        fc.property(runs, fc.nat(), (run, at) => {
          const text = write(run).trimEnd();
          expect(readOrRefuse(text.slice(0, at % text.length))?.warnings).not.toEqual([]);
        }),
        settings,
      );
    });

    test('damage gives a report or a refusal, never a crash', () => {
      fc.assert(
        fc.property(runs, fc.nat(), fc.nat(9), fc.string(), (run, at, length, noise) => {
          const text = write(run);
          const damaged = text.slice(0, at % text.length) + noise + text.slice((at % text.length) + length);
          expect(() => readOrRefuse(damaged)).not.toThrow();
        }),
        settings,
      );
    });
  });

  test('lcov and Go profiles give the same lines, however the records are split and ordered', () => {
    const records = fc.array(fc.tuple(fc.constantFrom('a.go', 'b c.go'), fc.integer({ min: 1, max: 9 }), fc.nat(2)), {
      minLength: 1,
    });
    fc.assert(
      fc.property(records, (all) => {
        const parts = all.map(([path, line, hits]) =>
          parseReport(`SF:${path}\nDA:${line},${hits}\nend_of_record\n`, 'a'),
        );
        const blocks = all.map(([path, line, hits]) => `${path}:${line}.1,${line}.9 1 ${hits}\n`);
        const profile = parseReport(`mode: count\n${blocks.toReversed().join('')}`, 'a');
        const { files } = mergeCoverage(parts);
        const distinct = (list: typeof all) => new Set(list.map(([path, line]) => path + line)).size;
        expect(files.map(({ path, lines }) => [path, lines])).toEqual(
          profile.files.map(({ path, lines }) => [path, lines]),
        );
        expect(coverageTotalsOf(files).lines).toEqual({
          covered: distinct(all.filter((each) => each[2] > 0)),
          total: distinct(all),
        });
      }),
      settings,
    );
  });
});
