import { createHash } from 'node:crypto';
import { shorten, withoutCredentials } from '@tewip/core';
import type { Failure } from '@tewip/importers';
import { rawLines, statedLines } from './lines.ts';

// Users' history and corrections hold what this file returns. An edit that changes a shape cuts them off from it.

const LONGEST = 160;

const VOLATILE: [RegExp, string][] = [
  [/\b\d[\d.,]{0,24} ?(?:ms|s|secs?|(?:milli)?seconds?|minutes?)\b/g, '<duration>'],
  [/(?<=:\/\/)[^\s/@]{1,200}@/g, ''],
  [/\b(Bearer|Basic) [\w.~+/=-]{12,}|\b(password|secret|token|api_?key)=[^\s&;]+/gi, '$1$2 <id>'],
  [/(?:\b[A-Z]:)?(?:[\\/][\w.~-]{1,60}){0,8}[\\/](?:te?mp|_temp|var\/folders)[\\/][^\s'"`),:]*/gi, '<tmp>'],
  // The folder of a checkout differs by machine.
  [
    /(?:file:\/\/\/?|(?<![\w/.:>]))(?:[A-Z]:|\/(?:home|Users|root|builds?|work\w*|__w|var|opt|mnt|usr))(?:[\\/][\w.@+~-]{1,80}){0,30}[\\/]/g,
    '…/',
  ],
  [/(?<=\w\.[a-z]{1,5})(?::\d+){1,2}\b(?=[\s):]|$)/g, ''],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<id>'],
  [/\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z| ?[+-]\d\d:?\d\d)?/g, '<time>'],
  [
    /\b(?:[A-Z][a-z]{2},? ){1,2}\d\d?(?: [A-Z][a-z]{2})?(?: \d{4})? \d\d:\d\d:\d\d|\b\d\d:\d\d:\d\d(?:[.,]\d+)?/g,
    '<time>',
  ],
  [
    /(?:\b(?:\d{1,3}\.){3}\d{1,3}\b|\blocalhost\b|\[[\da-f]*:[\da-f:]*:[\da-f]*\]|(?<![\w:])::1?(?=:\d))(?::\d+)?/gi,
    '<address>',
  ],
  [/(?<=(?:\/\/[\w-]{1,63}|\.[a-z]{2,20}):|\bport[ =:]{1,2})\d{2,5}\b/gi, '<port>'],
  [/\b0x[\da-f]{6,}\b|(?<=\w@)[\da-f]{5,8}\b|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,}\b/gi, '<id>'],
  // Seconds, or parts of one, since 1970.
  [/(?<![\d.])[12]\d{9}(?:\d{3}){0,3}(?:\.\d+)?\b(?<!214748364[78])/g, '<time>'],
  [/\b(?=[a-zA-Z]{0,60}\d[a-zA-Z]{1,60}\d)[a-zA-Z\d]{16,}\b/g, '<id>'],
];

const ASSERTS = /assert|expect|comparison|\bshould\b|\bwant(?:ed)?\b/i;
/** A message with nothing but these words would fit any assertion or any null value. */
const EMPTY_WORDS =
  /\b(?:null|nil|none|undefined|true|false|truthy|falsy|0|1|expect(?:ed|ing)?|received|actual|but|was|got|to|be|is|not|value|assert(?:ion|ing)?|that|failed|with no message|toBe(?:Truthy|Falsy|Defined|Null)?|Object\.is equality|strictly|deeply|equal)\b|[\s\p{P}\p{S}]/giu;
const LIBRARY_FRAME =
  /node_modules|site-packages|node:|\/gems\/|\/vendor\/|\/unittest\/|\bat (?:[\w.@]+\/+)?(?:java|jdk|sun|kotlin|scala|junit|org\.(?:junit|testng|hamcrest|assertj|opentest4j|mockito)|System|Xunit|NUnit)\./;

function masked(text: string, keepsNumbers: boolean): string {
  const steady = VOLATILE.reduce((rest, [part, mark]) => rest.replace(part, mark), withoutCredentials(text));
  // The numbers of an assertion, and the status of a response, are what tells one failure from another.
  const numbers = /(?<kept>(?:status|code|HTTP)\W{1,3}\d{1,3}\b|\b[45]\d\d (?=[A-Z]))|(?:(?<![a-z\d])-)?\d+(?:\.\d+)?/g;
  const counted = keepsNumbers ? steady : steady.replace(numbers, (_, kept?: string) => kept ?? '<n>');
  return counted.replace(/\s+/g, ' ').trim();
}

