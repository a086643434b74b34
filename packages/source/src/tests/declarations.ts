import type { Tree } from '@tewip/core';
import { testLanguageOf } from '../language.ts';
import { type Code, partsOf } from './code.ts';
import type { Names, Value } from './model.ts';
import type { Module, Project } from './module.ts';
import type { Scope } from './scope.ts';
import { isSupportPath, perTree } from './support.ts';

export type Declared = Value & { is: 'code'; code: Code<'class' | 'function'>; owner?: Code<'class'> | undefined };

const SHARED_TEST_CODE = /(^|[/_.-])[tT]est(s|ing|kit|Fixtures)?([/_.-].*)?\//;
// A common name may be declared in hundreds of files; the nearest are the likely ones.
const MOST_FILES_TRIED = 4;

const indexes = new WeakMap<Project, Map<string, string[]>>();
const declared = new WeakMap<Module, Map<string, Declared[]>>();

function add<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [item]);
  else if (list.at(-1) !== item) list.push(item);
}

/** Which files of test support seem to declare each name. It only picks the files to parse. */
function indexOf(project: Project, names: Names): Map<string, string[]> {
  const known = indexes.get(project);
  if (known) return known;
  const index = new Map<string, string[]>();
  for (const file of project.tree.files) {
    if (testLanguageOf(file) !== project.language || !(isSupportPath(file) || SHARED_TEST_CODE.test(file))) continue;
    if (names.filesAreModules) add(index, `${/([^/]+?)(\/mod)?\.\w+$/.exec(file)?.[1]}/`, file);
    for (const [, ...groups] of project.tree.read(file)?.matchAll(names.declaration) ?? [])
      add(index, groups.find(Boolean) ?? '', file);
  }
  indexes.set(project, index);
  return index;
}

/** The classes and functions of a file, however deep in classes, namespaces and configuration blocks. */
function declaredIn(module: Module): ReadonlyMap<string, Declared[]> {
  const known = declared.get(module);
  if (known) return known;
  const found = new Map<string, Declared[]>();
  function collect(codes: readonly Code[], scope: Scope, owner?: Code<'class'>): void {
    for (const code of codes) {
      if ((code.kind === 'class' || code.kind === 'function') && code.name) {
        add(found, code.name, { is: 'code', code, scope, owner });
        if (code.kind === 'class') collect(code.body, scope.within(code), code);
      } else if (/^(call|branch|exit|function)$/.test(code.kind)) collect(partsOf(code), scope, owner);
    }
  }
  collect(module.body, module.scope);
  declared.set(module, found);
  return found;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function nearestFiles({ project, file }: Module, key: string, fits?: (file: string) => boolean): string[] {
  const { names } = project.adapter;
  return ((names && indexOf(project, names).get(key)) ?? [])
    .filter((other) => other !== file && (fits?.(other) ?? true))
    .map((other) => ({ other, shared: sharedLength(other, file) }))
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MOST_FILES_TRIED)
    .map(({ other }) => other);
}

/** `name.rs` or `name/mod.rs`. */
export function moduleFileNamed(module: Module, name: string, fits: (file: string) => boolean): Module | undefined {
  const [file] = nearestFiles(module, `${name}/`, fits);
  return file === undefined ? undefined : module.project.open(file);
}

/** The declarations of `name` that `fits` accepts: those of the file itself, or else of the nearest that has any. */
export function nearestDeclared(
  module: Module,
  name: string,
  fits: { file?(file: string): boolean; declaration(each: Declared): boolean },
): Declared[] {
  const { project, file } = module;
  const own = fits.file?.(file) === false ? [] : (declaredIn(module).get(name)?.filter(fits.declaration) ?? []);
  if (own.length > 0) return own;
  for (const other of nearestFiles(module, name.replace(/!$/, ''), fits.file)) {
    const opened = project.open(other);
    const found = opened && declaredIn(opened).get(name)?.filter(fits.declaration);
    if (found?.length) return found;
  }
  return [];
}

const stems = perTree((tree) => new Set(tree.files.map((file) => stemOf(file.replace(/^.*\/|\.\w+$/g, '')))));

function stemOf(name: string): string {
  return name.replaceAll('_', '').toLowerCase();
}

/** Whether a file is named after it, as `price_list.rb` is after `PriceList`. */
export function hasFileNamed(tree: Tree, name: string): boolean {
  return stems(tree).has(stemOf(name));
}
