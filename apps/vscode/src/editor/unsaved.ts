import { listSome, projectPath } from '@tewip/core';
import { type TextDocument, window, workspace } from 'vscode';
import { notice } from '../notice.ts';
import { type Project, realPathOf } from '../project.ts';

export function unsavedIn(project: Project): { document: TextDocument; file: string }[] {
  return workspace.textDocuments
    .filter(({ isDirty, uri }) => isDirty && uri.scheme === 'file')
    .flatMap((document) => {
      const file = projectPath(project.root, realPathOf(project, document.uri.fsPath));
      return file === undefined ? [] : { document, file };
    });
}

/** A verb reads the disk. False if the user backs out. */
export async function offerToSave(project: Project): Promise<boolean> {
  const unsaved = unsavedIn(project);
  if (unsaved.length === 0) return true;
  const [save, leave] = ['Save and Ask', 'Ask Without Saving'];
  const detail = notice(`Tewip reads what is on disk. Not saved: ${listSome(unsaved.map(({ file }) => file))}.`);
  const answer = await window.showWarningMessage('Save your edits first?', { modal: true, detail }, save, leave);
  if (answer === save) await Promise.all(unsaved.map(({ document }) => document.save()));
  return answer !== undefined;
}
