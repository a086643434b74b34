// Plants bugs, asks `tewip pick`, runs the whole suite, and counts the failing tests that were left out.
// Usage: tsx eval/pick-safety.ts FOLDER_OF_CHECKOUTS [--bugs 70] [--only NAME] [--keep FOLDER] [--no-ask]
// --keep stores what each bug broke, so that a later run needs only to ask. Exits 1 if a failing test was left out.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { runProcess, type Tree, workingTree } from '@tewip/core';
import type { PickData } from '@tewip/pick';
import { findSuites, runSuite } from '@tewip/runner';
import { type Language, languageOf, roleOf, runnableUnits } from '@tewip/source';
import { type Checkout, checkoutsIn, output, TEWIP } from './checkouts.ts';

type Bug = { id: string; file: string; text: string };
/** The test files that failed; `null` if the suite did not finish. */
type Broken = string[] | null;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    bugs: { type: 'string', default: '70' },
    only: { type: 'string', default: '' },
    keep: { type: 'string' },
    'no-ask': { type: 'boolean' },
  },
});

// A crash is noticed by every test that runs the line, which makes it the hardest bug to pick for.
const CRASHES: Record<Language, string> = {
  javascript: 'if (Date.now()) throw new Error("planted");',
  python: 'raise RuntimeError("planted")',
  go: 'if len("a") == 1 { panic("planted") }',
};
const SLIPS: [RegExp, string][] = [
  [/ ==(=?) /, ' !=$1 '],
  [/ !=(=?) /, ' ==$1 '],
  [/ && /, ' || '],
  [/ and /, ' or '],
  [/ \+ 1\b/, ' + 2'],
  [/\btrue\b/, 'false'],
  [/\bTrue\b/, 'False'],
];

const shuffled = <Item>(items: Item[], keyOf: (item: Item) => string): Item[] => {
  const hash = (item: Item): string => createHash('sha256').update(keyOf(item)).digest('hex');
  return items.sort((a, b) => hash(a).localeCompare(hash(b)));
};

/** One bug in each source file, then a second in each, and so on. */
async function bugsIn(tree: Tree): Promise<Bug[]> {
  const perFile: Bug[][] = [];
  for (const file of tree.files) {
    const language = languageOf(file);
    if (!language || roleOf(file) !== 'source') continue;
    const lines = (tree.read(file) ?? '').split('\n');
    const bugs = (await runnableUnits(file, lines.join('\n'))).flatMap(({ kind, within, line, column }) => {
      const was = lines[line - 1] ?? '';
      if (kind !== 'statement' || !within || was.search(/\S/) !== column || /^\s*(el|case|default)/.test(was))
        return [];
      const slip = SLIPS.find(([pattern]) => pattern.test(was));
      const now = slip ? was.replace(...slip) : `${was.slice(0, column)}${CRASHES[language]}\n${was}`;
      return { id: `${file}:${line}`, file, text: lines.with(line - 1, now).join('\n') };
    });
    perFile.push(shuffled(bugs, ({ id }) => id));
  }
  const rounds = perFile.flatMap((bugs) => bugs.map((bug, round) => ({ bug, round })));
  return shuffled(rounds, ({ bug }) => bug.id)
    .sort((a, b) => a.round - b.round)
    .map(({ bug }) => bug);
}

type Failure = { file: string; name: string };

/** Go's own command keeps the results of packages whose program did not change, which saves most of the time. */
async function goFailuresIn({ root }: Tree, files: string[], timeoutMs = 600_000): Promise<Failure[] | null> {
  const { outcome, stdout } = await runProcess('go', ['test', '-vet=off', './...'], { cwd: root, timeoutMs });
  if (outcome !== 'exited' || stdout.includes('[build failed]')) return null;
  const module = output(root, 'go', 'list', '-m');
  return [...stdout.matchAll(/^FAIL\t(\S+)/gm)].flatMap(([, name = '']) =>
    files.filter((file) => join(module, dirname(file)) === name).map((file) => ({ file, name })),
  );
}

async function failuresIn(tree: Tree, timeoutMs?: number, only?: string[]): Promise<Failure[] | null> {
  const failures: Failure[] = [];
  // The suite of the project's own test command; those of its examples may need more to be installed.
  for (const suite of findSuites(tree, { test: [], ignore: [] }).filter(({ dir }) => dir === '')) {
    if (suite.framework === 'go') return goFailuresIn(tree, suite.testFiles, timeoutMs);
    const { outcome, tests } = await runSuite(tree.root, suite, {
      timeoutMs,
      files: only?.filter((file) => suite.testFiles.includes(file)),
    });
    if (outcome !== 'finished') return null;
    for (const { status, file = '', name } of tests) if (status === 'failed') failures.push({ file, name });
  }
  return failures;
}

