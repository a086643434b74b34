import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { literally } from '@tewip/core';
import type { Checkpoint } from '../host.ts';
import { ADDRESS, IDS, isUnset, PROCESS_ID } from './ids.ts';
import { withOrderedKeys } from './json.ts';
import type { Kind, Profile } from './profile.ts';
import {
  DURATIONS,
  FORMATS,
  instantOf,
  isDuring,
  isTimeNow,
  type Span,
  TIME_OF_DAY,
  TIME_WITH_NO_YEAR,
  waysToWriteToday,
} from './times.ts';

/** What is known of one run, by which its noise is told from its results. */
export type Setting = Span & {
  /** Folders and the app's origin, by the name of their mask. Where two are the same, the first name is used. */
  places: Record<string, string | undefined>;
  port: string | undefined;
  /** The scenario's own text and files. A time or an id that stands there is data, and is never masked. */
  given: string;
};

export type Normalised = { checkpoints: Checkpoint[]; masked: Map<string, number> };

type Pass = (text: string) => string;
/** Replaces each match, or its first group, by what `maskOf` gives. With undefined, it is kept. */
type Masker = (pattern: RegExp, maskOf: (value: string) => string | undefined) => Pass;

const YEAR_MS = 366 * 86_400_000;
const LOWEST_PASSING_PORT = 32_768;

/** A baseline is read by people, and git may rewrite its line ends. */
function visible(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u2028\u2029\uFEFF]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 32 ? String.fromCharCode(0x2400 + code) : `<U+${code.toString(16).toUpperCase().padStart(4, '0')}>`;
  });
}

function timePasses(mask: Masker, setting: Setting): Pass[] {
  const [today, year] = [waysToWriteToday(setting), new Date(setting.startedAt).getUTCFullYear()];
  const stamps = FORMATS.map(({ name, pattern }) =>
    mask(pattern, (text) => {
      const instant = instantOf(name, text);
      if (isDuring(instant, setting)) return `<time:${name}>`;
      // A bare number may be anything, and a time in 1970 is one that was never set.
      const isTime = /^[\d.]+$/.test(text) ? Math.abs(instant - setting.startedAt) < YEAR_MS : instant > YEAR_MS;
      return isTime ? `<time:${name} ${text}>` : undefined;
    }),
  );
  const days = [...today.keys()].map(literally).join('|');
  return [
    ...stamps,
    mask(TIME_WITH_NO_YEAR, (text) => (isDuring(Date.parse(`${text} ${year}`), setting) ? '<time:short>' : undefined)),
    mask(TIME_OF_DAY, (text) => (isTimeNow(text, setting) ? '<clock>' : undefined)),
    mask(new RegExp(`(?<!\\d|<time:\\w+ )(?:${days})(?!\\d)`, 'g'), (text) => `<today:${today.get(text)}>`),
  ];
}

function idPasses(mask: Masker): Pass[] {
  // Numbered, so that the wrong id in the right place is still a difference.
  const numbers = new Map<string, number>();
  const numbered = (id: string): string | undefined => {
    if (isUnset(id)) return undefined;
    if (!numbers.has(id)) numbers.set(id, numbers.size + 1);
    return `<id:${numbers.get(id)}>`;
  };
  return [
    ...IDS.map((pattern) => mask(pattern, numbered)),
    mask(PROCESS_ID, () => '<pid>'),
    mask(ADDRESS, () => '<address>'),
  ];
}

function pathPasses(mask: Masker, { places, port }: Setting): Pass[] {
  const known = Object.entries(places)
    .flatMap(([name, place]) => (place && place.length > 1 ? [{ name, place }] : []))
    .sort((a, b) => b.place.length - a.place.length);
  const temporary = [...new Set([realpathSync(tmpdir()), tmpdir()])].map(literally).join('|');
  // Not in the middle of a longer path, though it may follow a colour's code or a flag such as `-I`.
  const before = String.raw`(?:(?<![\w.-]|<(?:${Object.keys(places).join('|')})>)|(?<=␛\[[\d;]{0,20}m| -[A-Z]))`;
  const after = String.raw`(?![\w-]|\.\w)`;
  return [
    ...known.map(({ name, place }) => mask(new RegExp(before + literally(place) + after, 'g'), () => `<${name}>`)),
    // The name made in the temporary folder is random. Its ending, and what is under it, are not.
    mask(new RegExp(String.raw`${before}(?:${temporary})[\\/][\w.-]*\w(?:/pytest-\d+)?`, 'g'), (path) => {
      return `<temporary>${/\.[a-z]{1,5}$/.exec(path)?.[0] ?? ''}`;
    }),
    mask(/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]|\b[Pp]ort"?:?)[: ](\d{2,5})\b/g, (number) =>
      number === port || Number(number) >= LOWEST_PASSING_PORT ? '<port>' : undefined,
    ),
  ];
}

