import { globMatcher } from '@tewip/core';
import { RE2JS } from 're2js';

export type Matcher = (path: string) => boolean;

/** Globs in order, where a leading `!` takes files out again. */
export function matchesGlobs(globs: readonly string[]): Matcher {
  const isNegative = (glob: string): boolean => /^!(?!\()/.test(glob);
  const isIn = globMatcher(globs.filter((glob) => !isNegative(glob)));
  const isOut = globMatcher(globs.filter(isNegative).map((glob) => glob.slice(1)));
  return (path) => isIn(path) && !isOut(path);
}

/** Undefined if one of them cannot be matched in linear time, as with a lookahead, or is no pattern at all. */
export function matchesPatterns(patterns: readonly string[], ignoreCase = false): Matcher | undefined {
  try {
    const flags = ignoreCase ? RE2JS.CASE_INSENSITIVE : 0;
    const compiled = patterns.map((pattern) => RE2JS.compile(RE2JS.translateRegExp(pattern), flags));
    return (path) => compiled.some((pattern) => pattern.test(path));
  } catch {
    return undefined;
  }
}
