import { posix } from 'node:path';
import { CONFIG_FILE, type Context, globMatcher, listSome, type NotChecked, plural, type Report } from '@tewip/core';
import { findSuites, type Suite } from '@tewip/runner';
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

const NAMED_AS_TEST = /[._](test|spec)\.|^test_|^\w+(Tests?|Spec|IT)\./;
const ON_REQUEST = 'The test script does not start it. `tewip run` does when it is given these files or their folder.';

export const NO_SUITE = `No test suite was recognised. Give its command, and the report that it writes, in ${CONFIG_FILE}.`;

/** A test script whose runner is not known has no framework to name. */
export function frameworkOf(chosen: Chosen | undefined): string {
  return !chosen || chosen.suite.framework === 'script' ? 'unknown' : chosen.suite.framework;
}

/** The target's test files in suites that the project keeps out of its usual run. */
export function chosenOnRequest({ tree, config, files, chosen }: Target): Chosen[] {
  const selected = new Set(files);
  const isChosen = ({ framework, dir }: Suite): boolean =>
    chosen.some(({ suite }) => suite.framework === framework && suite.dir === dir);
  return findSuites(tree, config, { onRequest: true })
    .filter((suite) => suite.onRequest && !isChosen(suite))
    .flatMap((suite): Chosen[] => {
      const own = suite.testFiles.filter((file) => selected.has(file));
      return own.length === 0 ? [] : [own.length === suite.testFiles.length ? { suite } : { suite, files: own }];
    });
}

/** Files that are named like tests, and that no suite collects. */
function strayTests({ files, config }: Target, suites: readonly DiscoveredSuite[]): NotChecked[] {
  const collected = new Set(suites.flatMap(({ testFiles }) => testFiles));
  const isIgnored = globMatcher(config.ignore);
  const strays = files.filter(
    (file) => isTestFile(file) && NAMED_AS_TEST.test(posix.basename(file)) && !collected.has(file) && !isIgnored(file),
  );
  return strays.length > 0
    ? [{ what: listSome(strays), why: 'named like tests, but no suite here collects them' }]
    : [];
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
    warnings: suite ? [...suite.warnings, ...filters, ...(suite.onRequest ? [ON_REQUEST] : [])] : [NO_SUITE],
  };
}

/** Finds the suites at or under `target` from the project's files alone. Nothing is run. */
export async function discover({
  target,
  cwd = process.cwd(),
}: Context & { target?: string | undefined } = {}): Promise<Report<DiscoverData>> {
  const found = await readTarget(cwd, target);
  const suites = [...found.chosen, ...chosenOnRequest(found)].map((chosen) => describe(found, chosen));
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
      ...(suites.length > 0 ? strayTests(found, suites) : []),
      { what: 'Whether the command works', why: 'nothing was run. `tewip run` runs it' },
    ],
    data: { ...main, warnings, suites },
  };
}
