import type { Node, Parser } from 'web-tree-sitter';
import { assetPath } from '../assets.ts';
import type { TestLanguage } from '../language.ts';
import { UnreadableSource, unlessTooDeep } from './unreadable.ts';

type Grammar = Exclude<TestLanguage, 'javascript'>;

/** Gives `read` the root of the text's tree. The tree is freed afterwards, so `read` must return plain data. */
export type TreeReader = <Result>(text: string, read: (root: Node) => Result) => Result;

// Since Go 1.26 `new` takes a value too. The grammar does not know that, but reads such a call under any other name.
const NEW_OF_VALUE =
  /\bnew\((?![\w.*]+\)|\*?(\[[^{\n]*$|\[[^{\n]*?\)|\[.*interface\{\}|(map|chan|func|struct|interface)\b|<-))|\bnew\((?=[\d.]+\))/gm;

// A grammar can take quadratic time over this, only for the tree to be too deep to read.
const ENDLESS_NESTING = /(?<![([{])[([{]{5000}/;

let runtime: Promise<typeof import('web-tree-sitter')> | undefined;
const parsers = new Map<Grammar, Promise<Parser>>();

async function startRuntime(): Promise<typeof import('web-tree-sitter')> {
  const treeSitter = await import('web-tree-sitter');
  await treeSitter.Parser.init({ locateFile: () => assetPath('web-tree-sitter.wasm') });
  return treeSitter;
}

async function createParser(grammar: Grammar): Promise<Parser> {
  runtime ??= startRuntime();
  const { Language, Parser } = await runtime;
  return new Parser().setLanguage(
    await Language.load(assetPath(`tree-sitter-${grammar === 'csharp' ? 'c_sharp' : grammar}.wasm`)),
  );
}

function firstErrorLine(root: Node): number {
  let node = root;
  for (let next: Node | undefined = root; next; next = node.children.find((child) => child.hasError)) node = next;
  return node.startPosition.row + 1;
}

export async function loadGrammar(grammar: Grammar): Promise<TreeReader> {
  const loading = parsers.get(grammar) ?? createParser(grammar);
  parsers.set(grammar, loading);
  const parser = await loading;
  return (text, read) => {
    if (ENDLESS_NESTING.test(text)) throw new UnreadableSource('it is nested too deeply');
    const tree = parser.parse(grammar === 'go' ? text.replace(NEW_OF_VALUE, 'New(') : text.replaceAll('\0', ' '));
    if (!tree) throw new UnreadableSource('the parser gave up');
    try {
      if (tree.rootNode.hasError) throw new UnreadableSource(`syntax error near line ${firstErrorLine(tree.rootNode)}`);
      return unlessTooDeep(() => read(tree.rootNode));
    } finally {
      tree.delete();
    }
  };
}
