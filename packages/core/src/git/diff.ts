import { git } from './git.ts';

export type ChangedFile = {
  /** Where the file is now, or was if it is deleted. */
  path: string;
  /** Where it was at the base. Differs from `path` only for a renamed file. */
  basePath: string;
  status: 'added' | 'modified' | 'renamed' | 'deleted';
  /** Lines of the new text that the change wrote. */
  addedLines: number[];
  /** Lines of the old text that the change removed or replaced. */
  removedLines: number[];
};

// Each flag overrides a setting of the user's that would change the output, or start a program.
const PLAIN_PATCH = [
  '--unified=0',
  '--inter-hunk-context=0',
  '--find-renames',
  '--histogram',
  '--ignore-cr-at-eol',
  '--ignore-submodules',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
  '--text',
  '--src-prefix=a/',
  '--dst-prefix=b/',
];

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

function unquote(name: string): string {
  if (!name.startsWith('"')) return name;
  return name
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}

function addRange(lines: number[], start: string, count = '1'): void {
  for (let offset = 0; offset < Number(count); offset++) lines.push(Number(start) + offset);
}

/** Between two commits, or with no `head`, between a commit and the tracked files on disk. */
export function diffFiles(root: string, base: string, head?: string): ChangedFile[] {
  const files: ChangedFile[] = [];
  let file: ChangedFile | undefined;
  // With no context, each line of content starts with + or -, so none can pass for a header.
  for (const line of git(root, 'diff', ...PLAIN_PATCH, base, ...(head ? [head] : []), '--').split('\n')) {
    if (line.startsWith('diff --git ')) {
      // The two names are the same, and so equally long, unless rename lines follow.
      const names = line.slice('diff --git '.length);
      const path = unquote(names.slice((names.length + 1) / 2)).slice('b/'.length);
      file = { path, basePath: path, status: 'modified', addedLines: [], removedLines: [] };
      files.push(file);
    } else if (!file) continue;
    else if (line.startsWith('new file mode')) file.status = 'added';
    else if (line.startsWith('deleted file mode')) file.status = 'deleted';
    else if (line.startsWith('rename from ')) file.basePath = unquote(line.slice('rename from '.length));
    else if (line.startsWith('rename to ')) {
      file.path = unquote(line.slice('rename to '.length));
      file.status = 'renamed';
    } else {
      const hunk = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(line);
      if (!hunk?.[1] || !hunk[3]) continue;
      addRange(file.removedLines, hunk[1], hunk[2]);
      addRange(file.addedLines, hunk[3], hunk[4]);
    }
  }
  return files.filter((each) => each.status !== 'modified' || each.addedLines.length + each.removedLines.length > 0);
}
