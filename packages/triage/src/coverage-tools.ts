import { posix } from 'node:path';
import type { Tree } from '@tewip/core';
import type { Suite } from '@tewip/runner';
import { readSettings, settingAt, stringsIn } from '@tewip/source';

/** How a framework's users make a coverage report, and where it lands. Paths start at the project's root. */
export type CoverageTool = { command: string; reportDir: string; reportPattern: string };

type Recipe = [command: string, reportDir: string, reportPattern: string];

const RECIPES: Record<string, Recipe> = {
  vitest: ['npx vitest run --coverage --coverage.reporter=lcov', 'coverage', 'lcov.info'],
  jest: ['npx jest --coverage --coverageReporters=lcov', 'coverage', 'lcov.info'],
  mocha: ['npx c8 --reporter=lcov mocha', 'coverage', 'lcov.info'],
  'node:test': [
    'node --test --experimental-test-coverage --test-reporter=lcov --test-reporter-destination=lcov.info',
    '',
    'lcov.info',
  ],
  pytest: ['python -m pytest --cov --cov-report=xml', '', 'coverage.xml'],
  unittest: ['python -m coverage run -m unittest && python -m coverage xml', '', 'coverage.xml'],
  go: ['go test -coverprofile=coverage.out ./...', '', 'coverage.out'],
  maven: [
    'mvn org.jacoco:jacoco-maven-plugin:prepare-agent test org.jacoco:jacoco-maven-plugin:report',
    'target/site/jacoco',
    'jacoco.xml',
  ],
  gradle: ['./gradlew test jacocoTestReport', 'build/reports/jacoco/test', 'jacocoTestReport.xml'],
  cargo: ['cargo llvm-cov --lcov --output-path lcov.info', '', 'lcov.info'],
  dotnet: [
    'dotnet test --collect:"XPlat Code Coverage" --results-directory TestResults',
    'TestResults',
    '*/coverage.cobertura.xml',
  ],
  rspec: ['bundle exec rspec # with SimpleCov and its Cobertura formatter', 'coverage', 'coverage.xml'],
  phpunit: ['vendor/bin/phpunit --coverage-clover clover.xml', '', 'clover.xml'],
};

const FOLDER_SETTINGS = [
  ['coverageDirectory'],
  ['jest', 'coverageDirectory'],
  ['test', 'coverage', 'reportsDirectory'],
];

export function coverageToolOf(tree: Tree, suite: Suite): CoverageTool | undefined {
  const configured = suite.launch.reports?.coverage;
  const recipe: Recipe | undefined = configured
    ? [suite.command, posix.dirname(configured), posix.basename(configured)]
    : RECIPES[suite.framework];
  if (!recipe) return undefined;
  const [command, usualFolder, reportPattern] = recipe;
  const settings = suite.configFile && readSettings(tree, suite.configFile);
  const [folder = usualFolder] = FOLDER_SETTINGS.flatMap((keys) => stringsIn(settingAt(settings, ...keys)));
  return {
    command: suite.dir ? `cd ${suite.dir} && ${command}` : command,
    reportDir: posix.join(suite.dir, folder.replace('<rootDir>', '.')),
    reportPattern,
  };
}
