import { cutTo } from '../safe-draft.ts';
import type { Block } from '../tracker.ts';

/** The lowest limits are Jira's 32,767 characters, of the JSON in the case of ADF, and Rally's 32 KB. */
const MOST_BYTES = 30_000;
const SHORTEST_CUT = 20;

/** Parts a sign from what follows it, and has no width. */
export const JOINER = '\u2060';

/** Renders the blocks, and cuts the longest until the whole is one that every service takes. */
export function fitted<Markup>(blocks: readonly Block[], render: (blocks: readonly Block[]) => Markup): Markup {
  for (let rest = blocks; ; ) {
    const markup = render(rest);
    const [longest] = rest
      .filter((block) => block.type !== 'link' && !block.isKeptWhole && block.text.length > SHORTEST_CUT)
      .toSorted((a, b) => b.text.length - a.text.length);
    if (!longest || Buffer.byteLength(JSON.stringify(markup)) <= MOST_BYTES) return markup;
    const text = cutTo(longest.text, Math.floor(longest.text.length * 0.75));
    rest = rest.map((block) => (block === longest ? { ...block, text } : block));
  }
}
