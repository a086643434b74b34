import { win32 } from 'node:path';
import type { Word } from '../suite.ts';
import { flagList, parseArguments, valuesOf } from './arguments.ts';
import { textsOf } from './shell.ts';

/** `words` is the command itself. `requires` are the modules that nyc would have loaded first. */
export type Unwrapped = { words: Word[]; env: Record<string, Word>; underNyc: boolean; requires: string[] };

const ONLY_START_IT = /^(cross-env|env|export|exec|time|npx|pnpx|bunx)$/;
const COVERAGE_FLAGS = flagList(`-r --reporter -x --exclude -n --include -i --require -e --extension -o --reports-dir
  --report-dir -t --temp-dir --temp-directory --src -c --config --nycrc-path --lines --branches --functions --statements`);

export function programName(word: string | undefined): string {
  return win32.basename(word ?? '').replace(/\.([cm]?js|cmd|bat|exe)$/, '');
}

/** Takes off what only sets variables, finds a program or measures coverage, all of which Tewip does itself. */
export function unwrap(given: readonly Word[]): Unwrapped {
  const result: Unwrapped = { words: [...given], env: {}, underNyc: false, requires: [] };
  const { words } = result;
  for (let first = words[0]; first; first = words[0]) {
    const name = /^([A-Za-z_]\w*)=/.exec(first.text)?.[1];
    const program = programName(first.text);
    if (name) {
      const [text, raw] = [first.text.slice(name.length + 1), first.raw?.slice(name.length + 1)];
      result.env[name] = raw && first.raw?.startsWith(name) ? { text, raw } : { text };
      words.shift();
    } else if (/^(npm|pnpm|yarn)$/.test(program) && words[1]?.text === 'exec') {
      words.splice(0, words[2]?.text === '--' ? 3 : 2);
    } else if (ONLY_START_IT.test(program) || /^(c8|nyc)$/.test(program)) {
      const args = parseArguments(textsOf(words.slice(1)), { valued: COVERAGE_FLAGS });
      const own = args.slice(
        0,
        Math.max(
          0,
          args.findIndex((argument) => !argument.flag),
        ),
      );
      if (own.length === 0 && words[1]?.text.startsWith('-') && words[1].text !== '--') break;
      result.underNyc ||= program === 'nyc';
      result.requires.push(...valuesOf(own, '-i', '--require'));
      words.splice(0, 1 + own.flatMap((argument) => argument.words).length);
      if (words[0]?.text === '--') words.shift();
    } else break;
  }
  return result;
}
