import { TewipError } from '@tewip/core';
import { callApart, type Shown } from '@tewip/verbs/agents';
import { ProgressLocation, window } from 'vscode';
import { notice } from '../notice.ts';
import { type Asked, keyOf } from './answers.ts';

/** The questions that are being answered. */
export class Calls {
  readonly #going = new Map<AbortController, Asked & { isQuiet: boolean }>();

  /**
   * Gives nothing if it is cancelled, or the same question is asked anew. A quiet call, which the user did not make, shows
   * only in the status bar, and gives way to one that they did.
   */
  async call(asked: Asked, { isQuiet = false } = {}): Promise<Shown | undefined> {
    const { question, project, input } = asked;
    const going = [...this.#going.values()];
    // Two suites at once would fight over ports, databases and reports.
    const running = question.runs && going.find((each) => each.question.runs && each.project.root === project.root);
    if (running)
      throw new TewipError(
        'BUSY',
        `The tests of ${project.name} are running for “${running.question.title}”`,
        'Wait for that, or cancel it.',
      );
    if (isQuiet && going.some((each) => !each.isQuiet && keyOf(each) === keyOf(asked))) return undefined;
    this.#cancel((earlier) => keyOf(earlier) === keyOf(asked));
    const work = new AbortController();
    this.#going.set(work, { ...asked, isQuiet });
    const location = isQuiet ? ProgressLocation.Window : ProgressLocation.Notification;
    const title = notice(`Tewip, in ${project.name}`);
    try {
      const shown = await window.withProgress({ location, title, cancellable: true }, (progress, token) => {
        token.onCancellationRequested(() => work.abort());
        const show = (step: string): void => progress.report({ message: notice(step) });
        show(question.title);
        return callApart({ verb: question.verb, input, cwd: project.cwd, caller: 'person' }, work.signal, show);
      });
      return work.signal.aborted ? undefined : shown;
    } catch (error) {
      if (work.signal.aborted) return undefined;
      throw error;
    } finally {
      this.#going.delete(work);
    }
  }

  dispose(): void {
    this.#cancel(() => true);
  }

  #cancel(isMeant: (asked: Asked) => boolean): void {
    for (const [work, asked] of this.#going) if (isMeant(asked)) work.abort();
  }
}
