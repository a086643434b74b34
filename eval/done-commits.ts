// Judges real commits with `tewip done --run`, then plants unfinished work on ready ones. Exits 1 if a goal is missed.
// Usage: tsx eval/done-commits.ts FOLDER_OF_CHECKOUTS [--commits 20] [--plant 3] [--only NAME] [--prepare COMMAND]
// COMMAND runs in the checkout at each commit, for a project whose tests need files that git does not hold.
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { DoneReport } from '@tewip/done';
import { languageOf, roleOf } from '@tewip/source';
import type { VouchData } from '@tewip/vouch';
import { borrowing, type Checkout, checkoutsIn, output, TEWIP } from './checkouts.ts';
import { PLANTS, type Site } from './plants.ts';

type Commit = { id: string; subject: string; sources: string[]; tests: string[] };

const LEAST_READY_SHARE = 0.8;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: 'string', default: '20' },
    plant: { type: 'string', default: '3' },
    only: { type: 'string' },
    prepare: { type: 'string' },
  },
});

/** The latest commits of the main line that change source or tests. None is passed over for how it is judged. */
function commitsOf({ folder, commit }: Checkout): Commit[] {
  const format = [
    '--first-parent',
    '--diff-merges=first-parent',
    '--diff-filter=d',
    '--name-only',
    '--format=%x00%h %s',
  ];
  return output(folder, 'git', 'log', ...format, '--max-count=1000', commit)
    .split('\0')
    .map((entry) => {
      const [title = '', ...files] = entry.split('\n');
      const withRole = (role: string): string[] => files.filter((file) => languageOf(file) && roleOf(file) === role);
      return { id: title.split(' ')[0] ?? '', subject: title, sources: withRole('source'), tests: withRole('test') };
    })
    .filter(({ sources, tests }) => sources.length + tests.length > 0)
    .slice(0, Number(values.commits));
}

function judge({ folder }: Checkout): DoneReport {
  return JSON.parse(output(folder, process.execPath, TEWIP, 'done', '--run', '--diff', 'HEAD~1', '--json'));
}

function siteIn({ folder }: Checkout, { sources: [source], tests }: Commit): Site | undefined {
  const { data }: { data: VouchData } = JSON.parse(
    output(folder, process.execPath, TEWIP, 'vouch', ...tests, '--json'),
  );
  const isOld = ({ file, line }: VouchData['tests'][number]): boolean =>
    output(folder, 'git', 'blame', '--root', `-L${line},${line}`, 'HEAD~1..', '--', file).startsWith('^');
  const test = data.tests.find((each) => each.verdict === 'sound' && !each.file.includes('test-d') && isOld(each));
  return source && test
    ? { source: join(folder, source), tests: join(folder, test.file), testLine: test.line }
    : undefined;
}

function measure(checkout: Checkout, moveTo: (commit: string) => void) {
  const counts = { commits: 0, ready: 0, withTests: 0, readyWithTests: 0, planted: 0, plantsReady: 0, plantsNamed: 0 };
  for (const commit of commitsOf(checkout)) {
    moveTo(commit.id);
    if (values.prepare) execSync(values.prepare, { cwd: checkout.folder, stdio: 'ignore' });
    const { data, findings } = judge(checkout);
    const [isReady, hasTests] = [data.verdict === 'ready', commit.tests.length > 0];
    counts.commits++;
    counts.ready += Number(isReady);
    counts.withTests += Number(hasTests);
    counts.readyWithTests += Number(isReady && hasTests);
    console.log(`${data.verdict.padEnd(11)} ${hasTests ? 'tests' : '     '} ${commit.subject.slice(0, 90)}`);
    for (const { level, rule, at } of findings) {
      if (level !== 'advice') console.log(`${' '.repeat(20)}${level} ${rule} ${at?.file ?? ''}:${at?.line ?? ''}`);
    }
    const wantsPlants = isReady && hasTests && counts.planted < Number(values.plant) * PLANTS.length;
    const site = wantsPlants && siteIn(checkout, commit);
    if (!site) continue;
    for (const { name, question, plant } of PLANTS) {
      plant(site);
      const { verdict, questions } = judge(checkout).data;
      const refused = questions.filter(({ answer }) => answer === 'no').map(({ id }) => id);
      counts.planted++;
      counts.plantsReady += Number(verdict === 'ready');
      counts.plantsNamed += Number(refused.join() === question);
      console.log(`${' '.repeat(20)}planted ${name}: ${verdict} (${refused.join(', ')})`);
      moveTo(commit.id);
    }
  }
  return counts;
}

const checkouts = checkoutsIn(positionals[0]).filter(({ name }) => name.includes(values.only ?? ''));
const rows = checkouts.map((checkout) => {
  console.log(`\n${checkout.name}`);
  return { name: checkout.name, ...borrowing(checkout, (moveTo) => measure(checkout, moveTo)) };
});
console.table(rows);
const sum = (key: Exclude<keyof (typeof rows)[number], 'name'>): number =>
  rows.reduce((total, row) => total + row[key], 0);
const share = sum('readyWithTests') / sum('withTests');
console.log(
  `Ready: ${sum('ready')} of ${sum('commits')} commits, and ${Math.round(100 * share)}% of those with tests.`,
);
console.log(
  `Planted: ${sum('plantsReady')} of ${sum('planted')} ready; ${sum('plantsNamed')} refused by the right question alone.`,
);
process.exitCode = share >= LEAST_READY_SHARE && sum('plantsReady') === 0 ? 0 : 1;
