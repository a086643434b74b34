import { inert, shorten, withoutCredentials } from '@tewip/core';
import { withoutMarks } from './mark.ts';
import type { Block, Draft, Kind } from './tracker.ts';

/** In UTF-16 units. Every service takes 255. */
const LONGEST_TITLE = 240;
const LONGEST_BLOCK = 8000;
const LONGEST_LINK = 500;
const SHORTEST_SECRET = 8;
const GONE = '[credential]';

const SECRET_VARIABLE = /TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|WEBHOOK|(?:(?<!PROJECT)_|API)KEY$|_PAT$|_PASS$/i;
const SECRET_FIELD =
  '(?:passw(?:or)?d|passphrase|;pwd|secret|token|zsessionid|(?:api|access|account|private|secret)[_-]?key)';
/** Each keeps its first group. */
const IN_PROSE = [
  /(:\/\/)[^\s/'"]{1,400}(?=@)/g,
  /(\b(?:Bearer|Basic) )(?=\S{0,400}[\d=])[\w.~+/=-]{8,}/gi,
  new RegExp(String.raw`((?:[?&](?:key|code|sig|[\w-]{0,20}signature)|${SECRET_FIELD})=)[^\s&;,)'"=]+`, 'gi'),
  /(^|[^\w-])(?:eyJ[\w-]{8,}\.[\w.-]{8,}|lin_(?:api|oauth)_\w{20,}|ATATT3[\w=-]{20,})/g,
];
/** These would spoil a story such as "Forgot password: ask for a link". */
const IN_OUTPUT = [
  /((?:authorization|cookie)\\?['"]?\s?[:=]>?\s?).+/gi,
  new RegExp(String.raw`(${SECRET_FIELD}\\?['"]? ?(?:=>|[:=](?!=)) ?)(?:"[^"\n]*"|'[^'\n]*'|[^\s,;&)]+)`, 'gi'),
  /(--(?:password|token|api-key) )\S+/g,
];

function scrubber(kind: Kind, env: NodeJS.ProcessEnv): (text: string) => string {
  const forms = kind === 'bug' ? [...IN_PROSE, ...IN_OUTPUT] : IN_PROSE;
  const known = Object.entries(env)
    .flatMap(([name, value = '']) => (SECRET_VARIABLE.test(name) ? value.trim() : []))
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, encodeURIComponent(secret)])
    .toSorted((a, b) => b.length - a.length);
  return (text) => {
    const plain = known.reduce((rest, secret) => rest.replaceAll(inert(secret), GONE), inert(text));
    // A word that was cut short may be the start of a credential, which no form would know.
    const whole = withoutCredentials(plain).replace(/(?<![\w+/=-])[\w+/=-]{12,}(?=…)/g, '');
    return forms.reduce((rest, form) => rest.replace(form, `$1${GONE}`), whole);
  };
}

/** At most `length` UTF-16 units, and no half of a character. */
export function cutTo(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

function safeLink(typed: string): string | undefined {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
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
    const url = safeLink(scrub(block.url).replace(`://${GONE}@`, '://'));
    return url && url.length <= LONGEST_LINK ? [{ ...block, text, url }] : [];
  });
}

/** A draft as it would be sent: with no credential, known by its form or as the value of a variable, and of a bounded size. */
export function safeDraft(draft: Draft, env: NodeJS.ProcessEnv = process.env): Draft {
  const title = cutTo(shorten(withoutMarks(scrubber(draft.kind, env)(draft.title)), LONGEST_TITLE), LONGEST_TITLE);
  return { ...draft, title, body: safeBlocks(draft.body, draft.kind, env) };
}
