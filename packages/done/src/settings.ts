import { type Change, type ChangedFile, CONFIG_FILE, type Config, globMatcher, readConfig } from '@tewip/core';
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

/** The change less the files that the configuration ignores. Moving a test into an ignored folder is still a change to it. */
export function withoutIgnored(whole: Change, ignore: readonly string[]): { change: Change; ignored: ChangedFile[] } {
  const isIgnored = globMatcher(ignore);
  const isLeftOut = ({ path, basePath }: ChangedFile): boolean => isIgnored(path) && isIgnored(basePath);
  return {
    change: { ...whole, files: whole.files.filter((file) => !isLeftOut(file)) },
    ignored: whole.files.filter(isLeftOut),
  };
}