/** A value keeps its type, and one that has become null, true, false or empty is not masked. */
function keyPass(mask: Masker, key: string): Pass {
  const pattern = new RegExp(
    String.raw`${literally(JSON.stringify(key))} ?: ?("(?:[^"\\\n]|\\.)+"|-?\d[\d.eE+-]*)`,
    'g',
  );
  return mask(pattern, (value) => (value.startsWith('"') ? '"<masked>"' : '<masked>'));
}

function ownPass({ pattern, as }: Profile['masks'][number], count: () => void): Pass {
  const group = Math.min(pattern.groupCount(), 1);
  return (text) => {
    const matcher = pattern.matcher(text);
    let [result, at] = ['', 0];
    while (matcher.find()) {
      if (matcher.end(group) <= matcher.start(group)) continue;
      result += text.slice(at, matcher.start(group)) + (as && `<${as}>`);
      at = matcher.end(group);
      count();
    }
    return result + text.slice(at);
  };
}

function unusedName(name: string, seen: Map<string, number>): string {
  const count = (seen.get(name) ?? 0) + 1;
  seen.set(name, count);
  return count === 1 ? name : unusedName(`${name} (${count})`, seen);
}

/** Undoes the masks that keep their value, so that a baseline can be masked again. */
export function withTimesRestored(checkpoints: readonly Checkpoint[]): Checkpoint[] {
  const restored = (text: string): string => text.replace(/<time:\w+ ([^>\n]+)>/g, '$1');
  return checkpoints.map(({ name, parts }) => ({
    name,
    parts: Object.fromEntries(Object.entries(parts).map(([part, text]) => [restored(part), restored(text)])),
  }));
}

export function normalise(checkpoints: readonly Checkpoint[], profile: Profile, setting: Setting): Normalised {
  const masked = new Map<string, number>();
  const count = (kind: string): void => void masked.set(kind, (masked.get(kind) ?? 0) + 1);
  const valueIn = (match: RegExpMatchArray): string => match.slice(1).find(Boolean) ?? match[0];

  function maskerOf(kind: string, keepsGiven: boolean): Masker {
    return (pattern, maskOf) => {
      const given = new Set(keepsGiven ? [...setting.given.matchAll(pattern)].map(valueIn) : []);
      return (text) => {
        let [result, at] = ['', 0];
        for (const match of text.matchAll(pattern)) {
          const value = valueIn(match);
          const mask = given.has(value) ? undefined : maskOf(value);
          if (mask === undefined) continue;
          const start = match.index + match[0].lastIndexOf(value);
          result += text.slice(at, start) + mask;
          at = start + value.length;
          count(kind);
        }
        return result + text.slice(at);
      };
    };
  }

  const ifOn = (kind: Kind, passes: (mask: Masker) => Pass[]): Pass[] =>
    profile.kinds.has(kind) ? passes(maskerOf(kind, kind !== 'paths')) : [];
  const passes: Pass[] = [
    ...ifOn('json', () => [withOrderedKeys]),
    visible,
    ...profile.masks.map((mask) => ownPass(mask, () => count('your masks'))),
    ...profile.keys.map((key) => keyPass(maskerOf('your masks', false), key)),
    ...ifOn('paths', (mask) => pathPasses(mask, setting)),
    ...ifOn('ids', idPasses),
    ...ifOn('times', (mask) => timePasses(mask, setting)),
    ...ifOn('durations', (mask) => DURATIONS.map((pattern) => mask(pattern, () => '<duration>'))),
  ];
  const normal = (text: string): string => passes.reduce((rest, pass) => pass(rest), text);
  const label = (text: string): string => normal(text).replaceAll('\n', '␊');
  const names = new Map<string, number>();
  return {
    masked,
    checkpoints: checkpoints.map(({ name, parts }) => {
      const partNames = new Map<string, number>();
      return {
        name: unusedName(label(name), names),
        parts: Object.fromEntries(
          Object.entries(parts).map(([part, text]) => [unusedName(label(part), partNames), normal(text)]),
        ),
      };
    }),
  };
}
