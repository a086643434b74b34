import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { join } from 'node:path';
import { isWithin, projectPath, workingTree } from '@tewip/core';
import type { TestCase } from '@tewip/importers';
import { hookPath } from '../assets.ts';
import { folderOf, foldersUpFrom, inFolder } from '../folders.ts';
import type { Run } from '../frameworks/framework.ts';
import { readJsonLines } from '../results/streamed.ts';
import { type Measurement, type Meter, measureFile } from './meter.ts';
import { lineHits } from './v8-lines.ts';
import { counterOf, locatorOf, type Script } from './v8-script.ts';

/** What `hooks/tewip-v8.cjs` writes, one file for each thread. Paths are absolute, and scripts go by a key. */
export type LogEntry =
  | { saw: string; mapped: boolean }
  | { loaded: string; holds: string[] }
  | { counts: { script: string; functions: Profiler.FunctionCoverage[] }[] };

type Logs = {
  /** Each of the project's scripts that Node compiled, and whether it maps back to other files. */
  seen: Map<string, boolean>;
  scripts: Map<string, { holds: string[]; takes: Profiler.FunctionCoverage[][] }>;
  /** The scripts that were loaded by a thread that never saved its counts. */
  lost: Set<string>;
};

function readLogs(folder: string): Logs {
  const logs: Logs = { seen: new Map(), scripts: new Map(), lost: new Set() };
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.log'))) {
    let unsaved: string[] = [];
    for (const entry of readJsonLines<LogEntry>(join(folder, name))) {
      if ('saw' in entry) logs.seen.set(entry.saw, entry.mapped && (logs.seen.get(entry.saw) ?? true));
      else if ('loaded' in entry) {
        if (!logs.scripts.has(entry.loaded)) logs.scripts.set(entry.loaded, { holds: entry.holds, takes: [] });
        unsaved.push(entry.loaded);
      } else {
        for (const { script, functions } of entry.counts) logs.scripts.get(script)?.takes.push(functions);
        unsaved = [];
      }
    }
    for (const script of unsaved) logs.lost.add(script);
  }
  return logs;
}

function readScript(file: string): Script | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    // Its process was killed while writing it.
    return undefined;
  }
}

/** Why a file may have run where the counts do not show it. */
function blindSpots(run: Run, logs: Logs, tests: readonly TestCase[]): (file: string) => string | undefined {
  if (logs.seen.size === 0) return () => "no Node process was seen to load the project's code";
  const isRun = (test: TestCase): boolean => test.status === 'passed' && !/-d\.[cm]?tsx?$/.test(test.file ?? '');
  const ran = new Set(tests.filter(isRun).flatMap((test) => test.file ?? []));
  const elsewhere = [...ran].find((file) => /\.[cm]?[jt]sx?$/.test(file) && !logs.seen.has(join(run.root, file)));
  if (elsewhere) return () => `${elsewhere} ran where Tewip cannot count lines, such as in a browser`;

  const tree = workingTree(run.root);
  const packageOf = (file: string): string =>
    foldersUpFrom(folderOf(file)).find((dir) => tree.has(inFolder(dir, 'package.json'))) ?? '';
  const isBuilt = (file: string): boolean =>
    tree.has(file) ? /(^|\/)dist\//.test(file) : existsSync(join(run.root, file));
  const built = [...logs.seen]
    .flatMap(([path, mapped]) => (mapped ? [] : (projectPath(run.root, path) ?? [])))
    .filter((file) => isBuilt(file) && !/(^|\/)\.(pnp|yarn)\b/.test(file))
    .sort();
  return (file) => {
    const output = built.find((each) => each !== file && isWithin(packageOf(each), file));
    return output && `the tests run ${output}, which is built and has no source map`;
  };
}

async function read(run: Run, folder: string, tests: readonly TestCase[]): Promise<Measurement> {
  const measurement: Measurement = { lines: new Map(), doubts: new Map() };
  const logs = readLogs(folder);
  const blindSpotOf = blindSpots(run, logs, tests);
  for (const file of run.wanted) {
    const path = join(run.root, file);
    const doubt = (why: string | undefined): void => {
      if (why) measurement.doubts.set(file, why);
    };
    doubt(blindSpotOf(file));
    const scripts = [...logs.scripts].filter(([, { holds }]) => holds.includes(path));
    if (scripts.length === 0) continue;
    await measureFile(measurement, run.root, file, (source) => {
      const counted = scripts.flatMap(([key, { takes }]) => {
        if (logs.lost.has(key)) doubt('a process that loaded it was killed before its counts were saved');
        const script = readScript(join(folder, `${key}.script`));
        const locate = script ? locatorOf(script, path, source.text) : 'its compiled code was not saved';
        if (typeof locate !== 'string') return { locate, count: counterOf(takes) };
        doubt(locate);
        return [];
      });
      return lineHits(source, (line, column) => {
        const counts = counted.flatMap(({ locate, count }) => {
          const offsets = locate(line, column);
          return offsets.length > 0 ? Math.max(...offsets.map(count)) : [];
        });
        return counts.length > 0 ? counts.reduce((sum, each) => sum + each) : undefined;
      });
    });
  }
  return measurement;
}

/** Takes V8's own counts from every Node process of the run, so the code runs unchanged. */
export function v8Meter(run: Run): Meter {
  const folder = join(run.scratch, 'v8');
  const hook = join(folder, 'tewip-v8.cjs');
  mkdirSync(folder);
  copyFileSync(hookPath('tewip-v8.cjs'), hook);
  writeFileSync(
    join(folder, 'wanted.json'),
    JSON.stringify({ root: run.root, wanted: run.wanted.map((file) => join(run.root, file)) }),
  );
  return {
    env: ({ NODE_OPTIONS = '' }) => ({
      // V8 has one set of counts, so an outer run of Tewip or c8 must not take them too.
      NODE_OPTIONS:
        `--require ${JSON.stringify(hook)} ${NODE_OPTIONS.replace(/--require "[^"]*tewip-v8\.cjs"/, '')}`.trim(),
      NODE_V8_COVERAGE: '',
      // Code from the cache has no counters.
      NODE_DISABLE_COMPILE_CACHE: '1',
    }),
    read: (tests) => read(run, folder, tests),
  };
}
