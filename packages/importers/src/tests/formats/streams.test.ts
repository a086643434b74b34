import { spawnSync } from 'node:child_process';
import { folder, needs } from '@tewip/test-kit';
import { describe, expect, test } from 'vitest';
import { parseReport } from '../../index.ts';

/** One line a test: its status, place and first message. */
function outline(text: string, partial = false) {
  const { tests, warnings } = parseReport(text, 'stream', { partial });
  const lines = tests.map(
    (each) =>
      `${each.outsideTest ? 'outside' : each.status} ${[...each.suite, each.name].join(' > ')} ${each.failures[0]?.message ?? ''}`,
  );
  return [...lines.map((line) => line.trim()), ...warnings];
}

describe('go test -json', () => {
  const stream = (...events: string[][]) =>
    events
      .map(([Action, Test, Output]) => `${JSON.stringify({ Action, Package: 'p', Test: Test || undefined, Output })}\n`)
      .join('');

  test('from Go itself, with a package that does not build', (context) => {
    needs(context, 'go');
    const cwd = folder({
      'go.mod': 'module shop\ngo 1.20\n',
      'a/a_test.go':
        'package a\nimport "testing"\nfunc TestA(t *testing.T) { t.Run("x", func(t *testing.T) { t.Error("got 4, want 3") }) }',
      'b/b_test.go': 'package b\nimport "testing"\nfunc TestB(t *testing.T) { nope() }',
    });
    const { stdout, stderr } = spawnSync('go', ['test', '-json', './...'], { cwd, encoding: 'utf8' });
    expect(outline(stderr + stdout).sort()).toEqual([
      'failed shop/a > TestA A subtest failed.',
      'failed shop/a > TestA/x a_test.go:3: got 4, want 3',
      expect.stringMatching(/^outside shop\/b > shop\/b .*undefined: nope/),
    ]);
  });

  test('a panic fails the running test, and not those that wait', () => {
    const text = stream(['run', 'A'], ['pause', 'A'], ['run', 'B'], ['output', 'B', 'panic: boom\n'], ['fail']);
    expect(outline(`not JSON\n${text}`)).toEqual(['skipped p > A', 'failed p > B panic: boom']);
  });

  test('a package can fail after its tests passed', () => {
    expect(outline(stream(['run', 'A'], ['pass', 'A'], ['output', '', 'leaked\n'], ['fail']))).toEqual([
      'passed p > A',
      'outside p > p leaked',
    ]);
  });

  test('a rerun that passes is flaky', () => {
    const text = stream(
      ['run', 'A'],
      ['output', 'A', 'once'],
      ['fail', 'A'],
      ['fail'],
      ['run', 'A'],
      ['pass', 'A'],
      ['pass'],
    );
    expect(outline(text)).toEqual(['flaky p > A once']);
  });

  test('a stream that stops is refused, unless the results so far are asked for', () => {
    const text = stream(['run', 'A'], ['pass', 'A'], ['run', 'B']);
    expect(() => outline(text)).toThrow('stream is cut off: the package p has no final result.');
    expect(outline(text, true)).toEqual([
      'passed p > A',
      'skipped p > B',
      'The run did not finish: the package p has no final result.',
    ]);
  });
});

describe('TAP', () => {
  test('from node:test itself', () => {
    const cwd = folder({
      'a.test.mjs': `import { after, describe, it } from 'node:test';
        describe('cart', () => {
          after(() => { throw new Error('locked'); });
          it('adds # one', () => {});
          it('later', { todo: true }, () => { throw new Error('no'); });
        });
        it('breaks', () => { throw new Error('ok 9 - not a test'); });`,
    });
    const { stdout } = spawnSync(process.execPath, ['--test-reporter=tap', 'a.test.mjs'], { cwd, encoding: 'utf8' });
    expect(outline(stdout)).toEqual([
      'passed cart > adds # one',
      'skipped cart > later',
      'outside cart locked',
      'failed breaks ok 9 - not a test',
    ]);
  });

  test('subtests in braces, and comments as diagnostics', () => {
    const text = '1..2\nnot ok 1 - file {\n    1..1\n    not ok 1 - a\n    # too small\n}\nok 2 # skip no network\n';
    expect(outline(text)).toEqual(['failed file > a too small', 'skipped test 2']);
  });

  test('values and the place, from YAML', () => {
    const text = 'not ok 1 a\n  ---\n  expected: 007\n  actual: 8\n  at: f (test/a.js:4:2)\n  ...\n1..1\n';
    expect(parseReport(text, 'stream').tests).toMatchObject([
      { file: 'test/a.js', line: 4, failures: [{ expected: '007', actual: '8' }] },
    ]);
  });

  test('a stream that breaks its plan is never clean', () => {
    expect(() => outline('1..2\nok 1\n')).toThrow('is cut off: the plan is 1..2, but the results stop after 1');
    expect(() => outline('ok 1\n')).toThrow('has no plan');
    expect(outline('1..2\nok 1 a\nBail out! No database\n')).toEqual([
      'passed a',
      'outside The test run Bail out! No database',
    ]);
    expect(outline('1..2\nok 1 a\nok 1 a\n').at(-1)).toBe("The tests' numbers do not fit the plan, 1..2.");
    expect(outline('1..3\nnot ok 1 a\n').at(-1)).toMatch(/^The run did not finish/);
  });
});
