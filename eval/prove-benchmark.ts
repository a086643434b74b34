// Times `tewip prove` for each bug tried, beside StrykerJS or mutmut, which must be installed in each checkout.
// Usage: tsx eval/prove-benchmark.ts FOLDER_OF_CHECKOUTS [NAME]   (exits 1 if the goal on Vitest is missed)
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { type Checkout, TEWIP } from './checkouts.ts';

type Project = Checkout & { files: string[] };
type Timed = { bugs: number; cpu: number; wall: number };

const MOST_ON_VITEST = 1 / 5;

const scratch = mkdtempSync(join(tmpdir(), 'tewip-benchmark-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const results = join(scratch, 'results.json');

/** The shell counts the processor time of all the processes that a command waits for. */
function timed(cwd: string, command: readonly string[], count: () => number): Timed {
  const script = 'TIMEFORMAT="%R %U %S"; time "$@" >/dev/null';
  const { stderr, status } = spawnSync('bash', ['-c', script, 'bash', ...command], { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr.slice(-2000)}`);
  const [wall = 0, user = 0, system = 0] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { bugs: count(), cpu: user + system, wall };
}

/** Both tools write the mutation-testing-report-schema. */
function triedInResults(): number {
  const { files }: { files: Record<string, { mutants: { status: string }[] }> } = JSON.parse(
    readFileSync(results, 'utf8'),
  );
  return Object.values(files).flatMap(({ mutants }) =>
    mutants.filter(({ status }) => /Killed|Survived|Timeout/.test(status)),
  ).length;
}

function stryker({ folder, runner, files }: Project): Timed {
  const config = join(scratch, 'stryker.json');
  const plugins = [`@stryker-mutator/${runner}-runner`];
  writeFileSync(
    config,
    JSON.stringify({
      testRunner: runner,
      plugins,
      mutate: files,
      reporters: ['json'],
      jsonReporter: { fileName: results },
    }),
  );
  return timed(folder, ['node_modules/.bin/stryker', 'run', config], triedInResults);
}

function mutmut({ folder, files }: Project): Timed {
  const [config, work] = [join(folder, 'setup.cfg'), join(folder, 'mutants')];
  writeFileSync(config, `[mutmut]\nsource_paths=src\nonly_mutate=${files.join('\n  ')}\n`, { flag: 'wx' });
  try {
    return timed(folder, ['.venv/bin/mutmut', 'run'], () => {
      const codes = files.flatMap((file) =>
        Object.values(JSON.parse(readFileSync(join(work, `${file}.meta`), 'utf8')).exit_code_by_key),
      );
      // 33 stands for a bug that no test reaches.
      return codes.filter((code) => code !== null && code !== 33).length;
    });
  } finally {
    for (const path of [config, work]) rmSync(path, { recursive: true, force: true });
  }
}

const listed: Project[] = JSON.parse(readFileSync(new URL('../corpus/prove.json', import.meta.url), 'utf8'));
const [parent = '', only = ''] = process.argv.slice(2);
const rows = listed
  .map((project) => ({ ...project, folder: resolve(parent, basename(project.name)) }))
  .filter(({ name, folder }) => name.includes(only) && existsSync(folder))
  .flatMap((project) => {
    const peer = project.runner === 'pytest' ? mutmut(project) : stryker(project);
    return [['--thorough'], []].map((flags) => {
      const command = [
        process.execPath,
        TEWIP,
        'prove',
        ...project.files,
        ...flags,
        '--fresh',
        '--mutation-report',
        results,
      ];
      const own = timed(project.folder, command, triedInResults);
      const ratioOf = (time: 'cpu' | 'wall'): number =>
        Number((own[time] / own.bugs / (peer[time] / peer.bugs)).toFixed(3));
      const shown = ({ bugs, cpu, wall }: Timed): string =>
        `${bugs} bugs, ${cpu.toFixed(1)} s CPU, ${wall.toFixed(1)} s`;
      return {
        what: [project.runner, ...flags].join(' '),
        tewip: shown(own),
        peer: shown(peer),
        cpu: ratioOf('cpu'),
        wall: ratioOf('wall'),
      };
    });
  });
console.table(rows);
const goal = rows.find(({ what }) => what === 'vitest --thorough');
process.exitCode = rows.length > 0 && (!goal || Math.max(goal.cpu, goal.wall) <= MOST_ON_VITEST) ? 0 : 1;
