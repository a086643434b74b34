import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { askGit, listSome, projectPath, shorten, TewipError } from '@tewip/core';

/** What the readers of reports pass over, unless a pattern names it. */
const UNREAD = ['**/node_modules/**', '**/.git/**'];
/** In the wild part of a glob: a `..`, or an alternative that starts at the top. */
const LEAVES = /[/{(,|]\\?\.\\?\.([/}),|]|$)|^[{(]([^})]*[,|])?\//;

/** Where a path leads, with its links followed as far as it exists. */
function realPlaceOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPlaceOf(dirname(path)), basename(path));
  }
}

function kindOf(path: string): 'folder' | 'file' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** The folders that an agent's calls may read. */
export class Roots {
  readonly #folders: string[];
  readonly #remedy: (folder: string) => string;

  /** `remedy` says how a folder outside them could be allowed. */
  constructor(folders: readonly string[], remedy: (folder: string) => string) {
    this.#folders = [...new Set(folders.map((folder) => realPlaceOf(resolve(folder))))];
    this.#remedy = remedy;
  }

  /** A server that starts in the home folder, or at the top of the disk, has been given no project. */
  static mayBeProject(folder: string): boolean {
    const place = realPlaceOf(folder);
    return place !== dirname(place) && place !== realPlaceOf(homedir());
  }

  #hold(path: string): boolean {
    const place = realPlaceOf(path);
    return this.#folders.some((root) => projectPath(root, place) !== undefined);
  }

  #denied(what: string, folder = 'FOLDER'): TewipError {
    return new TewipError(
      'FS_SANDBOX_DENIED',
      `${what} is outside the allowed roots (${listSome(this.#folders, 5) || 'there are none'}).`,
      this.#remedy(folder),
    );
  }

  /** The folder for a call. A verb reads the whole repository around it, so that must be allowed too. */
  projectFolder(typed: string | undefined): string {
    const here = realPlaceOf(process.cwd());
    const usual = this.#hold(here) ? here : (this.#folders[0] ?? here);
    const folder = realPlaceOf(resolve(usual, typed ?? '.'));
    if (!this.#hold(folder)) throw this.#denied(shorten(typed ?? folder));
    if (kindOf(folder) !== 'folder')
      throw new TewipError('PATH_NOT_FOUND', `${shorten(typed ?? folder)} is no folder.`, 'Give the project’s folder.');
    const top = realPlaceOf(askGit(folder, 'rev-parse', '--show-toplevel') || folder);
    if (!this.#hold(top)) throw this.#denied(`Tewip reads the whole repository, and ${top}`, top);
    return folder;
  }

  /** For a path that only selects among the project's own files, of which links are none. */
  holdPlace(cwd: string, typed: string): void {
    if (typed.includes('\0')) throw new TewipError('BAD_INPUT', 'A path holds a NUL.', 'Leave it out.');
    // Node takes `link/..` for the folder that the link is in, and the system for the one above its target.
    const readings = [resolve(cwd, typed), isAbsolute(typed) ? typed : `${cwd}${sep}${typed}`];
    if (!readings.every((path) => this.#hold(path))) throw this.#denied(shorten(typed));
  }

  /** For a file, folder or glob that is read wherever it leads: each file that it stands for must be inside. */
  async holdFiles(cwd: string, typed: string, signal: AbortSignal): Promise<void> {
    if (typed === '-')
      throw new TewipError(
        'BAD_INPUT',
        'There is no standard input to read here.',
        'Save it to a file, and name that.',
      );
    this.holdPlace(cwd, typed);
    const { glob, isDynamicPattern } = await import('tinyglobby');
    const [path, pattern] = [resolve(cwd, typed), typed.replaceAll(sep, '/')];
    const kind = kindOf(path);
    if (kind === 'file' || (!kind && !isDynamicPattern(pattern))) return;
    // Refused before any search, so that not even the names of files outside are looked at.
    if (!kind && LEAVES.test(pattern.slice(pattern.search(/[*?[{(\\]/)))) throw this.#denied(shorten(typed));
    const wanted = kind ? '**' : pattern;
    const ignore = wanted.includes('node_modules') ? [] : UNREAD;
    const files = await glob(wanted, { cwd: kind ? path : cwd, ignore, absolute: true, dot: true, signal });
    if (!files.every((file) => this.#hold(file))) throw this.#denied(`A file under ${shorten(typed)}`);
  }
}
