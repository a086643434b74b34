import { testLanguageOf } from '../language.ts';
import { loadGrammar } from '../syntax/tree-sitter.ts';
import { UnreadableSource } from '../syntax/unreadable.ts';
import { mutateWithGrammar } from './grammar.ts';
import { mutateJavaScript } from './javascript.ts';
import type { Mutations } from './mutation.ts';

/** The bugs that could be made in a file, less its messages and logging. Throws UnreadableSource if it cannot be parsed. */
export async function mutationsOf(path: string, text: string): Promise<Mutations> {
  const language = testLanguageOf(path);
  if (!language) throw new UnreadableSource('Tewip does not parse this language');
  if (language !== 'javascript') {
    return {
      mutations: (await loadGrammar(language))(text, (root) => mutateWithGrammar(language, text, root)),
      loops: [],
    };
  }
  try {
    return mutateJavaScript(path, text);
  } catch (error) {
    throw error instanceof RangeError ? new UnreadableSource('it is nested too deeply') : error;
  }
}
