/** One line at a time, so that a large stream is not held twice. Lines are numbered from 1. */
export function* linesOf(text: string): Generator<{ line: string; number: number; unterminated: boolean }> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    yield { line: text.slice(start, text[end - 1] === '\r' ? end - 1 : end), number, unterminated: newline < 0 };
    start = end + 1;
  }
}
