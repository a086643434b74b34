import { type Memento, Uri, workspace } from 'vscode';
import { inputFor } from '../input.ts';
import type { Question } from '../questions.ts';
import type { Answers, Asked } from './answers.ts';
import type { Calls } from './calls.ts';
import { choose } from './choose.ts';
import { showRefusal } from './refusal.ts';
import type { ReportTab } from './report-tab.ts';
import { askToAllow, isAllowed, requireTrust } from './trust.ts';
import { offerToSave, unsavedIn } from './unsaved.ts';

export type Parts = { answers: Answers; calls: Calls; tab: ReportTab; state: Memento; onAllowed(): void };

/** `clicked` is the file or folder whose menu the question came from. */
async function prepare(
  question: Question,
  clicked: Uri | undefined,
  { state, onAllowed }: Parts,
): Promise<Asked | undefined> {
  const chosen = (await requireTrust()) && (await choose(question, clicked));
  if (!chosen) return undefined;
  const { project, way, path } = chosen;
  if (!isAllowed(project, state)) {
    if (!(await askToAllow(project, state))) return undefined;
    onAllowed();
  }
  if (!question.looksBack && !(await offerToSave(project))) return undefined;
  const base = workspace.getConfiguration('tewip', Uri.file(project.folder.path)).get<string>('base');
  const about = path === undefined ? undefined : workspace.asRelativePath(Uri.file(path), false);
  return { question, project, about, input: inputFor(question, way, project, { path, base }) };
}

function startOf({ question, project }: Asked): { at: Date; unsaved: string[] } {
  return { at: new Date(), unsaved: question.looksBack ? [] : unsavedIn(project).map(({ file }) => file) };
}

export async function ask(question: Question, clicked: unknown, parts: Parts): Promise<void> {
  try {
    const asked = await prepare(question, clicked instanceof Uri ? clicked : undefined, parts);
    if (!asked) return;
    const start = startOf(asked);
    const shown = await parts.calls.call(asked);
    if (shown) parts.tab.show(parts.answers.add(asked, shown, start));
  } catch (error) {
    showRefusal(error, question.hints);
  }
}

/** A finding may be mended on another line than its own, which only a new answer can tell. */
export async function askAgainAfterSave(saved: Uri, { answers, calls, tab }: Parts): Promise<void> {
  const outdated = answers.all().filter(({ question, files }) => question.followsSaves && files.has(saved.toString()));
  for (const answer of outdated) {
    const start = startOf(answer);
    const shown = await calls.call(answer, { isQuiet: true });
    // It may have been cleared meanwhile.
    if (shown && answers.all().includes(answer)) tab.update(answers.add(answer, shown, start));
  }
}
