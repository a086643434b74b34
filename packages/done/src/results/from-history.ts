import { type Change, CONFIG_FILE } from '@tewip/core';
import { recordedRun } from '@tewip/triage';
import type { Results } from './results.ts';

/** The results of a run that Tewip recorded for exactly the files on disk, if there is one. */
export function recordedResults({ onDisk, before, files }: Change): Results[] {
  // That run obeyed the configuration on disk, which a change cannot set for itself.
  if (before.has(CONFIG_FILE) && files.some(({ basePath }) => basePath === CONFIG_FILE)) return [];
  const run = recordedRun(onDisk);
  if (!run) return [];
  const source = `\`${run.command}\` at ${new Date(run.at).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  return [{ suites: [{ from: 'history', source, tests: run.tests }], coverage: [], notChecked: [] }];
}
