import { CONFIG_FILE, globMatcher, listSome, type Tree } from '@tewip/core';
import { canBeNarrowed } from '@tewip/runner';
import type { Reach } from './reach.ts';
import type { Scope } from './scope.ts';

/** Why no test can be left out. */
export type Cause = {
  kind: 'dependencies' | 'configuration' | 'set-up' | 'untraced';
  files: string[];
  why: string;
};

const names = (list: string): RegExp => new RegExp(`(^|/)(${list.trim().split(/\s+/).join('|')})$`, 'i');

const DEPENDENCIES =
  names(String.raw`package(-lock)?\.json npm-shrinkwrap\.json pnpm-(lock|workspace)\.yaml [^/]*\.lockb?
  \.pnp\.[^/]* (requirements|constraints)[^/]*\.(txt|in) Pipfile pyproject\.toml setup\.(py|cfg) go\.(mod|sum|work)
  Cargo\.toml pom\.xml [^/]*\.gradle(\.kts)? [^/]*\.versions\.toml build\.sbt [^/]*\.(cs|fs|vb)proj Gemfile [^/]*\.gemspec
  composer\.json \.gitmodules`);

const CONFIGURATION =
  names(String.raw`[jt]sconfig[^/]*\.json (vite|vitest|jest|babel|webpack|svelte|playwright|postcss)\.config\.[^/]*
  \.(babelrc|swcrc|mocharc|env|npmrc|nvmrc|rspec)[^/]* \.(node|python|ruby)-version \.?pytest\.(ini|toml) tox\.ini build\.rs
  phpunit[^/]*\.(xml|dist) [^/]*\.(props|targets|slnx?) gradle\.properties (buildSrc|build-logic|\.mvn|\.cargo)/.*`);

const SET_UP = names(String.raw`conftest\.py sitecustomize\.py (spec|rails|test)_helper\.rb setupTests\.\w+`);

/** Nearly every change edits these. A test that reads files runs in any case. */
const RELEASE_NOTES = names(String.raw`change(log|s)\.(md|rst|txt) \.changeset/[^/]*\.md`);

export function causesIn({ changed, config }: Scope, { suites, isTraced }: Reach): Cause[] {
  const configuration = new Set([CONFIG_FILE, ...suites.flatMap(({ shared }) => shared.configuration)]);
  const setUp = new Set(suites.flatMap(({ shared }) => shared.setUp.map(({ file }) => file)));
  const isIgnored = globMatcher(config.ignore);
  const kinds: [Cause['kind'], (file: string) => boolean, (files: string) => string][] = [
    [
      'dependencies',
      (file) => DEPENDENCIES.test(file),
      (files) => `the change touches dependencies or the build (${files})`,
    ],
    [
      'configuration',
      (file) => configuration.has(file) || CONFIGURATION.test(file),
      (files) => `the change touches the configuration of the build or the tests (${files})`,
    ],
    [
      'set-up',
      (file) => setUp.has(file) || SET_UP.test(file),
      (files) => `the change touches shared set-up (${files})`,
    ],
    [
      'untraced',
      (file) => !isTraced(file) && !isIgnored(file) && !RELEASE_NOTES.test(file),
      (files) => `${files} can be traced to no test`,
    ],
  ];
  const kindOf = new Map(changed.map((file) => [file, kinds.find(([, matches]) => matches(file))?.[0]]));
  return kinds.flatMap(([kind, , words]) => {
    const files = changed.filter((file) => kindOf.get(file) === kind);
    return files.length > 0 ? { kind, files, why: words(listSome(files)) } : [];
  });
}

/** Why all of this suite runs, whatever the change. */
export function whyWhole(tree: Tree, suite: Reach['suites'][number]): string | undefined {
  const { framework, command, warnings, filters, shared } = suite;
  const settings = shared.configuration.flatMap((file) =>
    file.endsWith('package.json') ? [] : (tree.read(file) ?? ''),
  );
  const says = (pattern: RegExp): boolean => [command, ...settings].some((text) => pattern.test(text));
  const reasons: [boolean, string][] = [
    [
      framework === 'playwright' || (framework === 'vitest' && says(/--browser\b|\bbrowser: *\{/)),
      'it drives a browser',
    ],
    [framework === 'jest' && says(/puppeteer|playwright|detox/), 'it drives a browser'],
    [!canBeNarrowed(suite), 'Tewip cannot tell its command which tests to run'],
    [says(/unplugin-(auto-import|vue-components)|@nuxt\/test-utils/), 'its code is imported automatically'],
    [
      framework === 'django' || (framework === 'pytest' && says(/DJANGO_SETTINGS_MODULE|--ds\b/)),
      'Django loads code by its settings',
    ],
    [
      framework === 'pytest' &&
        [
          command,
          ...settings.flatMap((text) => /addopts\s*=\s*(\[[^\]]*|.*(\r?\n[ \t]+.*)*)/.exec(text)?.[0] ?? []),
        ].some((text) => /--(doctest-(modules|glob)|nbval|mypy|pyargs)/.test(text)),
      'it also collects tests from other files',
    ],
    [
      warnings.length > 0 || filters.some(({ setting }) => /^test(Regex|PathPattern)/.test(setting)),
      'Tewip cannot be sure of its test files',
    ],
  ];
  return reasons.find(([holds]) => holds)?.[1];
}
