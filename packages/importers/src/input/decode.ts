import { isUtf8 } from 'node:buffer';
import { decodeText } from '@tewip/core';
import { malformed } from '../refusal.ts';

/** By the byte order mark, or as UTF-8, or else as an XML declaration says: many declare one thing and write UTF-8. */
export function decode(bytes: Uint8Array): string {
  const declared = /^<\?xml[^>]*\sencoding=["'](?!utf)([\w-]+)/i.exec(decodeText(bytes.subarray(0, 200)))?.[1];
  if (!declared || bytes[0] !== '<'.charCodeAt(0) || isUtf8(bytes)) return decodeText(bytes);
  try {
    return new TextDecoder(declared).decode(bytes);
  } catch {
    throw malformed(`its encoding, ${declared}, is unknown`);
  }
}
