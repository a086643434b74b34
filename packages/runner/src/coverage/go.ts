import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { workingTree } from '@tewip/core';
import { parseReport, type TestCase } from '@tewip/importers';
import { folderOf } from '../folders.ts';
import type { Run } from '../frameworks/framework.ts';
import { type Measurement, type Meter, measureFile } from './meter.ts';

export function goProfile(run: Run): string {
  return join(run.scratch, 'cover.out');
}

/** The import path of a project folder of the suite's module. */
export function importPaths(run: Run): (dir: string) => string {
  const manifest = run.suite.configFile ?? 'go.mod';
  const module = /^module\s+"?([^\s"]+)/m.exec(readFileSync(join(run.root, manifest), 'utf8'))?.[1] ?? '';
  return (dir) => posix.join(module, posix.relative(`/${folderOf(manifest)}`, `/${dir}`));
}

/** Go counts only inside the test binary's own process. */
function startedUnseen(run: Run): (file: string) => string | undefined {
  const hasProgram = workingTree(run.root).files.some((file) => /(^|\/)(main|cmd\/.*)\.go$/.test(file));
  const tests = run.suite.testFiles.map((file) => ({ file, text: readFileSync(join(run.root, file), 'utf8') }));
  const builder = tests.find(
    ({ text }) => hasProgram && /exec\.Command\w*\(.*"(build|run|install)"|gexec\.Build/.test(text),
  );
  const restarters = tests.filter(({ text }) => /exec\.Command\w*\(.*os\.Args\[0\]|os\.Executable\(\)/.test(text));
  return (file) => {
    const starter = builder ?? restarters.find((test) => folderOf(test.file) === folderOf(file));
    return starter && `${starter.file} runs the code in another process, whose lines Go does not count`;
  };
}

async function read(run: Run, tests: readonly TestCase[]): Promise<Measurement> {
  const measurement: Measurement = { lines: new Map(), doubts: new Map() };
  const profile = existsSync(goProfile(run)) ? readFileSync(goProfile(run), 'utf8') : '';
  const report = profile.trim().includes('\n') ? parseReport(profile, 'the coverage profile') : undefined;
  const [importPathOf, doubtAbout] = [importPaths(run), startedUnseen(run)];
  const crashed = tests.find((test) => /^(panic|fatal error): /.test(test.failures[0]?.message ?? ''));
  for (const file of run.wanted) {
    const name = `${importPathOf(folderOf(file))}/${posix.basename(file)}`;
    const counted = report?.kind === 'coverage' ? report.files.find((each) => each.path === name) : undefined;
    const doubt = crashed
      ? `${crashed.name} ended its package's run with a panic`
      : counted
        ? doubtAbout(file)
        : 'Go did not build it with these tests';
    if (doubt) measurement.doubts.set(file, doubt);
    await measureFile(measurement, run.root, file, ({ units }) => {
      const hitsOf = ({ line }: { line: number }): [number, number][] => {
        const hits = counted?.lines.get(line);
        return hits === undefined ? [] : [[line, hits]];
      };
      if (units.length === 0) measurement.doubts.delete(file);
      return new Map(units.flatMap(hitsOf));
    });
  }
  return measurement;
}

/** Reads the profile that `go test -coverprofile` writes. */
export function goMeter(run: Run): Meter {
  return { read: (tests) => read(run, tests) };
}
