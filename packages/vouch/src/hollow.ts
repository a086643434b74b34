import { type Code, contains, isPlainType, lastName, printCode, type Scope } from '@tewip/source';
import type { Claim } from './claim.ts';
import { compare, constantOf, settle, type Term, truthOf } from './constant.ts';

const ABOUT_EQUALITY = /equality|reflexiv|itself|\bnan\b/i;
const ABOUT_OPERATORS = /\b(eq|ne|equals?|identity|identical|same|self|dunder|operators?)\b|compar|hash|order/i;
const ABOUT_CACHING = /\b(same|once|twice)\b|cach|memo|stable|identi|singleton|laz|reus|getter|propert/i;
const MAKES_PLAIN_VALUE =
  /^(str|int|len|bool|repr|list|dict|set|tuple|sorted|bytes|sum|round|to_?[sS]tring|ToString|to_[is]|toInt)$/;
const CONSTRUCTS = /^([A-Z]|new$)/;

function isPlainData(code: Code): boolean {
  return !contains([code], (part) => !/^(literal|collection|pair)$/.test(part.kind));
}

function alwaysHolds({ matcher, negated, subject, expected: [expected] }: Claim, scope: Scope): boolean {
  if (!subject) return false;
  if (matcher === 'truthy') return truthOf({ code: subject, scope }) === !negated;
  if (!expected || !/^(equal|same|[<>]=?|contains)$/.test(matcher)) return false;
  if (matcher === 'equal' && !negated && subject.kind === 'collection' && isPlainData(subject))
    return printCode(subject) === printCode(expected);
  const b = constantOf({ code: expected, scope });
  if (!b) return false;
  if (matcher === '>=' && b.value === 0 && subject.kind === 'call' && printCode(subject.callee) === 'len') return true;
  const a = constantOf({ code: subject, scope });
  if (!a) return false;
  if (matcher === 'contains')
    return typeof a.value === 'string' && typeof b.value === 'string' && a.value.includes(b.value) !== negated;
  const operator = matcher === 'equal' || matcher === 'same' ? (negated ? '!=' : '==') : matcher;
  return compare(operator, a.value, b.value) === true;
}

/** Follows `const expected = actual` to the first of the names. */
function originOf(term: Term, steps = 8): Term {
  const binding = term.code.kind === 'name' && steps > 0 ? term.scope.fixed(term.code.name) : undefined;
  const isAlias =
    binding?.code?.kind === 'name' && (binding.by === 'argument' || binding.scope.fixed(binding.code.name));
  return binding?.code && isAlias ? originOf({ code: binding.code, scope: binding.scope }, steps - 1) : term;
}

function isPath(code: Code): boolean {
  return code.kind === 'name' || (code.kind === 'member' && isPath(code.of));
}

function isVariable(name: string, scope: Scope): boolean {
  const binding = scope.find(name);
  return binding !== undefined && binding.code?.kind !== 'function' && binding.code?.kind !== 'import';
}

/** Whether `==` on it may be the very code under test. */
function mayTestOperator(term: Term, about: string): boolean {
  const type = term.code.kind === 'name' ? term.scope.find(term.code.name)?.type : undefined;
  // NaN differs from itself.
  if (type) return !isPlainType(type) || /^(float|double|f\d+)$/i.test(lastName(type));
  const { constructs = CONSTRUCTS } = term.scope.module.project.adapter;
  const made = settle(term).code;
  if (made.kind === 'call' && MAKES_PLAIN_VALUE.test(lastName(made))) return false;
  return ABOUT_OPERATORS.test(about) || (made.kind === 'call' && constructs.test(lastName(made)));
}

/** Why the claim holds whatever the code does. `unclear` is for `a.b` on both sides, where `b` may be a getter. */
export function hollowness(
  claim: Claim,
  scope: Scope,
  testName: string,
): 'constant-check' | 'self-comparison' | 'unclear' | undefined {
  if (!claim.async && alwaysHolds(claim, scope)) return 'constant-check';
  const {
    matcher,
    negated,
    subject,
    expected: [expected],
  } = claim;
  if (claim.awaited || claim.async) return undefined;
  if (
    !subject ||
    !expected ||
    negated ||
    !/^(equal|same|[<>]=)$/.test(matcher) ||
    !isPath(subject) ||
    !isPath(expected)
  )
    return undefined;
  const [a, b] = [originOf({ code: subject, scope }), originOf({ code: expected, scope })];
  if (printCode(a.code) !== printCode(b.code)) return undefined;
  if (a.scope !== b.scope && (a.code.kind !== 'name' || a.scope.find(a.code.name) !== b.scope.find(a.code.name)))
    return undefined;
  const about = testName
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .replace(/Na N/g, 'NaN')
    .replaceAll('_', ' ');
  const { hasGetters, overloadsEquality, names } = scope.module.project.adapter;
  if (ABOUT_EQUALITY.test(about) || (overloadsEquality && matcher !== 'same' && mayTestOperator(a, about)))
    return undefined;
  const isMember = a.code.kind !== 'name' || (names?.implicitThis && !isVariable(a.code.name, a.scope));
  if (isMember && hasGetters) return ABOUT_CACHING.test(about) ? undefined : 'unclear';
  return 'self-comparison';
}
