import { statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { TewipError, workingTree } from '@tewip/core';
import { mergeCoverage, type ParsedReport, pathMapper, readReports } from '@tewip/importers';
import { bothOf, type Measurement, type Meter } from '../coverage/meter.ts';
import { isPython, pythonMeter } from '../coverage/python.ts';
import { v8Meter } from '../coverage/v8.ts';
import type { Driver, Run } from './framework.ts';
import { isJavaScript } from './node-packages.ts';
import { readingTap } from './script.ts';

/** Reads the reports at a path that were written since now, by the file system's own clock. */
function freshReports(run: Run, path: string): () => Promise<ParsedReport[]> {
  const mark = join(run.scratch, 'started');
  writeFileSync(mark, '');
  const started = statSync(mark).mtimeMs;
  return async () => {
    const { reports } = await readReports([path], { cwd: run.cwd });
    const fresh = reports.filter(
      ({ source }) => (statSync(resolve(run.cwd, source), { throwIfNoEntry: false })?.mtimeMs ?? 0) >= started,
    );
    if (fresh.length > 0) return fresh;
    throw new TewipError('STALE_REPORT', `${path} is older than this run.`, 'Have the command write it each time.');
  };
}

function reportMeter(run: Run, path: string): Meter {
  const read = freshReports(run, path);
  return {
    async read(): Promise<Measurement> {
      const reports = (await read()).filter((report) => report.kind === 'coverage');
      const rooted = reports.map((report) => ({ ...report, roots: [...report.roots, run.cwd] }));
      const { files } = mergeCoverage(rooted, workingTree(run.root));
      const lines = new Map(
        files.filter((file) => run.wanted.includes(file.path)).map((file) => [file.path, file.lines]),
      );
      const absent = run.wanted.filter((file) => !lines.get(file)?.size);
      return { lines, doubts: new Map(absent.map((file) => [file, `${path} has no lines for it`])) };
    },
  };
}

/** The command and report paths of `.tewip/config.yaml`. */
export const configured: Driver = {
  name: 'configured',
  flags: { valued: [] },
  prepare(run) {
    const path = run.suite.launch.reports?.tests;
    if (!path) return readingTap(run);
    const read = freshReports(run, path);
    return {
      command: run.program,
      async results() {
        const tests = (await read()).flatMap((report) => (report.kind === 'tests' ? report.tests : []));
        const locate = pathMapper(workingTree(run.root));
        return {
          tests: tests.map((test) => (test.file ? { ...test, file: locate(test.file, [run.cwd]) ?? test.file } : test)),
        };
      },
    };
  },
  measures: (file, suite) => suite.launch.reports?.coverage !== undefined || isJavaScript(file) || isPython(file),
  meter(run) {
    const path = run.suite.launch.reports?.coverage;
    if (path) return reportMeter(run, path);
    const only = (kind: (file: string) => boolean): Run => ({ ...run, wanted: run.wanted.filter(kind) });
    return bothOf(v8Meter(only(isJavaScript)), pythonMeter(only(isPython)));
  },
};
