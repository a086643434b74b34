/** A file that could not be parsed. Callers name it as unread; they never treat it as empty. */
export class UnreadableSource extends Error {
  override readonly name = 'UnreadableSource';
}
