import { askGit, defaultBranch, TewipError } from '@tewip/core';
import { type Project, realPathOf } from './project.ts';
import type { Question, Way } from './questions.ts';

/** What the editor knows: the path in hand, and the setting `tewip.base`. */
type InHand = { path?: string | undefined; base?: string | undefined };

function branchOf({ root }: Project): string {
  const branch = askGit(root, 'symbolic-ref', '--short', 'HEAD');
  if (branch) return branch;
  throw new TewipError('NO_BRANCH', `No branch is checked out in ${root}.`, 'Check out the one that CI ran on.');
}

/** Where there is no repository or no commit, the verb's own refusal says so best. */
function baseOf({ root }: Project): string {
  return askGit(root, 'rev-parse', '--verify', 'HEAD') ? defaultBranch(root) : 'HEAD';
}

/** The verb's input for a question that is put in this way. */
export function inputFor(
  { pathsField = 'paths' }: Question,
  { about, input }: Way,
  project: Project,
  { path, base }: InHand,
): Record<string, unknown> {
  if (about === 'change') return { ...input, diff: base?.trim() || baseOf(project) };
  if (about === 'branch') return { ...input, branch: branchOf(project) };
  return path === undefined ? { ...input } : { ...input, [pathsField]: [realPathOf(project, path)] };
}
