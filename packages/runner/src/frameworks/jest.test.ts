import { expect, test } from 'vitest';
import { manifest, reached, results, run } from '../../test/project.ts';

test('reports tests and load errors, keeps its arguments from the tests, and writes no snapshot', async () => {
  const result = await run({
    'package.json': manifest('cross-env SHOP=open jest -i -u'),
    'a.test.js': `describe('sum', () => {
      test('sees its script', () => expect([process.env.SHOP, ...process.argv.slice(2)]).toEqual(['open', '-i']));
      test('carries', () => expect(1).toBe(2));
      test.todo('later');
      test('is as it was', () => expect(1).toMatchSnapshot());
    });`,
    'b.test.js': "require('./missing.js');",
  });
  expect(results(result)).toEqual([
    'finished',
    'passed a.test.js: sum > sees its script',
    'failed a.test.js: sum > carries',
    'skipped a.test.js: sum > later',
    'failed a.test.js: sum > is as it was',
    'failed! b.test.js: b.test.js',
  ]);
  expect(result.tests[1]).toMatchObject({ line: 3, failures: [{ expected: '2', actual: '1' }] });
});

test.for(['--runInBand', '--maxWorkers 2 --no-cache'])(
  '%s: adds up the files, and applies no threshold',
  async (flags) => {
    const result = await run(
      {
        'package.json': manifest(`jest --coverage ${flags}`, {
          jest: { coverageThreshold: { global: { lines: 100 } } },
        }),
        'a.js': 'exports.one = () => 1;\nexports.two = (more) => {\n  if (more)\n    return 3;\n  return 2;\n};',
        'one.test.js': "test('one', () => { require('./a').one(); });",
        'two.test.js': "test('two', () => { require('./a').two(); });",
      },
      { coverage: ['a.js'] },
    );
    expect(results(result)).toEqual(['finished', 'passed one.test.js: one', 'passed two.test.js: two']);
    expect(reached(result)).toEqual({ 'a.js': 'ran 1,2,3,5; not 4' });
  },
);

test('a run that leaves by process.exit(0) has not passed', async () => {
  const files = {
    'package.json': manifest('jest'),
    'a.test.js': "test('leaves', () => process.exit(0));",
    'b.test.js': '',
  };
  expect(results(await run(files, { files: ['a.test.js'], testName: 'leaves' }))).toEqual(['no-report']);
});
