import { distinct, splitLines } from '@tewip/core';
import type { Shown } from '@tewip/verbs/agents';
import { Diagnostic, DiagnosticSeverity, Disposable, languages, Range, Uri, workspace } from 'vscode';
import { type Judged, judgedFiles, textFileAt } from '../judged.ts';
import { notice } from '../notice.ts';
import type { Notes } from '../page.ts';
import { type Problem, problemsIn } from '../problems.ts';
import type { Project } from '../project.ts';
import type { Question } from '../questions.ts';

const SETTLE_MS = 200;
const SEVERITIES = {
  blocking: DiagnosticSeverity.Error,
  question: DiagnosticSeverity.Warning,
  advice: DiagnosticSeverity.Information,
};

export type Asked = { question: Question; project: Project; input: Record<string, unknown>; about: string | undefined };
/** `files` is by each file's URI, which the editor spells in one way only. */
export type Answer = Asked & Notes & { shown: Shown; at: Date; files: Map<string, Judged> };

/** A later answer with the same key replaces an earlier one. */
export const keyOf = ({ question, project }: Asked): string => `${question.verb} ${project.cwd}`;

function linesNow(uri: Uri): string[] | undefined {
  const edited = workspace.textDocuments.find((each) => each.isDirty && each.uri.toString() === uri.toString());
  return edited ? splitLines(edited.getText()) : textFileAt(uri.fsPath)?.lines;
}

/** What is left of an answer's findings in a file, at their lines as those are now. */
export function problemsAt({ files }: Answer, uri: Uri): Problem[] {
  const judged = files.get(uri.toString());
  const now = judged && linesNow(uri);
  return judged && now ? problemsIn(judged, now) : [];
}

function diagnosticOf({ line, from, to, message, finding }: Problem, { verb }: Question): Diagnostic {
  const diagnostic = new Diagnostic(new Range(line, from, line, to), message, SEVERITIES[finding.level]);
  return Object.assign(diagnostic, { source: `tewip ${verb}`, code: notice(finding.rule) });
}

/** The latest answer to each question in each project, with the Problems panel kept true to them. */
export class Answers {
  readonly #answers = new Map<string, Answer>();
  readonly #panel = languages.createDiagnosticCollection('tewip');
  readonly #changed = new Set<string>();
  readonly #listeners: Disposable;
  #timer: NodeJS.Timeout | undefined;

  constructor() {
    const disk = workspace.createFileSystemWatcher('**');
    const noteChange = (uri: Uri): void => this.#noteChange(uri.toString());
    this.#listeners = Disposable.from(
      disk,
      disk.onDidChange(noteChange),
      disk.onDidCreate(noteChange),
      // A deleted folder is reported without its files.
      disk.onDidDelete((uri) => {
        for (const file of this.#files()) if (`${file}/`.startsWith(`${uri}/`)) this.#noteChange(file);
      }),
      workspace.onDidChangeTextDocument(({ document }) => noteChange(document.uri)),
      workspace.onDidCloseTextDocument(({ uri }) => noteChange(uri)),
      workspace.onDidChangeWorkspaceFolders(({ removed }) =>
        this.forget(({ project }) => removed.some(({ uri }) => uri.fsPath === project.folder.path)),
      ),
    );
  }

  /** The newest first. */
  all(): Answer[] {
    return [...this.#answers.values()].reverse();
  }

  add(asked: Asked, shown: Shown, { at, unsaved }: Pick<Answer, 'at' | 'unsaved'>): Answer {
    const { files: byPath, changed } = judgedFiles(shown, asked.project, at);
    const files = new Map([...byPath].map(([path, judged]) => [Uri.file(path).toString(), judged]));
    const answer = { ...asked, shown, at, files, unsaved, changed };
    this.forget((earlier) => keyOf(earlier) === keyOf(asked));
    this.#answers.set(keyOf(asked), answer);
    this.#show(files.keys());
    return answer;
  }

  forget(isMeant: (answer: Answer) => boolean): void {
    const forgotten = this.all().filter(isMeant);
    for (const answer of forgotten) this.#answers.delete(keyOf(answer));
    this.#show(forgotten.flatMap(({ files }) => [...files.keys()]));
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#listeners.dispose();
    this.#panel.dispose();
  }

  #files(): string[] {
    return this.all().flatMap(({ files }) => [...files.keys()]);
  }

  #noteChange(file: string): void {
    if (!this.all().some(({ files }) => files.has(file))) return;
    this.#changed.add(file);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#show(this.#changed);
      this.#changed.clear();
    }, SETTLE_MS);
  }

  #show(files: Iterable<string>): void {
    for (const uri of [...files].map((file) => Uri.parse(file))) {
      // `done` gives the findings of `vouch` too, and the newer of two twins is enough.
      const problems = distinct(
        this.all().flatMap((answer) => problemsAt(answer, uri).map((problem) => ({ ...problem, answer }))),
        ({ finding }) => finding.id,
      );
      this.#panel.set(
        uri,
        problems.map((problem) => diagnosticOf(problem, problem.answer.question)),
      );
    }
  }
}
