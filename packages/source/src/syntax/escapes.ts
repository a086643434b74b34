const ESCAPED: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '' };

/** `escapes` finds each of a language's backslash escapes, and captures the character after the backslash. */
export function unescaped(text: string, escapes: RegExp): string {
  return text.replace(escapes, (_, letter: string) => ESCAPED[letter] ?? letter);
}
