// Plants a bug, takes the tests that catch it, and hollows out their checks until a run shows that they no longer do.
// Counts how many of those vouch no longer calls sound, and exits 1 below the goal.
// Usage: tsx eval/vouch-recall.ts FOLDER_OF_CHECKOUTS
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Tree, workingTree } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import { findSuites, runSuite, type Suite } from '@tewip/runner';
import { languageOf, roleOf } from '@tewip/source';
import { findingsOf, type JudgedTest, judgeTests } from '@tewip/vouch';
import { type Checkout, checkoutsIn, output } from './checkouts.ts';
import { HOLLOWING, hollowed } from './vouch-hollowing.ts';

type Victim = { test: JudgedTest; way: string };
/** `first`: with as few checks hollowed as let the bug through. `all`: with every check hollowed. */
type Row = { project: string; way: string; stage: 'first' | 'all'; test: string; caught: boolean; told: boolean };

const GOAL = 0.9;
const MOST_BUGS = 25;
const TESTS_A_PROJECT = 90;
const TESTS_A_BUG = 27;
const CHECKS_HOLLOWED = [1, 2, Number.POSITIVE_INFINITY];
const SLIPS: [RegExp, string][] = [
  [/ ==(=?) /, ' !=$1 '],
  [/ !=(=?) /, ' ==$1 '],
  [/ && /, ' || '],
  [/ and /, ' or '],
  [/ < /, ' >= '],
];

function shuffled<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const keyed = items.map((item) => ({ item, key: createHash('sha256').update(keyOf(item)).digest('hex') }));
  return keyed.sort((a, b) => a.key.localeCompare(b.key)).map(({ item }) => item);
}

function bugsIn(tree: Tree): { file: string; text: string }[] {
  const sites = tree.files
    .filter((file) => languageOf(file) && roleOf(file) === 'source')
    .flatMap((file) => {
      const lines = (tree.read(file) ?? '').split('\n');
      return lines.flatMap((line, index) => {
        const slip = /^\s*(if|return|elif) /.test(line) ? SLIPS.find(([was]) => was.test(line)) : undefined;
        return slip ? [{ file, lines, index, changed: line.replace(...slip) }] : [];
      });
    });
  return shuffled(sites, ({ file, index }) => `${file}:${index}`)
    .slice(0, MOST_BUGS)
    .map(({ file, lines, index, changed }) => ({ file, text: lines.with(index, changed).join('\n') }));
}

