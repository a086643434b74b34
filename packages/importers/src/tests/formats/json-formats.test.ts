import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parseReport } from '../../index.ts';

/** One line a test: its status, place, attempts and messages. */
function outline(report: unknown) {
  const { format, tests, warnings } = parseReport(
    report instanceof Uint8Array ? report : JSON.stringify(report),
    'report',
  );
  const lines = tests.map(
    (each) =>
      `${each.outsideTest ? 'outside' : each.status} ${[...each.suite, each.name].join(' > ')} x${each.attempts.length} ` +
      each.failures.map((failure) => failure.message).join('; '),
  );
  return [format, ...lines.map((line) => line.trim()), ...warnings];
}

const UNRECORDED = 'Failed and was retried; the report does not say why.';

test('Jest and Vitest', () => {
  const assertionResults = [
    { title: 'a', ancestorTitles: ['cart'], status: 'failed', failureMessages: ['TypeError: no\n    at f (a.js:1:1)'] },
    { title: 'b', status: 'passed', invocations: 2 },
    { title: 'c', status: 'passed', failureMessages: ['Error: once'] },
    { title: 'd', status: 'todo' },
  ];
  expect(
    outline({
      numTotalTests: 0,
      testResults: [
        { name: 'a.js', status: 'failed', message: '  ● cart › a\n\n    no', assertionResults },
        {
          name: 'b.js',
          status: 'failed',
          message: '● Test suite failed to run\n\n    No module',
          assertionResults: [],
        },
      ],
    }),
  ).toEqual([
    'jest-json',
    'failed cart > a x1 no',
    `flaky b x2 ${UNRECORDED}`,
    'flaky c x2 once',
    'skipped d x1',
    'outside b.js x1 No module',
  ]);
});

test('a Jest run that failed with no failed test', () => {
  const testResults = [{ assertionResults: [{ title: 'a', status: 'passed' }] }];
  expect(outline({ success: false, testResults })[2]).toMatch(/^outside The test run/);
});

test('a status that is not known is refused, not guessed', () => {
  expect(() => outline({ testResults: [{ assertionResults: [{ title: 'a', status: 'broken' }] }] })).toThrow(
    'report is malformed: the test "a" has the unknown status "broken".',
  );
});

test('Mocha', () => {
  const passed = { title: 'a', fullTitle: 'cart a', speed: 'fast', err: {} };
  const failed = { title: 'a', fullTitle: 'cart a', err: { message: 'no' } };
  const pending = { title: 'b', fullTitle: 'b', err: {} };
  const hook = { title: '"after all" hook', fullTitle: 'cart "after all" hook', err: { message: 'locked' } };
  expect(
    outline({
      stats: {},
      tests: [passed, failed, pending],
      passes: [passed],
      failures: [failed, hook],
      pending: [pending],
    }),
  ).toEqual([
    'mocha-json',
    'passed cart > a x1',
    'failed cart > a x1 no',
    'skipped b x1',
    'outside cart > "after all" hook x1 locked',
  ]);
});

test('RSpec', () => {
  expect(
    outline({
      messages: ['An error occurred while loading ./spec/a_spec.rb.\n# ./spec/a_spec.rb:1'],
      examples: [{ description: 'adds', full_description: 'Cart adds', status: 'pending' }],
      summary: { example_count: 1, errors_outside_of_examples_count: 1 },
    }),
  ).toEqual([
    'rspec-json',
    'skipped Cart > adds x1',
    'outside ./spec/a_spec.rb x1 An error occurred while loading ./spec/a_spec.rb.',
  ]);
});

test('Cucumber', () => {
  const step = (status: string, error_message?: string) => ({
    keyword: 'Given ',
    name: 'it',
    result: { status, error_message },
  });
  const elements = [
    { type: 'background', steps: [step('failed', 'no shop')] },
    { name: 'a', line: 1, steps: [step('skipped')] },
    { name: 'b', line: 2, steps: [step('passed')], after: [step('failed', 'locked')] },
    { name: 'c', line: 3, steps: [step('undefined')] },
    { name: 'd', line: 4, steps: [step('failed', 'once')] },
    { name: 'd', line: 4, steps: [step('passed')] },
    { name: 'e', line: 5, steps: [step('passed'), step('pending')] },
  ];
  expect(outline([{ uri: 'cart.feature', name: 'Cart', elements }])).toEqual([
    'cucumber-json',
    'failed Cart > a x1 no shop',
    'failed Cart > b x1 locked',
    'failed Cart > c x1 The step "Given it" is undefined.',
    'flaky Cart > d x2 once',
    'skipped Cart > e x1',
  ]);
});

