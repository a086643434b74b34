import { literally, positionFinder } from '@tewip/core';

const FEWEST_WORDS = 3;

/** The line of a quotation that is in the text word for word. Only the spaces between its words may differ. */
export function lineOfQuote(text: string, quote: string): number | undefined {
  if ((quote.match(/[\p{L}\d]+/gu) ?? []).length < FEWEST_WORDS && !/\p{Lo}{6}/u.test(quote)) return undefined;
  const words = quote.trim().split(/\s+/);
  const spaced = words.map(literally).join('\\s+');
  // "holds 5" is not in "holds 50".
  const at = text.search(new RegExp(`${/^\w/.test(spaced) ? '\\b' : ''}${spaced}${/\w$/.test(spaced) ? '\\b' : ''}`));
  return at < 0 ? undefined : positionFinder(text)(at).line;
}

const SPAN = String.raw`(\d+|an?|one|two|three|four|five|six|a few|several)[ -](\w+[ -])?(hour|day|week|month|sprint)s?`;
const MONTH = '(january|february|march|april|may|june|july|august|september|october|november|december)';
const DAY = String.raw`\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4}|(\d\d?|in|by|on|of) ${MONTH}\b|${MONTH} \d|next (week|month|quarter|year)|(mon|tues|wednes|thurs|fri)day`;
const SCHEDULES = new RegExp(
  [
    String.raw`\bstory points?\b|\(\d+ (points?|pts|SP)\)|\bETA\b|\bestimat(e|ed)( effort| time)?:|\bsprint \d|\bQ[1-4]\b`,
    String.raw`\b${SPAN} (of (work|effort|development)|to (build|implement|develop|deliver))`,
    String.raw`\b(effort|estimated?|(work|this|story|epic|it) (will |should )?takes?|(built|implemented|done) in)\b.{0,30}?\b${SPAN}\b`,
    String.raw`\b(launch|release|deadline|go[ -]live|target date|roll ?out|finished|(ship|deliver|complete|implement) (it|this)|(ship|due|done|ready) by)\w*\b.{0,30}?\b(${DAY})`,
  ].join('|'),
  'i',
);

const OF_TODAY =
  /\b(currently|today,|at present|right now|at the moment|as it stands|(system|app|code|product) (already|now))/i;

type Sifted = { kept: string; schedules: string[]; claims: string[] };

/** Takes from prose its estimates and dates, and what it says of today. Those in the `idea` are the user's own. */
export function sift(prose: string, idea: string, { mayNameToday = false } = {}): Sifted {
  const sentences = prose.split(/(?<=[.!?])\s+/);
  const isAdded = (form: RegExp, sentence: string): boolean => {
    const found = form.exec(sentence)?.[0];
    return found !== undefined && !idea.toLowerCase().includes(found.toLowerCase());
  };
  const schedules = sentences.filter((each) => isAdded(SCHEDULES, each));
  const rest = sentences.filter((each) => !schedules.includes(each));
  const claims = mayNameToday ? [] : rest.filter((each) => isAdded(OF_TODAY, each));
  return { kept: rest.filter((each) => !claims.includes(each)).join(' '), schedules, claims };
}
