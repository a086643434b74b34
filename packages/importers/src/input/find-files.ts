import { stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { compareText, TewipError } from '@tewip/core';
import { glob, isDynamicPattern } from 'tinyglobby';

/** `._NAME` holds the attributes of NAME in an archive made on macOS. */
const NEVER_REPORTS = ['**/node_modules/**', '**/.git/**', '**/._*'];

async function matches(pattern: string, cwd: string): Promise<string[]> {
  const ignore = pattern.includes('node_modules') ? [] : NEVER_REPORTS;
  const found = await glob(pattern, { cwd, ignore, absolute: true, dot: true });
  return found.map((file) => resolve(file)).sort(compareText);
}

/** The absolute paths that a typed file, folder or glob stands for. `named` is true for a file. */
export async function findFiles(input: string, cwd: string): Promise<{ files: string[]; named: boolean }> {
  const path = resolve(cwd, input);
  const entry = await stat(path).catch(() => undefined);
  if (entry?.isDirectory()) return { files: await matches('**', path), named: false };
  if (entry) return { files: [path], named: true };
  const pattern = input.replaceAll(sep, '/');
  const isGlob = isDynamicPattern(pattern);
  const files = isGlob ? await matches(pattern, cwd) : [];
  if (files.length > 0) return { files, named: false };
  throw new TewipError(
    'REPORT_NOT_FOUND',
    isGlob ? `No file matches ${input} in ${cwd}.` : `${input} does not exist.`,
    'Check the path, and that the run wrote its report.',
  );
}
