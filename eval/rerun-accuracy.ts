// Plants bugs, flakiness and a stopped server in real projects, and counts how often `explain --rerun` names each rightly.
// Usage: tsx eval/rerun-accuracy.ts FOLDER_OF_CHECKOUTS [ROUNDS]   (exits 1 if a goal is missed)
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { languageOf, roleOf } from '@tewip/source';
import type { DiagnosedFinding } from '@tewip/triage';
import type { VouchData } from '@tewip/vouch';
import { borrowing, type Checkout, checkoutsIn, output, type Runner, TEWIP } from './checkouts.ts';

type Plants = {
  junit(file: string): string[];
  opensBody: RegExp;
  flake(chance: number): string;
  serverTest(name: string, port: number): string;
  /** Some bugs are dressed as a broken environment or a time-out. */
  bugs: [RegExp, string][];
};

const PLANTS: Partial<Record<Runner, Plants>> = {
  vitest: {
    junit: (file) => ['node_modules/.bin/vitest', 'run', '--reporter=junit', `--outputFile=${file}`],
    opensBody: /=> \{$/,
    flake: (chance) => `if (!process.env.STEADY && Math.random() < ${chance}) throw new Error('not ready');`,
    serverTest: (name, port) =>
      `\n(await import('vitest')).test('${name}', () => process.env.STEADY || fetch('http://127.0.0.1:${port}'));\n`,
    bugs: [
      [/ === /, ' !== '],
      [/ && /, ' || '],
      [/^( +)return .*;$/, "$1throw new Error('connect ECONNREFUSED 127.0.0.1:5432');"],
      [/^( +)return .*;$/, "$1throw new Error('Timeout of 5000ms exceeded');"],
    ],
  },
  pytest: {
    junit: (file) => ['.venv/bin/python', '-m', 'pytest', '-p', 'no:cacheprovider', `--junitxml=${file}`],
    opensBody: /^def .*:$/,
    flake: (chance) =>
      `    assert 'STEADY' in __import__('os').environ or __import__('os').urandom(1)[0] >= 256 * ${chance}, 'not ready'`,
    serverTest: (name, port) =>
      `\n\ndef test_${name}():\n    import os, socket\n    'STEADY' in os.environ or socket.create_connection(('127.0.0.1', ${port}))\n`,
    bugs: [
      [/ == /, ' != '],
      [/ < /, ' >= '],
      [/^( +)return .*[^([{]$/, "$1raise ConnectionRefusedError(111, 'Connection refused')"],
      [/^( +)return .*[^([{]$/, "$1raise TimeoutError('timed out')"],
    ],
  },
};

const FLAKY_TESTS = 8;
const MOST_BROKEN = 12;
const LEAST_RIGHT = 0.95;

const scratch = mkdtempSync(join(tmpdir(), 'tewip-eval-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const report = join(scratch, 'junit.xml');
const server = createServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const { port } = server.address() as AddressInfo;
await once(server.close(), 'close');

let seed = 1;
function anyOf<Item>(items: readonly Item[]): Item {
  seed = (seed * 48_271) % 2_147_483_647;
  return items[seed % items.length] as Item;
}

function edit(file: string, line: number, change: (text: string) => string): void {
  const lines = readFileSync(file, 'utf8').split('\n');
  writeFileSync(file, lines.with(line - 1, change(lines[line - 1] ?? '')).join('\n'));
}

function failuresOf(
  { folder }: Checkout,
  plants: Plants,
  env: NodeJS.ProcessEnv,
  ...flags: string[]
): DiagnosedFinding[] {
  const [program = '', ...args] = plants.junit(report);
  spawnSync(program, args, { cwd: folder, env: { ...process.env, ...env }, timeout: 600_000 });
  return JSON.parse(output(folder, process.execPath, TEWIP, 'explain', report, '--diff', 'HEAD', '--json', ...flags))
    .findings;
}

/** Commits old tests that now fail by chance, and new ones that need a server. */
function plantBase({ folder }: Checkout, plants: Plants): void {
  const { data }: { data: VouchData } = JSON.parse(output(folder, process.execPath, TEWIP, 'vouch', '--json'));
  const lineAt = (file: string, line: number): string =>
    readFileSync(join(folder, file), 'utf8').split('\n')[line - 1] ?? '';
  // A test in a loop or a table would give dozens of failures for one plant.
  const sites = data.tests.filter(
    ({ file, line, name, verdict }) =>
      verdict === 'sound' &&
      !/test-d|bench/.test(file) &&
      plants.opensBody.test(lineAt(file, line)) &&
      /\(\)/.test(lineAt(file, line)) &&
      !/\$\{|\(\w/.test(name + lineAt(file, line).slice(0, 12)),
  );
  const chosen = [...new Set(Array.from({ length: FLAKY_TESTS }, () => anyOf(sites)))].sort((a, b) => b.line - a.line);
  for (const { file, line } of chosen)
    edit(join(folder, file), line, (text) => `${text}\n${plants.flake(anyOf([0.3, 0.5, 0.7]))}`);
  for (const name of ['server_a', 'server_b'])
    appendFileSync(join(folder, anyOf(sites).file), plants.serverTest(name, port));
  output(
    folder,
    'git',
    '-c',
    'user.name=eval',
    '-c',
    'user.email=eval@example.invalid',
    'commit',
    '--no-verify',
    '-qam',
    'plant',
  );
}

/** Leaves one uncommitted bug, and returns the tests that it breaks when nothing else goes wrong. */
function plantBug(checkout: Checkout, plants: Plants, [was, becomes]: Plants['bugs'][number]): Set<string> {
  const { folder } = checkout;
  const sources = output(folder, 'git', 'ls-files')
    .split('\n')
    .filter((file) => languageOf(file) && roleOf(file) === 'source');
  const sites = sources.flatMap((file) =>
    readFileSync(join(folder, file), 'utf8')
      .split('\n')
      .flatMap((text, index) => (was.test(text) ? [{ file, line: index + 1 }] : [])),
  );
  for (let tries = 0; tries < 30; tries++) {
    const { file, line } = anyOf(sites);
    edit(join(folder, file), line, (text) => text.replace(was, becomes));
    const broken = failuresOf(checkout, plants, { STEADY: '1' });
    if (broken.length > 0 && broken.length <= MOST_BROKEN) return new Set(broken.map(({ id }) => id));
    output(folder, 'git', 'checkout', '--', file);
  }
  throw new Error(`No place in ${checkout.name} takes the bug ${becomes}.`);
}

const results = checkoutsIn(process.argv[2]).flatMap((checkout) => {
  const plants = PLANTS[checkout.runner];
  if (!plants) return [];
  return borrowing(checkout, (moveTo) =>
    Array.from({ length: Number(process.argv[3] ?? 8) }).flatMap((_, round) => {
      moveTo(checkout.commit);
      plantBase(checkout, plants);
      const broken = plantBug(checkout, plants, plants.bugs[round % plants.bugs.length] as Plants['bugs'][number]);
      const findings = failuresOf(checkout, plants, {}, '--rerun', '--budget', '1800');
      console.log(`${checkout.name}, round ${round + 1}: ${findings.length} failures`);
      return findings.map(({ id, test, category, level, rule, evidence }) => {
        const truth = broken.has(id) ? 'REAL_BUG' : /server_[ab]$/.test(test) ? 'ENV' : 'TIMING';
        if (category !== truth) console.log(`  ${truth} named ${category} by ${rule}: ${test}`, evidence.slice(-4));
        return { project: checkout.name, truth, isRight: category === truth, isCleared: level !== 'blocking' };
      });
    }),
  );
});

const rows = [...new Set(results.map(({ project, truth }) => `${project} ${truth}`))].sort().map((what) => {
  const own = results.filter(({ project, truth }) => `${project} ${truth}` === what);
  const [right, cleared] = [
    own.filter(({ isRight }) => isRight).length,
    own.filter(({ isCleared }) => isCleared).length,
  ];
  return { what, failures: own.length, right, cleared };
});
console.table(rows);
const right = results.filter(({ isRight }) => isRight).length;
const bugsCleared = results.filter(({ truth, isCleared }) => truth === 'REAL_BUG' && isCleared).length;
console.log(`Named rightly: ${right} of ${results.length}. Bugs cleared: ${bugsCleared}.`);
process.exitCode = right >= LEAST_RIGHT * results.length && bugsCleared === 0 ? 0 : 1;
