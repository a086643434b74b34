import { posix } from 'node:path';
import type { Tree } from '@tewip/core';
import { readSettings, settingAt, stringsIn } from '../../settings/settings.ts';
import type { Located } from '../model.ts';
import { foldersAbove, isSupportPath, perTree, soundsLikeSupport, supportAmong } from '../support.ts';

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts'];
const USES_FRAMEWORK =
  /\bexpect\(|['"](vitest|chai|@jest\/globals|@playwright\/test|node:test|supertest|@testing-library\/[\w-]+)['"]/;
// Their checks are recognised where they are called, and their other functions check nothing.
const KNOWN_LIBRARY =
  /^(node:|@(testing-library|playwright|jest|vitest|angular|vue|nestjs|storybook|ember)\/|(assert|vitest|supertest|power-assert|bun:test|react-test-renderer|react-dom|uvu|jest-[\w-]+)(\/|$))/;

function fileAt(tree: Tree, path: string): string | undefined {
  const bare = posix.normalize(path).replace(/\/$/, '');
  if (/\.[cm]?[jt]sx?$/.test(bare) && tree.has(bare)) return bare;
  const stems = [bare.replace(/\.[cm]?jsx?$/, ''), posix.join(bare, 'index')];
  for (const stem of stems) for (const extension of EXTENSIONS) if (tree.has(stem + extension)) return stem + extension;
  return undefined;
}

const workspaces = perTree((tree) => {
  const folders = new Map<unknown, string>();
  for (const file of tree.files) {
    if (file.endsWith('/package.json')) folders.set(settingAt(readSettings(tree, file), 'name'), posix.dirname(file));
  }
  return folders;
});

/** The `paths` of the tsconfig.json in a folder, from the project's root. */
const aliases = perTree((tree, folder): [string, string[]][] =>
  ['tsconfig.json', 'tsconfig.base.json', 'jsconfig.json'].flatMap((file) => {
    const options = settingAt(readSettings(tree, folder + file), 'compilerOptions');
    const base = posix.join(folder, stringsIn(settingAt(options, 'baseUrl'))[0] ?? '.');
    const paths = Object.entries(settingAt(options, 'paths') ?? {});
    return paths.map(([pattern, targets]): [string, string[]] => [
      pattern,
      stringsIn(targets).map((target) => posix.join(base, target)),
    ]);
  }),
);

function* placesOf(tree: Tree, folder: string, from: string): Generator<string> {
  const above = foldersAbove(folder);
  for (const [pattern, targets] of above.flatMap((each) => aliases(tree, each))) {
    const prefix = pattern.replace(/\*$/, '');
    if (prefix === pattern ? from === pattern : from.startsWith(prefix))
      yield* targets.map((target) => target.replace('*', () => from.slice(prefix.length)));
  }
  const [, packageName, inside = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(from) ?? [];
  const workspace = soundsLikeSupport(from) ? workspaces(tree).get(packageName) : undefined;
  if (workspace) yield* [workspace + inside, `${workspace}/src${inside}`];
  const rooted = from.replace(/^[@~#]\/?/, '');
  if (rooted.includes('/')) yield* above.flatMap((each) => [each + rooted, `${each}src/${rooted}`]);
}

const located = perTree((tree, key): Located => {
  const [folder = '', from = ''] = key.split('\0');
  const relative = from.startsWith('.');
  if (!relative && KNOWN_LIBRARY.test(from)) return { origin: 'library' };
  for (const place of relative ? [posix.join(folder, from)] : placesOf(tree, folder, from)) {
    const file = fileAt(tree, place);
    if (file) return supportAmong(tree, [file], USES_FRAMEWORK);
  }
  const inTestFolder = relative && !from.endsWith('.json') && isSupportPath(`${posix.join(folder, from)}.js`);
  if (inTestFolder || soundsLikeSupport(from)) return { origin: 'missing' };
  return { origin: relative ? 'product' : 'library' };
});

export function locate(tree: Tree, file: string, from: string): Located {
  return located(tree, `${file.slice(0, file.lastIndexOf('/') + 1)}\0${from}`);
}
