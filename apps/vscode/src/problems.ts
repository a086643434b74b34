import { type Finding, inert, shorten, splitLines } from '@tewip/core';
import { diffArrays } from 'diff';
import type { Judged } from './judged.ts';

const MOST_EVIDENCE_LINES = 4;
const LONGEST_LINE = 400;
/** Past this, a file is another file. */
const MOST_EDITED_LINES = 500;

/** `line`, `from` and `to` start at 0, as the editor's do. */
export type Problem = { line: number; from: number; to: number; message: string; finding: Finding };

/** For each old line, where it is now, unless it was edited. */
function placesNow(before: string[], now: string[]): (number | undefined)[] {
  const parts = diffArrays(before, now, { maxEditLength: MOST_EDITED_LINES }) ?? [];
  let next = 0;
  return parts.flatMap(({ added, removed, value }) => {
    if (removed) return value.map(() => undefined);
    const places = value.map(() => next++);
    return added ? [] : places;
  });
}

function textOf({ message, evidence, next }: Finding, ownLine: string, isEdited: boolean): string {
  const quoted = splitLines(inert(evidence.join('\n'))).filter((line) => !ownLine.includes(line.trim()));
  return [
    shorten(inert(message), LONGEST_LINE) + (isEdited ? ' (The file has changed since.)' : ''),
    ...quoted.slice(0, MOST_EVIDENCE_LINES).map((line) => `│ ${shorten(line, LONGEST_LINE)}`),
    ...(next ? [`→ ${shorten(inert(next), LONGEST_LINE)}`] : []),
  ].join('\n');
}

/** Each finding follows its line to where that is `now`. One whose line was edited is stale, and is left out. */
export function problemsIn({ lines, findings }: Judged, now: string[]): Problem[] {
  const places = placesNow(lines, now);
  const isEdited = lines.length !== now.length || lines.some((text, index) => text !== now[index]);
  return findings.flatMap((finding) => {
    const was = finding.at?.line;
    const line = was ? places[was - 1] : 0;
    if (line === undefined) return [];
    const text = now[line] ?? '';
    const [from, to] = [Math.max(0, text.search(/\S/)), text.trimEnd().length];
    return { line, from, to, message: textOf(finding, text, isEdited), finding };
  });
}
