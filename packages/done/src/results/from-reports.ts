import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Change, foldersAbove, type NotChecked, projectPath, splitLines, TewipError } from '@tewip/core';
import {
  type CoverageReport,
  type FileCoverage,
  foreignRoot,
  mergeCoverage,
  type ParsedReport,
  pathMapper,
  readReports,
  type TestReport,
  usualCoverageReports,
} from '@tewip/importers';
import { staleness } from '@tewip/source';
import type { Coverage, Problem, Results, SuiteResult } from './results.ts';

type ReportRequest = {
  cwd: string;
  reports: readonly string[];
  coverage: readonly string[];
  /** Changed files whose coverage is still unknown. Unless `coverage` is given, their usual reports are looked for. */
  unmeasured: readonly string[];
};

type Located<Parsed> = Parsed & { path: string };

async function read<Kind extends ParsedReport['kind']>(
  inputs: readonly string[],
  kind: Kind,
  cwd: string,
): Promise<Located<Extract<ParsedReport, { kind: Kind }>>[]> {
  if (inputs.length === 0) return [];
  const { reports } = await readReports(inputs, { cwd });
  const wanted = reports.filter((report): report is Extract<ParsedReport, { kind: Kind }> => report.kind === kind);
  if (wanted.length > 0) return wanted.map((report) => ({ ...report, path: resolve(cwd, report.source) }));
  throw new TewipError(
    'WRONG_KIND_OF_REPORT',
    `${inputs.join(', ')} holds no ${kind === 'tests' ? 'test results' : 'coverage'}.`,
    'Give test results to --report, and coverage to --coverage.',
  );
}

/** A broken report that nobody pointed at is no reason to refuse a verdict. */
async function readUsual(
  root: string,
  files: readonly string[],
  notChecked: NotChecked[],
): Promise<Located<CoverageReport>[]> {
  const found: Located<CoverageReport>[] = [];
  for (const path of usualCoverageReports(root, files.flatMap(foldersAbove))) {
    try {
      found.push(...(await read([path], 'coverage', root)));
    } catch (error) {
      if (!(error instanceof TewipError)) throw error;
      notChecked.push({ what: path, why: `set aside: ${error.message}` });
    }
  }
  return found;
}

function problemWith(report: Located<TestReport>, newerFile: string | undefined): Problem | undefined {
  const again = 'Run the tests again and pass the new report, or use --run.';
  if (!existsSync(report.path)) {
    return { rule: 'stale-report', message: 'A piped report has no date, so it may be of other code.', next: again };
  }
  if (newerFile) {
    const message = `${report.source} is older than the last change to ${newerFile}, so it is not of this code.`;
    return { rule: 'stale-report', message, next: again };
  }
  if (report.warnings.length === 0) return undefined;
  const message = `${report.source} seems to lack some of its tests.`;
  return { rule: 'incomplete-report', message, next: again, output: report.warnings };
}

/** A function that is defined and returns on one line has that line run by its definition alone. */
function hitsOf({ lines, functions }: FileCoverage, text: string): Map<number, number> {
  const hits = new Map(lines);
  const texts = splitLines(text);
  for (const { line } of functions) {
    const uncalled = functions.every((other) => other.line !== line || other.hits === 0);
    const isDefinition = /^\s*(export\s+|const\s+|let\s+)*[\w$.]+\s*(:[^=]+)?=\s*(async\s*)?(\([^)]*\)[^=]*|\w+\s*)=>/;
    if (uncalled && isDefinition.test(texts[line - 1] ?? '')) hits.set(line, 0);
  }
  return hits;
}

function whyNotOfThisCode(change: Change, report: Located<CoverageReport>, files: FileCoverage[]): string | undefined {
  const path = projectPath(change.root, report.path) ?? '';
  if (change.before.has(path) || (change.head && change.after.has(path))) return 'it is committed, and no run wrote it';
  const elsewhere = foreignRoot(report, change.onDisk);
  if (elsewhere) return `it is from another checkout, ${elsewhere}`;
  const known = files.filter((file) => change.onDisk.has(file.path));
  if (known.length === 0) return 'it names none of the files here, so it is from another checkout';
  const longer = known.find(({ path: file, lines }) => {
    if (!change.files.some((each) => each.path === file)) return false;
    const length = splitLines(change.onDisk.read(file) ?? '').length;
    return [...lines.keys()].some((line) => line > length);
  });
  return longer && `it has more lines for ${longer.path} than that file has, so it is of other code`;
}

export async function readResults(change: Change, request: ReportRequest): Promise<Results> {
  const cwd = realpathSync.native(request.cwd);
  const notChecked: NotChecked[] = [];
  const tests = await read(request.reports, 'tests', cwd);
  const measured =
    request.coverage.length > 0
      ? await read(request.coverage, 'coverage', cwd)
      : await readUsual(change.root, request.unmeasured, notChecked);
  if (tests.length + measured.length === 0) return { suites: [], coverage: [], notChecked };
  const newerThan = staleness(
    change,
    [...tests, ...measured].map(({ path }) => path),
  );
  const inProject = pathMapper(change.onDisk);

  const suites = tests.map((report): SuiteResult => {
    const problem = problemWith(report, newerThan(report.path));
    const counted = problem?.rule === 'stale-report' ? [] : report.tests;
    const located = counted.map((test) => (test.file ? { ...test, file: inProject(test.file) ?? test.file } : test));
    return { from: 'report', source: report.source, tests: located, problem };
  });

  const coverage = measured.flatMap((report): Coverage[] => {
    const { files } = mergeCoverage([report], change.onDisk);
    const newerFile = newerThan(report.path);
    const why = newerFile ? `it is stale, as ${newerFile} changed after it` : whyNotOfThisCode(change, report, files);
    if (why) {
      notChecked.push({ what: report.source, why: `set aside: ${why}` });
      return [];
    }
    return [
      (path) => {
        const file = files.find((each) => each.path === path && each.lines.size > 0);
        return (
          file && { source: report.source, hits: hitsOf(file, change.onDisk.read(path) ?? ''), obeysPragmas: true }
        );
      },
    ];
  });
  return { suites, coverage, notChecked };
}
