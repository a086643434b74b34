import { messageOf, shorten } from '@tewip/core';
import { MAX_DEPTH } from '../limits.ts';
import { cutOff, malformed, overLimit } from '../refusal.ts';

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function recordsOf(value: unknown): Fields[] {
  return listOf(value).map(fieldsOf);
}

export function stringOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function stringsOf(value: unknown): string[] {
  return listOf(value).filter((item) => typeof item === 'string');
}

export function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

/** A compared value, which a runner may have kept as JSON or already printed. */
export function printed(value: unknown): string | undefined {
  return value === undefined || typeof value === 'string' ? value : JSON.stringify(value);
}

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text[at - 1 - escapes] === '\\') escapes++;
    if (escapes % 2 === 0) return at;
  }
  return text.length;
}

/** Just past the object or array that opens at `start`; undefined if it never closes. */
function endOfValue(text: string, start: number): number | undefined {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === '{' || character === '[') {
      if (++depth > MAX_DEPTH) throw overLimit(`${MAX_DEPTH} levels of nesting`);
    } else if ((character === '}' || character === ']') && --depth === 0) return at + 1;
  }
  return undefined;
}

/** `rest` is the text after the value. */
export type ParsedJson = { json: unknown; rest: string };

/** Reads the object or array at `start`. */
export function parseJson(text: string, start = 0): ParsedJson {
  const end = endOfValue(text, start);
  if (end === undefined) throw cutOff('the JSON ends before its brackets close');
  try {
    return { json: JSON.parse(text.slice(start, end)), rest: text.slice(end) };
  } catch (error) {
    throw malformed(`the JSON does not parse (${shorten(messageOf(error), 100)})`);
  }
}
