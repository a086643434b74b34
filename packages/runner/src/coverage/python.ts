import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { hookPath } from '../assets.ts';
import type { Run } from '../frameworks/framework.ts';
import { type Measurement, type Meter, measureFile, type Source } from './meter.ts';

/** A line that ran, and the name of the function, class or module that it ran in. */
type Event = { line: number; within: string };

export function isPython(file: string): boolean {
  return file.endsWith('.py');
}

function lineHits({ units, lines }: Source, events: readonly Event[], oldestMinor: number): Map<number, number> {
  const ran = new Set(events.map((event) => event.line));
  const hits = new Map<number, number>();
  for (const unit of units) {
    if (hits.has(unit.line)) continue;
    const text = lines[unit.line - 1] ?? '';
    // Python reports no line for `try:` or `while True:` in some versions, and any line of a long expression first.
    let hasRun = Array.from({ length: unit.endLine - unit.line + 1 }, (_, index) => unit.line + index).some((line) =>
      ran.has(line),
    );
    // `def total(): return 1` also runs when it is defined.
    if (/^\s*((async\s+)?def\s|\))/.test(text))
      hasRun = events.some((event) => event.line === unit.line && event.within === unit.within);
    // Before 3.10 the compiler may turn these into jumps that have no line.
    if (!hasRun && oldestMinor < 10 && /^\s*(continue|break)\b/.test(text)) continue;
    hits.set(unit.line, Number(hasRun));
  }
  return hits;
}

async function read(run: Run, log: string): Promise<Measurement> {
  const measurement: Measurement = { lines: new Map(), doubts: new Map() };
  const entries = [...new Set(readFileSync(log, 'utf8').split('\n'))].map((line) => line.split('\t'));
  const versions = entries.filter(([kind]) => kind === 'started').map(([, minor]) => Number(minor));
  for (const [index, file] of run.wanted.entries()) {
    const own = entries.filter((entry) => entry[1] === String(index));
    if (versions.length === 0) measurement.doubts.set(file, "no Python process loaded Tewip's tracer");
    if (entries.some(([kind]) => kind === 'displaced'))
      measurement.doubts.set(file, "a test switched off Python's line tracing");
    if (own.some(([kind]) => kind === 'copy'))
      measurement.doubts.set(file, 'the tests run an installed copy of another version of it');
    const events = own
      .filter(([kind]) => kind === 'line')
      .map(([, , line, within = '']) => ({ line: Number(line), within }));
    if (events.length > 0)
      await measureFile(measurement, run.root, file, (source) => lineHits(source, events, Math.min(...versions)));
  }
  return measurement;
}

/** Starts `hooks/tewip_tracer.py` in every Python process of the run. It tells whether a line ran, not how often. */
export function pythonMeter(run: Run): Meter {
  const folder = join(run.scratch, 'python');
  const log = join(folder, 'lines.log');
  mkdirSync(folder);
  copyFileSync(hookPath('tewip_sitecustomize.py'), join(folder, 'sitecustomize.py'));
  copyFileSync(hookPath('tewip_tracer.py'), join(folder, 'tewip_tracer.py'));
  writeFileSync(join(folder, 'wanted.txt'), run.wanted.map((file) => join(run.root, file)).join('\0'));
  writeFileSync(log, '');
  return {
    env: ({ PYTHONPATH }) => ({ PYTHONPATH: [folder, PYTHONPATH].filter(Boolean).join(delimiter) }),
    read: () => read(run, log),
  };
}
