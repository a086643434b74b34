import { positionFinder, shorten, type Tree } from '@tewip/core';
import type { TestLanguage } from '../language.ts';
import type { Code, Span } from './code.ts';
import type { Adapter, Comment, Lowered } from './model.ts';
import { Scope } from './scope.ts';

/** The files of one language in a tree, each read when it is first needed. */
export type Project = {
  tree: Tree;
  language: TestLanguage;
  adapter: Adapter;
  /** Nothing for a file that cannot be read. */
  open(file: string): Module | undefined;
};

/** One file, lowered. */
export class Module {
  readonly project: Project;
  readonly file: string;
  readonly text: string;
  readonly body: Code[];
  readonly comments: Comment[];
  readonly scope: Scope;
  readonly #mentions = new Map<string, boolean>();
  #positionOf: ReturnType<typeof positionFinder> | undefined;

  constructor(project: Project, file: string, text: string, { body, comments }: Lowered) {
    this.project = project;
    this.file = file;
    this.text = text;
    this.body = body;
    this.comments = comments;
    this.scope = new Scope(this, body);
  }

  /** Whether the text matches. It is searched once for each pattern. */
  mentions(pattern: RegExp): boolean {
    const found = this.#mentions.get(pattern.source) ?? pattern.test(this.text);
    this.#mentions.set(pattern.source, found);
    return found;
  }

  lineAt(offset: number): number {
    this.#positionOf ??= positionFinder(this.text);
    return this.#positionOf(offset).line;
  }

  /** The code on one line, shortened. */
  quote({ start, end }: Span): string {
    const text = this.text.slice(start, Math.min(end, start + 2000));
    return text.length <= 160 && !text.includes('\n') ? text : shorten(text);
  }

  /** The whole line on which the code starts. */
  quoteLine({ start }: Span): string {
    const end = this.text.indexOf('\n', start);
    return shorten(this.text.slice(this.text.lastIndexOf('\n', start) + 1, end < 0 ? undefined : end));
  }
}
