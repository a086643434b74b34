import { languageOf } from '../language.ts';
import { loadGrammar } from '../syntax/tree-sitter.ts';
import { UnreadableSource, unlessTooDeep } from '../syntax/unreadable.ts';
import { goSymbols } from './go.ts';
import { javaScriptSymbols } from './javascript.ts';
import { pythonSymbols } from './python.ts';
import type { Symbols } from './symbol.ts';

const READERS = { go: goSymbols, python: pythonSymbols };

/** What a file declares and uses. Throws UnreadableSource for a syntax error, or a language that Tewip does not parse. */
export async function symbolsOf(path: string, text: string): Promise<Symbols> {
  const language = languageOf(path);
  if (!language) throw new UnreadableSource('Tewip does not parse this language');
  if (language !== 'javascript') return (await loadGrammar(language))(text, READERS[language]);
  return unlessTooDeep(() => javaScriptSymbols(path, text));
}
