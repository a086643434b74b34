import { testLanguageOf } from '../language.ts';
import { loadGrammar } from '../syntax/tree-sitter.ts';
import { UnreadableSource, unlessTooDeep } from '../syntax/unreadable.ts';
import { mutateWithGrammar } from './grammar.ts';
import { mutateJavaScript } from './javascript.ts';
import type { Mutation, Mutations } from './mutation.ts';

async function allIn(path: string, text: string, isThorough: boolean): Promise<Mutations> {
  const language = testLanguageOf(path);
  if (!language) throw new UnreadableSource('Tewip does not parse this language');
  if (language !== 'javascript') {
    const read = await loadGrammar(language);
    return { mutations: read(text, (root) => mutateWithGrammar(language, text, root, isThorough)), loops: [] };
  }
  return unlessTooDeep(() => mutateJavaScript(path, text, isThorough));
}

/** The bugs that could be made in a file, less its messages and logging. Throws UnreadableSource if it cannot be parsed. */
export async function mutationsOf(path: string, text: string, { thorough = false } = {}): Promise<Mutations> {
  const { mutations, loops } = await allIn(path, text, thorough);
  const distinct = new Map<string, Mutation>();
  for (const each of mutations) {
    const key = `${each.start} ${each.end} ${each.replacement}`;
    // A dropped guard is a fixed condition too, and says more.
    if (!distinct.has(key) || each.kind === 'guard-dropped') distinct.set(key, each);
  }
  return { mutations: [...distinct.values()], loops };
}
