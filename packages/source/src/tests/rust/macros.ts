import { childOf, fieldOf, type PlainNode, plainTree } from '../../syntax/plain-tree.ts';
import type { TreeReader } from '../../syntax/tree-sitter.ts';
import { UnreadableSource } from '../../syntax/unreadable.ts';
import { type Code, call, name } from '../code.ts';
import type { Lowering } from '../lowering.ts';
import { functionOf } from '../shapes.ts';

// The parameters of a test in `proptest!`.
const STRATEGIES = /(?<=\bfn \w+\()\s*(mut |ref )?\w+ in .*?(?=\)\s*(->[^{]*)?\{)/gs;

/** The grammar leaves a macro's input as tokens. Most inputs parse as arguments, or else as statements. */
export class Macros {
  readonly #parse: TreeReader;

  constructor(parse: TreeReader) {
    this.#parse = parse;
  }

  #reparsed(tokens: PlainNode, to: Lowering, open: string, close: string): PlainNode | undefined {
    const inner = to.source
      .slice(tokens.start + 1, tokens.end - 1)
      .replace(/\$(?=\w)/g, '_')
      .replace(STRATEGIES, (found) => ' '.repeat(found.length));
    try {
      const { root } = this.#parse(`${open}${inner}\n${close}`, (top) =>
        plainTree(top, tokens.start + 1 - open.length),
      );
      return fieldOf(root.children[0], 'body');
    } catch (error) {
      if (error instanceof UnreadableSource) return undefined;
      throw error;
    }
  }

  /** What can be made out in tokens that are no Rust: names, calls and other macros. */
  #scanned({ children }: PlainNode, to: Lowering): Code[] {
    return children.flatMap((token, index): Code[] => {
      if (token.type.startsWith('token_')) {
        const before = children[index - 1];
        const between = before?.type === 'identifier' ? to.source.slice(before.end, token.start).trim() : undefined;
        if (!before || (between !== '!' && (between !== '' || to.source[token.start] !== '(')))
          return this.statementsIn(token, to);
        return [
          call(
            { start: before.start, end: token.end },
            name(before, to.text(before) + between),
            this.argumentsIn(token, to),
          ),
        ];
      }
      return /^(identifier|metavariable)$/.test(token.type) ? [name(token, to.text(token))] : [];
    });
  }

  statementsIn(tokens: PlainNode, to: Lowering): Code[] {
    const block = tokens.type === 'token_tree' ? this.#reparsed(tokens, to, 'fn f(){', '}') : undefined;
    return block ? to.block(block) : this.#scanned(tokens, to);
  }

  argumentsIn(tokens: PlainNode, to: Lowering): Code[] {
    if (tokens.end - tokens.start === 2) return [];
    const block = to.source[tokens.start] === '{' ? undefined : this.#reparsed(tokens, to, 'fn f(){f(', ')}');
    const list = childOf(block?.children[0], 'arguments');
    return list
      ? to.each(list.children)
      : [functionOf(tokens, [{ name: '..', position: -1 }], this.statementsIn(tokens, to))];
  }
}
