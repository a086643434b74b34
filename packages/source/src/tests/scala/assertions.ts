import { type Code, chainOf, entry, type Link, lastName, operation } from '../code.ts';
import { jvmAssertionsOf, ofMatcher } from '../java/assertions.ts';
import type { Assertion, Use } from '../model.ts';
import type { Module } from '../module.ts';
import type { Scope } from '../scope.ts';
import { assertionFor, isOwn, positional, raising, receiverAt, throwing, unwrapped } from '../words.ts';

const VERB = /^(should|must)(Not|Be|Equal|_[=!]=+|NotEqual)?$/;
const SCALATEST = /\bscalatest\b/;

function raisedIn(module: Module): string {
  if (module.mentions(SCALATEST)) return 'TestFailedException';
  return module.mentions(/\b(munit|utest|junit)\b/) ? 'AssertionError' : 'unknown failure';
}

/** `a === b` is the comparison that `assert` shows. */
function asCondition(written: Code): Code {
  const code = unwrapped(written);
  const [right] = code.kind === 'call' ? code.args : [];
  if (code.kind !== 'call' || code.callee.kind !== 'member' || !right || !/^[=!]==$/.test(code.callee.name))
    return code;
  return operation(code, code.callee.name.slice(0, 2), [code.callee.of, right]);
}

function ofShould(links: Link[], at: number, whole: Code): Assertion[] {
  const subject = receiverAt(links, at, whole);
  const [{ name: verb = '', args = [] } = {}, next] = links.slice(at);
  const [first] = args;
  const thrownBy = links.slice(at).find(({ name }) => name === 'thrownBy');
  if (thrownBy) {
    const type = subject.kind === 'call' ? entry(subject.args, '<>') : undefined;
    return [{ ...throwing(thrownBy.args?.[0], type ? [type] : []), negated: lastName(subject) === 'noException' }];
  }
  if (!first)
    return [
      {
        matcher: links
          .slice(at)
          .map(({ name }) => name)
          .join(' '),
        subject,
        expected: links.at(-1)?.args,
      },
    ];
  if (!/^(should|must)(Not)?$/.test(verb)) {
    const isWord = verb.endsWith('Be') && first.kind === 'name' && /^(empty|defined|a|an|sorted)$/.test(first.name);
    return [
      isWord
        ? assertionFor(first.name, subject, args.slice(1))
        : assertionFor(verb.replace(/^must_/, ''), subject, args),
    ];
  }
  // `a should have size 3` is `a.should(have).size(3)`.
  const made = first.kind === 'name' && next ? assertionFor(next.name, subject, next.args) : ofMatcher(subject, first);
  const isNegated = verb.endsWith('Not') || (first.kind === 'name' && first.name === 'not');
  // With `or`, the first matcher alone does not say what must hold.
  if (links.length > at + 2 || (next && first.kind !== 'name'))
    return [
      {
        matcher: made.matcher === 'equal' ? 'matches' : `${verb} ${made.matcher}`,
        subject,
        expected: links.slice(at).flatMap((link) => link.args ?? []),
      },
    ];
  return [{ ...made, negated: isNegated !== (made.negated ?? false) }];
}

function ofCall(code: Code<'call'>, scope: Scope, use: Use): Assertion[] | undefined {
  const { module } = scope;
  const word = lastName(code);
  const [first, second] = positional(code.args);
  if (code.callee.kind === 'member' && /^(===|!==|====|==>)$/.test(word)) {
    const made = assertionFor(word === '!==' ? word : 'equal', code.callee.of, code.args);
    if (module.mentions(/\b(specs2|utest)\b/)) return [made];
    if (use === 'used' || word === '==>') return undefined;
    return [
      {
        matcher:
          module.mentions(SCALATEST) && !module.mentions(/\bCheckers\b|\bscalacheck\.Prop/) ? 'unfinished' : 'unknown',
        subject: code,
      },
    ];
  }
  if (word === 'expects' && code.callee.kind === 'member')
    return [{ matcher: 'expects call', subject: code.callee.of, expected: code.args }];
  if (word === 'thrownBy' && code.callee.kind === 'member') return [throwing(first, [code.callee.of])];
  if (word === 'intercept' && code.callee.kind === 'member') return [{ matcher: 'logs', subject: code.callee.of }];
  if (code.callee.kind !== 'name' || isOwn(code, scope)) return undefined;
  if (/^(intercept\w*|assertThrows|recoverTo(Succeeded|Exception)If)$/.test(word))
    return [
      throwing(
        code.args.at(-1),
        code.args.slice(0, -1).map((arg) => (arg.kind === 'pair' ? arg.value : arg)),
      ),
    ];
  if (/^(assert|assertTrue|expect)$/.test(word) && first)
    return module.mentions(/\bzio\.test\b/) && second
      ? [{ matcher: word, subject: first, expected: [second] }]
      : [assertionFor('true', asCondition(first))];
  if (word === 'assertResult' && first && second)
    return [assertionFor('equal', unwrapped(code.args.at(-1) ?? second), [first])];
  if (/^assert(Not)?Equals$/.test(word) && first && second && !module.mentions(/\bjunit\.Assert/))
    return [assertionFor(word, first, [second])];
  if (/^(cancel|skipped|pending)$/.test(word)) return [{ matcher: 'skip' }];
  if (word === 'pendingUntilFixed') return [{ matcher: 'expect failure' }];
  if (/^(failure|ko)$/.test(word)) return [{ matcher: 'fail' }];
  if (/^(forAll|prop)$/.test(word) && module.mentions(/\bscalacheck\.Prop|\bScalaCheck(Suite)?\b/))
    return [{ matcher: 'holds', subject: code.args.at(-1) }];
  return word === 'inside' && code.args.at(-1)?.kind === 'function'
    ? [{ matcher: 'matches', subject: first }]
    : undefined;
}

function ownAssertionsOf(code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  if (code.kind === 'name' && use !== 'used' && !scope.find(code.name)) {
    if (/^(pending|skipped|cancel)$/.test(code.name) && scope.resolve(code)?.is === 'outside')
      return [{ matcher: 'skip' }];
    return undefined;
  }
  // specs2 takes the value of a test for its result; ScalaTest drops it.
  if (code.kind === 'operation' && use === 'returned' && /^([=!]=|[<>]=?)$/.test(code.operator)) {
    if (scope.module.mentions(/\bspecs2\b/)) return [assertionFor('true', code)];
    return scope.module.mentions(/\b(scalatest|munit)\b/) ? [{ matcher: 'unfinished', subject: code }] : undefined;
  }
  if (code.kind !== 'call' && code.kind !== 'member') return undefined;
  const links = chainOf(code);
  const at = links.findIndex(({ name }, index) => index > 0 && VERB.test(name));
  if (at > 0 && (links[at]?.args || at < links.length - 1)) return ofShould(links, at, code);
  if (links[0]?.name === 'there' && /^(was|were)$/.test(links[1]?.name ?? ''))
    return [{ matcher: 'called', subject: links[1]?.args?.[0] }];
  const was = links.findIndex(({ name }) => /^was(Never)?$/.test(name));
  if (was > 0)
    return [{ matcher: 'called', subject: receiverAt(links, was, code), negated: links[was]?.name !== 'was' }];
  return code.kind === 'call' ? ofCall(code, scope, use) : undefined;
}

export function assertionsOf(code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  return raising(raisedIn(scope.module), ownAssertionsOf(code, scope, use) ?? jvmAssertionsOf(code, scope, use));
}
