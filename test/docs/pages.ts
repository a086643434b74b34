import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { git } from '../kit/src/index.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Every page that a user reads. */
export const PAGES = git(ROOT, 'ls-files', '--cached', '--others', '--exclude-standard', '*.md')
  .split('\n')
  .filter((page) => !/^\.changeset\/|CHANGELOG/.test(page));

export const textOf = (page: string): string => readFileSync(join(ROOT, page), 'utf8');

export function blocksIn(page: string, language: string): string[] {
  const blocks = [...textOf(page).matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return blocks.filter(([, own]) => own === language).map(([, , text = '']) => text);
}
