import { refusalOf } from '@tewip/verbs/agents';
import { commands, window } from 'vscode';
import { notice } from '../notice.ts';

/** These refusals name `--diff`, which is a setting here. */
const OF_THE_BASE = ['NO_DEFAULT_BRANCH', 'NO_MERGE_BASE', 'UNKNOWN_REF'];
const SET_BASE = 'Set the Base Branch';

export function showRefusal(error: unknown, hints: Record<string, string> = {}): void {
  const { code, message } = refusalOf(error);
  // Without a button, the editor shows only the first line, and not the remedy.
  const button = OF_THE_BASE.includes(code) ? SET_BASE : 'Close';
  window.showErrorMessage(notice(`${message} ${hints[code] ?? ''}`), button).then((pressed) => {
    if (pressed === SET_BASE) commands.executeCommand('workbench.action.openWorkspaceSettings', 'tewip.base');
  });
}
