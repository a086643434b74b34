import { posix } from 'node:path';
import { groupByEach, type Tree } from '@tewip/core';
import { type DeclaredSymbol, languageOf, roleOf, type Symbols } from '@tewip/source';

type Placed = { file: string; symbol: DeclaredSymbol };

/** How Python's frameworks are told of code in their settings: "shop.auth.Backend", or "shop.web:make_app". */
const DOTTED_NAME = /['"](?:\w+\.)*(\w+)[.:](\w+)['"]/g;

/** The name by which other files import this one. */
function moduleNameOf(file: string): string {
  const { dir, name } = posix.parse(file);
  return name === 'index' || name === '__init__' || languageOf(file) === 'go' ? posix.basename(dir) : name;
}

/**
 * The symbols that the tests name, and all that those name in turn. Going by names errs towards "reached",
 * so that what is left over really has no test.
 */
export function reachedByTests(tree: Tree, files: ReadonlyMap<string, Symbols>): Set<DeclaredSymbol> {
  const all = [...files].flatMap(([file, { declared }]) => declared.map((symbol): Placed => ({ file, symbol })));
  const byName = groupByEach(all, ({ symbol }) => [symbol.name, ...symbol.aliases]);
  const byModule = groupByEach([...files.keys()], (file) => [moduleNameOf(file), posix.parse(file).name]);
  const reached = new Set<DeclaredSymbol>();
  const loaded = new Map<string, Set<string>>();
  const waiting: { file: string; names: ReadonlySet<string> }[] = [];

  function reach({ file, symbol }: Placed): void {
    if (reached.has(symbol)) return;
    reached.add(symbol);
    load(file);
    waiting.push({ file, names: symbol.uses });
    const members = symbol.kind === 'class' ? (files.get(file)?.declared ?? []) : [];
    for (const member of members) if (member.owner === symbol.name && member.implicit) reach({ file, symbol: member });
  }

  const toLoad: string[] = [];
  function load(file: string): void {
    if (loaded.has(file)) return;
    const text = tree.read(file) ?? '';
    // Module names stand in quotes, or in Python after `import` and `from`.
    const imports = text.match(/(['"])[\w@~#./-]+\1|^[ \t]*(from|import) (.*\([^)]*\)|.*)/gm) ?? [];
    const words = new Set(
      imports.flatMap((each) => [
        ...each.split(/[\s'"/,()]/).map((part) => part.replace(/\.[cm]?[jt]sx?$/, '')),
        ...each.split(/[^\w-]/),
      ]),
    );
    if (languageOf(file) === 'go' || /['"]\.\.?\/?['"]/.test(text))
      words.add(posix.basename(posix.dirname(file))).add('index');
    loaded.set(file, words);
    toLoad.push(file);
  }

  /** A framework that is given a class may call any of its methods, inherited ones too. */
  function handOver(module: string, name: string): void {
    for (const { file, symbol } of byName.get(name) ?? []) {
      if (languageOf(file) !== 'python' || moduleNameOf(file) !== module) continue;
      reach({ file, symbol });
      for (const member of symbol.kind === 'class' ? (files.get(file)?.declared ?? []) : []) {
        if (member.owner && (member.owner === name || symbol.uses.has(member.owner))) reach({ file, symbol: member });
      }
    }
  }

  function run(file: string): void {
    const { declared = [], looseUses = new Set<string>() } = files.get(file) ?? {};
    waiting.push({ file, names: looseUses });
    const isTest = roleOf(file) === 'test';
    // Go's methods have no class to be reached through.
    for (const symbol of declared) {
      if (isTest || (symbol.implicit && (!symbol.owner || languageOf(file) === 'go'))) reach({ file, symbol });
    }
    // In a test such a name is what a mock replaces.
    if (!isTest && languageOf(file) === 'python') {
      for (const [, module = '', name = ''] of (tree.read(file) ?? '').matchAll(DOTTED_NAME)) handOver(module, name);
    }
    for (const word of loaded.get(file) ?? []) {
      for (const other of byModule.get(word) ?? []) if (languageOf(other) === languageOf(file)) load(other);
    }
  }

  for (const file of files.keys()) if (roleOf(file) === 'test' || /(^|\/)conftest\.py$/.test(file)) load(file);
  while (toLoad.length + waiting.length > 0) {
    for (const file of toLoad.splice(0)) run(file);
    for (const { file, names } of waiting.splice(0)) {
      for (const name of names) {
        const named = (byName.get(name) ?? []).filter((each) => languageOf(each.file) === languageOf(file));
        // Of several with one name, those in a module that this file names are meant. A method can be on any object.
        const near = named.filter((each) => each.file === file || loaded.get(file)?.has(moduleNameOf(each.file)));
        const isDeclaredNear = near.some(({ symbol }) => !symbol.owner && symbol.kind !== 'value');
        for (const each of named) if (!isDeclaredNear || each.symbol.owner || near.includes(each)) reach(each);
      }
    }
  }
  return reached;
}
