// Runs vouch on each checkout that corpus/expected.json lists, and exits 1 if a count or an accusation differs, or if
// over 3% of the tests are undecided. With --write it stores what it finds: read each new accusation first.
// Usage: tsx eval/vouch-corpus.ts FOLDER_OF_CHECKOUTS [--write]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import type { Report } from '@tewip/core';
import type { VouchData } from '@tewip/vouch';
import { output, TEWIP } from './checkouts.ts';

type Entry = {
  name: string;
  commit: string;
  counts: Record<string, number>;
  /** Each test that cannot fail, as `file:line reason`. */
  accused: string[];
};

const EXPECTED = new URL('../corpus/expected.json', import.meta.url);
const VERDICTS = ['sound', 'cannot-fail', 'no-comparison', 'undecided', 'skipped'];
const MOST_UNDECIDED = 0.03;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: 'boolean' } } });
const expected: { vouch: Entry[] } = JSON.parse(readFileSync(EXPECTED, 'utf8'));

function measure({ name, commit }: Entry, folder: string): Entry {
  if (output(folder, 'git', 'rev-parse', 'HEAD') !== commit) throw new Error(`Check out ${commit} in ${folder}.`);
  const { data, findings, notChecked }: Report<VouchData> = JSON.parse(
    output(folder, process.execPath, TEWIP, 'vouch', '--json'),
  );
  const having = (verdict: string): VouchData['tests'] => data.tests.filter((test) => test.verdict === verdict);
  const counts = {
    tests: data.tests.length,
    ...Object.fromEntries(VERDICTS.map((verdict) => [verdict, having(verdict).length])),
    advice: findings.filter(({ level }) => level === 'advice').length,
    unread: notChecked.filter(({ why }) => why.startsWith('It could not be read')).length,
  };
  return {
    name,
    commit,
    counts,
    accused: having('cannot-fail').map(({ file, line, reason }) => `${file}:${line} ${reason}`),
  };
}

const found: Entry[] = [];
for (const [index, entry] of expected.vouch.entries()) {
  const folder = resolve(positionals[0] ?? '', basename(entry.name));
  if (!existsSync(folder)) {
    console.log(`${entry.name}: no checkout, so not checked`);
    continue;
  }
  const now = measure(entry, folder);
  found.push(now);
  if (values.write) expected.vouch[index] = now;
  else if (!isDeepStrictEqual(now, entry)) {
    console.log(`${entry.name} differs.`, { expected: entry, found: now });
    process.exitCode = 1;
  }
}
if (found.length === 0) throw new Error('Give a folder with a checkout of any of these.');
if (values.write) writeFileSync(EXPECTED, `${JSON.stringify(expected, null, 2)}\n`);

const sum = (key: string): number => found.reduce((total, { counts }) => total + (counts[key] ?? 0), 0);
const total = Object.fromEntries(Object.keys(found[0]?.counts ?? {}).map((key) => [key, sum(key)]));
console.table({ ...Object.fromEntries(found.map(({ name, counts }) => [name, counts])), total });
if (sum('undecided') > MOST_UNDECIDED * sum('tests')) process.exitCode = 1;
