/** A lone carriage return ends a line only in a file that has no other ends; elsewhere it is part of a test's output. */
export function withPlainNewlines(text: string): string {
  return text.includes('\n') ? text.replaceAll('\r\n', '\n') : text.replaceAll('\r', '\n');
}

/** One line at a time, so that a large stream is not held twice. Lines are numbered from 1. */
export function* linesOf(text: string): Generator<{ line: string; number: number; unterminated: boolean }> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    yield { line: text.slice(start, end), number, unterminated: newline < 0 };
    start = end + 1;
  }
}
