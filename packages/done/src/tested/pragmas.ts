import type { Outline } from '@tewip/source';

/** Lines that coverage tools leave out. */
export type Span = { from: number; to: number };

export type Pragma = Span & { line: number; text: string };

const PYTHON = /#\s*pragma[:\s]?\s*no\s*cover/i;
const JAVASCRIPT =
  /^[\s*]*(?:(?:istanbul|c8|v8)\s+ignore|node:coverage(?:\s+ignore)?)\s+(file|next|if|else|start|stop|disable|enable)\b\s*(\d*)/;
const END_OF_FILE = Number.POSITIVE_INFINITY;

/** The statement or clause that a line is part of, with all that it encloses. */
export function spanAt(outline: Outline, line: number): Span {
  const from = outline.units.findLast((unit) => unit.ownLines.includes(line))?.line ?? line;
  return { from, to: Math.max(outline.reach.get(from) ?? line, outline.reach.get(line) ?? line) };
}

function nextCodeAfter(outline: Outline, line: number): number {
  return [...outline.reach.keys()].reduce((next, each) => (each > line && each < next ? each : next), END_OF_FILE);
}

/** The comments with which coverage.py, Istanbul, c8, Vitest and Node leave code out. */
export function pragmasIn(outline: Outline): Pragma[] {
  const marks = outline.comments.map((comment) => ({ ...comment, match: JAVASCRIPT.exec(comment.text) }));
  return marks.flatMap(({ line, endLine, text, match }): Pragma[] => {
    if (PYTHON.test(text)) return [{ line, text: 'no cover', ...spanAt(outline, line) }];
    const [, word, count] = match ?? [];
    if (!word || word === 'stop' || word === 'enable') return [];
    if (word === 'file') return [{ line, text: word, from: 1, to: END_OF_FILE }];
    if (word === 'start' || word === 'disable') {
      const end = marks.find((mark) => mark.line > line && /^(stop|enable)$/.test(mark.match?.[1] ?? ''));
      return [{ line, text: word, from: line, to: end?.line ?? END_OF_FILE }];
    }
    if (count) return [{ line, text: word, from: line, to: endLine + Number(count) }];
    const target = outline.reach.has(endLine) ? endLine : nextCodeAfter(outline, endLine);
    return [{ line, text: word, from: line, to: outline.reach.get(target) ?? endLine }];
  });
}
