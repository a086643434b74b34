import { expect, test } from 'vitest';
import { manifest, reached, results, run } from '../../test/project.ts';

const HEAD = "import { test, describe, before } from 'node:test'; import assert from 'node:assert/strict';\n";
const project = (script = 'node --test') => ({ 'package.json': manifest(script, { type: 'module' }) });

test('reports tests, skips, failed hooks and files that do not load, and no helper', async () => {
  const result = await run({
    ...project(),
    'test/a.test.js': `${HEAD}describe('sum', () => {
      test('adds', () => {});
      test('carries', () => assert.equal(1, 2));
      test('later', { skip: 'not yet' }, () => {});
    });`,
    'test/broken.test.js': "import './missing.js';",
    'test/helper.js': 'export const one = 1;',
    'test/plain.js': "import assert from 'node:assert'; assert.ok(1);",
  });
  expect(results(result)).toEqual([
    'finished',
    'passed test/a.test.js: sum > adds',
    'failed test/a.test.js: sum > carries',
    'skipped test/a.test.js: sum > later',
    'failed! test/broken.test.js: test/broken.test.js',
    'passed test/plain.js: test/plain.js',
  ]);
  expect(result.tests[1]).toMatchObject({
    line: 4,
    failures: [{ type: 'AssertionError', expected: '2', actual: '1' }],
  });
  expect(result.tests[3]?.failures[0]?.message).toContain('Cannot find module');
});

test('a file that leaves by process.exit(0) has not passed, though another has', async () => {
  const result = await run({
    ...project(),
    'a.test.js': `${HEAD}test('adds', () => {});`,
    'b.test.js': `${HEAD}test('leaves', () => process.exit(0)); test('fails', () => assert.fail());`,
  });
  expect(results(result)).toEqual(['no-report', 'passed a.test.js: adds']);
  expect(result.problem).toContain('b.test.js, which ended the process');
});

test('a file with no test in it has not passed', async () => {
  expect(results(await run({ ...project(), 'a.test.js': HEAD }))).toEqual(['no-report']);
});

test('runs chosen files and names', async () => {
  const tests = `${HEAD}test('adds (a+b)', () => {}); test('fails', () => assert.fail());`;
  const result = await run(
    { ...project('node --test *.test.js'), 'a.test.js': tests, 'b.test.js': tests },
    { files: ['b.test.js'], testName: '(a+b)' },
  );
  expect(results(result)).toEqual(['finished', 'passed b.test.js: adds (a+b)']);
});

test('measures TypeScript under tsx', async () => {
  const result = await run(
    {
      ...project('node --import tsx --test test/*.ts'),
      'src/a.ts':
        'type Sum = number;\n\nexport function fee(sum: Sum): Sum {\n  if (sum > 9) {\n    return 0;\n  }\n  return 5;\n}\n',
      'test/a.ts': `${HEAD}import { fee } from '../src/a.ts'; test('fee', () => assert.equal(fee(1), 5));`,
    },
    { coverage: ['src/a.ts'] },
  );
  expect(reached(result)).toEqual({ 'src/a.ts': 'ran 4,7; not 5' });
});
