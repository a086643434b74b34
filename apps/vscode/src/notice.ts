import { inert, shorten } from '@tewip/core';

const LONGEST_NOTICE = 900;

/**
 * Strangers' text for a notification or a list. The editor makes `[words](command:…)` a link that runs a command, and
 * `$(name)` an icon.
 */
export function notice(text: string): string {
  return shorten(inert(text), LONGEST_NOTICE).replace(/([\]$])\(/g, '$1\u200B(');
}
