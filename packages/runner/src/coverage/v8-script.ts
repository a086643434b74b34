import { statSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { basename } from 'node:path';
import { decodedMappings, type EncodedSourceMap, TraceMap } from '@jridgewell/trace-mapping';
import { addTo } from '@tewip/core';

/** A script as V8 compiled it. The sources of its map are absolute paths. */
export type Script = { path: string; text: string; map?: EncodedSourceMap | undefined };

/** The offsets in a script of the code at a place in a source file; none if the compiler left it out. */
export type Locator = (line: number, column: number) => number[];

/** What Vitest, Jest and Node put before the first line, after the source map was made. */
const WRAPPER =
  /^(?:'use strict';async \([^)]*\)=>\{\{|\(\{"[^"]*":function\([^)]*\)\{|\(function \(exports, [^)]*\) \{ )/;

const STARTS_FUNCTION = /^(async\b|function\b|<[\w\s,]+>\(|\([^()]*(\)\s*(=>|:)|$))/;

function lineStarts(text: string): number[] {
  return [0, ...[...text.matchAll(/\r\n|[\n\r\u2028\u2029]/g)].map((end) => end.index + end[0].length)];
}

/** Where the file's text starts in the script, if it is there whole, or with its types blanked out as Node does. */
function startOf(script: string, text: string): number {
  const afterShebang = /^#!.*/.exec(text)?.[0].length ?? 0;
  const found = script.indexOf(text.slice(afterShebang));
  if (found >= 0) return found - afterShebang;
  for (let at = 0; at < text.length; at++)
    if (script[at] !== text[at] && !/[\s;]/.test(script[at] ?? 'end')) return Number.NaN;
  return 0;
}

function mappedLocator(script: Script, map: EncodedSourceMap, sourceIndex: number, text: string): Locator {
  const lines = text.split('\n');
  let previous = 0;
  const starts = lineStarts(script.text);
  starts[0] = WRAPPER.exec(script.text)?.[0].length ?? 0;
  const byLine = new Map<number, { column: number; offset: number; previous: number }[]>();
  for (const [row, segments] of decodedMappings(new TraceMap({ ...map, sources: [] })).entries()) {
    for (const [generated, source, line = 0, column = 0] of segments) {
      if (source !== sourceIndex) continue;
      const offset = (starts[row] ?? 0) + generated;
      addTo(byLine, line + 1, { column, offset, previous });
      previous = offset;
    }
  }
  return (line, column) => {
    const later = byLine.get(line)?.filter((place) => place.column >= column) ?? [];
    const nearest = later.reduce((least, place) => Math.min(least, place.column), Number.POSITIVE_INFINITY);
    // Where a function's start has no mapping, the next one is inside it, and the one before is with the code around it.
    const slipsInside = nearest > column && STARTS_FUNCTION.test(lines[line - 1]?.slice(column) ?? '');
    return later
      .filter((place) => place.column === nearest)
      .map((place) => (slipsInside ? place.previous : place.offset));
  };
}

/** How to find the code of the file at `path`, whose text is `text`, in a script; or why it cannot be done. */
export function locatorOf(script: Script, path: string, text: string): Locator | string {
  const { map } = script;
  const isItself = script.path === path;
  const start = isItself ? startOf(script.text, text) : Number.NaN;
  if (!Number.isNaN(start)) {
    const starts = lineStarts(text);
    return (line, column) => [start + (starts[line - 1] ?? 0) + column];
  }
  const sourceIndex = isItself && map?.sources.length === 1 ? 0 : (map?.sources.indexOf(path) ?? -1);
  if (!map || sourceIndex < 0) return 'it is compiled without a source map';
  const plain = (source: string): string => source.replace(/^\uFEFF|^#!.*|\r/g, '').trim();
  const content = map.sourcesContent?.[sourceIndex];
  const builtAt = statSync(script.path, { throwIfNoEntry: false })?.mtimeMs ?? Number.POSITIVE_INFINITY;
  const isCurrent = content ? plain(content) === plain(text) : builtAt >= statSync(path).mtimeMs;
  if (isCurrent) return mappedLocator(script, map, sourceIndex, text);
  return isItself
    ? 'its source map is of another text'
    : `the tests run ${basename(script.path)}, built from an older version of it`;
}

function countAt(functions: readonly Profiler.FunctionCoverage[], offset: number): number {
  let innermost: Profiler.CoverageRange | undefined;
  let staticCount = 0;
  let inInstanceFields = false;
  for (const { functionName, ranges } of functions) {
    const [whole] = ranges;
    if (!whole || offset >= whole.endOffset || offset < whole.startOffset) continue;
    // A function that starts just here is the value of the code that is asked about. A script starts at 0.
    if (offset === whole.startOffset && offset > 0 && !functionName.startsWith('<')) continue;
    if (functionName === '<static_initializer>') staticCount = whole.count;
    for (const range of ranges) {
      if (offset < range.startOffset || offset >= range.endOffset) continue;
      if (innermost && range.endOffset - range.startOffset > innermost.endOffset - innermost.startOffset) continue;
      innermost = range;
      inInstanceFields = functionName === '<instance_members_initializer>';
    }
  }
  // The ranges of a class's static and instance fields overlap.
  return Math.max(innermost?.count ?? 0, inInstanceFields ? staticCount : 0);
}

/** How often the code at an offset ran, over all the times that a script's counts were taken. */
export function counterOf(takes: readonly Profiler.FunctionCoverage[][]): (offset: number) => number {
  return (offset) => takes.reduce((sum, functions) => sum + countAt(functions, offset), 0);
}
