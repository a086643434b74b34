import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { decodeText, projectPath } from '@tewip/core';
import type { TestCase } from '@tewip/importers';

const MAX_BYTES = 1024 * 1024;

/** The page that Playwright saved when the test failed. A report cannot make Tewip read outside `folders`. */
export function snapshotOf({ attachments }: TestCase, folders: readonly string[]): string | undefined {
  const written = attachments.findLast(({ path = '' }) => basename(path) === 'error-context.md')?.path;
  if (!written) return undefined;
  const file = folders
    .map((folder) => resolve(folder, written))
    .filter((path) => existsSync(path) && statSync(path).size <= MAX_BYTES)
    .map((path) => realpathSync(path))
    .find(
      (path) =>
        statSync(path).isFile() &&
        folders.some((folder) => existsSync(folder) && projectPath(realpathSync(folder), path)),
    );
  return file && decodeText(readFileSync(file));
}
