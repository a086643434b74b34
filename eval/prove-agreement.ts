// Checks each result of `tewip prove` against the plain route: edit the file, and run the whole suite in a new process.
// Usage: tsx eval/prove-agreement.ts FOLDER_OF_CHECKOUTS [NAME] [BUGS]   (exits 1 if any differs)
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProveData } from '@tewip/prove';
import { borrowing, type Checkout, checkoutsIn, output, type Runner, TEWIP } from './checkouts.ts';

type Mutant = ProveData['mutants'][number];

const TIME_LIMIT = ['timeout', '--signal=KILL', '60'];
const SUITES: Partial<Record<Runner, string[]>> = {
  vitest: ['node_modules/.bin/vitest', 'run', '--bail=1', '--no-isolate', '--pool=threads', '--maxWorkers=1'],
  pytest: ['.venv/bin/python', '-B', '-m', 'pytest', '-xq', '--tb=no', '-p', 'no:cacheprovider'],
};

/** The plain route cannot tell a line that no test runs from one that no test checks. */
const AS_PLAIN: Record<string, string> = { 'no-coverage': 'survived' };

function plainResult({ folder }: Checkout, suite: readonly string[], bug?: Mutant): string {
  const file = bug && join(folder, bug.file);
  const text = file ? readFileSync(file, 'utf8') : '';
  if (file) writeFileSync(file, text.slice(0, bug.start) + bug.became + text.slice(bug.end));
  const [program = '', ...args] = [...TIME_LIMIT, ...suite];
  const { status, signal } = spawnSync(program, args, { cwd: folder, stdio: 'ignore' });
  if (file) writeFileSync(file, text);
  return status === 0 ? 'survived' : signal || status === 137 ? 'timeout' : 'caught';
}

const [parent, only = '', most = '300'] = process.argv.slice(2);
const rows = checkoutsIn(parent).flatMap((checkout) => {
  const suite = SUITES[checkout.runner];
  if (!suite || !checkout.name.includes(only)) return [];
  return borrowing(checkout, (moveTo) => {
    moveTo(checkout.commit);
    if (plainResult(checkout, suite) !== 'survived') throw new Error(`The tests of ${checkout.name} do not pass.`);
    const bugsWith = (...flags: string[]): Mutant[] =>
      JSON.parse(
        output(checkout.folder, process.execPath, TEWIP, 'prove', 'src', '--thorough', '--fresh', '--json', ...flags),
      ).data.mutants;
    // A shard is spread over all the lines, so it is a fair sample.
    const made = bugsWith('--budget', '1').length;
    const shards = Math.max(1, Math.floor(made / Number(most)));
    const sample = bugsWith('--budget', '3600', '--shard', `1/${shards}`)
      .toSorted((a, b) => (a.id < b.id ? -1 : 1))
      .slice(0, Number(most));
    const differing = sample.filter((bug, index) => {
      const plain = plainResult(checkout, suite, bug);
      const differs = plain !== (AS_PLAIN[bug.status] ?? bug.status);
      if (differs) console.log(`${bug.file}:${bug.line} ${bug.became}: ${bug.status}, but ${plain} by the plain route`);
      if (index % 50 === 49) console.log(`${checkout.name}: ${index + 1} of ${sample.length}`);
      return differs;
    });
    const counts = Object.fromEntries(
      sample.map(({ status }) => [status, sample.filter((bug) => bug.status === status).length]),
    );
    return [
      {
        name: checkout.name,
        made,
        compared: sample.length,
        ...counts,
        differing: differing.length,
      },
    ];
  });
});
console.table(rows);
process.exitCode = rows.every(({ differing }) => differing === 0) ? 0 : 1;
