import * as z from 'zod/mini';
import type { Block } from '../tracker.ts';
import { fitted } from './fit.ts';

const words = (text: string): object => ({ type: 'text', text });

function nodeOf(block: Block): object {
  const { text } = block;
  switch (block.type) {
    case 'heading':
      return { type: 'heading', attrs: { level: 3 }, content: [words(text)] };
    case 'code':
      return { type: 'codeBlock', content: [words(text)] };
    case 'link':
      return {
        type: 'paragraph',
        content: [{ ...words(text), marks: [{ type: 'link', attrs: { href: block.url } }] }],
      };
    case 'text': {
      const lines = text.split(/\n+/).flatMap((line) => [{ type: 'hardBreak' }, words(line)]);
      return { type: 'paragraph', content: lines.slice(1) };
    }
  }
}

/** The Atlassian Document Format, which Jira Cloud takes. */
export function adfOf(blocks: readonly Block[]): object {
  return fitted(blocks, (all) => ({ version: 1, type: 'doc', content: all.map(nodeOf) }));
}

const optionalText = z.catch(z.optional(z.string()), undefined);
const node = z.object({
  type: z.string(),
  text: optionalText,
  attrs: z.optional(z.object({ text: optionalText, url: optionalText, title: optionalText, timestamp: optionalText })),
  content: z.optional(z.array(z.unknown())),
});

export function textOfAdf(value: unknown): string {
  const { type, text, attrs = {}, content } = node.safeParse(value).data ?? {};
  if (type === 'hardBreak') return '\n';
  if (type === 'date') return new Date(Number(attrs.timestamp)).toJSON()?.slice(0, 10) ?? '';
  if (!content) return text ?? attrs.text ?? attrs.url ?? '';
  const parts = content.map(textOfAdf);
  if (type === 'tableRow') return `${parts.map((cell) => cell.trim()).join(' | ')}\n`;
  const lead = /^(?:list|task)Item$/.test(type ?? '') ? '- ' : attrs.title ? `${attrs.title}\n` : '';
  return `${lead}${parts.join('').trimEnd()}\n`;
}
