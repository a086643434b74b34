import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, type TestContext } from 'vitest';

/** Path to text. `null` deletes the file. */
export type Files = Record<string, string | Uint8Array | null>;

export function write(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path);
    mkdirSync(dirname(file), { recursive: true });
    if (content === null) rmSync(file);
    else writeFileSync(file, content);
  }
}

/** A folder with these files, removed when the test ends. */
export function folder(files: Files = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'tewip-test-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  write(root, files);
  return root;
}

export function git(root: string, ...args: string[]): string {
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const options = settings.flatMap((setting) => ['-c', setting]);
  return execFileSync('git', [...options, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function commit(root: string, files: Files = {}): void {
  write(root, files);
  git(root, 'add', '--all');
  git(root, 'commit', '--quiet', '--allow-empty', '--message', 'change');
}

/** A repository with `base` committed on main and, if given, `change` committed on the branch `work`. */
export function repository(base: Files, change?: Files): string {
  const root = folder();
  git(root, 'init', '--quiet', '--initial-branch=main');
  commit(root, base);
  if (change) {
    git(root, 'checkout', '--quiet', '-b', 'work');
    commit(root, change);
  }
  return root;
}

/** Gives a project the real Vitest, Jest, Mocha, Playwright and tsx, and no coverage plug-in. */
export function linkRunners(root: string): string {
  symlinkSync(fileURLToPath(new URL('../node_modules', import.meta.url)), join(root, 'node_modules'), 'junction');
  return root;
}

/** A tree in memory, for code that only reads. */
export function memoryTree(files: Record<string, string>) {
  return {
    root: '/project',
    files: Object.keys(files).sort(),
    has: (path: string): boolean => Object.hasOwn(files, path),
    read: (path: string): string | undefined => files[path],
  };
}

/** GitHub's own description of its REST API. It is large, so it is here, where the Action's build does not install it. */
export const GITHUB_DESCRIPTION = fileURLToPath(
  new URL('../node_modules/@octokit/openapi/generated/api.github.com.json', import.meta.url),
);

const PROBES = {
  actionlint: ['actionlint', '-version'],
  cargo: ['cargo', '--version'],
  chromium: ['chromium', '--version'],
  'code-server': ['code-server', '--version'],
  django: ['django-admin', '--version'],
  dotnet: ['dotnet', '--version'],
  gh: ['gh', '--version'],
  go: ['go', 'version'],
  gradle: ['gradle', '--version'],
  maven: ['mvn', '--version'],
  'osv-scanner': ['osv-scanner', '--version'],
  phpunit: ['phpunit', '--version'],
  'pip-audit': ['pip-audit', '--version'],
  postgres: ['pg_ctl', '--version'],
  python: ['python3', '--version'],
  rails: ['ruby', '-e', 'gem "railties"; gem "minitest"'],
  rspec: ['ruby', '-e', 'gem "bundler"; gem "rspec"'],
  pytest: ['python3', '-m', 'pytest', '--version'],
} satisfies Record<string, [string, ...string[]]>;

const present = new Map<string, boolean>();

/** Skips the test, with the reason, where a tool is missing. With TEWIP_REQUIRE_TOOLS set, as in CI, it fails. */
export function needs(context: TestContext, tool: keyof typeof PROBES): void {
  const [command, ...args] = PROBES[tool];
  if (!present.has(tool)) present.set(tool, spawnSync(command, args).status === 0);
  if (present.get(tool)) return;
  const reason = `needs ${tool}: \`${PROBES[tool].join(' ')}\` does not work here`;
  if (process.env.TEWIP_REQUIRE_TOOLS) throw new Error(reason);
  context.skip(reason);
}

/** The path of a tool's program, for a test that needs it. */
export function programFor(context: TestContext, tool: keyof typeof PROBES): string | undefined {
  needs(context, tool);
  return process.env.PATH?.split(delimiter)
    .map((each) => join(each, PROBES[tool][0]))
    .find(existsSync);
}

export const chromiumFor = (context: TestContext): string | undefined => programFor(context, 'chromium');

export { junit, type Results } from './results.ts';
