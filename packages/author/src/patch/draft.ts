import { type Change, type ChangedFile, compareText, splitLines, type Tree } from '@tewip/core';
import type { ScratchCopy } from '@tewip/runner';
import { createTwoFilesPatch, structuredPatch } from 'diff';

/** Project path, to the text that it would have. */
export type Texts = ReadonlyMap<string, string>;

export function treeWith(tree: Tree, texts: Texts): Tree {
  return {
    root: tree.root,
    files: [...new Set([...tree.files, ...texts.keys()])].sort(compareText),
    has: (path) => texts.has(path) || tree.has(path),
    read: (path) => texts.get(path)?.replace(/^\uFEFF/, '') ?? tree.read(path),
  };
}

/** Does `work` while a scratch copy has these texts. */
export async function withTexts<Value>(copy: ScratchCopy, texts: Texts, work: () => Promise<Value>): Promise<Value> {
  for (const [file, text] of texts) copy.edit(file, text);
  const value = await work();
  for (const file of texts.keys()) copy.edit(file);
  return value;
}

function changedFile(path: string, before: string | undefined, after: string): ChangedFile {
  const { hunks } = structuredPatch(path, path, before ?? '', after, '', '', { context: 0 });
  const from = (start: number, length: number): number[] => Array.from({ length }, (_, at) => start + at);
  return {
    path,
    basePath: path,
    status: before === undefined ? 'added' : 'modified',
    addedLines: hunks.flatMap(({ newStart, newLines }) => from(newStart, newLines)),
    removedLines: hunks.flatMap(({ oldStart, oldLines }) => from(oldStart, oldLines)),
  };
}

/** Texts that are not written yet, in the form that the checks judge. */
export function changeWith(before: Tree, texts: Texts): Change {
  const after = treeWith(before, texts);
  const files = [...texts.keys()].map((path) => changedFile(path, before.read(path), after.read(path) ?? ''));
  const range = { baseName: 'the working tree', base: 'HEAD' };
  return { ...range, root: before.root, before, after, onDisk: before, files, differentOnDisk: [...texts.keys()] };
}

/** As `git apply` takes it. */
export function patchOf(read: (path: string) => string | undefined, texts: Texts): string {
  const patches = [...texts].map(([path, text]) => {
    const before = read(path);
    const from = before === undefined ? '/dev/null' : `a/${path}`;
    const patch = createTwoFilesPatch(from, `b/${path}`, before ?? '', text, undefined, undefined, { context: 3 });
    return patch.slice(patch.indexOf('--- '));
  });
  return patches.join('');
}

export function addedText({ after, files }: Change): string {
  return files
    .flatMap(({ path, addedLines }) => {
      const lines = splitLines(after.read(path) ?? '');
      return addedLines.map((line) => lines[line - 1]);
    })
    .join('\n');
}
