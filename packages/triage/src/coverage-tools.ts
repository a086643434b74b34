import { posix } from 'node:path';
import { shellWord, type Tree } from '@tewip/core';
import type { Suite } from '@tewip/runner';
import { readSettings, settingAt, stringsIn } from '@tewip/source';

/** How a framework's users make a coverage report, and where it lands. Paths start at the project's root. */
export type CoverageTool = { command: string; reportDir: string; reportPattern: string };

/** The command is made from the suite's own. */
type Recipe = [command: (own: string) => string, reportDir: string, reportPattern: string];

const JACOCO = 'org.jacoco:jacoco-maven-plugin';
const after = (words: RegExp, added: string) => (own: string) => own.replace(words, `$& ${added}`);

const RECIPES: Record<string, Recipe> = {
  vitest: [(own) => `npx ${own} --run --coverage --coverage.reporter=lcov`, 'coverage', 'lcov.info'],
  jest: [(own) => `npx ${own} --coverage --coverageReporters=lcov`, 'coverage', 'lcov.info'],
  mocha: [(own) => `npx c8 --reporter=lcov ${own}`, 'coverage', 'lcov.info'],
  'node:test': [
    after(/^\S+/, '--experimental-test-coverage --test-reporter=lcov --test-reporter-destination=lcov.info'),
    '',
    'lcov.info',
  ],
  pytest: [(own) => `${own} --cov --cov-report=xml`, '', 'coverage.xml'],
  unittest: [(own) => `${own.replace('-m', '-m coverage run -m')} && python -m coverage xml`, '', 'coverage.xml'],
  django: [
    (own) =>
      `${own.replace(/(\S*python\S* )?(\S*manage\.py)/, (_, python = 'python ', script) => `${python}-m coverage run ${script}`)} && python -m coverage xml`,
    '',
    'coverage.xml',
  ],
  go: [after(/\btest\b/, '-coverprofile=coverage.out'), '', 'coverage.out'],
  maven: [
    (own) => `${after(/^\S+/, `${JACOCO}:prepare-agent`)(own)} ${JACOCO}:report`,
    'target/site/jacoco',
    'jacoco.xml',
  ],
  gradle: [
    (own) => `${own} jacocoTestReport # with the jacoco plug-in, and its XML report switched on`,
    'build/reports/jacoco/test',
    'jacocoTestReport.xml',
  ],
  cargo: [(own) => own.replace(/\btest\b/, 'llvm-cov --lcov --output-path lcov.info'), '', 'lcov.info'],
  dotnet: [
    after(/\btest\b/, '--collect:"XPlat Code Coverage" --results-directory TestResults'),
    'TestResults',
    '*/coverage.cobertura.xml',
  ],
  rspec: [(own) => `${own} # with SimpleCov and its Cobertura formatter`, 'coverage', 'coverage.xml'],
  rails: [(own) => `${own} # with SimpleCov and its Cobertura formatter`, 'coverage', 'coverage.xml'],
  phpunit: [(own) => `${own} --coverage-clover clover.xml`, '', 'clover.xml'],
};

const FOLDER_SETTINGS = [
  ['coverageDirectory'],
  ['jest', 'coverageDirectory'],
  ['test', 'coverage', 'reportsDirectory'],
];

export function coverageToolOf(tree: Tree, suite: Suite): CoverageTool | undefined {
  const configured = suite.launch.reports?.coverage;
  const recipe: Recipe | undefined = configured
    ? [(own) => own, posix.dirname(configured), posix.basename(configured)]
    : RECIPES[suite.framework];
  if (!recipe) return undefined;
  const [commandFrom, usualFolder, reportPattern] = recipe;
  const command = commandFrom(suite.command);
  const settings = suite.configFile && readSettings(tree, suite.configFile);
  const [folder = usualFolder] = FOLDER_SETTINGS.flatMap((keys) => stringsIn(settingAt(settings, ...keys)));
  return {
    command: suite.dir ? `cd ${shellWord(suite.dir)} && ${command}` : command,
    reportDir: posix.join(suite.dir, folder.replace('<rootDir>', '.')),
    reportPattern,
  };
}
