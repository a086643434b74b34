import { posix } from 'node:path';
import type { Tree } from '@tewip/core';

/** What a file is for, by the conventions of its name and place. Only `source` is code that tests are expected to run. */
export type Role =
  | 'source'
  | 'test'
  | 'test-support'
  | 'types'
  | 'generated'
  | 'migration'
  | 'script'
  | 'configuration'
  | 'prose'
  | 'asset';

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|py|go|java|kts?|scala|groovy|cs|fs|vb|rb|php|rs|swift|dart|exs?|erl|clj|hs|ml|lua|pl|pm|r|jl|zig|c|h|cc|cpp|cxx|hpp|mm?)$/i;

const TEST_NAMES = [
  /[._-](test|spec|cy|e2e|test-d|spec-d|e2e-spec)\.[cm]?[jt]sx?$/i,
  /(^|\/)test\.[cm]?[jt]sx?$/,
  /(^|\/)(tests?|__tests__|specs?)\/(.*\/)?[^/]+\.[cm]?[jt]sx?$/i,
  /(^|\/)(test_[^/]*|[^/]*_tests?|tests)\.py$/,
  /(^|\/)tests?\/(.*\/)?test[^/]*\.py$/,
  /_(test\.(go|rb|exs|dart|c|cc|cpp)|spec\.rb)$/,
  /^(?!(.*\/)?src\/(?!it\/|\w*[tT]est)\w+\/(java|kotlin|scala|groovy)\/).*[a-z\d](Tests?|Spec|IT|Cest)\.(java|kt|scala|groovy|cs|php|swift)$/,
  /(^|\/)src\/\w*[tT]est\/.*(Suite|[A-Z]Tests?|[A-Z]Spec)\.(java|kt|scala)$/,
  /(^|\/|\.)\w*[tT]ests?\/(.*\/)?[^/]*[A-Z]Tests?\.(cs|php)$/,
  /(^|\/)(tests\/[^/]+|tests|[^/]+_tests?)\.rs$/,
];

const TEST_DATA_FOLDER =
  /(^|\/)(__mocks__|__fixtures__|__snapshots__|testdata|(tests?|__tests__|specs?)\/(.*\/)?fixtures?)\//i;

const TEST_SUPPORT = [
  TEST_DATA_FOLDER,
  /(^|\/)(tests?|__tests__|specs?|e2e|cypress|fixtures?|test[-_]?(utils?|helpers?|support|kit)|[^/]+\.tests?)\//i,
  /^(testing|mocks)\//,
  /(^|\/)(src\/(it|[a-z]\w*Test|testFixtures)|[^/]+\.\w*Tests?)\//,
  /(^|\/)(conftest\.py|setupTests\.\w+|(vitest|jest|mocha|test)[._-](setup|utils|helpers)\.\w+)$/i,
  /\.(stories|bench|mock|fixture)\.[cm]?[jt]sx?$/,
];

// Under a source folder, `scripts/` or `build/` is part of the product.
const OUTSIDE_SOURCE = '^(?!(.*/)?(src|lib|app|internal|pkg|public|static|assets)/)(.*/)?';

