import type { Code, Scope, Value } from '@tewip/source';
import { inlinedText } from './claim.ts';
import { isContext } from './unfollowed.ts';

export type Callable = { code: Code<'function'>; scope: Scope; self?: Value | undefined };

export function asCallable(value: Value | undefined): Callable | undefined {
  return value?.is === 'code' && value.code.kind === 'function'
    ? { code: value.code, scope: value.scope, self: value.self }
    : undefined;
}

/** Whether nothing names a local function: as itself, as an extension, or through Python's `locals()`. */
export function isNeverUsed(name: string, scope: Scope): boolean {
  const { mentions, writes } = scope.usage(name);
  const isExtensionUsed = scope.module.project.adapter.names && scope.usage(`.${name}`).mentions > 0;
  return mentions <= writes && !isExtensionUsed && scope.usage('locals').mentions === 0;
}

/** The functions that a call may mean. Types are not known, so overloads are told apart only by their length. */
export function overloadsFor({ args }: Code<'call'>, callee: Value | undefined): Callable[] {
  const all = [callee, ...(callee?.is === 'code' ? (callee.overloads ?? []) : [])].flatMap(
    (each) => asCallable(each) ?? [],
  );
  if (all.length < 2) return all;
  const count = args.filter((arg) => arg.kind !== 'pair' || arg.key !== '<>').length;
  const exact = all.filter(({ code }) => code.params.filter(({ position }) => position > -2).length === count);
  return exact.length > 0 ? exact : all;
}

/** Gives the parameters in `inner` the arguments of a call that stands in `scope`. */
export function bindArguments(
  helper: Callable,
  call: Code<'call'>,
  scope: Scope,
  inner: Scope,
  describes: boolean,
): void {
  const positional: (Code | undefined)[] = call.args.filter((arg) => arg.kind !== 'pair');
  const isSpread = positional.some((arg) => arg?.kind === 'operation' && arg.operator === '...');
  const last = helper.code.params.at(-1)?.position ?? -1;
  // A trailing block goes to the last parameter, past those that have defaults.
  if (scope.module.project.adapter.names && positional.at(-1)?.kind === 'function' && last >= positional.length)
    positional[last] = positional.pop();
  for (const { name, position, field } of helper.code.params) {
    const named = call.args.find((arg) => arg.kind === 'pair' && arg.key === name);
    const given = named?.kind === 'pair' ? named.value : isSpread ? undefined : positional[position];
    if (!given) continue;
    const code: Code = field ? { kind: 'member', start: given.start, end: given.end, of: given, name: field } : given;
    const { value: typed, type } = inner.bindings.get(name) ?? {};
    const value = isContext(typed) ? typed : undefined;
    inner.bindings.set(name, {
      home: inner,
      scope,
      code,
      value,
      type,
      by: 'argument',
      text: describes ? inlinedText(code, scope) : undefined,
    });
  }
}
