import { posix } from 'node:path';
import { foldersAbove, groupBy, groupByEach, type Tree } from '@tewip/core';
import { type Link, linked } from './links.ts';

/** A project's files, with the look-ups that every language needs. Each is worked out once, when first asked for. */
export type Project = {
  tree: Tree;
  /** A changed file's text before the change. */
  earlier(file: string): string | undefined;
  /** The files directly in a folder. */
  filesIn(folder: string): readonly string[];
  filesUnder(folder: string): string[];
  isFolder(path: string): boolean;
  /** Gives the node of a group, which saves linking each of its users to each of its members. */
  group(name: string, members: () => Link[]): string;
  membersOf(node: string): Link[] | undefined;
};

export const folderOf = (file: string): string => file.slice(0, Math.max(0, file.lastIndexOf('/')));

export const nameOf = (file: string): string => file.slice(file.lastIndexOf('/') + 1);

const NOT_PLAIN = /(^|\/)\.{0,2}(\/|$)/;

/** A project path, which is '' for the root. */
export function pathFrom(folder: string, path: string): string {
  // `posix.join` is slow, and nearly all paths are plain.
  let [base, rest] = [folder, path.startsWith('./') ? path.slice(2) : path];
  while (base && rest.startsWith('../')) [base, rest] = [folderOf(base), rest.slice(3)];
  if (!NOT_PLAIN.test(rest) && !base.startsWith('..')) return base ? `${base}/${rest}` : rest;
  return posix.join(folder || '.', path).replace(/^\.$|^\.\/$|\/$/, '');
}

export function cached<Value>(compute: (key: string) => Value): (key?: string) => Value {
  const known = new Map<string, Value>();
  return (key = '') => {
    const found = known.get(key);
    if (found !== undefined || known.has(key)) return found as Value;
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}

/** The folder and those above it, nearest first. */
export function upFrom(folder: string): string[] {
  return folder ? foldersAbove(`${folder}/_`).reverse() : [''];
}

export function projectOf(tree: Tree, earlier: Project['earlier']): Project {
  const files = groupBy(tree.files, folderOf);
  const foldersUnder = groupByEach(files.keys(), upFrom);
  const groups = new Map<string, () => Link[]>();
  return {
    tree,
    earlier,
    filesIn: (folder) => files.get(folder) ?? [],
    filesUnder: (folder) => (foldersUnder.get(folder) ?? []).flatMap((each) => files.get(each) ?? []),
    isFolder: (path) => foldersUnder.has(path),
    group(name, members) {
      groups.set(`/${name}`, members);
      return `/${name}`;
    },
    membersOf: (node) => groups.get(node)?.(),
  };
}

export function folderGroup(project: Project, folder: string): string {
  return project.group(`folder ${folder || '.'}`, () => linked('unit', project.filesUnder(folder)));
}

const COMMENT_LINE = /^[ \t]*(\/\/|\/?\*+ |# )/;
const QUOTED_PATH = /["'`]([^\s"'`\\$*:<>(){}=,;/][^\n"'`\\$*:<>(){}=,;]{2,200})(?=["'`])/g;

/** The files and folders that strings name, from the file's folder or any above it. A library may be about to read them. */
export function mentionsIn(project: Project, file: string, text: string): Link[] {
  const found = new Set<string>();
  for (const { 1: path = '', index } of text.matchAll(QUOTED_PATH)) {
    if (!/\/[^./]|[^./]\/|\.\w+$/.test(path)) continue;
    const before = text.slice(Math.max(0, index - 200), index);
    if (COMMENT_LINE.test(before.slice(before.lastIndexOf('\n') + 1))) continue;
    for (const folder of upFrom(folderOf(file))) {
      const place = pathFrom(folder, path);
      if (project.tree.has(place)) found.add(place);
      else if (place && project.isFolder(place)) found.add(folderGroup(project, place));
    }
  }
  return linked('mention', found);
}
