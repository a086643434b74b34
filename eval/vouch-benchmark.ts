// Times vouch beside ESLint with eslint-plugin-jest and oxlint on the same files, then on ever more files.
// Exits 1 if a target is missed. It needs bash, whose `times` counts the CPU time of every thread.
// Usage: tsx eval/vouch-benchmark.ts FOLDER_OF_CHECKOUTS FOLDER_OF_PEERS
// The first holds govuk-frontend and excalidraw; the second has eslint, eslint-plugin-jest, @typescript-eslint/parser,
// typescript and oxlint in its node_modules.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { vouch } from '@tewip/vouch';
import { TEWIP } from './checkouts.ts';

type Time = { cpu: number; wall: number };

const ROUNDS = 3;
const [checkouts, peers] = process.argv.slice(2).map((folder) => resolve(folder));
if (!checkouts || !peers) throw new Error('Give the folder of checkouts, then the folder of peers.');
const scratch = mkdtempSync(join(tmpdir(), 'tewip-vouch-benchmark-'));

const ESLINT_CONFIG = `
const peer = require('node:module').createRequire(${JSON.stringify(join(peers, 'package.json'))});
module.exports = [
  { files: ['**/*.{js,mjs,jsx,ts,tsx}'], ...peer('eslint-plugin-jest').configs['flat/recommended'], settings: { jest: { version: 29 } } },
  { files: ['**/*.{ts,tsx}'], languageOptions: { parser: peer('@typescript-eslint/parser') } },
];`;

// What no tool that parses with Babel can go below.
const BABEL = createRequire(new URL('../packages/source/package.json', import.meta.url)).resolve('@babel/parser');
const PARSE_ONLY = `
for (const file of process.argv.slice(1))
  require(${JSON.stringify(BABEL)}).parse(fs.readFileSync(file, 'utf8'), {
    sourceType: 'unambiguous', attachComment: false, plugins: /\\.ts$/.test(file) ? ['typescript'] : /\\.tsx$/.test(file) ? ['typescript', 'jsx'] : ['jsx'] });`;

function timeOnce(cwd: string, args: string[]): Time {
  const started = performance.now();
  // A linter exits with 1 when it finds something.
  const script = '"$@" >/dev/null; [ $? -le 1 ] && times';
  const run = spawnSync('bash', ['-c', script, 'bash', process.execPath, ...args], { cwd, encoding: 'utf8' });
  if (run.status !== 0) throw new Error(`${args[0]} failed: ${run.stderr}`);
  const [, , ...children] = run.stdout.matchAll(/(\d+)m([\d.]+)s/g);
  const cpu = children.reduce((sum, [, minutes, seconds]) => sum + Number(minutes) * 60 + Number(seconds), 0);
  return { cpu, wall: (performance.now() - started) / 1000 };
}

/** The commands take turns, so that noise falls on all; each keeps its best round. */
function race(cwd: string, commands: string[][]): Time[] {
  const rounds = Array.from({ length: ROUNDS }, () => commands.map((args) => timeOnce(cwd, args)));
  const best = (index: number, key: keyof Time): number => Math.min(...rounds.map((times) => times[index]?.[key] ?? 0));
  return commands.map((_, index) => ({ cpu: best(index, 'cpu'), wall: best(index, 'wall') }));
}

async function testFilesIn(cwd: string): Promise<string[]> {
  return [...new Set((await vouch({ cwd })).data.tests.map(({ file }) => file))];
}

const rounded = (value: number): number => Number(value.toFixed(2));
const targets: Record<string, boolean> = {};

try {
  writeFileSync(join(scratch, 'eslint.config.cjs'), ESLINT_CONFIG);
  writeFileSync(join(scratch, 'oxlint.json'), '{ "plugins": ["jest"] }');
  const beside: Record<string, Record<string, number>> = {};
  for (const project of ['govuk-frontend', 'excalidraw']) {
    const cwd = join(checkouts, project);
    const files = await testFilesIn(cwd);
    const [own = 0, eslint = 0, oxlint = 0, parsing = 0] = race(cwd, [
      [TEWIP, 'vouch', '--json', ...files],
      [
        join(peers, 'node_modules/eslint/bin/eslint.js'),
        '-c',
        join(scratch, 'eslint.config.cjs'),
        '-f',
        'json',
        ...files,
      ],
      [join(peers, 'node_modules/oxlint/bin/oxlint'), '-c', join(scratch, 'oxlint.json'), '-f', 'json', ...files],
      ['-e', PARSE_ONLY, ...files],
    ]).map(({ cpu }) => rounded(cpu));
    beside[project] = {
      files: files.length,
      vouch: own,
      eslint,
      oxlint,
      'Babel alone': parsing,
      'vouch / eslint': rounded(own / eslint),
    };
    targets[`${project}: a tenth of ESLint's CPU time`] = own <= eslint / 10;
  }
  console.log('CPU seconds');
  console.table(beside);

  const [source, tree] = [join(checkouts, 'govuk-frontend'), join(scratch, 'tree')];
  const files = await testFilesIn(source);
  const growth = [1, 4, 16].map((copies) => {
    for (let copy = 0; copy < copies; copy++)
      for (const file of files) cpSync(join(source, file), join(tree, `${copy}`, file));
    const [{ cpu, wall } = { cpu: 0, wall: 0 }] = race(tree, [[TEWIP, 'vouch', '--json']]);
    return { files: copies * files.length, cpu: rounded(cpu), wall: rounded(wall), 'cores busy': rounded(cpu / wall) };
  });
  console.table(growth);
  const [, some, many] = growth;
  targets['four times the files take at most 4.4 times the CPU time'] = (many?.cpu ?? 0) <= 4.4 * (some?.cpu ?? 0);
  // The largest tree is enough for six threads.
  targets['a large tree keeps the cores busy'] =
    (many?.['cores busy'] ?? 0) >= 0.75 * Math.min(6, availableParallelism());
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
console.table(targets);
process.exitCode = Object.values(targets).every(Boolean) ? 0 : 1;
