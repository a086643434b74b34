import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACTIONS_FILE, appendLines, decodeText, prepareFolder, splitLines, withoutCredentials } from '@tewip/core';

export function recordActions(root: string, verb: string, actions: readonly object[]): void {
  prepareFolder(root);
  const time = new Date().toISOString();
  const lines = actions.map((action) => withoutCredentials(JSON.stringify({ version: 1, time, verb, ...action })));
  appendLines(join(root, ACTIONS_FILE), lines);
}

/** A line that a merge or a kill has broken is passed over. */
export function recordedActions(root: string): Record<string, unknown>[] {
  const file = join(root, ACTIONS_FILE);
  return splitLines(existsSync(file) ? decodeText(readFileSync(file)) : '').flatMap((line) => {
    try {
      return { ...JSON.parse(line) };
    } catch {
      return [];
    }
  });
}
