import { markdownText } from '@tewip/core';
import type { Block } from '../tracker.ts';
import { fitted } from './fit.ts';

function markupOf(block: Block): string {
  const { text } = block;
  switch (block.type) {
    case 'heading':
      return `### ${markdownText(text)}`;
    case 'code': {
      const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
      return `${fence}text\n${text}\n${fence}`;
    }
    case 'link':
      return `[${markdownText(text)}](<${block.url}>)`;
    case 'text':
      // A paragraph for each line, so that no code span reaches from one into the next.
      return text.split(/\n+/).map(markdownText).join('\n\n');
  }
}

export function markdownOf(blocks: readonly Block[]): string {
  return fitted(blocks, (all) => all.map(markupOf).join('\n\n'));
}

const FENCED = /^(?<fence>`{3,})[^`\n]*\n[\s\S]*?^\k<fence>/;
const CODE_SPAN = /(?<![\\`])(?<ticks>`+)(?!`).+?(?<!`)\k<ticks>(?!`)/;
const COMMENT = /(?<!\\)<!--[\s\S]*?(?:-->|(?![\s\S]))/;
const CODE_OR_COMMENT = new RegExp([FENCED, CODE_SPAN, COMMENT].map(({ source }) => source).join('|'), 'gm');

/** A template's comments are hidden from whoever chose the ticket. One in code is shown. */
export function textOfMarkdown(markdown: string): string {
  return markdown.replace(CODE_OR_COMMENT, (part) => (part.startsWith('`') ? part : ''));
}
