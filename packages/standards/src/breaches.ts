import { type Change, groupBy, ignoreCommentAt, shorten, splitLines, type Tree, withoutCredentials } from '@tewip/core';
import { type Match, matchesIn } from './pattern.ts';
import type { Rule } from './standard.ts';

const MOST_QUOTED_LINES = 6;
const LEAD = 40;

/** A forbidden match or, with no `match`, a file that lacks what is required. */
export type Breach = {
  file: string;
  match?: Match;
  quote: string[];
  /** The same after the code has been moved or indented. */
  essence: string;
  /** A `tewip-ignore` comment that covers it. */
  excuse?: { line: number; reason: string };
};

function excuseAt(lines: readonly string[], line: number): Pick<Breach, 'excuse'> {
  const comment = ignoreCommentAt(lines, line);
  return comment ? { excuse: { ...comment, reason: shorten(comment.reason) } } : {};
}

/** On a long line, the part that matched. */
function quoteOf(lines: readonly string[], column: number): string[] {
  return lines.slice(0, MOST_QUOTED_LINES).map((line, index) => {
    const safe = withoutCredentials(line);
    const isFarIn = index === 0 && safe === line && line.trim().length > 160 && column > 2 * LEAD;
    return shorten(isFarIn ? `…${line.slice(column - LEAD)}` : safe.trim());
  });
}

const withoutSpace = (text: string): string => text.replace(/\s+/g, '');

export function breachesIn({ kind, pattern }: Rule, tree: Tree, file: string): Breach[] {
  const text = tree.read(file) ?? '';
  const lines = splitLines(text);
  if (kind === 'require') {
    // An empty file, such as .gitkeep or __init__.py, only marks a folder.
    if (text.trim() === '' || pattern.expression.test(lines.join('\n'))) return [];
    return [{ file, quote: [], essence: withoutSpace(text) }];
  }
  return matchesIn(pattern, lines).map((match) => {
    const own = lines.slice(match.line - 1, match.lastLine);
    const essence = withoutSpace(own.join(''));
    return { file, match, quote: quoteOf(own, match.column), essence, ...excuseAt(lines, match.line) };
  });
}

/** Gives the count of unchanged lines above a line. A line that was edited has the same count on both sides. */
function anchorFinder(changed: readonly number[]): (line: number) => number {
  const anchors = new Map(changed.map((line, index) => [line, line - 1 - index]));
  return (line) => {
    const after = anchors.has(line) ? 0 : changed.findLastIndex((each) => each < line) + 1;
    return anchors.get(line) ?? line - 1 - after;
  };
}

/** Those of `now` that have no partner in `before`, and the other way round. */
function unpaired(
  now: Breach[],
  before: Breach[],
  keyOf: (breach: Breach, isNow: boolean) => string,
): [Breach[], Breach[]] {
  const waiting = groupBy(before, (breach) => keyOf(breach, false));
  return [now.filter((breach) => !waiting.get(keyOf(breach, true))?.pop()), [...waiting.values()].flat()];
}

/** A breach that stood still, was moved or was edited in place is not the change's doing. */
export function introduced(change: Change, now: Breach[], before: Breach[]): Breach[] {
  const sides = [false, true].map((isNow) => {
    const files = change.files.map(({ path, basePath, addedLines, removedLines }) => {
      const changed = isNow ? addedLines : removedLines;
      return [isNow ? path : basePath, { path, changed: new Set(changed), anchorOf: anchorFinder(changed) }] as const;
    });
    return new Map(files);
  });
  const placeOf = ({ file, match }: Breach, isNow: boolean): string => {
    const side = sides[Number(isNow)]?.get(file);
    return `${side?.path}\0${match && side?.anchorOf(match.line)}`;
  };
  const keys: (typeof placeOf)[] = [
    (breach, isNow) => `${placeOf(breach, isNow)}\0${breach.essence}`,
    ({ essence }) => essence,
    placeOf,
  ];
  let [fresh, gone] = [now, before];
  for (const keyOf of keys) [fresh, gone] = unpaired(fresh, gone, keyOf);
  // A change cannot excuse itself.
  return fresh.map((breach) => {
    const { excuse, ...rest } = breach;
    return excuse && sides[1]?.get(breach.file)?.changed.has(excuse.line) ? rest : breach;
  });
}
