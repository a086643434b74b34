import { type Default, type Engine, HOLE } from '../operation.ts';

/** `text` is without quotes. A `word` may be a keyword; a `name` was quoted. */
export type Token = {
  type: 'word' | 'name' | 'string' | 'mark' | 'unclosed';
  text: string;
  start: number;
  end: number;
};

const BLOCK_COMMENT = String.raw`/\*[^]*?\*/`;
const STANDARD = { string: "'[^']*(?:''[^']*)*'", name: '"[^"]*(?:""[^"]*)*"' };
const escaping = (quote: string): string =>
  String.raw`${quote}[^${quote}\\]*(?:(?:\\[^]|${quote}{2})[^${quote}\\]*)*${quote}`;

function lexer(skip: string, string: string, name: string): RegExp {
  const word = String.raw`[\w\u0080-\uffff][\w$\u0080-\uffff]*`;
  return new RegExp(String.raw`(\s+|${skip})|(${string})|(${name})|(${word})|(['"\x60]|/\*)|::|[^]`, 'y');
}

const LEXERS: Record<Engine, RegExp> = {
  postgresql: lexer(
    `--.*|${BLOCK_COMMENT}`,
    String.raw`[eE]${escaping("'")}|${STANDARD.string}|\$(?<tag>[a-zA-Z_]\w*|)\$[^]*?\$\k<tag>\$`,
    STANDARD.name,
  ),
  // MySQL runs what stands in a comment that starts with `/*!`.
  mysql: lexer(String.raw`--(?!\S).*|#.*|/\*!\d*|\*/|${BLOCK_COMMENT}`, `${escaping("'")}|${escaping('"')}`, '`[^`]*`'),
  sqlite: lexer(`--.*|${BLOCK_COMMENT}`, STANDARD.string, String.raw`${STANDARD.name}|\x60[^\x60]*\x60|\[[^\]]*\]`),
};

export function tokensOf(sql: string, engine: Engine): Token[] {
  const pattern = LEXERS[engine];
  const shift = engine === 'postgresql' ? 1 : 0;
  const tokens: Token[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(sql); match; match = pattern.exec(sql)) {
    if (match[1]) continue;
    const [text, start, end] = [match[0], match.index, pattern.lastIndex];
    if (match[5 + shift]) return [...tokens, { type: 'unclosed', text, start, end: sql.length }];
    if (match[2] || match[3 + shift])
      tokens.push({ type: match[2] ? 'string' : 'name', text: text.slice(1, -1), start, end });
    else tokens.push({ type: match[4 + shift] ? 'word' : 'mark', text, start, end });
  }
  return tokens;
}

export function isWord(token: Token | undefined, pattern: RegExp): boolean {
  return token?.type === 'word' && pattern.test(token.text);
}

/** How a token changes the depth of the blocks in a trigger or routine. */
function nesting(tokens: readonly Token[], index: number): number {
  if (isWord(tokens[index], /^(begin|case)$/i)) return isWord(tokens[index - 1], /^end$/i) ? 0 : 1;
  return isWord(tokens[index], /^end$/i) && !isWord(tokens[index + 1], /^(if|loop|while|repeat)$/i) ? -1 : 0;
}

/** The tokens of each statement. It follows MySQL's DELIMITER, and keeps the body of a trigger or routine whole. */
export function splitStatements(sql: string, engine: Engine): Token[][] {
  const statements: Token[][] = [];
  const parts = engine === 'mysql' ? sql.split(/^([ \t]*delimiter[ \t]+\S+)/im) : [sql];
  let [offset, delimiter] = [0, ';'];
  for (const [place, part] of parts.entries()) {
    const shift = offset;
    offset += part.length;
    if (place % 2 === 1) {
      delimiter = part.split(/\s/).at(-1) ?? ';';
      continue;
    }
    const text = delimiter === ';' ? part : part.replaceAll(delimiter, ';'.padEnd(delimiter.length));
    const tokens = tokensOf(text, engine).map((each) => ({
      ...each,
      start: each.start + shift,
      end: each.end + shift,
    }));
    let [current, depth, hasBody]: [Token[], number, boolean] = [[], 0, false];
    for (const [index, token] of tokens.entries()) {
      if (token.type === 'mark' && token.text === ';' && depth <= 0) {
        statements.push(current);
        [current, depth, hasBody] = [[], 0, false];
        continue;
      }
      current.push(token);
      if (hasBody) depth += nesting(tokens, index);
      else if (current.length < 10 && isWord(current[0], /^create$/i) && !isWord(current[1], /^(table|index|view)$/i))
        hasBody = isWord(token, /^(trigger|procedure|function|event)$/i);
    }
    statements.push(current);
  }
  return statements.filter((tokens) => tokens.length > 0);
}

/** Drivers and migration tools fill these in before the database sees them. */
export function withoutPlaceholders(sql: string): string {
  return sql.replace(/\$\{[^}]*\}|%(\(\w+\))?s\b|(?<![:\w\]]):[a-z_]\w*|(?<=[(,=<>]\s*|\b(in|like)\s+)\?/gi, HOLE);
}

export function callsIn(tokens: readonly Token[]): Default {
  const isCall = (token: Token, index: number): boolean =>
    token.type === 'word' &&
    (/^current_(time|date)/i.test(token.text) ||
      (tokens[index + 1]?.text === '(' && tokens[index - 1]?.text !== '::' && !/^(varying|cast)$/i.test(token.text)));
  return { calls: tokens.filter(isCall).map(({ text }) => text.toLowerCase()) };
}

/** The default that an SQL expression gives. */
export function defaultFrom(expression: string): Default | undefined {
  return /^\s*null\s*$/i.test(expression) ? undefined : callsIn(tokensOf(expression, 'postgresql'));
}

/** The columns that a check of the form `a IS NOT NULL [AND …]` requires. */
export function requiredBy(check: string): string[] {
  if (/\bor\b|\bnot\s*\(|\bcase\b/i.test(check)) return [];
  return check.split(/\band\b/i).flatMap((term) => /^[\s(]*"?(\w+)"?\s+is\s+not\s+null[\s)]*$/i.exec(term)?.[1] ?? []);
}
