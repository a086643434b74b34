import { TewipError } from '@tewip/core';
import { Range, Uri, ViewColumn, type WebviewPanel, window } from 'vscode';
import { textFileAt } from '../judged.ts';
import { pageOf } from '../page.ts';
import { editorPathOf } from '../project.ts';
import { COMMANDS } from '../questions.ts';
import { type Answer, keyOf, problemsAt } from './answers.ts';

const PAGE_OPTIONS = {
  enableScripts: false,
  enableForms: false,
  enableCommandUris: [COMMANDS.openPlace],
  localResourceRoots: [],
  enableFindWidget: true,
};

/** One tab beside the code, for whichever report is being read. */
export class ReportTab {
  #panel: WebviewPanel | undefined;
  #answer: Answer | undefined;

  /** An answer may come minutes after its question, so it neither takes the keyboard nor covers the file in hand. */
  show(answer: Answer): void {
    const where = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const wouldCover = this.#panel?.viewColumn === window.activeTextEditor?.viewColumn;
    if (this.#panel) this.#panel.reveal(wouldCover ? ViewColumn.Beside : undefined, true);
    else {
      this.#panel = window.createWebviewPanel('tewip.report', '', where, PAGE_OPTIONS);
      this.#panel.onDidDispose(() => {
        this.#panel = undefined;
      });
    }
    this.#fill(answer);
  }

  /** Only if the tab has an earlier answer to the same question. */
  update(answer: Answer): void {
    if (this.#answer && keyOf(this.#answer) === keyOf(answer)) this.#fill(answer);
  }

  async openPlace(id: string): Promise<void> {
    const answer = this.#answer;
    const at = answer?.shown.report.findings.find((finding) => finding.id === id)?.at;
    if (!answer || !at) return;
    const path = editorPathOf(answer.project, at.file);
    if (!path || !textFileAt(path))
      throw new TewipError(
        'PATH_NOT_FOUND',
        `${at.file} is no file of this project now.`,
        'It may be deleted, or on another branch.',
      );
    const uri = Uri.file(path);
    const line =
      problemsAt(answer, uri).find(({ finding }) => finding.id === id)?.line ?? Math.max(0, (at.line ?? 1) - 1);
    const viewColumn = this.#panel?.viewColumn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One;
    await window.showTextDocument(uri, { selection: new Range(line, 0, line, 0), viewColumn });
  }

  dispose(): void {
    this.#panel?.dispose();
  }

  #fill(answer: Answer): void {
    if (!this.#panel) return;
    this.#answer = answer;
    this.#panel.title = `${answer.question.title} · ${answer.project.name}`;
    this.#panel.webview.html = pageOf(answer.shown, answer);
  }
}
