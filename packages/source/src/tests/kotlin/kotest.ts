import type { Block } from '../blocks.ts';
import { type Code, chainOf, entry, isString, lastName } from '../code.ts';
import { ofMatcher } from '../java/assertions.ts';
import type { Assertion } from '../model.ts';
import type { Scope } from '../scope.ts';
import { assertionFor, expectedFirst, isOwn } from '../words.ts';

const SUITE = /^(context|describe|given|when|and|feature|group|on)$/;
const TEST = /^(test|it|should|then|scenario|expect)$/;

/** The styles of Kotest, and Spek. */
export function readKotest(call: Code<'call'>, _scope: Scope, inTest: boolean): Block | undefined {
  const run = call.args.at(-1);
  if (inTest || run?.kind !== 'function') return undefined;
  const [root, second] = chainOf(call);
  if (!root) return undefined;
  if (/^(before|after)(Each|Test|Any|EachTest)$/.test(root.name))
    return { kind: root.name.startsWith('b') ? 'before' : 'after', run };
  if (root.name === 'withData') return { kind: 'test', title: call.args[0], run };
  const title = isString(root.code) ? root.code : root.args?.[0];
  if (!isString(title)) return undefined;
  const [, mark = '', word = ''] = /^(x|f(?!eature))?(.*)$/.exec(root.name.toLowerCase()) ?? [];
  const isSuite = title === root.code ? /^(should|when)$/i.test(second?.name ?? '') : SUITE.test(word);
  if (!isSuite && (title === root.code ? !/^(|config)$/.test(second?.name ?? '') : !TEST.test(word))) return undefined;
  const enabled = entry(call.args, 'enabled');
  const written = title.kind === 'literal' ? String(title.value) : '';
  const isOff = mark === 'x' || written.startsWith('!') || (enabled?.kind === 'literal' && !enabled.value);
  const isConditional = (enabled && enabled.kind !== 'literal') || entry(call.args, 'enabledIf');
  const hold = isOff ? 'skipped' : isConditional ? 'conditional-skip' : undefined;
  return { kind: isSuite ? 'suite' : 'test', title, run, hold, only: mark === 'f' || written.startsWith('f:') };
}

/** `a shouldBe b`, `a should beEmpty()` and `shouldThrow<E> { }`. */
export function kotestAssertionsOf(code: Code, scope: Scope): Assertion[] | undefined {
  const word = code.kind === 'call' ? lastName(code).replaceAll(' ', '') : '';
  if (code.kind !== 'call' || !/^should($|[A-Z]|be|not|equal|contain|throw|have)/.test(word) || isOwn(code, scope))
    return undefined;
  const { callee, args } = code;
  if (callee.kind !== 'member')
    return /Throw|Fail/.test(word) ? [expectedFirst(word, code)] : [{ matcher: word, expected: args }];
  const [matcher] = args;
  if (!/^should(Not)?$/.test(word) || !matcher) return [assertionFor(word, callee.of, args)];
  const made = ofMatcher(callee.of, matcher);
  return [{ ...made, negated: (word === 'shouldNot') !== (made.negated ?? false) }];
}
