// Runs schema on each checkout that corpus/migrations.json lists, and exits 1 if a count differs or under 99% of the
// migrations are read whole. With --write it stores what it finds: read a sample of the new findings first.
// Usage: tsx eval/schema-corpus.ts FOLDER_OF_CHECKOUTS [--write]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import type { SchemaReport } from '@tewip/schema';
import { output, TEWIP } from './checkouts.ts';

type Counts = Record<'migrations' | 'unread' | 'blocking' | 'question' | 'advice', number>;
type Entry = { name: string; commit: string; counts: Counts };

const EXPECTED = new URL('../corpus/migrations.json', import.meta.url);
const MOST_UNREAD = 0.01;

function countsIn(folder: string): Counts {
  const { data, findings }: SchemaReport = JSON.parse(output(folder, process.execPath, TEWIP, 'schema', '--json'));
  const at = (level: string): number => findings.filter((finding) => finding.level === level).length;
  return {
    migrations: data.migrations.length,
    unread: new Set(data.unread.map(({ file }) => file)).size,
    blocking: at('blocking'),
    question: at('question'),
    advice: at('advice'),
  };
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: 'boolean' } } });
const entries: Entry[] = JSON.parse(readFileSync(EXPECTED, 'utf8'));
const folderOf = ({ name }: Entry): string => resolve(positionals[0] ?? '', basename(name));
const present = entries.filter((entry) => existsSync(folderOf(entry)));
if (present.length === 0) throw new Error(`Give a folder with a checkout of any in ${EXPECTED.pathname}.`);

for (const entry of present) {
  const folder = folderOf(entry);
  if (output(folder, 'git', 'rev-parse', 'HEAD') !== entry.commit)
    throw new Error(`Check out ${entry.commit} in ${folder}.`);
  const counts = countsIn(folder);
  if (!values.write && !isDeepStrictEqual(counts, entry.counts)) {
    console.log(`${entry.name} differs from`, entry.counts);
    process.exitCode = 1;
  }
  entry.counts = counts;
}
if (values.write) writeFileSync(EXPECTED, `${JSON.stringify(entries, null, 2)}\n`);

const sum = (key: keyof Counts): number => present.reduce((total, { counts }) => total + counts[key], 0);
console.table(Object.fromEntries(present.map(({ name, counts }) => [name, counts])));
console.log(`${sum('unread')} of ${sum('migrations')} migrations in ${present.length} projects are not read whole.`);
if (sum('unread') > MOST_UNREAD * sum('migrations')) process.exitCode = 1;
