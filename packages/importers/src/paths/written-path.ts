import { posix } from 'node:path';

function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

/** A path or URL from any system, with forward slashes and no `.` segments. */
export function normalPath(written: string): string {
  let path = written.trim().replaceAll('\\', '/');
  if (path.startsWith('file://')) path = decoded(path.slice('file://'.length));
  path = path
    .replace(/^webpack(?:-internal)?:\/\/[^/]*\//, '')
    // Go writes `_/` before the folder of a package outside any module.
    .replace(/^_(?=\/)/, '')
    .replace(/^\/?([a-z]):\//i, (_, drive: string) => `${drive.toUpperCase()}:/`);
  return posix.normalize(path).normalize('NFC');
}

export function isAbsolutePath(path: string): boolean {
  return /^(?:[A-Z]:)?\//.test(path);
}

/** With a slash at the end, unless it is empty. */
export function asFolder(path: string): string {
  return path === '' || path === '.' ? '' : path.replace(/\/?$/, '/');
}

/** Each way to cut the path after a slash, outermost first. */
export function splitsOf(path: string): { folder: string; rest: string }[] {
  return [...path.matchAll(/\//g)].map(({ index }) => ({
    folder: path.slice(0, index + 1),
    rest: path.slice(index + 1),
  }));
}
