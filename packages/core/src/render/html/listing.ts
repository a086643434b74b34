import type { Listing } from '../view.ts';
import { html, type Markup, mark, prose } from './markup.ts';

export function listingSection({ file, lines, notes }: Listing, index: number): Markup {
  const rows = lines.map((text, at) => {
    const own = notes.filter(({ line }) => line === at + 1);
    const said = own.map((note) => html`<p>${mark('bad')} ${prose(note.text)}</p>`);
    return html`<li class="${own.length > 0 && 'noted'}"><code>${text}</code>${said}</li>`;
  });
  return html`<section><details ${index === 0 && 'open'}>
    <summary>The source of ${file}</summary>
    <ol class="card listing">${rows}</ol>
  </details></section>`;
}
