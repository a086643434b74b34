// What the editor asks its user. Each function gives nothing if the user backs out.
import { TewipError } from '@tewip/core';
import { type QuickPickItem, type Uri, type WorkspaceFolder, window, workspace } from 'vscode';
import { notice } from '../notice.ts';
import { type Project, projectOf } from '../project.ts';
import { type Question, questions, type Way } from '../questions.ts';
import type { Answer } from './answers.ts';

type Chosen = { project: Project; way: Way; path?: string | undefined };

const isInWorkspace = (uri: Uri): boolean => uri.scheme === 'file' && workspace.getWorkspaceFolder(uri) !== undefined;

/** While a report has the focus there is no active editor, and the file beside it is meant. */
function fileInHand(): Uri | undefined {
  const editors = window.activeTextEditor?.viewColumn ? [window.activeTextEditor] : window.visibleTextEditors;
  return editors.map(({ document }) => document.uri).find(isInWorkspace);
}

async function chooseFolder({ title }: Question, file: Uri | undefined): Promise<WorkspaceFolder | undefined> {
  const folders = workspace.workspaceFolders ?? [];
  if (folders.length === 0)
    throw new TewipError('NO_PROJECT', 'No folder is open.', 'Open your project’s folder, and ask again.');
  if (file) return workspace.getWorkspaceFolder(file);
  return folders.length === 1
    ? folders[0]
    : window.showWorkspaceFolderPick({ placeHolder: `${title} Choose a folder.` });
}

async function chooseWay(question: Question, project: Project, file: Uri | undefined): Promise<Way | undefined> {
  const ways = question.ways.filter(({ about }) => about !== 'path' || file);
  if (ways.length === 1) return ways[0];
  const items = ways.map((way): QuickPickItem & { way: Way } => ({
    way,
    label: way.label,
    detail: way.detail,
    description: way.about === 'path' && file ? notice(workspace.asRelativePath(file, false)) : undefined,
  }));
  return (await window.showQuickPick(items, { title: notice(`${project.name}: ${question.title}`) }))?.way;
}

export async function choose(question: Question, clicked: Uri | undefined): Promise<Chosen | undefined> {
  if (clicked && !isInWorkspace(clicked))
    throw new TewipError(
      'NO_PROJECT',
      `${clicked.fsPath} is outside the workspace.`,
      'Open its project’s folder, and ask again.',
    );
  const file = clicked ?? fileInHand();
  if (!file && question.ways.every(({ about }) => about === 'path'))
    throw new TewipError('NO_FILE', 'No file of the workspace is open.', 'Open the one that you mean, and ask again.');
  const folder = await chooseFolder(question, file);
  if (!folder) return undefined;
  const project = projectOf(folder.uri.fsPath, file?.fsPath);
  const way =
    (clicked && question.ways.find(({ about }) => about === 'path')) ?? (await chooseWay(question, project, file));
  if (!way) return undefined;
  if (way.about === 'path') return { project, way, path: file?.fsPath };
  if (way.about !== 'chosen-file') return { project, way };
  const [chosen] =
    (await window.showOpenDialog({ title: question.title, defaultUri: folder.uri, openLabel: 'Choose' })) ?? [];
  return chosen && { project, way, path: chosen.fsPath };
}

export async function chooseQuestion(): Promise<Question | undefined> {
  const items = questions.map((question) => ({
    question,
    label: question.title,
    description: question.runs ? 'runs the tests' : '',
  }));
  return (await window.showQuickPick(items, { title: 'Ask Tewip' }))?.question;
}

export async function chooseAnswer(answers: readonly Answer[]): Promise<Answer | undefined> {
  if (answers.length === 0) throw new TewipError('NO_REPORT', 'There is no report yet.', 'Ask Tewip a question first.');
  if (answers.length === 1) return answers[0];
  const items = answers.map((answer) => ({
    answer,
    label: answer.question.title,
    description: notice(`${answer.project.name}, ${answer.at.toLocaleTimeString()}`),
    detail: notice(answer.shown.report.summary),
  }));
  return (await window.showQuickPick(items, { title: 'Tewip’s reports' }))?.answer;
}
