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

/** A template's comments are hidden from whoever chose the ticket. One in a fenced block is shown. */
export function textOfMarkdown(markdown: string): string {
  return markdown.replace(/^(`{3,})[^`\n]*\n[\s\S]*?^\1|(?<!\\)<!--[\s\S]*?(?:-->|(?![\s\S]))/gm, (part, fence) =>
    fence ? part : '',
  );
}
