// Gives `review` only the source files of real commits that also changed tests, and looks for those tests in its list.
// Usage: tsx eval/review-commits.ts FOLDER_OF_CHECKOUTS [--commits 10] [--skip 0] [--only NAME]   (exits 1 if a goal is missed)
import { parseArgs } from 'node:util';
import { workingTree } from '@tewip/core';
import { review } from '@tewip/done';
import { findSuites } from '@tewip/runner';
import { roleOf } from '@tewip/source';
import { type Checkout, checkoutsIn, output } from './checkouts.ts';

const LEAST_FIRST_SHARE = 0.8;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: 'string', default: '10' },
    skip: { type: 'string', default: '0' },
    only: { type: 'string', default: '' },
  },
});

/** The latest commits that edit source and a test file that a suite already had. None is passed over for how it ranks. */
async function measure({ folder, commit, name }: Checkout) {
  const git = (...args: string[]): string => output(folder, 'git', ...args);
  if (git('status', '--porcelain')) throw new Error(`${folder} has uncommitted changes.`);
  const start = git('branch', '--show-current') || git('rev-parse', 'HEAD');
  const log = git(
    'log',
    '--no-merges',
    '--no-renames',
    '--name-status',
    '--format=%x00%h %s',
    '--max-count=1500',
    commit,
  );
  const counts = { name, commits: 0, named: 0, first: 0, firstThree: 0, listed: 0 };
  let skipped = 0;
  try {
    for (const entry of log.split('\0')) {
      if (counts.commits >= Number(values.commits)) break;
      const [title = '', ...rows] = entry.split('\n');
      const files = rows.flatMap((row) => (row ? { status: row[0], path: row.slice(2) } : []));
      const sources = files.filter(({ path }) => roleOf(path) === 'source').map(({ path }) => path);
      const edited = files
        .filter(({ status, path }) => status === 'M' && roleOf(path) === 'test')
        .map(({ path }) => path);
      if (sources.length === 0 || edited.length === 0 || skipped++ < Number(values.skip)) continue;
      const [id = ''] = title.split(' ');
      git('checkout', '--quiet', '--force', `${id}~1`);
      const suites = findSuites(workingTree(folder), { test: [], ignore: [] });
      const right = edited.filter((path) => suites.some(({ testFiles }) => testFiles.includes(path)));
      if (right.length === 0) continue;
      git('restore', '--source', id, '--staged', '--worktree', '--', ...sources);
      const listed = (await review({ cwd: folder, diff: 'HEAD' })).data.tests.map(({ file }) => file);
      const place = listed.findIndex((file) => right.includes(file)) + 1;
      counts.commits++;
      counts.named += Number(place > 0);
      counts.first += Number(place === 1);
      counts.firstThree += Number(place > 0 && place <= 3);
      counts.listed += listed.length;
      if (place !== 1)
        console.log(
          `${name} ${title.slice(0, 70)}\n  ${place} of ${listed.length}: ${right.slice(0, 3)}; first ${listed[0]}`,
        );
    }
  } finally {
    git('checkout', '--quiet', '--force', start);
  }
  return { ...counts, listed: Math.round(counts.listed / Math.max(1, counts.commits)) };
}

const rows: Awaited<ReturnType<typeof measure>>[] = [];
for (const checkout of checkoutsIn(positionals[0]).filter(({ name }) => name.includes(values.only)))
  rows.push(await measure(checkout));
console.table(rows);
const sum = (key: 'commits' | 'named' | 'first'): number => rows.reduce((total, row) => total + row[key], 0);
console.log(`Of ${sum('commits')} commits, a right test is named in ${sum('named')} and first in ${sum('first')}.`);
process.exitCode = sum('named') === sum('commits') && sum('first') >= LEAST_FIRST_SHARE * sum('commits') ? 0 : 1;