/** The results of a test, or of each of its rows. */
function resultsOf({ file, title }: JudgedTest, results: TestCase[]): TestCase[] {
  return results.filter((each) => (each.file ?? file) === file && each.name.replace(/\[.*/s, '') === title);
}

function rewrite(tree: Tree, victims: Victim[], count: number): void {
  for (const file of new Set(victims.map(({ test }) => test.file))) {
    const { check, ways } = HOLLOWING[languageOf(file) ?? 'javascript'];
    const lines = (tree.read(file) ?? '').split('\n');
    const inFile = victims.filter(({ test }) => test.file === file).sort((a, b) => b.test.line - a.test.line);
    for (const { test, way } of inFile) {
      const body = lines.slice(test.line, test.endLine);
      lines.splice(test.line, body.length, ...hollowed(body, check, ways[way] ?? String, count));
    }
    writeFileSync(join(tree.root, file), lines.join('\n'));
  }
}

async function hollowOut(tree: Tree, suite: Suite, victims: Victim[]): Promise<Omit<Row, 'project'>[]> {
  const files = [...new Set(victims.map(({ test }) => test.file))];
  const rows: Omit<Row, 'project'>[] = [];
  for (const count of CHECKS_HOLLOWED) {
    rewrite(tree, victims, count);
    const run = await runSuite(tree.root, suite, { files });
    const { tests } = await judgeTests(workingTree(tree.root), files);
    for (const { test, way } of victims) {
      const results = resultsOf(test, run.tests);
      if (results.length === 0 || results.some(({ status }) => status !== 'passed')) continue;
      const now = tests.find(({ file, name }) => file === test.file && name === test.name);
      const caught = now !== undefined && now.verdict !== 'sound';
      const told = caught || (now !== undefined && findingsOf(now).length > 0);
      const row = { way, test: `${test.file}:${test.line}`, caught, told };
      if (!rows.some((each) => each.test === row.test)) rows.push({ ...row, stage: 'first' });
      if (count === CHECKS_HOLLOWED.at(-1)) rows.push({ ...row, stage: 'all' });
    }
  }
  return rows;
}

async function measure({ name, folder, runner }: Checkout): Promise<Row[]> {
  if (output(folder, 'git', 'status', '--porcelain')) throw new Error(`${folder} has uncommitted changes.`);
  const tree = workingTree(folder);
  const suite = (await findSuites(tree, { test: [], ignore: [] })).find(({ framework }) => framework === runner);
  if (!suite) throw new Error(`${folder} has no ${runner} suite.`);
  const baseline = await runSuite(folder, suite);
  const { tests } = await judgeTests(tree, suite.testFiles);
  // A test is told from its results by its title, so that must be its own.
  const unused = new Set(
    tests.filter(
      (test) =>
        test.verdict === 'sound' &&
        tests.every((other) => other === test || other.file !== test.file || other.title !== test.title) &&
        !tests.some((other) => other.file === test.file && other.line < test.line && test.line <= other.endLine) &&
        resultsOf(test, baseline.tests).every(({ status }) => status === 'passed'),
    ),
  );
  const rows: Row[] = [];
  let taken = 0;
  for (const bug of bugsIn(tree)) {
    if (taken >= TESTS_A_PROJECT) break;
    try {
      writeFileSync(join(folder, bug.file), bug.text);
      const run = await runSuite(folder, suite, { timeoutMs: baseline.process.durationMs * 4 });
      const catchers = [...unused].filter((test) =>
        resultsOf(test, run.tests).some(({ status }) => status === 'failed'),
      );
      const victims = shuffled(catchers, (test) => test.file + test.name)
        .slice(0, TESTS_A_BUG)
        .map((test) => {
          const ways = Object.keys(HOLLOWING[languageOf(test.file) ?? 'javascript'].ways);
          unused.delete(test);
          return { test, way: ways[taken++ % ways.length] ?? '' };
        });
      if (victims.length > 0)
        rows.push(...(await hollowOut(tree, suite, victims)).map((row) => ({ ...row, project: name })));
    } finally {
      output(folder, 'git', 'checkout', '--quiet', '--', '.');
    }
  }
  console.error(`${name}: ${taken} tests caught a bug`, tally(rows));
  return rows;
}

function tally(rows: Row[]) {
  const [all, first] = [rows.filter(({ stage }) => stage === 'all'), rows.filter(({ stage }) => stage === 'first')];
  const share = (some: Row[], key: 'caught' | 'told'): string =>
    `${some.filter((row) => row[key]).length} of ${some.length}`;
  return {
    'all hollowed: not sound': share(all, 'caught'),
    'first miss: not sound': share(first, 'caught'),
    'first miss: or has a finding': share(first, 'told'),
  };
}

const rows: Row[] = [];
for (const checkout of checkoutsIn(process.argv[2])) rows.push(...(await measure(checkout)));
for (const key of ['project', 'way'] as const) {
  const groups = [...new Set(rows.map((row) => row[key]))];
  console.table(Object.fromEntries(groups.map((group) => [group, tally(rows.filter((row) => row[key] === group))])));
}
console.table({ total: tally(rows) });
const finals = rows.filter(({ stage }) => stage === 'all');
const missed = finals.filter(({ caught }) => !caught);
for (const { project, test, way } of missed) console.log(`still called sound: ${project} ${test} (${way})`);
process.exitCode = finals.length > 0 && 1 - missed.length / finals.length >= GOAL ? 0 : 1;
