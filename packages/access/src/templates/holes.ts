import { UnreadableSource } from '@tewip/source';

/** A stretch of a template that is code, not markup. */
export type Hole = {
  start: number;
  end: number;
  /** It may put text or markup on the page. */
  prints: boolean;
  /** `wraps` opens a block whose content may be put inside other markup, or somewhere else. */
  block?: 'opens' | 'wraps' | 'turns' | 'closes' | undefined;
};

/** Finds a language's holes, in order. */
export type Lexer = (text: string) => Hole[];

/** Whether the text has this anywhere. It is searched once for each. */
export type Has = (part: string) => boolean;

export type Construct = {
  /** A regular expression with no capturing group. */
  opener: string;
  /** The hole that starts here, or undefined if this is only text. `from` is just past the opener. */
  read(text: string, start: number, from: number, has: Has): Hole | undefined;
};

export class Unclosed extends UnreadableSource {
  constructor(text: string, start: number) {
    const line = text.slice(0, start).split('\n').length;
    super(`the ${/^\S{1,2}/.exec(text.slice(start, start + 2))?.[0]} on line ${line} is never closed`);
  }
}

/** The offset just past `closer`. */
export function past(text: string, closer: string | RegExp, start: number, from: number): number {
  if (typeof closer === 'string') {
    const at = text.indexOf(closer, from);
    if (at >= 0) return at + closer.length;
  } else {
    const search = new RegExp(closer, 'gi');
    search.lastIndex = from;
    if (search.test(text)) return search.lastIndex;
  }
  throw new Unclosed(text, start);
}

export function printing(opener: string, closer: string | RegExp): Construct {
  return { opener, read: (text, start, from) => ({ start, end: past(text, closer, start, from), prints: true }) };
}

export function comment(opener: string, closer: string | RegExp): Construct {
  return { opener, read: (text, start, from) => ({ start, end: past(text, closer, start, from), prints: false }) };
}

/** Where the language is only a guess, an opener that is never closed is text. */
export function lexerOf(constructs: readonly Construct[], { isGuess = false } = {}): Lexer {
  const source = constructs.map(({ opener }) => `(${opener})`).join('|');
  return (text) => {
    const holes: Hole[] = [];
    const unclosed = new Set<Construct>();
    const found = new Map<string, boolean>();
    const has: Has = (part) => {
      if (!found.has(part)) found.set(part, text.includes(part));
      return found.get(part) === true;
    };
    const openers = new RegExp(source, 'g');
    for (let match = openers.exec(text); match; match = openers.exec(text)) {
      const construct = constructs[match.findLastIndex((group) => group !== undefined) - 1];
      if (!construct || unclosed.has(construct)) continue;
      try {
        const hole = construct.read(text, match.index, openers.lastIndex, has);
        if (!hole) continue;
        holes.push(hole);
        openers.lastIndex = hole.end;
      } catch (error) {
        if (!(isGuess && error instanceof Unclosed)) throw error;
        unclosed.add(construct);
      }
    }
    return holes;
  };
}
