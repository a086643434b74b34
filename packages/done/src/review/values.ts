import { type Change, type ChangedFile, splitLines } from '@tewip/core';
import { roleOf } from '@tewip/source';
import { pairByKey } from '../tests/similarity.ts';
import type { Renegotiated } from './renegotiated.ts';
import type { Touched } from './touched.ts';

type Line = { line: number; text: string };

const LITERAL =
  /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<![\w.])-?\d[\w.]*(?: *\* *\d[\w.]*)*|\b(?:true|false|True|False|None|null|nil)\b/g;
const COMPARISON = /(?<= )[<>]=?(?= )/g;
const VERSION = /[\^~<>=!]*(?<![a-z\d.])v?\d[\w.*+-]*|(?<=@)\w+|\blatest\b|\bstable\b/gi;
const LIMIT =
  /\b(max|min|MAX|MIN)|(?<=[a-z_])(Max|Min|MAX|MIN|_max|_min)|[lL]imit|LIMIT|time_?out|TIME_?OUT|Timeout|[rR]etr(y|ies)|RETR|[tT]hreshold|THRESHOLD|\bttl|TTL|[cC]apacity|fail.under/;
const DEFAULT =
  /default|fallback|\?\?|(\|\||\bor) *["'\d]|\.(get|getenv|fetch|getOr\w+|unwrap_or|orElse)\(|\b(def|fun|function)\b.*\(.*=/i;
const CONSTANT = /^(export |pub |public |private |static |final |const |readonly )*(\w+ )?[A-Z][A-Z\d_]+(: *\S+)? *=/;
const LOCK = /lock(\.json|\.yaml|b)?$|\.sum$|shrinkwrap/;
const PINS =
  /(^|\/)(package\.json|composer\.json|pnpm-workspace\.yaml|[^/]*requirements[^/]*\.(txt|in)|pyproject\.toml|setup\.(py|cfg)|tox\.ini|go\.mod|Cargo\.toml|pom\.xml|Gemfile|global\.json|[^/]*\.(gradle(\.kts)?|csproj|props|gemspec|versions\.toml)|[^/]*Dockerfile[^/]*|(docker-)?compose[^/]*\.ya?ml|\.nvmrc|\.[\w]+-versions?|rust-toolchain[^/]*|\.gitlab-ci\.yml|\.(github|circleci)\/.*\.ya?ml)$/;
const RUNNER = /^(?:- )?(runs-on:|"test(?::\w+)?":|"packageManager":)/;
const OWN_VERSION = /^(["']?version["']? *[:=]|<Version)/;

function linesOf(
  { before, after }: Change,
  { path, basePath, removedLines, addedLines }: ChangedFile,
): [Set<Line>, Set<Line>] {
  const numbered = (text = '', numbers: readonly number[]): Set<Line> => {
    const texts = splitLines(text);
    const lines = numbers.map((line) => {
      const own = (texts[line - 1] ?? '').trim().replace(/\s+(\/\/|#) .*/, '');
      // Maven names the dependency on the line before.
      return { line, text: own.startsWith('<version>') ? `${texts[line - 2]?.trim()} ${own}` : own };
    });
    return new Set(lines.filter(({ text }) => text.length < 300 && !/^(\/\/|\/?\*|#|$)/.test(text)));
  };
  const [olds, news] = [numbered(before.read(basePath), removedLines), numbered(after.read(path), addedLines)];
  // Lines that only moved, or were laid out anew.
  pairByKey(olds, news, ({ text }) => text.replace(/[\s,;]/g, '').replaceAll("'", '"'));
  return [olds, news];
}

function kindOf(old: string, now: string, isCode: boolean): Renegotiated['kind'] | undefined {
  const withoutNumbers = (text: string): string => text.replace(/\d[\w.]*|[<>]=?/g, '');
  const onlyNumbers = withoutNumbers(old) === withoutNumbers(now);
  const isBounded = isCode && / [<>]=? /.test(old) && /\d/.test(old);
  if (onlyNumbers && (LIMIT.test(old) || isBounded)) return 'limit';
  const code = old.replace(LITERAL, '""');
  return DEFAULT.test(isCode ? code : (old.split(/[:=]/)[0] ?? '')) ||
    (isCode && CONSTANT.test(old) && !/VERSION/.test(code))
    ? 'default'
    : undefined;
}

/** Lines that are the same but for a value, where the line says that the value is a limit, a default or a pin. */
export function changedValues(change: Change, file: ChangedFile): Renegotiated[] {
  const { path } = file;
  const [role, isPins] = [roleOf(path), PINS.test(path)];
  if (LOCK.test(path) || role.startsWith('test') || (!isPins && role !== 'source' && role !== 'configuration'))
    return [];
  const [olds, news] = linesOf(change, file);
  const as = (kind: Renegotiated['kind'] | undefined, [old, now]: [Line, Line]): Renegotiated[] =>
    kind ? [{ kind, file: path, line: now.line, before: old.text, after: now.text }] : [];
  if (isPins) {
    return [
      ...pairByKey(olds, news, ({ text }) => RUNNER.exec(text)?.[1] ?? '').flatMap((pair) => as('pin', pair)),
      ...pairByKey(olds, news, ({ text }) =>
        OWN_VERSION.test(text) ? '' : text.replace(/,$/, '').replace(VERSION, '?'),
      ).flatMap((pair) => as(LIMIT.test(pair[0].text) && !/\d\.\d/.test(pair[0].text) ? 'limit' : 'pin', pair)),
    ];
  }
  // In settings, a quoted key is no value.
  const shapeOf = ({ text }: Line): string =>
    text
      .replace(/,$/, '')
      .replace(LITERAL, (match, at: number) => (at === 0 ? match : '?'))
      .replace(COMPARISON, '<>');
  return pairByKey(olds, news, shapeOf).flatMap((pair) =>
    as(kindOf(pair[0].text, pair[1].text, role === 'source'), pair),
  );
}

/** A parameter's default that is another now, or gone, whatever else happened to its line. */
export function changedDefaults({ path, old, now }: Touched): Renegotiated[] {
  const pairs = pairByKey(new Set(old), new Set(now), ({ owner = '', name }) => `${owner}.${name}`);
  const plain = (code = ''): string => code.replace(/\s/g, '').replaceAll("'", '"');
  return pairs.flatMap(([was, is]) =>
    was.parameters.flatMap(({ name, fallback }): Renegotiated[] => {
      const kept = is.parameters.find((each) => each.name === name);
      if (fallback === undefined || !kept || plain(kept.fallback) === plain(fallback)) return [];
      const quote = (value?: string): string => `${is.name}(${name}${value === undefined ? '' : ` = ${value}`})`;
      return [{ kind: 'default', file: path, line: is.line, before: quote(fallback), after: quote(kept.fallback) }];
    }),
  );
}
