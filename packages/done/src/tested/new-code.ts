import { type Change, type ChangedFile, globMatcher, messageOf, splitLines } from '@tewip/core';
import {
  languageOf,
  type Outline,
  outlineOf,
  type RunnableUnit,
  roleOf,
  saysItIsGenerated,
  UnreadableSource,
} from '@tewip/source';
import { exclusionsFor } from './exclusions.ts';
import { type Pragma, pragmasIn } from './pragmas.ts';

export type NewUnit = RunnableUnit & {
  /** The same code stood elsewhere, or in another layout, at the base. */
  moved: boolean;
  /** Under a coverage pragma that the change added, so a coverage tool's silence says nothing. */
  hidden: boolean;
};

/** A source file's share of the change. With `unparsed`, only its added lines are known. */
export type NewCode = { file: string; units: NewUnit[]; unparsed?: { why: string; lines: number[] } };

export type ChangedCode = {
  files: NewCode[];
  /** Source files with new code that the base leaves out of coverage, and where it says so. */
  excluded: { file: string; by: string }[];
  /** New source files whose header says that they are generated. */
  selfDeclared: string[];
  addedPragmas: { file: string; line: number }[];
};

const HOLDS_NO_CODE = /^\s*(\/\/|\/\*|\*|#|--|<!--|(import|package|using)\s|(end|[\s{}()[\];,])*$)/;

async function outlineOrWhy(file: string, text: string | undefined): Promise<Outline | string> {
  if (text === undefined) return 'it is over 4 MiB';
  try {
    return await outlineOf(file, text);
  } catch (error) {
    if (error instanceof UnreadableSource) return messageOf(error);
    throw error;
  }
}

function touching(units: readonly RunnableUnit[], lines: readonly number[]): RunnableUnit[] {
  const changed = new Set(lines);
  return units.filter((unit) => unit.ownLines.some((line) => changed.has(line)));
}

/** Removes one `key` from the bag, and says whether there was one. */
function take(bag: Map<string, number>, key: string): boolean {
  const count = bag.get(key) ?? 0;
  if (count > 0) bag.set(key, count - 1);
  return count > 0;
}

function add(bag: Map<string, number>, key: string): void {
  bag.set(key, (bag.get(key) ?? 0) + 1);
}

/** What the change took away, to recognise it where it comes back. */
async function removedFrom(change: Change, files: readonly ChangedFile[]): Promise<Map<string, number>> {
  const bag = new Map<string, number>();
  for (const { basePath, removedLines } of files.filter((file) => file.removedLines.length > 0)) {
    const outline = await outlineOrWhy(basePath, change.before.read(basePath));
    if (typeof outline === 'string') continue;
    const removed = new Set(removedLines);
    for (const unit of touching(outline.units, removedLines)) add(bag, unit.signature);
    for (const pragma of pragmasIn(outline)) if (removed.has(pragma.line)) add(bag, `${basePath} ${pragma.text}`);
  }
  return bag;
}

function generatedBy(change: Change): (file: ChangedFile) => boolean {
  const globs = splitLines(change.before.read('.gitattributes') ?? '')
    .filter((line) => /\slinguist-(generated|vendored)(=true)?(\s|$)/.test(line))
    .map((line) => line.trim().split(/\s/)[0] ?? '')
    .map((glob) => (glob.includes('/') ? glob : `**/${glob}`));
  const isMarked = globMatcher(globs);
  // A header that the change puts on a hand-written file does not make it generated.
  return ({ path, basePath, status }) =>
    isMarked(path) ||
    saysItIsGenerated((status === 'added' ? change.after.read(path) : change.before.read(basePath)) ?? '');
}

/** The code that the change wrote and that tests are expected to run. */
export async function readChangedCode(change: Change): Promise<ChangedCode> {
  const isGenerated = generatedBy(change);
  const sources = change.files.filter((file) => roleOf(file.path) === 'source' && !isGenerated(file));
  const removed = await removedFrom(change, sources);
  const selfDeclared = change.files
    .filter(({ path, status }) => status === 'added' && roleOf(path) === 'source')
    .flatMap(({ path }) => (saysItIsGenerated(change.after.read(path) ?? '') ? [path] : []));
  const code: ChangedCode = { files: [], excluded: [], selfDeclared, addedPragmas: [] };
  for (const { path: file, basePath, addedLines } of sources.filter((each) => each.addedLines.length > 0)) {
    const text = change.after.read(file);
    const lines = splitLines(text ?? '');
    const exclusions = await exclusionsFor(change.before, file);
    const outline = await outlineOrWhy(file, text);
    if (typeof outline === 'string') {
      const known = text === undefined || languageOf(file);
      const withCode = addedLines.filter((line) => known || !HOLDS_NO_CODE.test(lines[line - 1] ?? ''));
      if (withCode.length === 0) continue;
      if (exclusions.wholeFile) code.excluded.push({ file, by: exclusions.wholeFile });
      else code.files.push({ file, units: [], unparsed: { why: outline, lines: withCode } });
      continue;
    }
    const added = new Set(addedLines);
    const isNew = ({ line, text }: Pragma): boolean => added.has(line) && !take(removed, `${basePath} ${text}`);
    const pragmas = pragmasIn(outline).map((pragma) => ({ ...pragma, isNew: isNew(pragma) }));
    const spans = [...pragmas, ...exclusions.spansIn(lines, outline).map((span) => ({ ...span, isNew: false }))];
    const isUnder = ({ line }: RunnableUnit, fresh: boolean): boolean =>
      spans.some((span) => span.isNew === fresh && span.from <= line && line <= span.to);
    const units = touching(outline.units, addedLines)
      .filter((unit) => !isUnder(unit, false))
      .map((unit) => ({ ...unit, moved: take(removed, unit.signature), hidden: isUnder(unit, true) }));
    code.addedPragmas.push(...pragmas.filter((pragma) => pragma.isNew).map(({ line }) => ({ file, line })));
    if (units.length === 0) continue;
    if (exclusions.wholeFile) code.excluded.push({ file, by: exclusions.wholeFile });
    else code.files.push({ file, units });
  }
  return code;
}
