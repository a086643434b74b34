import {
  type Callbacks,
  type Code,
  chainOf,
  contains,
  lastName,
  type Scope,
  type Use,
  withoutAwait,
} from '@tewip/source';
import { claimsOf } from './claim.ts';
import { hollowness } from './hollow.ts';
import type { Place } from './record.ts';

/** A `try`, or a promise's `catch`, around the code being read. */
export type Guard = {
  handlers: { types: string[]; discards: boolean }[];
  /** Its body leaves a trace when it gets through, which later code may check. */
  probes: boolean;
  /** Where its first statement starts. */
  opensAt?: number | undefined;
};

const HARMLESS =
  /^(console|_?log|_?logger|logging|print(ln|_r)?|e?println!|pprint|debug|warn(ings)?|traceback|sleep|time|puts|pp?|echo|error_log|var_dump)$/i;
const HARMLESS_METHOD = /^(skip|skipTest|printStackTrace|println|WriteLine)$/;

/** `returnsToRunner`: a value returned here goes to nobody who would look at it. */
function isInert(statement: Code, returnsToRunner: boolean): boolean {
  const code = withoutAwait(statement);
  switch (code.kind) {
    case 'literal':
    case 'name':
      return true;
    case 'exit':
      if (code.how === 'throw') return false;
      return !code.value || (code.value.kind === 'call' ? isInert(code.value, true) : returnsToRunner);
    case 'branch':
      return [...code.yes, ...code.no].every((each) => isInert(each, returnsToRunner));
    case 'call': {
      const names = chainOf(code).map(({ name }) => name);
      if (names.includes('assert')) return false;
      return (
        HARMLESS.test(names[0] ?? '') ||
        HARMLESS_METHOD.test(lastName(code)) ||
        (names[0] === 'done' && code.args.length === 0)
      );
    }
    default:
      return false;
  }
}

/** `assertTrue(true)`, which a handler holds only so as not to be empty. */
function isConstantCheck(statement: Code, scope: Scope): boolean {
  const code = statement.kind === 'exit' && statement.how === 'return' ? statement.value : statement;
  const assertions = (code && scope.module.project.adapter.assertionsOf(code, scope, 'dropped')) ?? [];
  const claims = assertions.flatMap((assertion) => claimsOf(assertion, scope));
  return claims.length > 0 && claims.every((claim) => hollowness(claim, scope, '') === 'constant-check');
}

export function guardOfTry({ body, handlers }: Code<'try'>, { scope, site, callback }: Place): Guard {
  const inTestBody = !site && !callback;
  return {
    handlers: handlers.map(({ types, body: steps }) => ({
      types,
      discards: steps.every((step) => isInert(step, inTestBody) || isConstantCheck(step, scope)),
    })),
    opensAt: body[0]?.start,
    probes: contains(body.slice(1), (code) => (code.kind === 'exit' && code.how !== 'throw') || code.kind === 'assign'),
  };
}

export function guardOfCallback(handler: Code, scope: Scope): Guard {
  const value = scope.resolve(handler);
  const discards =
    value?.is === 'code' && value.code.kind === 'function'
      ? value.code.body.every((step) => isInert(step, true))
      : /^(console|noop)$/.test(chainOf(handler)[0]?.name ?? '');
  return { handlers: [{ types: [], discards }], probes: false };
}

/** The guards around a function that a call runs at once. Those of the caller do not see a promise that is dropped. */
export function guardsOfInline({ captures, over }: Callbacks, use: Use, { guards, scope }: Place): readonly Guard[] {
  if (captures) return use === 'used' ? guards : [{ handlers: [{ types: [], discards: true }], probes: false }];
  return use === 'dropped' && !over && !scope.module.project.adapter.names ? [] : guards;
}

/** The guard that takes the error and does nothing about it. `guards` run from the inside out. */
export function swallowerOf(guards: readonly Guard[], raised: string, scope: Scope): Guard | undefined {
  const { catches } = scope.module.project.adapter;
  for (const guard of guards) {
    const handler = guard.handlers.find(
      ({ types }) => types.length === 0 || types.some((type) => catches(type, raised)),
    );
    if (handler) return handler.discards ? guard : undefined;
  }
  return undefined;
}
