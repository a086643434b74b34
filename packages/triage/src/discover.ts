import { CONFIG_FILE, type Context, listSome, plural, type Report } from '@tewip/core';
import { isTestFile } from '@tewip/source';
import { coverageToolOf } from './coverage-tools.ts';
import { type Chosen, readTarget, type Target } from './project.ts';

type DiscoveredSuite = {
  framework: string;
  /** Where the command runs. */
  dir: string;
  configFile: string | null;
  command: string | null;
  testFiles: string[];
  /** Where the framework's own coverage report lands. */
  coverage: { reportDir: string | null; reportPattern: string | null };
  warnings: string[];
};

/** The suite with the most test files, and in `suites` every one. */
export type DiscoverData = DiscoveredSuite & { suites: DiscoveredSuite[] };

export const NO_SUITE = `No test suite was recognised. Give its command, and the report that it writes, in ${CONFIG_FILE}.`;

/** A test script whose runner is not known has no framework to name. */
export function frameworkOf(chosen: Chosen | undefined): string {
  return !chosen || chosen.suite.framework === 'script' ? 'unknown' : chosen.suite.framework;
}

function describe({ tree, files }: Target, chosen: Chosen | undefined): DiscoveredSuite {
  const suite = chosen?.suite;
  const { reportDir = null, reportPattern = null } = (suite && coverageToolOf(tree, suite)) ?? {};
  const filters = suite?.filters.map(({ file, setting }) => `${file} leaves tests out with \`${setting}\`.`) ?? [];
  return {
    framework: frameworkOf(chosen),
    dir: suite?.dir || '.',
    configFile: suite?.configFile ?? null,
    command: suite?.command ?? null,
    testFiles: chosen?.files ?? suite?.testFiles ?? files.filter(isTestFile),
    coverage: { reportDir, reportPattern },
    warnings: suite ? [...suite.warnings, ...filters] : [NO_SUITE],
  };
}

/** Finds the suites at or under `target` from the project's files alone. Nothing is run. */
export async function discover({
  target,
  cwd = process.cwd(),
}: Context & { target?: string | undefined } = {}): Promise<Report<DiscoverData>> {
  const found = await readTarget(cwd, target);
  const suites = found.chosen.map((chosen) => describe(found, chosen));
  const main = suites[0] ?? describe(found, undefined);
  const others = suites.slice(1).map(({ framework, dir }) => `${framework} in ${dir}`);
  const warnings =
    others.length > 0 ? [...main.warnings, `There are other suites too: ${listSome(others)}.`] : main.warnings;
  const known = suites.filter(({ framework }) => framework !== 'unknown');
  const frameworks = listSome([...new Set(known.map(({ framework }) => framework))]);
  const fileCount = plural(new Set(known.flatMap(({ testFiles }) => testFiles)).size, 'test file');
  return {
    version: 1,
    verb: 'discover',
    status: known.length > 0 ? 'pass' : 'cannot-tell',
    summary:
      known.length > 0
        ? `${plural(known.length, 'suite')} (${frameworks}), with ${fileCount}.`
        : 'The test framework is unknown.',
    findings: [],
    notChecked: [
      ...(suites.length > 0 ? suites : [main]).flatMap(({ framework, dir, warnings: own }) =>
        own.map((why) => ({ what: dir === '.' ? framework : `${framework} in ${dir}`, why })),
      ),
      { what: 'Whether the command works', why: 'nothing was run. `tewip run` runs it' },
    ],
    data: { ...main, warnings, suites },
  };
}
