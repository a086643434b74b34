import { userInfo } from 'node:os';
import { askGit } from './git.ts';

/** The name under which a decision made here is recorded: the one that a commit would carry. */
export function personAt(cwd: string): string {
  return askGit(cwd, 'config', 'user.name') || userInfo().username;
}
