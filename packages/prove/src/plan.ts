import {
  type Change,
  compareText,
  findingId,
  ignoreCommentAt,
  type NotChecked,
  positionFinder,
  splitLines,
  type Tree,
  withDistinctIds,
} from '@tewip/core';
import { languageOf, mutationsOf, outlineOf, type RunnableUnit, UnreadableSource } from '@tewip/source';
import type { Bug } from './model.ts';

export type SetAside = { file: string; line: number; reason: string };

export type Plan = {
  /** In the order of the source. */
  bugs: Bug[];
  /** For each JavaScript file, where its loops' bodies start and end. */
  loops: Map<string, [number, number][]>;
  setAside: SetAside[];
  /** Comments that the change itself adds, which therefore do not apply to it. */
  ownExcuses: SetAside[];
  unread: NotChecked[];
};

type Manner = { isGate: boolean; thorough: boolean };

function unitAt(
  units: readonly RunnableUnit[],
  { line, column }: { line: number; column: number },
): RunnableUnit | undefined {
  return units.findLast((unit) => unit.ownLines.includes(line) && (unit.line < line || unit.column <= column));
}

async function addFile(
  plan: Plan,
  file: string,
  text: string,
  written: ReadonlySet<number> | undefined,
  { isGate, thorough }: Manner,
): Promise<void> {
  const { mutations, loops } = await mutationsOf(file, text, { thorough });
  const units = languageOf(file) ? (await outlineOf(file, text)).units : [];
  const [lines, placeOf] = [splitLines(text), positionFinder(text)];
  const note = (list: SetAside[], comment: Omit<SetAside, 'file'>): void => {
    if (!list.some((each) => each.file === file && each.line === comment.line)) list.push({ file, ...comment });
  };
  plan.loops.set(file, loops);
  for (const { kind, start, end, at, replacement: became } of mutations.sort((a, b) => a.at - b.at)) {
    const { line } = placeOf(at);
    const unit = unitAt(units, placeOf(start));
    if ((written && !written.has(line)) || unit?.minor) continue;
    const comment = ignoreCommentAt(lines, line);
    const isOwnExcuse = comment && isGate && written?.has(comment.line);
    if (comment) note(isOwnExcuse ? plan.ownExcuses : plan.setAside, comment);
    if (comment && !isOwnExcuse) continue;
    const was = text.slice(start, end);
    const id = findingId(
      kind,
      file,
      lines[line - 1]?.trim() ?? '',
      ...[was, became].map((code) => code.replaceAll('\r\n', '\n')),
    );
    plan.bugs.push({
      id,
      file,
      line,
      kind,
      start,
      end,
      was,
      became,
      index: 0,
      unitLine: unit?.line,
      lastLine: placeOf(end).line,
    });
  }
}

/** With a `change`, only in the lines that it wrote. */
export async function planFor(
  tree: Tree,
  files: readonly string[],
  change: Change | undefined,
  manner: Manner,
): Promise<Plan> {
  const plan: Plan = { bugs: [], loops: new Map(), setAside: [], ownExcuses: [], unread: [] };
  for (const file of files) {
    const text = tree.read(file);
    const written = change && new Set(change.files.find(({ path }) => path === file)?.addedLines);
    try {
      if (text === undefined) throw new UnreadableSource('it is over 4 MiB');
      if (text.includes('\ufffd')) throw new UnreadableSource('it is not UTF-8');
      await addFile(plan, file, text, written, manner);
    } catch (error) {
      if (!(error instanceof UnreadableSource)) throw error;
      plan.unread.push({ what: file, why: error.message });
    }
  }
  return { ...plan, bugs: withDistinctIds(plan.bugs).map((bug, index) => ({ ...bug, index })) };
}

/** One bug of each line before a second of any, and the lines in no order, so that a short budget is spread over all. */
export function spread(bugs: readonly Bug[]): Bug[] {
  const counts = new Map<string, number>();
  const ranked = bugs.map((bug) => {
    const key = `${bug.file}:${bug.line}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return { bug, round: counts.get(key) ?? 0 };
  });
  return ranked.sort((a, b) => a.round - b.round || compareText(a.bug.id, b.bug.id)).map(({ bug }) => bug);
}
