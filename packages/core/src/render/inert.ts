import { stripVTControlCharacters } from 'node:util';

/** Takes from strangers' text what a terminal would obey, or what would reorder the text around it. */
export function inert(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll('\t', '  ')
    .replace(/(?!\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}

export function inertLine(text: string): string {
  return inert(text).replace(/\s*\n\s*/g, ' ');
}
