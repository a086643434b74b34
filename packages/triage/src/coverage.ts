import { existsSync, readdirSync, statSync } from 'node:fs';
import { extname, join, posix, resolve } from 'node:path';
import {
  type Context,
  foldersAbove,
  isWithin,
  listSome,
  type NotChecked,
  notCheckedFiles,
  outOf,
  plural,
  type Report,
  selectFiles,
  TewipError,
  type Tree,
} from '@tewip/core';
import { type CoverageReport, mergeCoverage, readReports, usualCoverageReports } from '@tewip/importers';
import { findSuites } from '@tewip/runner';
import { roleOf } from '@tewip/source';
import { type CoverageFigures, figuresOf } from './coverage-data.ts';
import { type CoverageTool, coverageToolOf } from './coverage-tools.ts';
import { projectIfAny, readTarget } from './project.ts';

const MEASURED_BY_TEWIP = /^(vitest|jest|mocha|node:test|script|pytest|unittest|django|go)$/;
const SAME_RUN_MS = 5 * 60_000;

export type CoverageData = CoverageFigures & {
  /** The first of `reports`. */
  reportPath: string | null;
  reports: string[];
  /** With no report, the commands that make one here. */
  suggestions: string[];
};

export type CoverageOptions = Context & {
  /** Counts only the files at or under it. */
  target?: string | undefined;
  /** Files, folders or globs. Without any, reports are looked for where the project's tools put them. */
  reports?: readonly string[] | undefined;
};

type Around = { found: string[]; commands: string[]; canMeasure: boolean };

async function readCoverage(inputs: readonly string[], cwd: string): Promise<CoverageReport[]> {
  const reports = (await readReports(inputs, { cwd })).reports.filter((report) => report.kind === 'coverage');
  if (reports.length > 0) return reports;
  throw new TewipError(
    'WRONG_KIND_OF_REPORT',
    `${inputs.join(', ')} holds no coverage.`,
    'Give an lcov, Cobertura, JaCoCo, Clover, Go, Istanbul or coverage.py report. `tewip explain` reads test results.',
  );
}

/** A pattern may start with a folder of any name. .NET adds one for each project and run, and removes none. */
function reportsOf({ root }: Tree, { reportDir, reportPattern }: CoverageTool): string[] {
  const isInEach = reportPattern.startsWith('*/') && existsSync(join(root, reportDir));
  const names = isInEach
    ? readdirSync(join(root, reportDir)).map((name) => name + reportPattern.slice(1))
    : [reportPattern];
  const paths = names.map((name) => posix.join(reportDir, name)).filter((path) => existsSync(join(root, path)));
  const timeOf = (path: string): number => statSync(join(root, path)).mtimeMs;
  const newest = Math.max(...paths.map(timeOf));
  return paths.filter((path) => newest - timeOf(path) < SAME_RUN_MS).sort();
}

/** The project paths of the reports that are there, and the commands that would make one. */
async function lookAround(cwd: string, target: string | undefined): Promise<Around> {
  const { tree, config, files } = await readTarget(cwd, target);
  const suites = findSuites(tree, config).filter(({ dir }) => files.some((file) => isWithin(dir, file)));
  const tools = suites.flatMap((suite) => coverageToolOf(tree, suite) ?? []);
  const canMeasure = suites.some(({ framework }) => MEASURED_BY_TEWIP.test(framework));
  const sources = files.filter((file) => roleOf(file) === 'source');
  const usual = usualCoverageReports(tree.root, ['', ...sources.flatMap(foldersAbove)]);
  const configured = tools
    .filter(({ reportDir }) => !usual.some((path) => path.startsWith(`${reportDir}/`)))
    .flatMap((tool) => reportsOf(tree, tool));
  return { found: [...new Set([...usual, ...configured])], commands: tools.map(({ command }) => command), canMeasure };
}

function withoutReport({ commands, canMeasure }: Around): Report<CoverageData> {
  const suggestions = [...commands, ...(canMeasure ? ['tewip run --coverage'] : [])];
  const own = commands[0] ? ` \`${commands[0]}\` makes one.` : '';
  const ours = canMeasure ? ' `tewip run --coverage` measures lines without one.' : '';
  return {
    version: 1,
    verb: 'coverage',
    status: 'cannot-tell',
    summary: `No coverage report was found.${own}${ours}`,
    findings: [],
    notChecked: [{ what: 'Coverage', why: 'there is no report where tools put one. Name another with --report' }],
    data: { ...figuresOf([]), reportPath: null, reports: [], suggestions },
  };
}

function limitsOf(tree: Tree, wanted: readonly string[], listed: readonly string[], paths: string[]): NotChecked[] {
  const timeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  const written = Math.min(...paths.map(timeOf));
  const here = new Set(listed.filter(tree.has));
  const endings = new Set([...here].map((file) => extname(file)));
  return notCheckedFiles([
    [[...here].filter((file) => timeOf(join(tree.root, file)) > written), 'changed after the report was written'],
    [
      wanted.filter((file) => !here.has(file) && endings.has(extname(file)) && roleOf(file) === 'source'),
      'not in the report, so either never loaded or left out of coverage',
    ],
    [listed.filter((file) => !here.has(file)), 'counted, but not among the files here'],
  ]);
}

export async function coverage(options: CoverageOptions = {}): Promise<Report<CoverageData>> {
  const { target, reports: named = [], cwd = process.cwd() } = options;
  const tree = projectIfAny(cwd);
  const around = named.length > 0 ? undefined : await lookAround(cwd, target);
  if (around?.found.length === 0) return withoutReport(around);
  const from = around && tree ? tree.root : cwd;
  const reports = await readCoverage(around?.found ?? named, from);
  const wanted = tree ? selectFiles(tree, target ? [target] : [], cwd) : [];
  const isWanted = new Set(wanted);
  const files = mergeCoverage(reports, tree).files.filter(({ path }) => !target || isWanted.has(path));
  const figures = figuresOf(files);
  const { pct, covered, total } = figures.totals.lines;
  const sources = reports.map(({ source }) => source);
  const listed = files.map(({ path }) => path);
  return {
    version: 1,
    verb: 'coverage',
    status: total > 0 ? 'pass' : 'cannot-tell',
    summary:
      total > 0
        ? `${pct}% of lines ran: ${outOf(covered, total, 'line')} in ${plural(files.length, 'file')}.`
        : `${listSome(sources)} lists no line${target ? ` of ${target}` : ''}.`,
    findings: [],
    notChecked: [
      ...(tree
        ? limitsOf(
            tree,
            wanted,
            listed,
            sources.map((source) => resolve(from, source)),
          )
        : []),
      { what: 'Whether the tests check what they run', why: '`tewip vouch` finds those that cannot fail' },
    ],
    data: { ...figures, reportPath: sources[0] ?? null, reports: sources, suggestions: [] },
  };
}
