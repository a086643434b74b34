import { UnreadableSource } from '@tewip/source';
import { lexerOf, past, printing } from '../templates/holes.ts';
import { parseHtml } from './html.ts';
import { ancestorsOf, type Element, isElement, keyword, type Markup } from './tree.ts';

const lex = lexerOf(
  [
    {
      // A custom block starts its line. Inside the template, <i18n> is a component.
      opener: '<(?:script|style|(?<![^\\n]<)(?:i18n|docs))(?=[\\s>])[^>]*(?<!/)>',
      read(text, start, from) {
        const [name] = text.slice(start + 1, from).split(/[\s>]/);
        return { start, end: past(text, new RegExp(`</${name}\\s*>`), start, from), prints: false };
      },
    },
    { opener: '<!--', read: (text, start, from) => ({ start, end: past(text, '-->', start, from), prints: false }) },
    printing('\\{\\{', '}}'),
  ],
  { isGuess: true },
);

const PASSES_ON = /^(template|transition|keep-?alive|suspense)$/i;

/** What a parent writes on a component falls through to its root, if it has only one. */
function openRoot(template: Element, text: string): void {
  const roots = template.children.filter(isElement);
  const alternatives = roots.filter(({ start, end }) => /\sv-else\b/.test(text.slice(start, end)));
  if (roots.length - alternatives.length !== 1) return;
  for (const root of roots) {
    root.isOpen = true;
    if (PASSES_ON.test(root.name)) openRoot(root, text);
  }
}

export function readVue(text: string): Markup {
  const { root, elements } = parseHtml(text, lex(text), true);
  const template = root.children.filter(isElement).find(({ tag }) => tag === 'template');
  if (!template) return { elements: [] };
  const language = keyword(template, 'lang') ?? 'html';
  if (language !== 'html') throw new UnreadableSource(`its template is in ${language}`);
  if (!/inheritAttrs\s*:\s*false/.test(text)) openRoot(template, text);
  const inside = elements.filter((element) => ancestorsOf(element).includes(template));
  // These render their children, or hand them to a slot.
  for (const element of [template, ...inside]) if (element.tag === 'template') element.tag = undefined;
  template.name = '';
  return { elements: inside, hoistsTitle: true };
}
