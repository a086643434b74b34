import {
  type Assertion,
  type Code,
  chainOf,
  contains,
  lastName,
  printCode,
  type Scope,
  withoutAwait,
} from '@tewip/source';
import { isComparison, settle } from './constant.ts';
import type { Check } from './judged-test.ts';

/** An assertion in the one form that all its styles share. */
export type Claim = Assertion & { negated: boolean; expected: Code[]; awaited?: boolean };

const MAX_TEXT = 600;
const OPPOSITE: Record<string, string> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', equal: 'equal', same: 'same' };
const OPERATORS: Record<string, [matcher: string, negated: boolean]> = {
  '==': ['equal', false],
  '!=': ['equal', true],
  '===': ['same', false],
  '!==': ['same', true],
  is: ['same', false],
  'is not': ['same', true],
  in: ['contains', false],
  'not in': ['contains', true],
  instanceof: ['instance of', false],
};
const PREDICATES = new Map([
  ...[
    'reflect.DeepEqual',
    'bytes.Equal',
    'cmp.Equal',
    'slices.Equal',
    'maps.Equal',
    'isDeepStrictEqual',
    'util.isDeepStrictEqual',
  ].map((name) => [name, 'equal'] as const),
  ['Object.is', 'same'],
  ['isinstance', 'instance of'],
  ['strings.Contains', 'contains'],
  ['bytes.Contains', 'contains'],
  ['slices.Contains', 'contains'],
  ['errors.Is', 'error is'],
]);

const METHODS = new Map([
  ['includes', 'contains'],
  ['include?', 'contains'],
  ['contains', 'contains'],
]);

/** The code with the latest values of local names written in. */
function textOf(code: Code, scope: Scope): string {
  return printCode(code, (name) => {
    const binding = scope.find(name);
    return (
      binding?.text ??
      (binding?.by === 'constant' && binding.code?.kind === 'literal' ? printCode(binding.code) : undefined)
    );
  });
}

/** What to write in for a name that is given this value; nothing where the name says more. */
export function inlinedText(code: Code, scope: Scope): string | undefined {
  if (code.kind === 'function' || code.kind === 'class' || code.kind === 'import') return undefined;
  const text = textOf(code, scope);
  // `calls = []` and `spy = mock()` are there to be changed, and would all read alike.
  const isBlank =
    code.kind === 'collection'
      ? code.items.length === 0
      : code.kind === 'call' && /^(fn|spy|stub|\w*Mock)$/.test(lastName(code));
  return isBlank || text.length > MAX_TEXT ? undefined : text;
}

function looksExpected(code: Code, scope: Scope): boolean {
  if (chainOf(code).some(({ name }) => /^(want|expect)/i.test(name))) return true;
  return (
    code.kind === 'literal' ||
    (code.kind === 'collection' && !contains(code.items, (part) => part.kind === 'call')) ||
    (code.kind === 'name' &&
      settle({ code, scope }).code.kind === 'literal' &&
      scope.find(code.name)?.by === 'constant')
  );
}

function ofCondition(claim: Claim, code: Code, scope: Scope): Claim[] | undefined {
  const { negated } = claim;
  if (code.kind === 'call') {
    const matcher = PREDICATES.get(printCode(code.callee));
    const [subject, ...expected] = code.args;
    if (matcher) return claimsOf({ ...claim, matcher, subject, expected: expected.slice(0, 1) }, scope);
    if (code.callee.kind !== 'member' || code.args.length !== 1) return undefined;
    const method = METHODS.get(code.callee.name.toLowerCase());
    return method
      ? claimsOf({ ...claim, matcher: method, subject: code.callee.of, expected: code.args }, scope)
      : undefined;
  }
  if (code.kind !== 'operation') return undefined;
  const { operator, operands } = code;
  if (operator === '!') return claimsOf({ ...claim, subject: operands[0], negated: !negated }, scope);
  if (operator === (negated ? '||' : '&&'))
    return operands.flatMap((subject) => claimsOf({ ...claim, subject }, scope));
  if (!isComparison(code)) return undefined;
  const [matcher, flips] = OPERATORS[operator] ?? [operator, false];
  const [subject, ...expected] = matcher === 'contains' ? operands.toReversed() : operands;
  return claimsOf({ ...claim, matcher, subject, expected, negated: negated !== flips }, scope);
}

