import { memoryTree } from '@tewip/test-kit';
import { describe, expect, test } from 'vitest';
import { manifest } from '../../test/project.ts';
import { findSuites } from '../index.ts';

const empty = (paths: string) => Object.fromEntries(paths.split(' ').map((path) => [path, '']));
const find = (files: Record<string, string>) => findSuites(memoryTree(files), { test: [], ignore: [] });

type Case = [name: string, files: Record<string, string>, testFiles: string, filters?: string[]];

function collects(paths: string, cases: Case[]) {
  test.for(cases)('%s', ([, files, testFiles, filters = []]) => {
    const found = find({ ...empty(paths), ...files });
    expect(
      found.map((suite) => [
        suite.testFiles.join(' '),
        suite.filters.map(({ file, setting }) => `${file}: ${setting}`),
      ]),
    ).toEqual([[testFiles, filters]]);
  });
}

const script = (line: string, more = {}) => ({ 'package.json': manifest(line, more) });

describe('Vitest', () =>
  collects('a.test.ts old/b.spec.js src/c.ts src/c.test-d.ts', [
    ['defaults', script('vitest'), 'a.test.ts old/b.spec.js'],
    ['no script', { 'package.json': '{"devDependencies":{"vitest":"4"}}' }, 'a.test.ts old/b.spec.js'],
    [
      'arguments',
      script('vitest run --typecheck --exclude "old/**" -t sum'),
      'a.test.ts src/c.test-d.ts',
      ['package.json: -t sum'],
    ],
    ['a part of a path', script('vitest --pool forks old'), 'old/b.spec.js'],
    [
      'exclude',
      {
        ...script('vitest'),
        'vite.config.ts':
          "export default defineConfig({ test: { exclude: [...defaults, 'old/**'], testNamePattern: /sum/ } })",
      },
      'a.test.ts',
      ['vite.config.ts: testNamePattern sum'],
    ],
    [
      'projects',
      {
        ...script('vitest -c unit.mjs'),
        'unit.mjs': "export default { test: { projects: ['o*', { test: { include: ['src/c.ts'] } }] } }",
      },
      'old/b.spec.js src/c.ts',
    ],
  ]));

describe('Jest', () =>
  collects('a.test.js old/b.spec.tsx src/__tests__/c.js src/d.js', [
    ['defaults', script('jest'), 'a.test.js old/b.spec.tsx src/__tests__/c.js'],
    [
      'ignored',
      script('jest', { jest: { testPathIgnorePatterns: ['<rootDir>/old/', 'a\\.test'] } }),
      'src/__tests__/c.js',
    ],
    [
      'testMatch',
      { ...script('jest'), 'jest.config.js': "module.exports = { testMatch: ['<rootDir>/src/**/*.js', '!**/c.js'] }" },
      'src/d.js',
    ],
    ['roots', script('jest', { jest: { roots: ['<rootDir>/old'], testRegex: 'spec' } }), 'old/b.spec.tsx'],
    [
      'arguments',
      script('jest ./src old --testPathIgnorePatterns x old -t=sum'),
      'src/__tests__/c.js',
      ['package.json: -t sum'],
    ],
    ['projects', script('jest', { jest: { projects: ['<rootDir>/o*'] } }), 'old/b.spec.tsx'],
    [
      'a lookahead',
      script('jest', { jest: { testPathIgnorePatterns: ['^(?!.*old)'] } }),
      'a.test.js old/b.spec.tsx src/__tests__/c.js',
      ['package.json: testPathIgnorePatterns ^(?!.*old)'],
    ],
  ]));

describe('Mocha', () =>
  collects('test/a.js test/b.ts test/deep/c.js test/deep/er/d.js', [
    ['defaults', script('mocha --require setup'), 'test/a.js'],
    ['a glob that the shell takes', script('mocha test/**/*.js'), 'test/deep/c.js'],
    ['a quoted glob', script('mocha "test/**/*.js"'), 'test/a.js test/deep/c.js test/deep/er/d.js'],
    [
      'configuration',
      {
        ...script('mocha'),
        '.mocharc.json': '{ "recursive": true, "extension": ["ts", "js"], "ignore": "**/er/**", "grep": "fast" }',
      },
      'test/a.js test/b.ts test/deep/c.js',
      ['.mocharc.json: grep fast'],
    ],
  ]));

describe('node:test', () =>
  collects('a.test.js lib/b.js lib/test-c.mjs test/d.js', [
    ['defaults', script('node --test'), 'a.test.js lib/test-c.mjs test/d.js'],
    [
      'files',
      script('tsx --test --test-name-pattern=sum lib/b.js test'),
      'lib/b.js test/d.js',
      ['package.json: --test-name-pattern sum'],
    ],
    ['no script', { 'a.test.js': "import 'node:test';" }, 'a.test.js lib/test-c.mjs test/d.js'],
  ]));

