/** A file that could not be parsed. Callers name it as unread; they never treat it as empty. */
export class UnreadableSource extends Error {
  override readonly name = 'UnreadableSource';
}

/** Runs a reader that recurses. A file that overflows the stack is unreadable. */
export function unlessTooDeep<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new UnreadableSource('it is nested too deeply') : error;
  }
}