/** `assert(a == b && c)` is two claims: that `a` equals `b`, and that `c` is truthy. */
export function claimsOf(assertion: Assertion, scope: Scope): Claim[] {
  const subject = assertion.subject && withoutAwait(assertion.subject);
  const claim: Claim = {
    ...assertion,
    subject,
    ...(subject !== assertion.subject && { awaited: true }),
    negated: assertion.negated ?? false,
    expected: assertion.expected ?? [],
  };
  const { matcher, negated } = claim;
  const [expected] = claim.expected;
  if (!subject) return [claim];
  if (matcher === 'truthy') return ofCondition(claim, subject, scope) ?? [claim];
  const mirrored = MIRRORED[matcher];
  if (!expected || !mirrored) return [claim];
  if (matcher === mirrored && expected.kind === 'literal') {
    const asCondition = { ...claim, matcher: 'truthy', expected: [], negated: negated === expected.value };
    const parts =
      typeof expected.value === 'boolean' && !isAlternative(subject)
        ? ofCondition(asCondition, subject, scope)
        : undefined;
    if (parts) return parts;
    // Go's `if diff := cmp.Diff(want, got); diff != ""`.
    const diff = subject.kind === 'name' ? scope.find(subject.name)?.code : subject;
    if (expected.value === '' && diff?.kind === 'call' && lastName(diff) === 'Diff' && diff.args.length > 1)
      return claimsOf({ ...claim, subject: diff.args[1], expected: diff.args.slice(0, 1) }, scope);
  }
  const opposite = negated ? OPPOSITE[matcher] : undefined;
  if (opposite) return claimsOf({ ...claim, matcher: opposite, negated: false }, scope);
  const isBackwards = looksExpected(subject, scope) && !looksExpected(expected, scope);
  return [isBackwards ? { ...claim, matcher: mirrored, subject: expected, expected: [subject] } : claim];
}

function isAlternative(code: Code): boolean {
  return code.kind === 'operation' && code.operator === '||';
}

function isWildcard(code: Code): boolean {
  return /^(any([A-Z]\w*|thing)?|ANY|Any|IsAny|Anything)$/.test(lastName(code));
}

function strengthOf({ matcher, negated, expected, strength }: Claim): Check['strength'] {
  const [first] = expected;
  if (matcher === 'equal' || matcher === 'same' || matcher === 'called with') {
    if (negated) return first?.kind === 'literal' && !first.value ? 'existence' : 'partial';
    if (first && expected.every(isWildcard)) return 'existence';
    return contains(
      expected,
      (part) => isWildcard(part) || /^(object|array|string)(Containing|Matching)$/.test(lastName(part)),
    )
      ? 'partial'
      : 'exact';
  }
  if (matcher === 'called times' || matcher === 'snapshot' || (matcher === 'called' && negated)) return 'exact';
  return strength ?? (first ? 'partial' : 'existence');
}

export function describeClaim(
  claim: Claim,
  scope: Scope,
): Pick<Check, 'subject' | 'matcher' | 'expected' | 'strength'> {
  const matcher = claim.matcher === 'same' ? 'equal' : claim.matcher;
  const described = {
    subject: claim.subject ? textOf(claim.subject, scope) : '',
    matcher: !claim.negated ? matcher : matcher === 'truthy' ? 'falsy' : `not ${matcher}`,
    strength: strengthOf(claim),
  };
  const expected = claim.expected.map((code) => textOf(code, scope));
  return expected.length > 0 ? { ...described, expected: expected.join(', ') } : described;
}
