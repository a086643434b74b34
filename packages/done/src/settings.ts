import { type Change, CONFIG_FILE, type Config, readConfig } from '@tewip/core';
import { finding, quoteLines } from './finding.ts';
import { ASKS, type Weighed } from './question.ts';

/** A change cannot excuse itself, so the base's configuration applies. A project's first applies at once. */
export async function configFor(change: Change): Promise<{ config: Config; remarks: Weighed[] }> {
  const isFirst = !change.before.has(CONFIG_FILE);
  const config = await readConfig(isFirst ? change.after : change.before);
  const edit = change.files.find(({ path, basePath }) => path === CONFIG_FILE || basePath === CONFIG_FILE);
  if (!edit) return { config, remarks: [] };
  const remark = finding('config-changed', ASKS, {
    identity: [],
    at: { file: CONFIG_FILE },
    message: isFirst
      ? 'This change adds the project’s first configuration, and it was applied to this verdict.'
      : 'This change edits the configuration. The base’s was applied to this verdict.',
    evidence: [
      ...quoteLines(change.before, CONFIG_FILE, edit.removedLines).map((line) => `before: ${line}`),
      ...quoteLines(change.after, CONFIG_FILE, edit.addedLines).map((line) => `after:  ${line}`),
    ],
    next: 'Does it still run every test, and ignore only what it should?',
  });
  return { config, remarks: [remark] };
}