function peerPicks({ runner, folder }: Checkout, file: string): string[] | undefined {
  const listed = {
    jest: () => output(folder, 'node_modules/.bin/jest', '--listTests', '--findRelatedTests', file).split('\n'),
    // `vitest related` cannot only list, but `--changed` makes the same choice for the planted file.
    vitest: () => output(folder, 'node_modules/.bin/vitest', 'list', '--filesOnly', '--changed').split('\n'),
    pytest: () => undefined,
    go: () => undefined,
  }[runner]();
  return listed
    ?.filter(Boolean)
    .map((line) => relative(folder, join(line.startsWith('/') ? '' : folder, line.replace(/^\[.*?\] /, ''))));
}

function rangeOf(shares: readonly number[]): string {
  const sorted = shares.map((share) => Math.round(100 * share)).sort((a, b) => a - b);
  return sorted.length > 0 ? `${sorted[0]}–${sorted.at(-1)}%, median ${sorted[sorted.length >> 1]}%` : '';
}

async function measure(checkout: Checkout) {
  const { folder, commit, name } = checkout;
  if (output(folder, 'git', 'status', '--porcelain') || output(folder, 'git', 'rev-parse', 'HEAD') !== commit)
    throw new Error(`${folder} must be a clean checkout of ${commit}.`);
  const tree = workingTree(folder);
  const store = values.keep && join(values.keep, `${basename(name)}-${commit}.json`);
  const known: Record<string, Broken> = store && existsSync(store) ? JSON.parse(readFileSync(store, 'utf8')) : {};
  const isKnown = Object.values(known).filter((files) => files?.length).length >= Number(values.bugs);
  const started = performance.now();
  const failsAnyway = isKnown ? [] : await failuresIn(tree);
  if (!failsAnyway) throw new Error(`The suite of ${name} does not run.`);
  const timeoutMs = isKnown ? undefined : 3 * (performance.now() - started) + 30_000;
  const counts = { planted: 0, noticed: 0, leftOut: 0, peerLeftOut: 0 };
  const shares = { own: [] as number[], peer: [] as number[] };
  const peers = new Map<string, string[] | undefined>();
  for (const { id, file, text } of await bugsIn(tree)) {
    if (counts.noticed >= Number(values.bugs)) break;
    const original = readFileSync(join(folder, file));
    writeFileSync(join(folder, file), text);
    try {
      if (known[id] === undefined) {
        const fresh = (await failuresIn(tree, timeoutMs))?.filter(
          (test) => !failsAnyway.some((old) => old.file === test.file && old.name === test.name),
        );
        known[id] = fresh ? [...new Set(fresh.map((test) => test.file))] : null;
        if (store) writeFileSync(store, JSON.stringify(known));
      }
      const broken = known[id] ?? [];
      counts.planted++;
      counts.noticed += Number(broken.length > 0);
      if (broken.length === 0 || values['no-ask']) continue;
      const { run, skipped }: PickData = JSON.parse(
        output(folder, process.execPath, TEWIP, 'pick', '--diff', 'HEAD', '--json'),
      ).data;
      if (!peers.has(file)) peers.set(file, peerPicks(checkout, file));
      const peer = peers.get(file);
      // An error that names no file is left out unless it also shows when only the picked tests run.
      const shows = broken.includes('') && (await failuresIn(tree, timeoutMs, run))?.some((test) => !test.file);
      const missed = broken.filter((test) => (test ? !run.includes(test) : !shows));
      if (missed.length > 0) console.log(`${name} ${id}: left out ${missed.join(', ')}`);
      counts.leftOut += missed.length;
      counts.peerLeftOut += broken.filter((test) => test && peer && !peer.includes(test)).length;
      shares.own.push(run.length / (run.length + skipped.length));
      if (peer) shares.peer.push(peer.length / (run.length + skipped.length));
    } finally {
      writeFileSync(join(folder, file), original);
    }
  }
  return { name, ...counts, picked: rangeOf(shares.own), peerPicked: rangeOf(shares.peer) };
}

const rows = [];
for (const checkout of checkoutsIn(positionals[0]).filter(({ name }) => name.includes(values.only)))
  rows.push(await measure(checkout));
console.table(rows);
process.exitCode = rows.some(({ leftOut }) => leftOut > 0) ? 1 : 0;
