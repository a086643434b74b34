import { expect, test } from 'vitest';
import { manifest, reached, results, run } from '../../test/project.ts';

const HEAD = "import { beforeAll, describe, expect, test } from 'vitest';\n";

test('reports tests, retries, hooks, load errors and unhandled errors, and writes no snapshot', async () => {
  const result = await run({
    'package.json': manifest('vitest watch -u'),
    'a.test.ts': `${HEAD}let tries = 0;
      describe('sum', () => {
        test('adds', () => { for (const _ of [1, 2]) Promise.reject(new Error('stray')); });
        test('carries', () => expect(1).toBe(2));
        test('settles', { retry: 1 }, () => expect(++tries).toBe(2));
        test('is as it was', () => expect(1).toMatchSnapshot());
      });
      describe('db', () => { beforeAll(() => { throw new Error('down'); }); test('reads', () => {}); });`,
    'b.test.ts': "import './missing.ts';",
  });
  expect(results(result)).toEqual([
    'finished',
    'failed! -: Unhandled error',
    'passed a.test.ts: sum > adds',
    'failed a.test.ts: sum > carries',
    'flaky a.test.ts: sum > settles',
    'failed a.test.ts: sum > is as it was',
    'failed! a.test.ts: db',
    'skipped a.test.ts: db > reads',
    'failed! b.test.ts: b.test.ts',
  ]);
  expect(result.tests[2]?.failures).toMatchObject([{ type: 'AssertionError', expected: '2', actual: '1' }]);
});

test("measures in threads, whatever the project's coverage settings, and runs chosen files and names", async () => {
  const result = await run(
    {
      'package.json': manifest('vitest run --coverage --pool threads'),
      'vitest.config.mjs':
        "export default { test: { coverage: { provider: 'istanbul', thresholds: { lines: 100 } } } };",
      'a.ts': 'export const one = (): number => 1;\nexport const two = (): number => 2;',
      'a.test.ts': `${HEAD}import { one, two } from './a.ts'; test('one', one); test('two', two);`,
      'b.test.ts': `${HEAD}test('one', () => expect(1).toBe(2));`,
    },
    { coverage: ['a.ts'], files: ['a.test.ts'], testName: 'one' },
  );
  expect(results(result)).toEqual(['finished', 'passed a.test.ts: one']);
  expect(reached(result)).toEqual({ 'a.ts': 'ran 1; not 2' });
});

test('measures in an environment such as jsdom, which loads no file from outside the project', async () => {
  const result = await run(
    {
      'package.json': manifest('vitest run'),
      'vitest.config.mjs': "export default { test: { environment: './web.mjs' } };",
      'web.mjs': "export default { name: 'web', viteEnvironment: 'client', setup: () => ({ teardown() {} }) };",
      'a.ts': 'export const one = (): number => 1;\nexport const two = (): number => 2;',
      'a.test.ts': `${HEAD}import { one } from './a.ts'; test('one', one);`,
    },
    { coverage: ['a.ts'] },
  );
  expect(results(result)).toEqual(['finished', 'passed a.test.ts: one']);
  expect(reached(result)).toEqual({ 'a.ts': 'ran 1; not 2' });
});
