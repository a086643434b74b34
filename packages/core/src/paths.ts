import { isAbsolute, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';

/** The path as reports give it: from `root`, with forward slashes, and '' for the root. Undefined if it is outside. */
export function projectPath(root: string, path: string): string | undefined {
  const inside = relative(root, resolve(root, path));
  return inside === '..' || inside.startsWith(`..${sep}`) || isAbsolute(inside)
    ? undefined
    : inside.split(sep).join('/');
}

/** Both are project paths. */
export function isWithin(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** The project paths of the folders that a file is in, from the root down. */
export function foldersAbove(file: string): string[] {
  return file.split('/').map((_, depth, names) => names.slice(0, depth).join('/'));
}

/** Matches a path against globs, dot files included. A glob that matches a folder matches all that is in it. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const bare = globs.map((glob) => glob.replace(/^\.?\/|\/+$/g, '')).filter(Boolean);
  const matches = picomatch([...bare, ...bare.map((glob) => `${glob}/**`)], { dot: true, nonegate: true });
  return (path) => matches(path);
}
