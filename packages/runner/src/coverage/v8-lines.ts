import type { RunnableUnit } from '@tewip/source';
import type { Source } from './meter.ts';

/** What stands before a unit on its line: the head of a named function, of an inline callback, or neither. */
function headBefore(unit: RunnableUnit, line: string): 'named' | 'inline' | undefined {
  const before = line.slice(0, unit.column);
  const words = [...before.matchAll(/[\p{ID_Continue}$]+/gu)];
  const name = words.find(([word]) => word === (unit.within ?? 'default'));
  const head = name && before.slice(name.index);
  // `const total = () => …` and `total() { … }`, but neither `run({ onError: () => … })` nor a recursive call.
  const isDefinition = head && /=>|\)[^()]*\{/.test(head) && !before.slice(0, name.index).includes('(');
  if (isDefinition && (unit.kind === 'function-body' || head.split(/[(]/).length === head.split(/[)]/).length))
    return 'named';
  return /=>|\bfunction\b/.test(before) ? 'inline' : undefined;
}

/**
 * A line has run if its first unit has. A named function that is defined on it must also have been called;
 * an inline callback need not be.
 */
export function lineHits(
  source: Source,
  hitsAt: (line: number, column: number) => number | undefined,
): Map<number, number> {
  const hits = new Map<number, number>();
  const entered = new Set<string>();
  for (const unit of source.units) {
    const text = source.lines[unit.line - 1] ?? '';
    const head = headBefore(unit, text);
    const key = `${unit.line} ${head === 'named' ? unit.within : ''}`;
    if (entered.has(key) || (head !== 'named' && hits.has(unit.line))) continue;
    entered.add(key);
    const own = hitsAt(unit.line, unit.column);
    // In a chain of calls the line starts with a dot, and in a list of arguments with the callback itself.
    const around = head === 'inline' ? hitsAt(unit.line, text.search(/\S/)) : undefined;
    if (own === undefined) continue;
    hits.set(unit.line, Math.min(Math.max(own, around ?? 0), hits.get(unit.line) ?? Number.POSITIVE_INFINITY));
  }
  return hits;
}
