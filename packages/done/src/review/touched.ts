import { type Change, type ChangedFile, splitLines, type Tree } from '@tewip/core';
import { type DeclaredSymbol, languageOf, symbolsOf, UnreadableSource } from '@tewip/source';

/** A changed file of the product, with what it declares on both sides. Those are empty in a language that is not parsed. */
export type Touched = ChangedFile & {
  old: DeclaredSymbol[];
  now: DeclaredSymbol[];
  /** The symbols that hold a changed line. */
  edited: DeclaredSymbol[];
  /** Their names, or failing that, those of the declarations above the changed lines. */
  names: string[];
  /** The lines that went and came. */
  text: string;
};

const DECLARATION =
  /^\s*(?:[\w<>[\],.?@()]+ +)*?(?:def|fn|fun|function|func) +(?:self\.)?(\w+)|^\s*(?:public|private|protected|internal|static) [^=(;]*?(\w+)(?:<[^(]*>)?\(/;

async function declaredIn(tree: Tree, path: string): Promise<DeclaredSymbol[]> {
  const text = tree.read(path);
  try {
    return text !== undefined && languageOf(path) ? (await symbolsOf(path, text)).declared : [];
  } catch (error) {
    if (error instanceof UnreadableSource) return [];
    throw error;
  }
}

function holding(symbols: readonly DeclaredSymbol[], lines: readonly number[]): DeclaredSymbol[] {
  const all = symbols.filter(({ line, endLine }) => lines.some((each) => line <= each && each <= endLine));
  // A method says more than the class around it.
  return all.filter(({ name }) => !all.some(({ owner }) => owner === name));
}

function declaredAbove(texts: readonly string[], lines: readonly number[]): string[] {
  let name = '';
  const names = texts.map((text) => {
    name = DECLARATION.exec(text.slice(0, 200))?.slice(1).find(Boolean) ?? name;
    return name;
  });
  return lines.flatMap((line) => names[line - 1] || []);
}

export async function touchedIn({ before, after }: Change, file: ChangedFile): Promise<Touched> {
  const { path, basePath, addedLines, removedLines } = file;
  const [old, now] = [await declaredIn(before, basePath), await declaredIn(after, path)];
  const [was, is] = [splitLines(before.read(basePath) ?? ''), splitLines(after.read(path) ?? '')];
  const edited = holding(now, addedLines);
  const names = languageOf(path)
    ? [...edited, ...holding(old, removedLines)].map(({ name }) => name)
    : [...declaredAbove(is, addedLines), ...declaredAbove(was, removedLines)];
  const lines = [...removedLines.map((line) => was[line - 1]), ...addedLines.map((line) => is[line - 1])];
  return { ...file, old, now, edited, names: [...new Set(names)], text: lines.join('\n') };
}
