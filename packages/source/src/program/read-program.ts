import { plainTree } from '../syntax/plain-tree.ts';
import { loadGrammar } from '../syntax/tree-sitter.ts';
import type { Code } from '../tests/code.ts';
import { Lowering } from '../tests/lowering.ts';
import { EXACT_CSHARP, EXACT_PHP, exactRuby } from './exact-rules.ts';

export type ProgramLanguage = 'javascript' | 'python' | 'ruby' | 'php' | 'csharp';

/**
 * Gives a function that lowers a file to its statements, or throws UnreadableSource. Tests are only compared by the
 * spelling of their strings; here each string has its exact value, with what is written into it as code.
 */
export async function programReader(language: ProgramLanguage): Promise<(file: string, text: string) => Code[]> {
  if (language === 'javascript') {
    const { lowerJavaScript } = await import('../tests/javascript/lower.ts');
    return (file, text) => lowerJavaScript(file, text).body;
  }
  const parse = await loadGrammar(language);
  if (language === 'python') {
    const { lowerPython } = await import('../tests/python/lower.ts');
    return (_, text) => lowerPython(parse(text, plainTree), text).body;
  }
  if (language === 'ruby') {
    const { rubyRules } = await import('../tests/ruby/lower.ts');
    return (_, text) => {
      const tree = parse(text, plainTree);
      return new Lowering(text, new Map([...rubyRules(), ...exactRuby(tree.root)])).file(tree).body;
    };
  }
  const rules = new Map(
    language === 'php'
      ? [...(await import('../tests/php/lower.ts')).PHP, ...EXACT_PHP]
      : [...(await import('../tests/csharp/lower.ts')).CSHARP, ...EXACT_CSHARP],
  );
  return (_, text) => new Lowering(text, rules).file(parse(`${text}\n`, plainTree)).body;
}
