import { posix } from 'node:path';
import { isWithin } from '@tewip/core';
import { readSettings, settingAt, stringsIn } from '@tewip/source';
import { folderOf, foldersUpFrom, inFolder } from '../folders.ts';
import type { Run } from './framework.ts';

type Read = Run['read'];
type Target = { kind: 'lib' | 'bin' | 'test'; name: string; root: string };

/** A test program that a file is built into, and the file's module there. */
export type Program = Omit<Target, 'root'> & { module: string[] };

const manifests = new WeakMap<Read, Map<string, unknown>>();

export function cargoManifest(read: Read, dir: string): unknown {
  const known = manifests.get(read) ?? new Map<string, unknown>();
  manifests.set(read, known);
  const tree = { root: '', files: [], has: () => false, read };
  if (!known.has(dir)) known.set(dir, readSettings(tree, inFolder(dir, 'Cargo.toml')));
  return known.get(dir);
}

export function packageOf(file: string, read: Read): string {
  return foldersUpFrom(folderOf(file)).find((dir) => settingAt(cargoManifest(read, dir), 'package')) ?? '';
}

/** Those that the manifest declares, and those that Cargo finds by itself around `path`. */
function targetsOf(home: string, path: string, read: Read): Target[] {
  const manifest = cargoManifest(read, home);
  const text = (value: unknown, key: string): string | undefined => stringsIn(settingAt(value, key))[0];
  const own = text(settingAt(manifest, 'package'), 'name') ?? '';
  const target = (kind: Target['kind'], name: string, ...roots: (string | undefined)[]): Target[] => {
    const root = roots.find((each) => each && read(inFolder(home, each)) !== undefined);
    return root ? [{ kind, name, root: inFolder('', root) }] : [];
  };
  const lib = settingAt(manifest, 'lib');
  const others = (['bin', 'test'] as const).flatMap((kind) => {
    const folder = kind === 'bin' ? 'src/bin' : 'tests';
    const usual = (name: string): string[] => [`${folder}/${name}.rs`, `${folder}/${name}/main.rs`];
    const declared = [settingAt(manifest, kind) ?? []].flat().flatMap((entry) => {
      const name = text(entry, 'name') ?? '';
      return target(kind, name, text(entry, 'path'), ...usual(name), kind === 'bin' ? 'src/main.rs' : undefined);
    });
    if (settingAt(manifest, 'package', `auto${kind}s`) === false) return declared;
    const [name = ''] = isWithin(folder, path) ? path.slice(folder.length + 1).split(/\/|\.rs$/) : [];
    const found = [...target(kind, name, ...usual(name)), ...(kind === 'bin' ? target(kind, own, 'src/main.rs') : [])];
    return [...declared, ...found.filter(({ root }) => !declared.some((each) => each.root === root))];
  });
  return [...target('lib', text(lib, 'name') ?? own, text(lib, 'path'), 'src/lib.rs'), ...others];
}

/** A file that is no program's root is taken for a module of those whose root is nearest above it. */
export function programsOf(file: string, read: Read): Program[] {
  const home = packageOf(file, read);
  const path = posix.relative(`/${home}`, `/${file}`);
  const targets = targetsOf(home, path, read);
  const rooted = targets.filter(({ root }) => root === path);
  if (rooted.length > 0) return rooted.map(({ kind, name }) => ({ kind, name, module: [] }));
  const folder = foldersUpFrom(folderOf(path)).find((dir) => targets.some(({ root }) => folderOf(root) === dir));
  const module = posix.relative(`/${folder}`, `/${path.replace(/(\/mod)?\.rs$/, '')}`).split('/');
  return targets.filter(({ root }) => folderOf(root) === folder).map(({ kind, name }) => ({ kind, name, module }));
}
