// Times `tewip done --run` beside each suite's own run with coverage, and `tewip --version` beside an empty Node.
// Usage: tsx eval/done-benchmark.ts FOLDER_OF_CHECKOUTS [ROUNDS]   (exits 1 if a goal is missed)
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { languageOf, roleOf } from '@tewip/source';
import { borrowing, type Checkout, checkoutsIn, output, type Runner, TEWIP } from './checkouts.ts';
import { type Command, race, row } from './race.ts';

const scratch = mkdtempSync(join(tmpdir(), 'tewip-benchmark-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.env.COVERAGE_FILE = join(scratch, 'coverage');
writeFileSync(
  join(scratch, 'jest.cjs'),
  "require(process.cwd() + '/node_modules/jest').run(['--coverage', '--coverageDirectory=' + __dirname + '/j']);",
);

/** Each checkout has its runner's own coverage tool installed. */
const WITH_COVERAGE: Record<Runner, Command> = {
  vitest: ['node_modules/.bin/vitest', 'run', '--typecheck', '--coverage', `--coverage.reportsDirectory=${scratch}/v`],
  // The flags stay out of process.argv, which the tests of a command-line library read.
  jest: [process.execPath, join(scratch, 'jest.cjs')],
  pytest: ['.venv/bin/python', '-m', 'pytest', '--cov', '-p', 'no:cacheprovider'],
  go: ['go', 'test', '-count=1', `-coverprofile=${scratch}/go.out`, './...'],
};

/** The latest commit that changes both source and tests, so that every question has work to do. */
function commitToJudge({ folder, commit }: Checkout): string {
  const log = output(
    folder,
    'git',
    'log',
    '--first-parent',
    '--name-only',
    '--format=%x00%H',
    '--max-count=200',
    commit,
  );
  const changes = (files: string[], role: string): boolean =>
    files.some((file) => languageOf(file) && roleOf(file) === role);
  const entries = log.split('\0').map((entry) => entry.split('\n'));
  return entries.find((files) => changes(files, 'source') && changes(files, 'test'))?.[0] ?? commit;
}

const rounds = Number(process.argv[3] ?? 5);
const node = process.execPath;
const rows = [
  row(
    '--version',
    race(
      [
        [scratch, node, TEWIP, '--version'],
        [scratch, node, '-e', '0'],
      ],
      21,
    ),
    (peer) => 3 * peer,
  ),
  ...checkoutsIn(process.argv[2]).map((checkout) =>
    borrowing(checkout, (moveTo) => {
      moveTo(commitToJudge(checkout));
      const done: Command = [node, TEWIP, 'done', '--run', '--diff', 'HEAD~1'];
      return row(
        checkout.name,
        race(
          [
            [checkout.folder, ...done],
            [checkout.folder, ...WITH_COVERAGE[checkout.runner]],
          ],
          rounds,
        ),
        (peer) => 1.3 * peer + 1,
      );
    }),
  ),
];
console.table(rows);
process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