test('CTRF', () => {
  const tests = [
    { name: 'a', suite: 'x > y', status: 'passed', flaky: true },
    { name: 'b', suite: ['x'], status: 'passed', retries: 1, retryAttempts: [{ status: 'failed', message: 'once' }] },
    { name: 'c', status: 'other' },
  ];
  expect(outline({ results: { tool: {}, tests } })).toEqual([
    'ctrf',
    `flaky x > y > a x2 ${UNRECORDED}`,
    'flaky x > b x2 once',
    'skipped c x1',
  ]);
});

test("k6's two summaries, in which true means opposite things", () => {
  const results = [
    'k6',
    'failed time > p(95)<5 x1 time crossed its threshold p(95)<5: p(95) was 7.',
    'passed time > max<9 x1',
  ];
  expect(outline({ metrics: { time: { 'p(95)': 7, thresholds: { 'p(95)<5': true, 'max<9': false } } } })).toEqual(
    results,
  );
  const thresholds = { 'p(95)<5': { ok: false }, 'max<9': { ok: true } };
  expect(outline({ metrics: { time: { values: { 'p(95)': 7 }, thresholds } } })).toEqual(results);
});

describe('Playwright', () => {
  const runs = [
    {
      title: 'retried',
      expectedStatus: 'passed',
      results: [{ status: 'timedOut', errors: [{ message: 'slow' }] }, { status: 'passed' }],
    },
    { title: 'known bug', expectedStatus: 'failed', results: [{ status: 'failed' }] },
    { title: 'fixed bug', expectedStatus: 'failed', results: [{ status: 'passed' }] },
    { title: 'not run', expectedStatus: 'passed', results: [] },
  ];
  const results = [
    'flaky web > a.spec.ts > retried x2 slow',
    'passed web > a.spec.ts > known bug x1',
    'failed web > a.spec.ts > fixed bug x1 Expected to fail, but passed.',
    'skipped web > a.spec.ts > not run x1',
    'outside The test run x1 no server',
  ];
  const events = (version: number) => [
    { method: 'onBlobReportMetadata', params: { version } },
    {
      method: 'onProject',
      params: {
        project: {
          name: 'web',
          suites: [
            {
              title: 'a.spec.ts',
              [version === 1 ? 'tests' : 'entries']: runs.map(({ title }) => ({ testId: title, title })),
            },
          ],
        },
      },
    },
    ...runs.flatMap(({ title, expectedStatus, results }) =>
      results.map((result) => ({ method: 'onTestEnd', params: { test: { testId: title, expectedStatus }, result } })),
    ),
    { method: 'onError', params: { error: { message: 'no server' } } },
    { method: 'onEnd', params: { result: { status: 'failed' } } },
  ];
  const blob = (list: unknown[]) =>
    zipSync({
      '../outside.txt': strToU8('x'),
      'report.jsonl': strToU8(list.map((each) => JSON.stringify(each)).join('\n')),
    });

  test('JSON', () => {
    const specs = runs.map(({ title, ...rest }) => ({ title, tests: [{ projectName: 'web', ...rest }] }));
    const report = { config: {}, suites: [{ title: 'a.spec.ts', specs }], errors: [{ message: 'no server' }] };
    expect(outline(report)).toEqual(['playwright-json', ...results]);
  });

  test.each([1, 2])('a blob of version %i', (version) => {
    expect(outline(blob(events(version)))).toEqual(['playwright-blob', ...results]);
  });

  test('a blob that is cut off, unfinished or too new', () => {
    expect(() => outline(blob(events(2)).subarray(0, 200))).toThrow('is cut off: the zip has no index');
    expect(() => outline(blob(events(2).slice(0, -1)))).toThrow('is cut off: the blob report has no final event');
    expect(() => outline(blob(events(3)))).toThrow('of version 3. Update Tewip');
  });

  test('a blob that unpacks past the limit is refused by its stated size', () => {
    const zip = Buffer.from(zipSync({ 'report.jsonl': strToU8('{}') }, { level: 0 }));
    zip.writeUInt32LE(2 ** 30, zip.lastIndexOf('PK\x01\x02') + 24);
    expect(() => outline(zip)).toThrow('is over the limit of 256 MiB when unpacked');
  });
});
