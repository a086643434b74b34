/** Bad usage or input. Apps show the message, never the stack. `code` is stable, for programs. */
export class TewipError extends Error {
  override readonly name = 'TewipError';
  readonly code: string;

  /** `problem` names the file and the cause; `remedy` says what to do. Both are whole sentences. */
  constructor(code: string, problem: string, remedy: string) {
    super(`${problem} ${remedy}`);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