const BY_PATTERN: [Role, RegExp][] = [
  ['types', /\.(d\.[cm]?ts|pyi)$/],
  ['generated', /(^|\/)(vendor|third_party|node_modules|__generated__|generated)\//],
  ['generated', /(\.min\.js|\.pb(\.gw)?\.go|_pb2(_grpc)?\.py|[._](gen|generated)\.\w+|\.snap|\.pnp\.[\w.]+)$/],
  ['generated', new RegExp(`${OUTSIDE_SOURCE}(dist|coverage|htmlcov|\\.yarn)/`)],
  ['migration', /(^|\/)(migrations?|migrate)\/((.*\/)?(V?\d[^/]*|migration\.\w+|[^/]*\.sql)|env\.py)$/i],
  ['migration', /(^|\/)(alembic|migrations)\/(versions\/|env\.py$)/],
  ['migration', /(^|\/)(db|liquibase)\/change-?logs?\/.*\.(xml|sql)$/],
  ['configuration', /(^|\/)(\.[^/]+|(gulp|grunt|knex|mage)file\.\w+|(setup|noxfile|manage)\.py|[^/]+\.gradle\.kts)$/i],
  ['configuration', new RegExp(`${OUTSIDE_SOURCE}[^/]+\\.(config|conf|workspace)(\\.\\w+)?\\.[cm]?[jt]s$`)],
  [
    'script',
    new RegExp(
      `${OUTSIDE_SOURCE}(scripts?|hack|docs?|_?examples?|samples|demos?|playgrounds?|bench|benchmarks?|\\.[^/]+)/`,
    ),
  ],
  ['script', /^build\//],
];

const PROSE = /(\.(md|mdx|markdown|rst|txt|adoc)|(^|\/)(licen[cs]e|notice|authors|changelog|changes|readme|copying))$/i;
const SHELL = /\.(sh|bash|zsh|ps1|bat|cmd)$/i;
const SETTINGS =
  /(\.(jsonc?|json5|ya?ml|toml|ini|cfg|lock|mod|sum|properties|gradle)|(^|\/)(\.[^/]+|\w+file|(requirements|constraints)[^/]*\.txt))$/i;

/** Whether a runner would usually look for tests in it. In JavaScript that is every file under a test folder. */
export function isTestFile(path: string): boolean {
  return TEST_NAMES.some((name) => name.test(path)) && !TEST_DATA_FOLDER.test(path) && !path.endsWith('.d.ts');
}

const DECLARES_TEST: Record<string, RegExp> = {
  java: /@\w*Test\b|extends\s+TestCase\b/,
  kt: /@\w*Test\b|Spec\(/,
  scala: /@Test\b|"\s+(in|>>)\s|^\s*(test|it)\("/m,
  cs: /\[\w*(Fact|Theory|Test|TestCase|TestMethod)\b/,
  php: /function\s+test|#\[Test\]|@test\b|^(it|test)\(/m,
  rb: /^\s*(def test_|(it|specify|scenario|test|should)[ (]['"{])/m,
  rs: /^\s*#\[(\w+::)?(rs|\w+_)?test\b/m,
};

/** Like `isTestFile`, and also true where only the text tells: a base class, a shared group, Rust's inline tests. */
export function holdsTests(tree: Tree, path: string): boolean {
  if (isTestFile(path)) return true;
  const declaration = DECLARES_TEST[posix.extname(path).slice(1)];
  if (!declaration || TEST_DATA_FOLDER.test(path) || /\/resources\//.test(path)) return false;
  const role = roleOf(path);
  return (
    (role === 'test-support' || (role === 'source' && path.endsWith('.rs'))) && declaration.test(tree.read(path) ?? '')
  );
}

export function roleOf(path: string): Role {
  if (isTestFile(path)) return 'test';
  if (TEST_SUPPORT.some((pattern) => pattern.test(path))) return 'test-support';
  const role = BY_PATTERN.find(([, pattern]) => pattern.test(path))?.[0];
  if (CODE.test(posix.basename(path))) return role ?? 'source';
  if (SETTINGS.test(path)) return 'configuration';
  if (PROSE.test(path)) return 'prose';
  return role ?? (SHELL.test(path) ? 'script' : 'asset');
}

/** Whether a comment at the top says that a tool wrote the file. */
export function saysItIsGenerated(text: string): boolean {
  const header = text.slice(0, 2000).split('\n').slice(0, 25);
  return header.some((line) =>
    /^\s*(\/\/|#|\/?\*|<!--).*(@generated|generated\b.*\bdo not (edit|modify)|\b(file|code) (is|was) auto(matically)?[- ]?generated)/i.test(
      line,
    ),
  );
}