describe('pytest', () =>
  collects('build/test_x.py shop/a_test.py tests/check_c.py tests/old/test_d.py tests/test_b.py', [
    ['defaults', {}, 'shop/a_test.py tests/old/test_d.py tests/test_b.py'],
    [
      'pyproject.toml',
      {
        'pyproject.toml':
          '[tool.pytest.ini_options]\ntestpaths = ["tests"]\naddopts = "-ra --ignore=tests/old -m \'not slow\'"',
      },
      'tests/test_b.py',
      ['pyproject.toml: -m not slow'],
    ],
    [
      'setup.cfg',
      { 'setup.cfg': '[tool:pytest]\r\npython_files =\r\n  check_*.py\r\n  test_*.py\r\nnorecursedirs = old' },
      'build/test_x.py tests/check_c.py tests/test_b.py',
    ],
    [
      'conftest.py',
      {
        'tests/conftest.py':
          'collect_ignore = [\n  "old",  # "test_b.py"\n]\nif WINDOWS:\n    collect_ignore_glob.append("test_*")',
      },
      'shop/a_test.py tests/test_b.py',
      ['tests/conftest.py: collect_ignore_glob.append("test_*")'],
    ],
  ]));

describe('Go', () =>
  collects('go.mod a_test.go b_plan9_test.go _old/c_test.go testdata/d_test.go', [
    ['defaults', {}, 'a_test.go'],
    [
      'build tags',
      { 'e_test.go': '//go:build slow && !js\n\npackage e', 'f_test.go': '//go:build !(slow || js)\n\npackage e' },
      'a_test.go f_test.go',
    ],
  ]));

describe('Playwright', () =>
  collects('e2e/a.spec.ts e2e/auth.setup.ts e2e/old/b.test.js src/c.test.ts', [
    [
      'projects',
      {
        'playwright.config.ts': String.raw`export default defineConfig({ testDir: './e2e', testIgnore: '**/old/**',
          grepInvert: /@slow/, projects: [{ testMatch: /.*\.setup\.ts/ }, { name: 'wide' }] })`,
      },
      'e2e/a.spec.ts e2e/auth.setup.ts',
      ['playwright.config.ts: grepInvert @slow'],
    ],
    ['a script', script('playwright test old --project wide'), 'e2e/old/b.test.js', ['package.json: --project wide']],
  ]));

test('browser tests that the test script leaves out are run only on request', () => {
  const tree = memoryTree({ ...script('mocha'), ...empty('test/a.js playwright.config.js b.spec.js') });
  const found = (options) => findSuites(tree, { test: [], ignore: [] }, options).map((each) => each.framework);
  expect([found({}), found({ onRequest: true })]).toEqual([['mocha'], ['mocha', 'playwright']]);
});

const CASE = 'import unittest\nclass A(unittest.TestCase):\n  def test_a(self): pass';
test.for([
  [{ 'test_a.py': CASE }, 'python -m unittest'],
  [{ 'tests/__init__.py': '', 'tests/test_a.py': CASE }, 'python -m unittest'],
  [{ 'test/test_a.py': CASE }, 'python -m unittest discover -s test'],
  [{ 'tests/deep/test_a.py': CASE }, 'python -m pytest'],
  [{ 'test_a.py': CASE, 'test_b.py': 'def test_b(): pass' }, 'python -m pytest'],
  [{ 'test_a.py': CASE, 'requirements-dev.txt': 'pytest>=8' }, 'python -m pytest'],
] as const)('unittest runs only where it reaches every test, and pytest is not named: %j', ([files, command]) => {
  expect(find(files).map((suite) => suite.command)).toEqual([command]);
});

const surefire = (settings: string) =>
  `<plugin><artifactId>maven-surefire-plugin</artifactId><configuration>${settings}</configuration></plugin>`;

describe('Maven', () =>
  collects(['ATest', 'BSpec', 'CIT', 'old/TestD', 'TestData/E'].map((name) => `src/test/java/${name}.java`).join(' '), [
    [
      'defaults',
      { 'pom.xml': `<!-- ${surefire('<exclude>**/A*</exclude>')} -->` },
      'src/test/java/ATest.java src/test/java/old/TestD.java',
    ],
    [
      'settings',
      { 'pom.xml': surefire('<include>**/*Spec.java, Test*</include><exclude>old/**</exclude><groups>fast</groups>') },
      'src/test/java/BSpec.java',
      ['pom.xml: groups fast'],
    ],
  ]));

describe('RSpec', () =>
  collects('spec/a_spec.rb spec/slow/b_spec.rb spec/spec_helper.rb', [
    ['defaults', {}, 'spec/a_spec.rb spec/slow/b_spec.rb'],
    [
      '.rspec',
      { '.rspec': '--exclude-pattern "spec/slow/**/*"\r\n--tag ~js\r\n' },
      'spec/a_spec.rb',
      ['.rspec: --tag ~js'],
    ],
  ]));

describe('PHPUnit', () =>
  collects('tests/ATest.php tests/Old/BTest.php tests/Helper.php checks/c.check.php', [
    [
      'no configuration',
      { 'composer.json': '{"require-dev":{"phpunit/phpunit":"*"}}' },
      'tests/ATest.php tests/Old/BTest.php',
    ],
    [
      'suites',
      {
        'phpunit.xml': `<testsuites><testsuite name="units"><directory>tests</directory><exclude>./tests/Old</exclude>
          <directory suffix=".check.php">checks</directory></testsuite></testsuites><source><directory>.</directory></source>`,
      },
      'checks/c.check.php tests/ATest.php',
    ],
  ]));
