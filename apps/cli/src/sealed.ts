import { existsSync, readFileSync, statSync } from 'node:fs';
import { inert, writeNamed } from '@tewip/core';
import type { Outcome } from '@tewip/verbs';

const firstLineOf = (text: string): string | undefined => /^.*/.exec(text)?.[0];

/** Nobody named the page's file, so it replaces only an earlier page, or an empty file. */
function savePage(file: string, markdown: string): string {
  const isFree = !existsSync(file) || statSync(file).size === 0 || firstLineOf(textIn(file)) === firstLineOf(markdown);
  if (!isFree) return `. ${file} is no attestation, so it was left as it is, and no page was written`;
  writeNamed(file, markdown);
  return ` and ${file}`;
}

function textIn(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

export function saveSealed(file: string, { json, markdown, summary }: NonNullable<Outcome['sealed']>): void {
  writeNamed(file, json);
  const page = markdown === undefined ? '' : savePage(`${file.replace(/\.json$/i, '')}.md`, markdown);
  process.stderr.write(inert(`tewip: wrote ${file}${page}.${summary ? ` ${summary}` : ''}\n`));
}