/** The failing line's source where the runner quotes it, as that survives edits above it, or else its place. */
function originOf(text: string): string | undefined {
  const lines = rawLines(text);
  const source = lines.flatMap((line) => /^(?:\s*> *\d+ \||> {3}|\s*Failure\/Error:)(.+)/.exec(line)?.[1] ?? [])[0];
  if (source) return masked(source, true);
  const places = lines
    .filter((line) => !LIBRARY_FRAME.test(line))
    .flatMap((line) => {
      const [, file, number] = /(?<![\w.$-])([\w.$-]+\.[a-z]+)(?::|:line |", line )(\d+)/.exec(line) ?? [];
      return file ? [`${file}:${number}`] : [];
    });
  return text.includes('File "') ? places.at(-1) : places[0];
}

/** Playwright's log of retries differs each time, but for what it waited for and what was in the way. */
function withoutCallLog(lines: string[]): string[] {
  const start = lines.indexOf('Call log:');
  if (start < 0) return lines;
  const log = lines.slice(start).join('\n');
  const kept = [
    /(?:waiting for|navigating to) .*/,
    /locator resolved/,
    /intercepts pointer events|element is not (?:visible|enabled|editable)/,
  ];
  return [...lines.slice(0, start), ...kept.flatMap((part) => part.exec(log)?.[0] ?? [])];
}

/** Some reporters keep only a first line, or the word "Failed", as the message. The rest is in the body. */
function wholeMessage({ message, expected, actual }: Failure, body: string[]): string[] {
  const stated = statedLines(message);
  const [first = ''] = stated;
  const compares = expected !== undefined && first.includes(expected) && first.includes(actual ?? '');
  if (stated.length > 1 || compares) return stated;
  const start = body.findIndex((line) => line.endsWith(first));
  if (start < 0) return /^(?:failed|failure|error)\W*$/i.test(first) && body.length > 0 ? body : stated;
  const end = body.findIndex(
    (line, index) => index > start && /^(?:Caused by|\[cause\]|Suppressed|(?:code|errno)): /.test(line),
  );
  return [first, ...body.slice(start + 1, end < 0 ? undefined : end)];
}

function accountOf(failure: Failure): [shown: string, unshown: string] {
  const { type = '', message, stack = '', expected, actual } = failure;
  const body = statedLines(stack);
  const name = /^(?:Error$|expect\.)/.test(type) ? '' : (type.split(/[.\\]/).at(-1) ?? '');
  const whole = withoutCallLog(wholeMessage(failure, body))
    .filter((line) => !line.startsWith('(Session info'))
    .map((line) => line.replace(/^Error: /, ''))
    .join(' ')
    .replace(/ within: <.*/, '');
  const said = name && whole.startsWith(type) ? whole.slice(type.length).replace(/^:\s*/, '') : whole;
  const text = masked(said, expected !== undefined || ASSERTS.test(`${name} ${said.slice(0, 300)}`));
  const cause = body.findLast((line) => /^(?:Caused by|\[cause\]): /.test(line));
  const origin = text.replace(EMPTY_WORDS, '') === '' && originOf(`${message}\n${stack}`);
  const shown = [
    [name, text].filter(Boolean).join(': '),
    cause && !said.includes(cause) && masked(cause.replace(/ \{$/, ''), false),
    origin && `at ${origin}`,
  ];
  // A runner may shorten the values in its message to `{ …(3) }`, or leave them out.
  const unsaid = [expected, actual].filter((value) => value && !said.includes(value)).join(' ');
  return [shown.filter(Boolean).join(' '), masked(unsaid.slice(0, 20_000), true)];
}

/**
 * What stays the same each time an error happens, in one short line. Give it all of a test's failures: a second one
 * makes it a different failure.
 */
export function errorShape(failure: Failure | readonly Failure[]): string {
  const accounts = [failure].flat().map(accountOf);
  const shown = [...new Set(accounts.map(([text]) => text))].join(' ');
  const unshown = accounts.map(([, text]) => text).join('');
  if (shown.length <= LONGEST && !unshown) return shown;
  const digest = createHash('sha256').update(`${shown}\n${unshown}`).digest('hex').slice(0, 8);
  return `${shorten(shown, LONGEST)} #${digest}`;
}
