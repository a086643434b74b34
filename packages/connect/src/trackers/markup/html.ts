import { Parser } from 'htmlparser2';
import type { Block } from '../tracker.ts';
import { fitted, JOINER } from './fit.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\n': '<br>' };
const ENDS_A_LINE = /^(?:br|p|div|pre|li|tr|h\d|blockquote)$/;

const escaped = (text: string): string => text.replace(/[&<>"\n]/g, (sign) => ENTITIES[sign] ?? sign);

function markupOf(block: Block): string {
  // Azure Boards takes `@<id>` for a mention.
  const text = escaped(block.text.replaceAll('@<', `@${JOINER}<`));
  if (block.type === 'link') return `<p><a href="${escaped(block.url)}">${text}</a></p>`;
  return { heading: `<p><b>${text}</b></p>`, text: `<p>${text}</p>`, code: `<pre>${text}</pre>` }[block.type];
}

export function htmlOf(blocks: readonly Block[]): string {
  return fitted(blocks, (all) => all.map(markupOf).join(''));
}

/** What a reader sees, and so no comment, script or style. */
export function textOfHtml(html: string): string {
  let [text, isHidden] = ['', false];
  function breakLine(): void {
    if (!text.endsWith('\n')) text += '\n';
  }
  new Parser({
    onopentagname(name) {
      isHidden = name === 'script' || name === 'style';
      if (ENDS_A_LINE.test(name)) breakLine();
      if (name === 'li') text += '- ';
    },
    ontext(part) {
      if (!isHidden) text += part;
    },
    onclosetag(name) {
      isHidden = false;
      if (ENDS_A_LINE.test(name)) breakLine();
      if (name === 'td' || name === 'th') text += ' | ';
    },
  }).end(html);
  return text.replaceAll('\u00A0', ' ').trim();
}
