import { type Assertion, type Code, checkNamed, lastName, type Scope, type Value } from '@tewip/source';

import type { Callable } from './callable.ts';
import type { Place } from './record.ts';

const ASSERTS = /^_?(assert|expect|Assert|Expect)(_|[A-Z]|$)/;
const MAY_CHECK = /^_?(check|verify|ensure|should|must|compare|confirm|test)(_|[A-Z]|$)/;

/** Whether a helper in which no check was found promises one by its name. A wrong overload may have been read. */
export function promisesCheck({ code, scope }: Callable): boolean {
  return scope.module.project.adapter.names !== undefined && code.body.length > 0 && ASSERTS.test(code.name ?? '');
}

export function isContext(value: Value | undefined): boolean {
  return (
    value?.is === 'outside' &&
    value.origin === 'context' &&
    value.path.length === 0 &&
    !/^(done|cb|callback|next)$/.test(value.from)
  );
}

/** Whether the call is given the means to fail the test: `t`, `self`, `expect`. */
function handsOverTheTest({ callee, args }: Pick<Code<'call'>, 'callee' | 'args'>, scope: Scope): boolean {
  return args.some((arg) => {
    const given = arg.kind === 'pair' ? arg.value : arg;
    if (given.kind === 'collection') return handsOverTheTest({ callee, args: given.items }, scope);
    if (given.kind === 'call') return lastName(given) === 'T';
    if (given.kind !== 'name') return false;
    if (/^(self|expect|assert)$/.test(given.name)) return lastName(callee) !== 'super';
    return isContext(scope.resolve(given));
  });
}

/** What to make of a call whose source is not read: an assertion by its name, a doubt, or just code that runs. */
export function guessAt(
  call: Code<'call'>,
  callee: Value | undefined,
  { scope, site }: Place,
): Assertion | 'doubt' | undefined {
  const outside = callee?.is === 'outside' ? callee : undefined;
  const name = lastName(call.callee);
  if (outside?.origin === 'missing' && name !== 'new') return 'doubt';
  const mayCheck = outside && scope.module.project.adapter.mayCheck?.(outside, call, scope);
  const handedOver = handsOverTheTest(call, scope);
  const { names } = scope.module.project.adapter;
  if (names && ASSERTS.test(name)) return checkNamed(call);
  // A function that a shared group of tests is given.
  const given = names && !site && call.callee.kind === 'name' ? scope.find(name) : undefined;
  if (given?.type && !given.code) return 'doubt';
  if (ASSERTS.test(name) && !(mayCheck && outside.origin !== 'library')) {
    const [subject, ...expected] = call.args.slice(handedOver ? 1 : 0);
    return { matcher: name, subject, expected };
  }
  if (mayCheck || handedOver) return 'doubt';
  const isUnderTest = outside?.origin === 'product' || outside?.origin === 'global';
  return MAY_CHECK.test(name) && !/^(test|check_call|check_output)$/.test(name) && !isUnderTest ? 'doubt' : undefined;
}
