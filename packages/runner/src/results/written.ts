import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type ProcessResult, projectPath, shorten } from '@tewip/core';
import { readReports, type TestCase } from '@tewip/importers';
import type { Invocation, Results, Run } from '../frameworks/framework.ts';
import { failureOutsideTests, streamedResults } from './streamed.ts';

/** The files under a folder whose name matches. Hidden folders and installed packages are not searched. */
export function filesNamed(name: RegExp, folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return entry.isFile() && name.test(entry.name) ? [path] : [];
    return /^(\.|node_modules$)/.test(entry.name) ? [] : filesNamed(name, path);
  });
}

/** For a runner that chooses where its reports go: those of them that were written after this call. */
export function writtenFromNow(name: RegExp, folder: string): () => string[] {
  // A change time cannot be copied or set, and comparing it with itself needs no clock.
  const versionOf = (path: string): string => `${path} ${statSync(path, { bigint: true }).ctimeNs}`;
  const earlier = new Set(filesNamed(name, folder).map(versionOf));
  return () => filesNamed(name, folder).filter((path) => !earlier.has(versionOf(path)));
}

/** The tests in the reports among these files that exist. */
export async function resultsIn(files: readonly string[]): Promise<Results> {
  const written = files.filter((file) => existsSync(file) && statSync(file).size > 0).sort();
  if (written.length === 0) return { tests: [], incomplete: 'ended without reporting any test' };
  const reports = (await readReports(written)).reports.filter((report) => report.kind === 'tests');
  const [warning] = reports.flatMap(({ warnings }) => warnings);
  return {
    tests: reports.flatMap(({ tests }) => tests),
    incomplete: warning && `left a report that lacks tests: ${warning.replace(/\.$/, '')}`,
  };
}

export function outputOf({ stdout, stderr }: ProcessResult): string {
  return stripVTControlCharacters(`${stdout}\n${stderr}`);
}

/** Adds the failure that only the output tells of, such as a compiler's error. */
export function withBuildFailure(results: Results, process: ProcessResult, error: RegExp): Results {
  const found = process.exitCode > 0 && error.exec(outputOf(process))?.[0];
  if (!found) return results;
  const failure = failureOutsideTests('Building and starting the tests', shorten(found, 600), process);
  return { tests: [...results.tests, failure] };
}

/** A build tool writes a report for each class that ran, so it has none when it went well and found no test. */
export async function resultsOfBuild(files: readonly string[], process: ProcessResult): Promise<Results> {
  const results = files.length === 0 && process.exitCode === 0 ? { tests: [] } : await resultsIn(files);
  return unlessUnresolved(results, process);
}

/** A package that cannot be fetched is the state of this machine, and no fault of the code. */
function unlessUnresolved(results: Results, process: ProcessResult): Results {
  const isUnresolved = /^(\[ERROR\]|> ).*(Could not resolve|could not be resolved)|: error NU\d+/m.test(
    outputOf(process),
  );
  return process.exitCode > 0 && isUnresolved ? { ...results, incomplete: 'could not fetch what it needs' } : results;
}

export function located(results: Results, locate: (test: TestCase) => TestCase): Results {
  return { ...results, tests: results.tests.map(locate) };
}

/** Reads the report that a runner writes at its end, or without one, the results that Tewip's reporter has kept. */
export function reportOrSoFar(run: Run, report: string): Required<Pick<Invocation, 'env' | 'results' | 'testsSoFar'>> {
  const streamed = streamedResults(run);
  const inProject = (path: string): string => projectPath(run.root, resolve(run.cwd, path)) ?? path;
  return {
    ...streamed,
    async results(process) {
      if (!existsSync(report) || statSync(report).size === 0 || streamed.leftEarly()) return streamed.results(process);
      // Attachments lie in the run's temporary folder.
      return located(await resultsIn([report]), ({ file, ...test }) => ({
        ...test,
        ...(file && { file: inProject(file), name: test.name === file ? inProject(file) : test.name }),
        attachments: [],
      }));
    },
  };
}
