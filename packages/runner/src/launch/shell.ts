import type { Word } from '../suite.ts';

/** One command of a shell line. `words` stop at a pipe or a redirection; `line` is all of it, as written. */
export type Step = { line: string; words: Word[]; onlyAfterFailure: boolean };

// A word keeps its text as written, which the shell parsers on npm do not give back.
const QUOTED = String.raw`'[^']*'|"(?:\\.|[^"\\])*"|\\.`;
const TOKEN = new RegExp(
  String.raw`(&&|\|\||[;\n])|(\d?[<>]+&?|[|&])|([()])|#.*|((?:${QUOTED}|\$\([^)]*\)|\x60[^\x60]*\x60|[^\s;&|<>()])+)`,
  'g',
);

function wordOf(raw: string): Word {
  const quoted = new RegExp(QUOTED, 'g');
  const text = raw.replace(quoted, (part) => {
    // To cmd.exe, a backslash parts folders.
    if (part.startsWith('\\')) return process.platform === 'win32' && part !== '\\"' ? part : part.slice(1);
    return part.startsWith('"') ? part.slice(1, -1).replace(/\\(["\\$`])/g, '$1') : part.slice(1, -1);
  });
  const needsShell = /[*?[]/.test(raw.replace(quoted, '')) || /[$`]/.test(raw.replace(/'[^']*'|\\./g, ''));
  return needsShell ? { text, raw } : { text };
}

/** A line with a subshell, a condition or a loop stays one step with no words: only the shell can follow it. */
export function stepsOf(script: string): Step[] {
  const line = script.replace(/\\\r?\n/g, ' ');
  const steps: Step[] = [];
  let [start, words, redirected, onlyAfterFailure] = [0, [] as Word[], false, false];
  const endStep = (end: number): void => {
    if (words.length > 0) steps.push({ line: line.slice(start, end).trim(), words, onlyAfterFailure });
  };
  for (const { 1: separator, 2: redirection, 3: bracket, 4: word, index } of line.matchAll(TOKEN)) {
    const opensBlock = words.length === 0 && /^(if|for|while|until|case|\{)$/.test(word ?? '');
    if (bracket || opensBlock) return [{ line: script, words: [], onlyAfterFailure: false }];
    if (separator) {
      endStep(index);
      [start, words, redirected, onlyAfterFailure] = [index + separator.length, [], false, separator === '||'];
    } else if (redirection) redirected = true;
    else if (word && !redirected) words.push(wordOf(word));
  }
  endStep(line.length);
  return steps;
}

export function textsOf(words: readonly Word[]): string[] {
  return words.map((word) => word.text);
}

/** For display. */
export function commandLine(words: readonly string[]): string {
  return words.map((word) => (/^[^\s'"|&;<>()]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}

/** Runs a line that the project wrote, in the shell that npm would use. */
export function inShell(line: string): string[] {
  return process.platform === 'win32' ? [process.env.ComSpec ?? 'cmd.exe', '/d', '/s', '/c', line] : ['sh', '-c', line];
}
