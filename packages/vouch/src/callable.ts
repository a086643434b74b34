import type { Code, Scope, Value } from '@tewip/source';
import { inlinedText } from './claim.ts';
import { isContext } from './unfollowed.ts';

export type Callable = { code: Code<'function'>; scope: Scope; self?: Value | undefined };

export function asCallable(value: Value | undefined): Callable | undefined {
  return value?.is === 'code' && value.code.kind === 'function'
    ? { code: value.code, scope: value.scope, self: value.self }
    : undefined;
}

/** Gives the parameters in `inner` the arguments of a call that stands in `scope`. */
export function bindArguments(helper: Callable, call: Code<'call'>, scope: Scope, inner: Scope): void {
  const positional = call.args.filter((arg) => arg.kind !== 'pair');
  const isSpread = positional.some((arg) => arg.kind === 'operation' && arg.operator === '...');
  for (const { name, position, field } of helper.code.params) {
    const named = call.args.find((arg) => arg.kind === 'pair' && arg.key === name);
    const given = named?.kind === 'pair' ? named.value : isSpread ? undefined : positional[position];
    if (!given) continue;
    const code: Code = field ? { kind: 'member', start: given.start, end: given.end, of: given, name: field } : given;
    const typed = inner.bindings.get(name)?.value;
    const value = isContext(typed) ? typed : undefined;
    inner.bindings.set(name, { home: inner, scope, code, value, by: 'argument', text: inlinedText(code, scope) });
  }
}
