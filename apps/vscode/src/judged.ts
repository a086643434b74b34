import { lstatSync, readFileSync } from 'node:fs';
import { addTo, askGit, decodeText, type Finding, type Report, splitLines } from '@tewip/core';
import type { Shown } from '@tewip/verbs/agents';
import { editorPathOf, type Project } from './project.ts';

const MOST_FILE_BYTES = 4 * 1024 * 1024;

/** A file's lines as they were judged, and what was found in them. */
export type Judged = { lines: string[]; findings: Finding[] };

export function textFileAt(path: string): { lines: string[]; writtenAt: number } | undefined {
  try {
    const file = lstatSync(path);
    if (!file.isFile() || file.size > MOST_FILE_BYTES) return undefined;
    return { lines: splitLines(decodeText(readFileSync(path))), writtenAt: Math.floor(file.mtimeMs) };
  } catch {
    // A finding may be about a file that the change deleted.
    return undefined;
  }
}

/** What a person has set aside, or the verb does not show, is no problem. */
function openFindingsByFile({ report, view }: Shown): Map<string, Finding[]> {
  const shown = view.sections && new Set(view.sections.flatMap(({ ids }) => ids));
  const byFile = new Map<string, Finding[]>();
  for (const finding of report.findings) {
    const { id, at, level, decidedBy } = finding;
    if (!at || shown?.has(id) === false || (level === 'advice' && decidedBy.layer === 'person')) continue;
    addTo(byFile, at.file, finding);
  }
  return byFile;
}

/** CI judged the commit that was pushed, and not the files here. */
function differsFromCi({ verb, data }: Report, root: string, file: string): boolean {
  if (verb !== 'ci') return false;
  const pushed = askGit(root, 'rev-parse', '--verify', '--end-of-options', `${Object(data).commit}:${file}`);
  return pushed !== askGit(root, 'hash-object', '--', file);
}

/**
 * The files that have findings, by the editor's path. Those that may not be as they were judged are `changed`, as their
 * findings would land on the wrong lines.
 */
export function judgedFiles(
  shown: Shown,
  project: Project,
  askedAt: Date,
): { files: Map<string, Judged>; changed: string[] } {
  const [files, changed]: [Map<string, Judged>, string[]] = [new Map(), []];
  for (const [file, findings] of openFindingsByFile(shown)) {
    const path = editorPathOf(project, file);
    const found = path && textFileAt(path);
    if (!found) continue;
    if (found.writtenAt > askedAt.getTime() || differsFromCi(shown.report, project.root, file)) changed.push(file);
    else files.set(path, { lines: found.lines, findings });
  }
  return { files, changed };
}
