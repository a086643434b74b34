import type { Tree } from '@tewip/core';
import { entriesOf } from './javascript/configuration.ts';
import { captures } from './links.ts';
import { folderOf, pathFrom } from './project.ts';

/** Settings whose paths say where things are, and load nothing. */
const LOADS_NOTHING =
  /alias|NameMapper|coverage|clude|Ignore|^(ignore|spec|watch.*|build|entry|input|lib|projects|workspace|test(Match|Regex)|roots?|rootDir|dir|modulePaths|moduleDirectories)$/i;
const ENDS = ['', ...'js ts cjs mjs cts mts jsx tsx'.split(' ').flatMap((end) => [`.${end}`, `/index.${end}`]), '.rb'];

function namesIn(tree: Tree, file: string): string[] {
  const text = tree.read(file) ?? '';
  if (/\.rspec[^/]*$/.test(file))
    return captures(/(?:--require|-r)[ =]?(\S+)/g, text).flatMap((name) => [name, `spec/${name}`, `lib/${name}`]);
  if (/phpunit[^/]*$/.test(file)) return captures(/\bbootstrap\s*=\s*["']([^"']+)/g, text);
  if (/\.(toml|ini|cfg)$/.test(file) || file.endsWith('setup.py')) {
    const registered = captures(/pytest11["'\]]*\s*[=:]?\s*((?:.+\r?\n)+)/g, `${text}\n`).flatMap((list) =>
      captures(/=\s*["']?([\w.]+)/g, list),
    );
    return [...captures(/(?<!\S|-)["']?-p["', ]*([\w.]+)|["']-p["', ]*([\w.]+)/g, text), ...registered].flatMap(
      pythonPaths,
    );
  }
  const isManifest = file.endsWith('package.json');
  return entriesOf(tree, file).flatMap(({ keys, value }) =>
    typeof value === 'string' &&
    !keys.some((key) => LOADS_NOTHING.test(key)) &&
    (!isManifest || /^(jest|mocha)$/.test(keys[0] ?? ''))
      ? value.replace('<rootDir>', '.')
      : [],
  );
}

function pythonPaths(module: string): string[] {
  const path = module.replaceAll('.', '/');
  return ['', 'src/', 'tests/'].flatMap((root) => [`${root}${path}.py`, `${root}${path}/__init__.py`]);
}

/** The code that a runner's configuration, or these words of its command, load before the tests. Paths may start at `dir`. */
export function setUpNamedIn(tree: Tree, dir: string, source: string | readonly string[]): string[] {
  const isFile = typeof source === 'string';
  const names = isFile
    ? namesIn(tree, source)
    : source.flatMap((word, at) => (source[at - 1] === '-p' ? pythonPaths(word) : word));
  const roots = isFile
    ? entriesOf(tree, source).flatMap(({ keys, value }) =>
        /^root(Dir)?$/.test(keys.at(-1) ?? '') && typeof value === 'string' ? value : [],
      )
    : [];
  const folders = isFile ? [dir, ...['', ...roots].map((root) => pathFrom(folderOf(source), root))] : [dir];
  const paths = names.flatMap((name) =>
    folders.flatMap((folder) =>
      [...ENDS.map((end) => name + end), name.replace(/\.([cm]?)js$/, '.$1ts')].map((path) => pathFrom(folder, path)),
    ),
  );
  return [...new Set(paths)].filter((path) => tree.has(path) && /\.([cm]?[jt]sx?|py|rb|php)$/.test(path));
}
