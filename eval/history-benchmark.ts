// Times `tewip explain` on a 5,000-test report, with a million stored results and with none. Exits 1 if a goal is missed.
// Usage: tsx eval/history-benchmark.ts [ROUNDS]
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { historyOf, type Result } from '@tewip/history';
import { output, TEWIP } from './checkouts.ts';
import { type Command, race, row } from './race.ts';

const [TESTS, RUNS] = [5000, 200];
const HOUR_MS = 3_600_000;

const scratch = mkdtempSync(join(tmpdir(), 'tewip-benchmark-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const [empty, full] = [join(scratch, 'empty'), join(scratch, 'full')];
const tests = Array.from({ length: TESTS }, (_, index) => ({
  name: `case ${index}`,
  file: `test/${index % 250}.test.js`,
}));
const git = (...args: string[]): string =>
  output(empty, 'git', '-c', 'user.name=eval', '-c', 'user.email=eval@example.invalid', ...args);

mkdirSync(empty);
git('init', '--quiet', '--initial-branch=main');
const commits = Array.from({ length: RUNS + 1 }, () => {
  git('commit', '--quiet', '--allow-empty', '--message', 'change');
  return git('rev-parse', 'HEAD');
});
cpSync(empty, full, { recursive: true });

const diagnosis = { category: 'UNKNOWN', confidence: 0, rule: 'unknown', decidedBy: 'rule' } as const;
for (const [run, commit] of commits.slice(0, RUNS).entries()) {
  const results = tests.map(
    (test, index): Result =>
      (index + 7 * run) % 100 === 0
        ? { ...test, status: 'failed', durationMs: 9, failure: { shape: 'Timeout', message: 'Timeout', diagnosis } }
        : { ...test, status: 'passed', durationMs: 9 },
  );
  const origin = { commit, branch: 'main', onDefaultBranch: true, code: commit, clean: true, setting: 'eval' };
  const at = Date.now() - (RUNS - run) * HOUR_MS;
  historyOf(full).record({ key: commit, at, origin }, [{ digest: commit, durationMs: 45_000, results }]);
}

const rows = [10, 250, TESTS].map((failures) => {
  const report = join(scratch, 'junit.xml');
  const cases = tests.map(({ name, file }, index) => {
    const failure = index < failures ? `<failure message="expected ${index} to equal 0"/>` : '';
    return `<testcase name="${name}" file="${file}" time="0.009">${failure}</testcase>`;
  });
  writeFileSync(report, `<testsuite>${cases.join('\n')}</testsuite>`);
  const explain: Command = [process.execPath, TEWIP, 'explain', report, '--json'];
  if (output(full, ...explain).includes('no earlier run')) throw new Error('The history was not used.');
  const times = race(
    [
      [full, ...explain],
      [empty, ...explain],
    ],
    Number(process.argv[2] ?? 7),
  );
  return row(`${failures} failures`, times, (none) => 2 * none);
});
console.table(rows);
process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
