// Times `tewip pick` beside `jest --findRelatedTests --listTests`, with cold caches, on made-up projects of growing size.
// Usage: tsx eval/pick-benchmark.ts [ROUNDS]   (exits 1 if a goal is missed, or if the two choose different tests)
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { output, TEWIP } from './checkouts.ts';
import { type Command, race, row } from './race.ts';

const RUNNERS = fileURLToPath(new URL('../test/kit/node_modules', import.meta.url));
const FILES_A_FOLDER = 50;
const CHANGED = 'src/part3/file150.js';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tewip-benchmark-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const pathOf = (index: number): string => `part${Math.floor(index / FILES_A_FOLDER)}/file${index}`;

/** About 2 KB a file, with up to three imports. One source file in five has a test, and all are reached by one. */
function project(count: number): string {
  const root = join(scratch, String(count));
  const body = (index: number, step: number): string =>
    `/** Step ${step}. */\nexport function step${step}(items, rate) {\n  const kept = items.filter((item) => item.price > ${index});\n  return kept.map((item) => ({ ...item, label: \`\${item.name}: \${item.price * rate}\` }));\n}\n`;
  for (let index = 0; index < count; index++) {
    const used = [index - 1, index - 7].filter((other) => other >= index - (index % FILES_A_FOLDER));
    const imports = [...used, ...(index > 0 ? [Math.floor(index / FILES_A_FOLDER / 2) * FILES_A_FOLDER] : [])].map(
      (other, at) => `import { step0 as use${at} } from '../${pathOf(other)}';\n`,
    );
    mkdirSync(join(root, 'src', pathOf(index), '..'), { recursive: true });
    const steps = Array.from({ length: 10 }, (_, step) => body(index, step));
    writeFileSync(join(root, `src/${pathOf(index)}.js`), [...imports, ...steps].join('\n'));
    if (index % 5 !== 4) continue;
    const test = `import { step0 } from './file${index}';\n\ntest('keeps none', () => expect(step0([], 1)).toEqual([]));\n`;
    writeFileSync(join(root, `src/${pathOf(index)}.test.js`), test);
  }
  writeFileSync(join(root, 'package.json'), JSON.stringify({ name: 'large', scripts: { test: 'jest' } }));
  writeFileSync(join(root, '.gitignore'), 'node_modules\n');
  symlinkSync(RUNNERS, join(root, 'node_modules'), 'junction');
  const git = (...args: string[]): string =>
    output(root, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'gc.auto=0', ...args);
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'start');
  return root;
}

const rounds = Number(process.argv[2] ?? 5);
const pick: Command = [process.execPath, TEWIP, 'pick', CHANGED, '--list'];
const jest: Command = [
  process.execPath,
  join(RUNNERS, 'jest/bin/jest.js'),
  ...['--no-cache', '--no-watchman', `--cacheDirectory=${scratch}/cache`, '--listTests', '--findRelatedTests', CHANGED],
];
const [small, middle, large] = [project(2500), project(5000), project(10_000)];
const [own, peer] = [output(large, ...pick), output(large, ...jest)];
const agree =
  own ===
  peer
    .split('\n')
    .map((file) => relative(large, file))
    .sort()
    .join('\n');
const [a = 0, b = 0, c = 0, jests = 0] = race(
  [
    [small, ...pick],
    [middle, ...pick],
    [large, ...pick],
    [large, ...jest],
  ],
  rounds,
);
const rows = [
  row('10,000 files, beside jest', [c, jests], (seconds) => seconds / 2),
  row('5,000 files, beside 2,500', [b, a], (seconds) => 2 * seconds),
  row('10,000 files, beside 5,000', [c, b], (seconds) => 2 * seconds),
];
console.table(rows);
console.log(`Tewip picks ${own.split('\n').length} tests, and jest ${agree ? 'the same' : 'others'}.`);
process.exitCode = agree && rows.every(({ met }) => met) ? 0 : 1;
