import { memoryTree } from '@tewip/test-kit';
import { expect, test } from 'vitest';
import { manifest } from '../test/project.ts';
import { findSuites } from './index.ts';

const empty = (paths: string) => Object.fromEntries(paths.split(' ').map((path) => [path, '']));
const find = (files: Record<string, string>) => findSuites(memoryTree(files), { test: [], ignore: [] });
const brief = (files: Record<string, string>) =>
  find(files).map((suite) => `${suite.dir}: ${suite.command}: ${suite.testFiles.join(' ')}`);

const script = (line: string, more = {}) => ({ 'package.json': manifest(line, more) });

test("each build's root is one suite, started through the project's wrapper", () => {
  expect(
    brief({
      ...empty(
        'gradlew app/settings.gradle app/core/build.gradle java/mvnw java/core/pom.xml java/core/src/test/java/ATest.java',
      ),
      'app/core/src/test/kotlin/Checks.kt': '@Test fun adds() {}',
      'app/core/src/test/kotlin/Data.kt': '',
      'java/pom.xml': '<modules><module>core</module></modules>',
      'net/Shop.sln': 'Project("{1}") = "T", "test\\T\\T.csproj", "{2}"',
      'net/test/T/T.csproj': '',
      'net/test/T/A.cs': '[Theory, InlineData(1)] void Adds() {}',
      'ruby/Gemfile': '',
      'ruby/spec/a_spec.rb': '',
      'rust/crates/a/Cargo.toml': '[package]',
      'rust/crates/old/Cargo.toml': '[package]',
      'rust/Cargo.toml': '[workspace]\nmembers = ["crates/*"]\nexclude = ["crates/old"]',
      ...empty('rust/crates/a/tests/b.rs rust/crates/old/tests/c.rs'),
    }),
  ).toEqual([
    'app: ../gradlew test: app/core/src/test/kotlin/Checks.kt',
    'java: ./mvnw test: java/core/src/test/java/ATest.java',
    'net: dotnet test: net/test/T/A.cs',
    'ruby: bundle exec rspec: ruby/spec/a_spec.rb',
    'rust: cargo test --workspace: rust/crates/a/tests/b.rs',
    'rust/crates/old: cargo test: rust/crates/old/tests/c.rs',
  ]);
});

test('a monorepo has a suite for each package and language, and none for fixtures', () => {
  expect(
    brief({
      ...script('turbo run test'),
      'pnpm-workspace.yaml': 'packages: ["apps/*"]',
      'apps/web/package.json': manifest('vitest'),
      'apps/api/package.json': manifest('cd server && cross-env A=1 npx jest || true'),
      'apps/docs/package.json': manifest('echo "no tests"'),
      'apps/web/test/fixtures/app/package.json': manifest('mocha'),
      ...empty(
        'apps/web/a.test.ts apps/api/server/b.test.js ml/pyproject.toml ml/tests/test_c.py cli/go.mod cli/d_test.go cli/plugin/go.mod cli/plugin/e_test.go',
      ),
    }),
  ).toEqual([
    'apps/api/server: jest: apps/api/server/b.test.js',
    'apps/web: vitest: apps/web/a.test.ts',
    'cli: go test ./...: cli/d_test.go',
    'cli/plugin: go test ./...: cli/plugin/e_test.go',
    'ml: python -m pytest: ml/tests/test_c.py',
  ]);
});

test("a package's files run once when the root runs them too", () => {
  expect(brief({ ...script('vitest run'), 'web/package.json': manifest('vitest'), 'web/a.test.ts': '' })).toEqual([
    ': vitest run: web/a.test.ts',
  ]);
});

test('a script with two runners is two suites, and one that calls itself ends', () => {
  const scripts = { 'test:a': 'mocha', 'test:b': 'npm test && jest', 'test:types': 'tsc' };
  expect(brief({ ...script('run-s test:*', { scripts }), ...empty('test/a.js b.test.js') })).toEqual([
    ': mocha: test/a.js',
    ': jest: b.test.js',
  ]);
});

test('a configured command stands in place of what would be found', () => {
  const tree = memoryTree({ ...script('jest'), ...empty('test_a.py test_b.py') });
  expect(
    findSuites(tree, { test: [{ command: 'uv run pytest test_a.py -k fast', dir: '' }], ignore: [] }),
  ).toMatchObject([
    { framework: 'pytest', testFiles: ['test_a.py'], filters: [{ file: '.tewip/config.yaml', setting: '-k fast' }] },
  ]);
});

test('a project with no tests has no suite', () => {
  expect(
    find({ ...script('echo "Error: no test specified" && exit 1'), ...empty('a.js pyproject.toml go.mod') }),
  ).toEqual([]);
});

test("a package whose script finds no test is left to the root's suite, which has them", () => {
  expect(
    brief({
      ...script('vitest run', { workspaces: ['apps/*'] }),
      'vitest.config.ts': "export default { test: { projects: ['apps/*'] } };",
      'apps/site/package.json': manifest('vitest run'),
      'apps/site/urls.test.ts': '',
    }),
  ).toEqual([': vitest run: apps/site/urls.test.ts']);
});
