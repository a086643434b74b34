import { folder } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { manifest, reached, results, run } from '../test/project.ts';

const PASSES = "require('node:test')('adds', () => {});";

test('runs build steps and keeps variables, but leaves out linters and what follows the tests', async () => {
  const scripts = {
    pretest: 'npm run build',
    build: 'echo 5 > built.txt',
    lint: 'exit 1',
    unit: 'RATE="$(cat built.txt)0" node --test',
  };
  const result = await run(
    {
      'package.json': manifest('pnpm lint && eslint . && yarn unit && c8 report', { scripts }),
      'a.test.js': "require('node:test')(process.env.RATE, () => {});",
    },
    { writes: true },
  );
  expect(results(result)).toEqual(['finished', 'passed a.test.js: 50']);
  expect(result.stepsLeftOut).toEqual(['exit 1', 'eslint .', 'c8 report']);
});

test.for([
  ['a build step that fails', 'node missing.js && node --test', ['finished', 'failed! -: node missing.js']],
  ['a build tool that is not installed', 'no-such-builder && node --test', ['cannot-start']],
  ['a script that only exits with 0', 'echo ok', ['no-report']],
  ['a script that prints TAP', "printf '1..1\\nok 1 adds\\n'", ['finished', 'passed -: adds']],
  [
    'passes that end in a failing exit',
    "(printf '1..1\\nok 1 adds\\n'; exit 3)",
    ['finished', 'passed -: adds', expect.stringMatching(/^failed! /)],
  ],
  ['a file that uses node:test, run by itself', 'node a.test.js', ['finished', 'passed a.test.js: adds']],
] as const)('%s', async ([, script, expected]) => {
  expect(results(await run({ 'package.json': manifest(script), 'a.test.js': PASSES }))).toEqual(expected);
});

test.for([
  [
    '[INFO] Downloading error-prone\\n[ERROR] COMPILATION ERROR :\\n[ERROR] Java 5 is too old',
    '[ERROR] Java 5 is too old',
  ],
  ['error: rustc is too old for:\\n  shop 1.0', 'error: rustc is too old for: shop 1.0'],
  ['* What went wrong:\\nNo such task\\nBUILD FAILED', 'No such task'],
] as const)('quotes the line that gives the cause: %s', async ([output, cause]) => {
  const result = await run({ 'package.json': manifest(`(printf '${output}'; exit 1)`) });
  expect(result.problem).toContain(`It said: ${cause}.`);
});

test('a runner that is not installed gets the command that installs it', async () => {
  const result = await run(folder({ 'package.json': manifest('ts-mocha'), 'pnpm-lock.yaml': '' }));
  expect(result).toMatchObject({
    outcome: 'cannot-start',
    problem: 'ts-mocha is not installed in this project. Run `pnpm install`, then try again.',
  });
});

test('a time-out keeps the results so far, and accuses no line', async () => {
  const tests = "require('../a'); it('adds', () => {}); it('hangs', () => { for (;;); });";
  const result = await run(
    { 'package.json': manifest('mocha'), 'a.js': 'exports.a = 1;', 'test/a.js': tests },
    { timeoutMs: 5000, coverage: ['a.js'] },
  );
  expect(results(result)).toEqual(['timed-out', 'passed test/a.js: adds']);
  expect(reached(result)).toEqual({ 'a.js': 'the tests did not finish' });
});

test('an abort rejects with its reason', async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort(new Error('stopped')) };
  await expect(run({ 'package.json': manifest('node --test'), 'a.test.js': PASSES }, options)).rejects.toThrow(
    'stopped',
  );
});

const CONFIGURED = {
  'app/a.rb': 'def a\n  1\nend',
  'app/b.rb': '',
  'app/a_spec.rb': '',
  'app/junit.txt': '<testsuite name="s"><testcase name="adds" file="a_spec.rb"/></testsuite>',
  'app/lcov.txt': 'SF:a.rb\nDA:1,1\nDA:2,0\nend_of_record\n',
};

test("a configured suite is read from its command's reports", async () => {
  const config =
    'test:\n  dir: app\n  command: cp junit.txt out.xml && cp lcov.txt lcov.info\n  report: out.xml\n  coverage: lcov.info';
  const result = await run(
    { ...CONFIGURED, '.tewip/config.yaml': config },
    { writes: true, coverage: ['app/a.rb', 'app/b.rb'] },
  );
  expect(results(result)).toEqual(['finished', 'passed app/a_spec.rb: s > adds']);
  expect(reached(result)).toEqual({ 'app/a.rb': 'ran 1; not 2', 'app/b.rb': 'lcov.info has no lines for it' });
});

test('a report that the command did not write does not count', async () => {
  const result = await run({
    ...CONFIGURED,
    '.tewip/config.yaml': 'test:\n  command: echo ok\n  report: app/junit.txt',
  });
  expect(result).toMatchObject({
    outcome: 'no-report',
    tests: [],
    problem: expect.stringContaining('app/junit.txt is older than this run'),
  });
});

test('runs more than was chosen where no command line could hold the choice', async () => {
  const tests = Array.from({ length: 3000 }, (_, index) => ({
    suite: [],
    name: `adds up an order of ${index} items and rounds the tax`,
  }));
  const project = {
    'package.json': manifest('node --test'),
    'cart.test.js': `require('node:test')('${tests[0]?.name}', () => {});`,
  };
  const { outcome, chosen = [] } = await run(project, { tests });
  expect([outcome, chosen.flat().length]).toEqual(['finished', 1]);
});

test.for(['vitest run', 'node --test'])(
  'a workspace package that is not built is no failing test of %s',
  async (script) => {
    const { outcome, problem } = await run(
      {
        'package.json': manifest(script),
        'api/package.json': '{ "dependencies": { "@shop/tax": "workspace:*" } }',
        'api/node_modules/@shop/tax/package.json': '{ "name": "@shop/tax", "exports": "./dist/index.js" }',
        'api/cart.test.mjs': "import '@shop/tax';",
      },
      { writes: true },
    );
    expect([outcome, problem]).toEqual(['cannot-start', expect.stringMatching(/@shop\/tax, whose entry.*Build/)]);
  },
);

test('a mistyped path into a package that is built is a failing test', async () => {
  const { outcome, tests } = await run({
    'package.json': manifest('node --test'),
    'api/package.json': '{ "dependencies": { "tax": "1" } }',
    'api/node_modules/tax/package.json': '{ "name": "tax" }',
    'api/node_modules/tax/lib/rates.js': '',
    'api/cart.test.mjs': "import 'tax/lib/rate.js';",
  });
  expect([outcome, tests.map(({ status }) => status)]).toEqual(['finished', ['failed']]);
});
