import { hookPath } from '../assets.ts';
import { namePattern, titledAddress } from '../choice/titled-tests.ts';
import { v8Meter } from '../coverage/v8.ts';
import { flagList, optionsWithout, positionals } from '../launch/arguments.ts';
import { programName } from '../launch/wrappers.ts';
import { streamedResults } from '../results/streamed.ts';
import type { Framework } from './framework.ts';
import { collectJest } from './jest-files.ts';
import { installedProgram, isJavaScript, packagesUsing } from './node-packages.ts';

const BY_NAME = ['-t', '--testNamePattern'];
const BY_PATH = ['--testPathPattern', '--testPathPatterns'];
const SWITCHED_OFF = flagList(`--watch --watchAll -u --updateSnapshot --ci --coverage --no-coverage --collectCoverage
  --json --outputFile --reporters --testLocationInResults`);
const VALUED =
  flagList(`-c --config --rootDir -w --maxWorkers --env --testEnvironment --testTimeout --outputFile --shard
  --changedSince --filter --coverageDirectory --coverageProvider --coverageThreshold --collectCoverageFrom --preset
  --cacheDirectory --maxConcurrency --workerIdleMemoryLimit --seed --testRunner --runner --testResultsProcessor
  --globalSetup --globalTeardown --transform --moduleNameMapper`);
const VARIADIC =
  flagList(`--reporters --coverageReporters --projects --selectProjects --ignoreProjects --roots --testMatch
  --testRegex --testPathIgnorePatterns --modulePathIgnorePatterns --setupFiles --setupFilesAfterEnv
  --transformIgnorePatterns --coveragePathIgnorePatterns`);

export const jest: Framework = {
  name: 'jest',
  defaultCommand: () => 'jest',
  flags: { valued: [...BY_NAME, ...VALUED], variadic: [...BY_PATH, ...VARIADIC] },
  filterFlags: [
    ...BY_NAME,
    ...flagList(`--selectProjects --ignoreProjects --shard -o --onlyChanged --changedSince --lastCommit -f --onlyFailures
      --findRelatedTests --filter`),
  ],
  homes: (tree) => packagesUsing(tree, 'jest'),
  recognise([program, verb]) {
    const name = programName(program);
    if (/^(react-scripts|craco|react-app-rewired|tsdx|dts)$/.test(name) && verb === 'test') return 2;
    return name === 'jest' ? 1 : undefined;
  },
  collect: collectJest,
  address: titledAddress,
  prepare(run) {
    const pattern = namePattern(run);
    const command = [
      ...installedProgram(run),
      ...(run.files ? ['--runTestsByPath', ...run.files] : positionals(run.args)),
      ...optionsWithout(run.args, [...SWITCHED_OFF, ...(pattern ? BY_NAME : []), ...(run.files ? BY_PATH : [])]),
      ...['--ci', '--watchAll=false', '--coverage=false', '--testLocationInResults'],
      ...['--reporters=default', `--reporters=${hookPath('tewip-jest-reporter.cjs')}`],
      ...(pattern ? [`--testNamePattern=${pattern}`] : []),
    ];
    return { command, ...streamedResults(run) };
  },
  measures: isJavaScript,
  meter: v8Meter,
};
