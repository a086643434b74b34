/** How far from the run a time may be and still be the run's own: it may have been rounded to the minute. */
export const SLACK_MS = 90_000;

export type Span = { startedAt: number; endedAt: number };

const DAY = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)';
const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
const CLOCK = String.raw`\d\d:\d\d:\d\d`;

type Format = { name: string; pattern: RegExp; read?: (text: string) => number };

const format = (name: string, source: string, read?: Format['read']): Format => ({
  name,
  pattern: new RegExp(String.raw`(?<!\d|<time:\w+ )${source}(?!\d)`, 'g'),
  ...(read && { read }),
});

/** Each keeps its name in the mask, so that a change from one way of writing a time to another is still seen. */
export const FORMATS: readonly Format[] = [
  format(
    'iso',
    String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:Z| ?[+-]\d\d:?\d\d| UTC| GMT)?`,
    (text) => Date.parse(text.replace(',', '.')),
  ),
  format('mail', String.raw`${DAY}, \d\d? ${MONTH} \d{4} ${CLOCK} (?:GMT|UTC|[+-]\d{4})`),
  format('js', String.raw`${DAY} ${MONTH} \d\d \d{4} ${CLOCK} GMT[+-]\d{4}(?: \([\w ]{1,50}\))?`),
  format('c', String.raw`${DAY} ${MONTH} [ \d]?\d ${CLOCK} (?:[A-Z]{3,4} )?\d{4}(?: [+-]\d{4})?`),
  format(
    'us',
    String.raw`(?:\d\d?/\d\d?/|${MONTH}[a-z]{0,6} \d\d?, )\d{4}(?:,| at)? \d\d?:\d\d(?::\d\d)?\s[AP]M`,
    (text) => Date.parse(text.replace(' at', '').replace(/\s/g, ' ')),
  ),
  format('slashed', String.raw`\d{4}/\d\d/\d\d ${CLOCK}(?:\.\d{1,9})?`),
  format('log', String.raw`\d\d/${MONTH}/\d{4}[: ]${CLOCK}(?: [+-]\d{4})?`, (text) =>
    Date.parse(text.replace(/(\d{4}):/, '$1 ')),
  ),
  format('file', String.raw`20\d\d-?\d\d-?\d\d[T_-]?\d\d-?\d\d-?\d\d(?:-\d{3})?Z?`, (text) =>
    Date.parse(text.replace(/\D/g, '').replace(/(....)(..)(..)(..)(..)(..).*/, '$1-$2-$3T$4:$5:$6')),
  ),
  format('epoch', String.raw`(?<![\w.])1\d{9}(?:\.\d{1,9})?(?![\w])`, (text) => Number(text) * 1000),
  format('epochms', String.raw`(?<![\w.])1\d{12}(?:\.\d{1,9})?(?![\w])`, Number),
];

export function instantOf(name: string, text: string): number {
  return (FORMATS.find((each) => each.name === name)?.read ?? Date.parse)(text);
}

/** A time with no zone may be this machine's, or the UTC that programs are given. */
export function isDuring(instant: number, { startedAt, endedAt }: Span): boolean {
  const asUtc = instant - new Date(startedAt).getTimezoneOffset() * 60_000;
  return [instant, asUtc].some((each) => each >= startedAt - SLACK_MS && each <= endedAt + SLACK_MS);
}

export const TIME_OF_DAY = /(?<![\d:]|<time:\w+ [^>\n]{0,40})\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?(?:\s[AP]M)?(?![\d:])/g;

/** As `ls` and syslog write it. */
export const TIME_WITH_NO_YEAR = new RegExp(
  String.raw`(?<!<time:[^>\n]{1,40})\b${MONTH} [ \d]?\d \d\d:\d\d(?::\d\d)?(?![\d:])`,
  'g',
);

/** `00:03:20` may be the length of a song, so a time with no date is masked only if it is the time now. */
export function isTimeNow(text: string, { startedAt, endedAt }: Span): boolean {
  const clock = text.replace(/[.,]\d+/, '').replace(/\s/, ' ');
  return [startedAt, endedAt].some((moment) => {
    const day = new Date(moment);
    return [`${day.toDateString()} ${clock}`, `${day.toISOString().slice(0, 10)} ${clock} UTC`]
      .map(Date.parse)
      .some((instant) => instant >= startedAt - 2000 && instant <= endedAt + 2000);
  });
}

const DATE_STYLES: [name: string, locale: string, options: Intl.DateTimeFormatOptions][] = [
  ['iso', 'sv-SE', {}],
  ['us', 'en-US', {}],
  ['long', 'en-US', { dateStyle: 'long' }],
  ['medium', 'en-US', { dateStyle: 'medium' }],
];

/** The ways of writing the day of the run. Any other date with no time is a result. */
export function waysToWriteToday({ startedAt, endedAt }: Span): Map<string, string> {
  const ways = new Map<string, string>();
  for (const [name, locale, options] of DATE_STYLES) {
    for (const zone of [{}, { timeZone: 'UTC' }]) {
      const style = new Intl.DateTimeFormat(locale, { ...options, ...zone });
      // In May the long and the medium way are one, so they share a name.
      for (const moment of [startedAt, endedAt]) ways.set(style.format(moment), name === 'medium' ? 'long' : name);
    }
  }
  return ways;
}

const AMOUNT = String.raw`(?:\d+m ?)?\d+(?:\.\d+)? ?(?:[mµun]?s|secs?|(?:milli)?seconds?)\b`;
const FINE_AMOUNT = String.raw`\d+(?:\.\d+)? ?(?:[mµun]s|milliseconds?)\b|\d+\.\d+ ?(?:s|secs?|seconds?)\b`;
const SETTING = String.raw`(?:retr|again|expir|timeout|time out|delay|wait|every|limit|interval)[^\n]{0,20}`;

/** How long something took, as against how long it is set to take. The group is the duration. */
export const DURATIONS: readonly RegExp[] = [
  new RegExp(
    String.raw`\b(?:took|elapsed(?: time)?|^(?:real|user|sys)|(?:done|finished|completed|built|ran|passed|ready) in):?[ \t]+(${AMOUNT})`,
    'gim',
  ),
  new RegExp(String.raw`(?:\b(?:in|time:?|duration:?) +|\()(?<!${SETTING})(${FINE_AMOUNT})`, 'gi'),
  /\b(?:(?:elapsed|took|latency|uptime)(?:_?time)?(?:_?(?:[mnu]?s|secs?|seconds|millis(?:econds)?))?|duration_?ms)"?[:=] ?"?(\d+(?:\.\d+)?(?:e-\d+)?)/gi,
  // As test runners report it.
  /(?:\bduration_ms |<test(?:case|suites?) [^<>]{0,500}\btime=")(\d+(?:\.\d+)?)/g,
];
