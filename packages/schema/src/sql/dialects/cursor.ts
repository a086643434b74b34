import { isWord, type Token } from '../tokens.ts';

export class SyntaxFault extends Error {}

const isMark = (token: Token | undefined, mark: string): boolean => token?.type === 'mark' && token.text === mark;

/** Steps through the tokens of one statement. */
export class Cursor {
  readonly tokens: readonly Token[];
  #at = 0;

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
  }

  get ended(): boolean {
    return this.#at >= this.tokens.length;
  }

  get rest(): Token[] {
    return this.tokens.slice(this.#at);
  }

  /** Whether these come next. Each of the words, separated by spaces, may list others after a `|`. */
  sees(phrase: string): boolean {
    return phrase.split(' ').every((choices, index) => {
      const token = this.tokens[this.#at + index];
      return (
        (token?.type === 'word' || token?.type === 'mark') && choices.split('|').includes(token.text.toLowerCase())
      );
    });
  }

  /** Passes the phrase if it comes next, and gives its last word. */
  takes(phrase: string): string | undefined {
    if (!this.sees(phrase)) return undefined;
    this.#at += phrase.split(' ').length;
    return this.tokens[this.#at - 1]?.text.toLowerCase();
  }

  expect(phrase: string): void {
    if (!this.takes(phrase)) throw this.fault();
  }

  fault(): SyntaxFault {
    const token = this.tokens[this.#at];
    return new SyntaxFault(token ? `Tewip does not expect "${token.text}" there` : 'it ends too soon');
  }

  name(): string {
    const token = this.tokens[this.#at];
    if (!token || token.type === 'mark') throw this.fault();
    this.#at++;
    return this.takes('.') ? `${token.text}.${this.name()}` : token.text;
  }

  /** Passes one token, or one pair of brackets with all inside. */
  skip(): Token[] {
    const start = this.#at;
    let depth = 0;
    do {
      if (this.ended) throw this.fault();
      const token = this.tokens[this.#at++];
      depth += isMark(token, '(') ? 1 : isMark(token, ')') ? -1 : 0;
    } while (depth > 0);
    return this.tokens.slice(start, this.#at);
  }

  /** Passes all before the phrase, outside brackets. */
  until(phrase: string): Cursor {
    const start = this.#at;
    while (!this.ended && !this.sees(phrase)) this.skip();
    return new Cursor(this.tokens.slice(start, this.#at));
  }

  /** The rest, as the parts between its commas. */
  items(): Cursor[] {
    const items: Cursor[] = [];
    do items.push(this.until(','));
    while (this.takes(','));
    return items.filter((item) => !item.ended);
  }

  bracketed(): Cursor[] {
    if (!this.sees('(')) throw this.fault();
    return new Cursor(this.skip().slice(1, -1)).items();
  }

  /** The names after each FROM or JOIN. */
  sources(): string[] {
    return this.tokens.flatMap((token, index) => {
      const [next, dot, last] = isWord(token, /^(from|join)$/i) ? this.tokens.slice(index + 1, index + 4) : [];
      if (!next || next.type === 'mark') return [];
      return isMark(dot, '.') && last ? `${next.text}.${last.text}` : next.text;
    });
  }
}
