import {
  constants,
  copyFileSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { askGit, projectPath, type Tree } from '@tewip/core';

/** What a runner builds again by itself, and would take for up to date if it were copied. */
export const REBUILT =
  /^(target|obj|\.gradle|__pycache__|\.(pytest_|mypy_|ruff_)?cache|\.vite(st|-temp)?|\.turbo|\.tox|\.nox|\.tewip)$/;

type Places = { from: string; to: string };

function link(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  // A junction needs no privilege on Windows, but leads only to a folder.
  if (statSync(target, { throwIfNoEntry: false })?.isFile()) copyFileSync(target, path);
  else symlinkSync(target, path, 'junction');
}

/** Installed packages are shared, but a link to one of the project's own packages must lead to its copy. */
function linkPackages(places: Places, folder: string): void {
  for (const name of readdirSync(join(places.from, folder))) {
    const path = `${folder}/${name}`;
    if (REBUILT.test(name) || !existsSync(join(places.from, path))) continue;
    if (name.startsWith('@')) {
      linkPackages(places, path);
      continue;
    }
    const real = realpathSync.native(join(places.from, path));
    const own = projectPath(places.from, real);
    const isWorkspace = own !== undefined && !own.split('/').includes('node_modules');
    link(isWorkspace ? join(places.to, own) : real, join(places.to, path));
  }
}

/** Copies a file or folder, and links what is installed in it. */
export function bring(places: Places, start: string): void {
  const [source, target] = [join(places.from, start), join(places.to, start)];
  if (!lstatSync(source, { throwIfNoEntry: false })) return;
  mkdirSync(dirname(target), { recursive: true });
  cpSync(source, target, {
    recursive: true,
    verbatimSymlinks: true,
    mode: constants.COPYFILE_FICLONE,
    filter(from, to) {
      const entry = lstatSync(from);
      if (basename(from) === '.git') return false;
      if (entry.isFile()) return true;
      if (basename(from) === 'node_modules') linkPackages(places, projectPath(places.from, from) ?? '');
      else if (existsSync(join(from, 'pyvenv.cfg'))) link(from, to);
      else return entry.isSymbolicLink() || (entry.isDirectory() && !REBUILT.test(basename(from)));
      return false;
    },
  });
}

/** Fills `to` with the project, and with what git ignores but tests may need. Returns the ignored folders. */
export function fill({ root }: Tree, to: string): string[] {
  const list = (...flags: string[]): string[] | undefined =>
    askGit(root, 'ls-files', '-z', ...flags)
      ?.split('\0')
      .filter(Boolean);
  const tracked = list('--cached');
  // With no rules for what to leave out, git names each untracked folder once, ignored or not.
  const others = list('--others', '--directory') ?? readdirSync(root);
  for (const path of new Set([...(tracked ?? []), ...others])) bring({ from: root, to }, path.replace(/\/$/, ''));
  return (list('--others', '--ignored', '--exclude-standard', '--directory') ?? []).filter((path) =>
    path.endsWith('/'),
  );
}
