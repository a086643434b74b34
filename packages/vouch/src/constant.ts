import type { Code, Primitive, Scope } from '@tewip/source';

/** Code, with the scope in which to read it. */
export type Term = { code: Code; scope: Scope };

type Constant = { value: Primitive };

const MAX_STEPS = 16;

/** What a name that is given one value, once, stands for; else the term itself. */
export function settle(term: Term): Term {
  let settled = term;
  for (let step = 0; step < MAX_STEPS && settled.code.kind === 'name'; step++) {
    const binding = settled.scope.fixed(settled.code.name);
    if (!binding?.code) break;
    const { changesArguments } = settled.scope.module.project.adapter;
    const isLiteral = binding.code.kind === 'literal' && binding.by !== 'argument';
    if (changesArguments && isLiteral && binding.home.usage(settled.code.name).mentions > 2) break;
    settled = { code: binding.code, scope: binding.scope };
  }
  return settled;
}

/** Only where every language agrees: never across types. */
export function compare(operator: string, a: Primitive, b: Primitive): Primitive {
  if (/^(===?|is)$/.test(operator)) return a === b ? true : typeof a === typeof b ? false : undefined;
  if (/^(!==?|is not)$/.test(operator))
    return a === b ? false : typeof a === typeof b || (a == null) !== (b == null) ? true : undefined;
  if (typeof a === 'string' && typeof b === 'string' && operator === '+') return a + b;
  if (typeof a !== 'number' || typeof b !== 'number') return undefined;
  return { '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b, '+': a + b, '-': a - b, '*': a * b }[operator];
}

/** Its value, if the code under test has no say in it. */
export function constantOf(term: Term, steps = MAX_STEPS): Constant | undefined {
  const { code, scope } = settle(term);
  if (code.kind === 'literal') return { value: code.value };
  if (code.kind !== 'operation' || steps <= 0) return undefined;
  const [left, right] = code.operands.map((operand) => ({ code: operand, scope }));
  if (!left) return undefined;
  if (code.operator === 'await') return constantOf(left, steps - 4);
  if (code.operator === '!') {
    const truth = truthOf(left, steps - 2);
    return truth === undefined ? undefined : { value: !truth };
  }
  if (!right || code.operands.length > 2) return undefined;
  const [a, b] = [constantOf(left, steps - 4), constantOf(right, steps - 4)];
  if (code.operator === '||')
    return a ? (a.value ? a : b) : b?.value === true && isComparison(left.code) ? b : undefined;
  if (code.operator === '&&') return a && (a.value ? b : a);
  const value = a && b ? compare(code.operator, a.value, b.value) : undefined;
  return value === undefined ? undefined : { value };
}

export function isComparison(code: Code): boolean {
  return code.kind === 'operation' && /^([=!]==?|[<>]=?|in|not in|is|is not|instanceof)$/.test(code.operator);
}

/** Whether it is true in a condition, if the code under test has no say in that. */
export function truthOf(term: Term, steps = MAX_STEPS): boolean | undefined {
  const { code, scope } = settle(term);
  // Elsewhere a block may stand for its value.
  if (code.kind === 'function' && scope.module.project.adapter.names) return undefined;
  if (code.kind === 'function' || (code.kind === 'operation' && code.operator === 'generator')) return true;
  // A list that has a name may have been emptied since.
  if (code.kind === 'collection' && (code === term.code || code.shape === 'tuple'))
    return code.items.some((item) => item.kind !== 'operation' || item.operator !== '...') || undefined;
  if (code.kind === 'operation' && /^(\|\||&&)$/.test(code.operator) && steps > 0) {
    const truths = code.operands.map((operand) => truthOf({ code: operand, scope }, steps - 3));
    const decisive = code.operator === '||';
    return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
  }
  const constant = constantOf({ code, scope }, steps - 1);
  return constant && Boolean(constant.value);
}
