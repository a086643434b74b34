import { type Change, splitLines } from '@tewip/core';
import { type DeclaredSymbol, languageOf } from '@tewip/source';
import { pairByKey, pairByLikeness } from '../tests/similarity.ts';
import type { Renegotiated } from './renegotiated.ts';
import type { Touched } from './touched.ts';

type Guard = { file: string; line: number; within: string; condition: string; outcome: string };

const REFUSES = /\b(throw|raise|panic!|bail!|return Err)\b/;
const CHECKS =
  /^\s*(?:\w+\.)?(require|requireNonNull|check(?:Argument|State|NotNull)?|ensure!|assert!|ThrowIf\w+|isTrue|notNull)\((.*)/;

const plain = (code: string): string => code.replace(/[\s()]+/g, '').replaceAll("'", '"');
const quoted = ({ condition, outcome }: Guard): string => (condition ? `if ${condition}: ${outcome}` : outcome);

function parsedGuards(file: string, symbols: readonly DeclaredSymbol[]): Guard[] {
  return symbols.flatMap(({ name, decisions }) =>
    decisions.flatMap((each) => {
      // The conditions further out belong to the code around it, and an error that is passed on was decided elsewhere.
      const condition = each.kind === 'rejection' ? each.conditions.at(-1) : undefined;
      if (each.kind !== 'rejection' || !condition || /\berr\w* != nil$/i.test(condition)) return [];
      return { file, line: each.line, within: name, condition, outcome: each.outcome.replace(/\s+/g, ' ') };
    }),
  );
}

/** For the languages that are not parsed: a condition with a refusal on its line or the next. */
function writtenGuards(file: string, text = ''): Guard[] {
  const lines = splitLines(text).map((line) => line.slice(0, 300).trim());
  return lines.flatMap((line, at) => {
    const place = { file, line: at + 1, within: '' };
    const [, check, checked = ''] = CHECKS.exec(line) ?? [];
    if (check && !file.endsWith('.rb') && !file.endsWith('.php'))
      return { ...place, condition: '', outcome: `${check}(${checked}` };
    const [, after = '', word, last] = /^(raise\b.*) (if|unless) (.*)/.exec(line) ?? [];
    if (last) return { ...place, condition: word === 'if' ? last : `not ${last}`, outcome: after };
    const [, condition = '', own = ''] =
      /^(?:\} *)?(?:els)?(?:e )?if\b *(.*?)(?: *\{? *((?:throw|raise|return Err)\b.*))?$/.exec(line) ?? [];
    const outcome = own || lines.slice(at + 1, at + 3).find((next) => next !== '{') || '';
    return condition && outcome.search(REFUSES) === 0
      ? { ...place, condition: condition.replace(/ *\{$/, ''), outcome }
      : [];
  });
}

/** Refusals that stood in the code, and now have another condition or are gone. One that only moved is neither. */
export function changedGuards({ before, after }: Change, touched: readonly Touched[]): Renegotiated[] {
  const olds = new Set(
    touched.flatMap(({ path, basePath, old }) =>
      languageOf(path) ? parsedGuards(path, old) : writtenGuards(path, before.read(basePath)),
    ),
  );
  const news = new Set(
    touched.flatMap(({ path, now }) =>
      languageOf(path) ? parsedGuards(path, now) : writtenGuards(path, after.read(path)),
    ),
  );
  const whole = ({ condition, outcome }: Guard): string => plain(condition + outcome);
  pairByKey(olds, news, (guard) => guard.file + guard.within + whole(guard));
  pairByKey(olds, news, whole);
  pairByKey(olds, news, ({ condition }) => plain(condition));
  const pairs = [
    ...pairByKey(olds, news, ({ outcome }) => plain(outcome)),
    ...pairByLikeness(olds, news, quoted, 0.5),
    ...pairByKey(olds, news, ({ file, within }) => within && file + within),
  ];
  // A guard that left with its function, or with its file, refuses nothing that can still be asked.
  const remains = ({ file, within }: Guard): boolean =>
    after.has(file) &&
    (!within || touched.some(({ path, now }) => path === file && now.some(({ name }) => name === within)));
  return [
    ...pairs.map(
      ([old, now]): Renegotiated => ({
        kind: 'guard',
        file: now.file,
        line: now.line,
        before: quoted(old),
        after: quoted(now),
      }),
    ),
    ...[...olds].filter(remains).map((old): Renegotiated => ({ kind: 'guard', file: old.file, before: quoted(old) })),
  ];
}
