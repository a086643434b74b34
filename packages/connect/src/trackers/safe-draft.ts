import { inert, scrubCode, scrubOutput, secretsIn, shorten } from '@tewip/core';
import { withoutMarks } from './mark.ts';
import type { Block, Draft, Kind } from './tracker.ts';

/** In UTF-16 units. Every service takes 255. */
const LONGEST_TITLE = 240;
const LONGEST_BLOCK = 8000;
const LONGEST_LINK = 500;

/** What is right for a run's output would spoil a story such as "Forgot password: ask for a link". */
function scrubber(kind: Kind, env: NodeJS.ProcessEnv): (text: string) => string {
  const secrets = secretsIn(env).map(inert);
  return (text) => (kind === 'bug' ? scrubOutput : scrubCode)(inert(text), secrets);
}

/** At most `length` UTF-16 units, and no half of a character. */
export function cutTo(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

function safeLink(typed: string): string | undefined {
  const url = URL.parse(typed);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  const address = `${url.origin}${url.pathname}${url.search}${url.hash}`;
  // These end a link in one markup or another.
  return address.replace(/[[\]|{}\\^`]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function safeBlocks(blocks: readonly Block[], kind: Kind, env: NodeJS.ProcessEnv): Block[] {
  const scrub = scrubber(kind, env);
  return blocks.flatMap((block): Block[] => {
    const text = cutTo(
      withoutMarks(scrub(block.text))
        .replace(/^\s*\n/, '')
        .trimEnd(),
      LONGEST_BLOCK,
    );
    if (block.type !== 'link') return text ? [{ ...block, text }] : [];
    const url = safeLink(scrubCode(inert(block.url), secretsIn(env)));
    return url && url.length <= LONGEST_LINK ? [{ ...block, text, url }] : [];
  });
}

/** A draft as it would be sent: with no credential, known by its form or as the value of a variable, and of a bounded size. */
export function safeDraft(draft: Draft, env: NodeJS.ProcessEnv = process.env): Draft {
  const title = cutTo(shorten(withoutMarks(scrubber(draft.kind, env)(draft.title)), LONGEST_TITLE), LONGEST_TITLE);
  return { ...draft, title, body: safeBlocks(draft.body, draft.kind, env) };
}
