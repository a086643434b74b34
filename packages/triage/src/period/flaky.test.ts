import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commit, git } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { commitsRan, project, REFUSED, ran, WRONG } from '../../test/recorded.ts';
import { correct } from '../people/correct.ts';
import { flaky } from './flaky.ts';

const RESULTS = { '.': 'passed', f: 'flaky', X: WRONG, E: REFUSED, s: 'skipped' };
const runsOf = (marks, name = 'pays') => [...marks].map((mark) => ({ [name]: RESULTS[mark] }));

async function adviceFor(marks) {
  const cwd = project();
  await commitsRan(cwd, runsOf(marks));
  return (await flaky({ cwd })).data.tests[0]?.advice;
}

test.each([
  ['.f.f.f', 'quarantine'],
  ['.f....', 'watch'],
  ['.X..X..X.', 'quarantine'],
  ['.f.f.f.XX.', 'fix'],
  ['EfEfEfEE', 'fix'],
  ['.f.f.fss..........', 'release'],
  ['.XXX..', undefined],
  ['.E.E.E.', undefined],
])('commits that went %s: %s', async (marks, advice) => {
  expect(await adviceFor(marks)).toBe(advice);
});

test('counts runs, branches and the minutes of runs that had to be repeated', async () => {
  const cwd = project();
  for (const branch of ['b', 'a']) {
    git(cwd, 'checkout', '--quiet', '-b', branch);
    commit(cwd, { [branch]: '' });
    await ran(cwd, { pays: WRONG, ships: 'passed' });
    await ran(cwd, { pays: 'passed', ships: 'passed' });
  }
  await ran(cwd, { pays: 'flaky' }, { at: Date.now() - 40 * 86_400_000 });
  expect((await flaky({ cwd })).data.tests).toMatchObject([
    { runs: 4, flakes: 2, branches: ['a', 'b'], minutesAWeek: 4 },
  ]);
});

test('a short period does not forget a bug from just before it', async () => {
  const cwd = project();
  await ran(cwd, { pays: WRONG }, { at: Date.now() - 10 * 86_400_000, env: { GIT_SHA: 'abc' } });
  for (const results of runsOf('.f.ff')) await ran(cwd, results);
  expect((await flaky({ cwd, days: 7 })).data.tests).toMatchObject([{ advice: 'fix', runs: 5 }]);
});

const REASON = 'Quarantined as flaky: failed by chance in 3 of 5 runs';

async function applied(file, text, name) {
  const cwd = project({ [file]: text });
  for (const results of runsOf('.f.ff', name)) await ran(cwd, results);
  const report = await flaky({ cwd, apply: true });
  return { cwd, report, text: readFileSync(join(cwd, file), 'utf8') };
}

test('--apply marks the test, once', async () => {
  const { cwd, text } = await applied('a.test.js', "it('pays', () => {});\n", 'pays');
  expect(text).toBe(`// ${REASON}\nit.skip('pays', () => {});\n`);
  await flaky({ cwd, apply: true });
  expect(readFileSync(join(cwd, 'a.test.js'), 'utf8')).toBe(text);
});

test('--apply leaves a table alone, as its other cases are sound', async () => {
  const table = 'import pytest\n@pytest.mark.parametrize("n", [1, 2])\ndef test_pays(n):\n    assert n\n';
  const { report, text } = await applied('test_a.py', table, 'test_a > test_pays[1]');
  expect(text).toBe(table);
  expect(report.notChecked[0].what).toBe('Marking "test_a > test_pays[1]"');
});

test.each([
  ['.f.ff', 'fix-now'],
  ['.f...', 'quarantine'],
])('a person’s decision can hold a marker back, and never causes one: %s, %s', async (marks, decision) => {
  const cwd = project({ 'a.test.js': "it('pays', () => {});\n" });
  for (const results of runsOf(marks)) await ran(cwd, results);
  await correct({ cwd, kind: 'flaky', subject: 'pays', decision, reason: 'it guards the checkout', by: 'lead' });
  const { findings } = await flaky({ cwd, apply: true });
  expect(findings[0].evidence.at(-1)).toMatch(new RegExp(`^lead on .* decided ${decision}: it guards the checkout$`));
  expect(git(cwd, 'diff')).toBe('');
});
