import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Change, projectPath } from '@tewip/core';
import { roleOf } from './file-kinds.ts';

/** A change, or only the files on disk where git cannot say what changed. */
type Work = Pick<Change, 'onDisk'> & Partial<Pick<Change, 'before' | 'files'>>;

/** Whether editing the file could change how the tests go. A stray log or report beside the code could not. */
export function bearsOnTests({ before }: Work, file: string): boolean {
  const role = roleOf(file);
  if (role === 'prose' || file.startsWith('.tewip/')) return false;
  return before?.has(file) || role === 'source' || role === 'test' || role === 'test-support' || role === 'migration';
}

function changedAt(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
}

/** For a report's path, a file that has changed since it was written. `reports` are not taken for such files. */
export function staleness(change: Work, reports: readonly string[]): (report: string) => string | undefined {
  const { onDisk, files = [] } = change;
  const { root } = onDisk;
  const own = new Set(reports.map((report) => projectPath(root, report)));
  const edits = onDisk.files
    .filter((file) => !own.has(file) && bearsOnTests(change, file))
    .map((file) => ({ file, time: changedAt(join(root, file)) ?? 0 }));
  // A deletion or a move leaves its time only on the folder. Writing a report there does the same.
  const reportFolders = reports.map((report) => `${dirname(resolve(root, report))}/`);
  for (const { basePath } of files.filter(({ status }) => status === 'deleted' || status === 'renamed')) {
    let folder = dirname(join(root, basePath));
    while (changedAt(folder) === undefined) folder = dirname(folder);
    if (!bearsOnTests(change, basePath) || reportFolders.some((each) => each.startsWith(`${folder}/`))) continue;
    edits.push({ file: basePath, time: changedAt(folder) ?? 0 });
  }
  const latest = edits.reduce((a, b) => (b.time > a.time ? b : a), { file: '', time: 0 });
  return (report) => ((changedAt(resolve(root, report)) ?? 0) < latest.time ? latest.file : undefined);
}
