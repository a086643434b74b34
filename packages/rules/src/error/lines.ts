import { inert } from '@tewip/core';
import type { Failure } from '@tewip/importers';

const MOST_CHARACTERS = 40_000;
const LONGEST_LINE = 1000;

const FRAME =
  /^\s*(?:at \S.*(?:\)|:\d+|:line \d+| \{)$|❯ \S|File ".*", line \d|# \S+:\d|#\d+ \S|from \S+:\d|\.\.\. \d+ )/;
const QUOTED_SOURCE = /^\s*(?:>? *\d+ ?\||\| *\^|[~^]+$|Failure\/Error: )/;
/** What follows these describes the page or the machine, not the error. */
const APPENDIX =
  /^\s*(?:Ignored nodes: |Here are the (?:\w+ )?(?:roles|elements)|There are no \w+ roles|<(?:body|html)\b|# Page snapshot|Build info: |Stacktrace:|attachment #\d|Error Context: |Retry #\d|-+ Captured \w+|goroutine \d+ \[)/;

export const isQuotedSource = (line: string): boolean => QUOTED_SOURCE.test(line);

export function rawLines(text: string): string[] {
  return inert(text.slice(0, MOST_CHARACTERS))
    .split('\n')
    .map((line) => line.slice(0, LONGEST_LINE).trimEnd());
}

/** What a text says of the error, less its frames, the source that it quotes and any dump of the page. */
export function statedLines(text: string): string[] {
  const all = rawLines(text);
  // pytest marks the error's own lines among the source.
  const marked = all.filter((line) => line.startsWith('E   '));
  if (marked.length > 0) return marked.map((line) => line.slice(1).trim()).filter(Boolean);
  const end = all.findIndex((line, index) => index > 0 && APPENDIX.test(line));
  return all
    .filter((line, index) => {
      if (end >= 0 && index >= end) return line.startsWith('Caused by: ');
      const isPythonSource = line.startsWith('    ') && /^\s*File ".*", line \d/.test(all[index - 1] ?? '');
      return !FRAME.test(line) && !isQuotedSource(line) && !isPythonSource;
    })
    .map((line) => line.trim())
    .filter(Boolean);
}

/** The type and message, then what else the stack says, such as the errors that caused this one. */
export function linesOf({ type, message, stack = '' }: Failure): string[] {
  const [first = '', ...rest] = statedLines(message);
  return [...new Set([type && !first.includes(type) ? `${type}: ${first}` : first, ...rest, ...statedLines(stack)])];
}
