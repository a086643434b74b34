import { inert, messageOf, TewipError, withoutCredentials } from '@tewip/core';

const LONGEST_MESSAGE = 4000;

/** Why a call gave no report, in words that are safe to pass on. */
export function refusalOf(error: unknown): { code: string; message: string } {
  const [code, message] =
    error instanceof TewipError
      ? [error.code, error.message.trim()]
      : ['INTERNAL', `Tewip itself failed, so nothing was judged. Please report it: ${messageOf(error)}`];
  return { code, message: withoutCredentials(inert(message)).slice(0, LONGEST_MESSAGE) };
}
