import { inert } from '../inert.ts';
import { MARKS, type Tone } from '../view.ts';

/** What `html` made. Any other text that is put into a page is escaped. */
export type Markup = { readonly markup: string };

type Part = Markup | string | number | false | undefined | readonly Part[];

function markupOf(part: Part): string {
  if (part === false || part === undefined) return '';
  if (typeof part !== 'object') return inert(String(part)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return 'markup' in part ? part.markup : part.map(markupOf).join('');
}

export function html(pieces: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: pieces.map((piece, index) => piece.replace(/\n +/g, '\n') + markupOf(parts[index])).join('') };
}

/** Text in backticks is set as code. */
export function prose(text: string): Markup {
  return html`${text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part))}`;
}

export function mark(tone: Tone): Markup {
  return html`<span class="mark ${tone}" aria-hidden="true">${MARKS[tone]}</span>`;
}

/** What is wider than the screen scrolls by itself, and by keyboard too. */
export function scrolling(label: string, content: Markup, classes = ''): Markup {
  return html`<div class="card scroll ${classes}" role="group" aria-label="${label}" tabindex="0">${content}</div>`;
}
