import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { workingTree } from '../../packages/core/src/index.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const FILES = workingTree(ROOT).files;

/** Every page that a user reads. */
export const PAGES = FILES.filter((file) => file.endsWith('.md') && !/^\.changeset\/|CHANGELOG/.test(file));

export const textOf = (page: string): string => readFileSync(join(ROOT, page), 'utf8');

export function blocksIn(page: string, language: string): string[] {
  const blocks = [...textOf(page).matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return blocks.filter(([, own]) => own === language).map(([, , text = '']) => text);
}
