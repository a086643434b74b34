import { pastCode, STRINGS } from './code.ts';
import { type Construct, comment, type Has, type Hole, past, printing } from './holes.ts';
import { PHP } from './php.ts';

const FLOW =
  /^(if|unless|isset|for|foreach|forelse|while|switch|auth|guest|can\w*|error|env|production|once|verbatim)$/;
const TURNS = /^(else\w*|case|default)$/;
const SILENT = /^(csrf|method|class|style|checked|selected|required|readonly|props|use|inject|extends|break|continue)$/;

function directive(text: string, start: number, from: number, has: Has): Hole | undefined {
  const name = text.slice(start + 1, from).toLowerCase();
  const rest = text.slice(from, from + 80);
  // An event of Vue or Alpine.
  if (/^[\w.:-]*=/.test(rest)) return undefined;
  const opening = /^[ \t]*\(/.exec(rest)?.[0];
  const end = opening ? pastCode(text, ')', start, from + opening.length, STRINGS) : from;
  if (name === 'php' && !opening) {
    const stop = past(text, '@endphp', start, from);
    return { start, end: stop, prints: /\b(echo|print)/.test(text.slice(from, stop)) };
  }
  if (/^(end|stop$|show$)/.test(name)) return { start, end, prints: false, block: 'closes' };
  if (TURNS.test(name) || (name === 'empty' && !opening)) return { start, end, prints: false, block: 'turns' };
  if (FLOW.test(name) || name === 'empty') return { start, end, prints: false, block: 'opens' };
  if (SILENT.test(name)) return { start, end, prints: false };
  const wraps = name === 'section' ? !text.slice(from, end).includes(',') : has(`@end${name}`);
  return { start, end, prints: true, block: wraps ? 'wraps' : undefined };
}

export const BLADE: Construct[] = [
  comment('\\{\\{--', '--}}'),
  printing('@?\\{\\{', '}}'),
  printing('\\{!!', '!!}'),
  { opener: '(?<![\\w@/])@[a-zA-Z]\\w*', read: directive },
  ...PHP,
];
