import { projectPath } from '@tewip/core';
import { commands, type Memento, window, workspace } from 'vscode';
import { notice } from '../notice.ts';
import type { Project } from '../project.ts';

const ALLOWED = 'allowedRepositories';

/** Even a read starts git, and a folder's own settings for git can name any program. So nothing starts without trust. */
export async function requireTrust(): Promise<boolean> {
  if (workspace.isTrusted) return true;
  const why =
    'Tewip starts nothing in Restricted Mode. Even to read it starts git, which obeys this folder’s settings.';
  if (await window.showWarningMessage(why, 'Manage Workspace Trust'))
    await commands.executeCommand('workbench.trust.manage');
  return false;
}

/** The editor's trust covers the workspace's folders, and no repository above them. */
export function isAllowed({ root, folder }: Project, state: Memento): boolean {
  const folders = [folder.real, ...(workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath)];
  return (
    folders.some((each) => projectPath(each, root) !== undefined) || state.get<string[]>(ALLOWED, []).includes(root)
  );
}

export async function askToAllow({ root, name }: Project, state: Memento): Promise<boolean> {
  const detail = `${name} is a part of the repository at ${root}. Tewip reads all of that, starts git with its settings, and for some questions runs its tests.`;
  const answer = await window.showWarningMessage(
    'Do you trust the repository around this folder?',
    { modal: true, detail: notice(detail) },
    'Trust It',
  );
  if (answer) await state.update(ALLOWED, [...state.get<string[]>(ALLOWED, []), root]);
  return answer !== undefined;
}
