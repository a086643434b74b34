import { refusalOf } from '@tewip/verbs/agents';
import { commands, window } from 'vscode';
import { notice } from '../notice.ts';

/** These refusals name `--diff`, which is a setting here. */
const OF_THE_BASE = ['NO_DEFAULT_BRANCH', 'NO_MERGE_BASE', 'UNKNOWN_REF'];

export function showRefusal(error: unknown, hints: Record<string, string> = {}): void {
  const { code, message } = refusalOf(error);
  const actions = OF_THE_BASE.includes(code) ? ['Set the Base Branch'] : [];
  window.showErrorMessage(notice(`${message} ${hints[code] ?? ''}`), ...actions).then((action) => {
    if (action) commands.executeCommand('workbench.action.openWorkspaceSettings', 'tewip.base');
  });
}
