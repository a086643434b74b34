import type { FileLines } from '../results/results.ts';
import type { NewCode, NewUnit } from './new-code.ts';

/** `silent`: the file was measured, and has no entry for this line. */
type State = 'ran' | 'unrun' | 'unknown' | 'silent';

export type Seen = NewUnit & { state: State };

function stateIn(unit: NewUnit, { hits, unsure, obeysPragmas }: FileLines): State {
  const count = hits ? hits.get(unit.line) : 0;
  // Some tools count the lines under a pragma as run.
  if (unit.hidden && obeysPragmas && count !== 0) return 'unknown';
  if (count) return 'ran';
  if (unsure) return 'unknown';
  if (count === 0) return 'unrun';
  return unit.hidden ? 'unknown' : 'silent';
}

function stateOf(unit: NewUnit, measures: readonly FileLines[]): State {
  const states = measures.map((measure) => stateIn(unit, measure));
  // That one suite never loaded the file says nothing of a line on which the suite that did is silent.
  const loaded = measures.filter(({ hits }) => hits).map((measure) => stateIn(unit, measure));
  if (states.includes('ran')) return 'ran';
  if (states.length === 0 || states.includes('unknown')) return 'unknown';
  return loaded.length === 0 || loaded.includes('unrun') ? 'unrun' : 'silent';
}

/** In a language that Tewip does not parse, a coverage report tells which lines can run. */
function unitsOf({ units, unparsed }: NewCode, measures: readonly FileLines[]): NewUnit[] {
  if (!unparsed) return units;
  const isMeasured = measures.some(({ hits, unsure }) => hits && !unsure);
  const lines = unparsed.lines.filter((line) => !isMeasured || measures.some(({ hits }) => hits?.has(line)));
  const unit = { kind: 'statement', column: 0, signature: '', moved: false, hidden: false } as const;
  return lines.map((line) => ({ ...unit, line, endLine: line, ownLines: [line] }));
}

/** One entry for each changed line that can run. Of the units on a line, the innermost names its function. */
export function linesSeen(code: NewCode, measures: readonly FileLines[]): Seen[] {
  const byLine = new Map<number, Seen>();
  for (const unit of unitsOf(code, measures)) {
    const outer = byLine.get(unit.line);
    const { within, moved } = unit;
    byLine.set(
      unit.line,
      outer ? { ...outer, within, moved: moved && outer.moved } : { ...unit, state: stateOf(unit, measures) },
    );
  }
  return [...byLine.values()].sort((a, b) => a.line - b.line);
}
