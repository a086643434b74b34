import { languageOf } from '../language.ts';
import { loadGrammar } from '../syntax/tree-sitter.ts';
import { UnreadableSource, unlessTooDeep } from '../syntax/unreadable.ts';
import { go } from './go.ts';
import { outlineWith } from './grammar.ts';
import { outlineJavaScript } from './javascript.ts';
import { python } from './python.ts';
import type { Outline, RunnableUnit } from './unit.ts';

const RULES = { go, python };

/** Throws UnreadableSource for a syntax error, or a language that Tewip does not parse. */
export async function outlineOf(path: string, text: string): Promise<Outline> {
  const language = languageOf(path);
  if (!language) throw new UnreadableSource('Tewip does not parse this language');
  if (language !== 'javascript')
    return (await loadGrammar(language))(text, (root) => outlineWith(RULES[language], root));
  return unlessTooDeep(() => outlineJavaScript(path, text));
}

/** In source order, each unit before those inside it. */
export async function runnableUnits(path: string, text: string): Promise<RunnableUnit[]> {
  return (await outlineOf(path, text)).units;
}
