import { type Code, chainOf, type Link, lastName, name } from '../code.ts';
import type { Assertion, Use } from '../model.ts';
import type { Scope } from '../scope.ts';
import {
  assertionFor,
  expectedFirst,
  isOwn,
  positional,
  raising,
  receiverAt,
  throwing,
  unfinished,
  wholeChain,
} from '../words.ts';

const STARTS = /^(expect(_any_instance_of)?|is_expected|are_expected|_|value)$/;
const VERB = /^(to|not_to|to_not|should(_not)?)$/;
const COUNTS = /^(never|once|twice|times|at_least\w*)$/;
// Capybara's steps fail when the page lacks what they name.
const FINDS = /^(find(_\w+)?|click_\w+|fill_in|within|choose|attach_file|accept_(confirm|alert))$/;

function ofMatcher(subject: Code, matcher: Code, negated: boolean): Assertion {
  // `be > 1`.
  const [left, right] = matcher.kind === 'operation' ? matcher.operands : [];
  const links = chainOf(matcher);
  const [first] = links;
  const word = first?.name ?? '';
  if (/^receive/.test(word))
    return { matcher: 'expects call', subject, expected: [matcher], negated, strength: 'exact' };
  const made =
    matcher.kind === 'operation' && lastName(left) === 'be' && right
      ? assertionFor(matcher.operator, subject, [right])
      : links.length === 1 && first?.args
        ? assertionFor(word === 'equal' ? 'same' : word, subject, first.args)
        : { matcher: word || 'matches', subject, expected: [matcher] };
  return { ...made, negated: negated !== (made.negated ?? false) };
}

function ofExpectation(links: Link[], code: Code, use: Use): Assertion[] | undefined {
  const [root] = links;
  if (!root) return undefined;
  const isStarted = root.args !== undefined && STARTS.test(root.name);
  const at = links.findIndex((link, index) => {
    if (/^(must|wont)_/.test(link.name)) return index > 0;
    return VERB.test(link.name) && (link.name.startsWith('should') || (isStarted && index === 1));
  });
  const given = isStarted && at <= 1 ? (root.args?.[0] ?? name(root.code, 'subject')) : undefined;
  const verb = links[at];
  if (!verb)
    return given && links.length === 1 && /^(expect|is_expected)$/.test(root.name) ? unfinished(given, use) : undefined;
  const subject = given ?? receiverAt(links, at, code);
  if (!VERB.test(verb.name)) return [assertionFor(verb.name, subject, verb.args)];
  const [matcher] = verb.args ?? [];
  if (!matcher && at === links.length - 1 && verb.name === 'should' && use !== 'used') return unfinished(subject, use);
  if (!matcher)
    return links[at + 1] ? [{ matcher: links[at + 1]?.name ?? '', subject, expected: links.at(-1)?.args }] : undefined;
  return [ofMatcher(subject, matcher, verb.name.includes('not'))];
}

function ofOperator({ operator, operands: [left, right] }: Code<'operation'>, use: Use): Assertion[] | undefined {
  if (!left || !right || !/^([=!]=|=~|===|[<>]=?)$/.test(operator)) return undefined;
  // `a.should == b`.
  if (left.kind === 'call' && /^should(_not)?$/.test(lastName(left))) {
    const subject = left.callee.kind === 'member' ? left.callee.of : name(left, 'subject');
    const made = assertionFor(operator, subject, [right]);
    return [{ ...made, negated: (lastName(left) !== 'should') !== (made.negated ?? false) }];
  }
  return use === 'returned' && operator === '==' ? [{ matcher: 'unfinished', subject: left }] : undefined;
}

function ofCall(code: Code<'call'>, scope: Scope, use: Use): Assertion[] | undefined {
  const links = wholeChain(code, scope, STARTS);
  const expectation = ofExpectation(links, code, use);
  if (expectation) return links.length === 1 && isOwn(code, scope) ? undefined : expectation;
  const mock = links.findIndex(
    (link, index) =>
      index > 0 &&
      (/^(expects|should_(not_)?receive)$/.test(link.name) ||
        (link.name === 'stubs' && links.some((each) => COUNTS.test(each.name)))),
  );
  if (mock > 0)
    return [
      {
        matcher: 'expects call',
        subject: receiverAt(links, mock, code),
        expected: links.slice(mock).flatMap((link) => (link.name === 'returns' ? [] : (link.args ?? []))),
      },
    ];
  const word = lastName(code);
  const isBare =
    code.callee.kind === 'name' || (code.callee.kind === 'member' && /^(this|page)$/.test(lastName(code.callee.of)));
  if (!isBare)
    return word === 'verify' && code.args.length === 0 ? [{ matcher: 'verified', subject: code.callee }] : undefined;
  if (!(/^(assert|refute)($|_)|^(flunk|skip|pending|omit)$/.test(word) || FINDS.test(word)) || isOwn(code, scope))
    return undefined;
  if (FINDS.test(word)) return [{ matcher: 'finds' }];
  if (word === 'flunk') return [{ matcher: 'fail' }];
  if (!/^(assert|refute)/.test(word)) return [{ matcher: word === 'pending' ? 'expect failure' : 'skip' }];
  const given = positional(code.args);
  if (/^assert_raises?$/.test(word))
    return [
      throwing(
        given.find((arg) => arg.kind === 'function'),
        given,
      ),
    ];
  // `text:` and `count:` are what it expects, and the checks in its block count by themselves.
  const selection = /^assert_(select|dom)$/.test(word) ? code.args.filter((arg) => arg.kind !== 'function') : undefined;
  return [expectedFirst(word, code, selection)];
}

export function assertionsOf(code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  const found =
    code.kind === 'call' ? ofCall(code, scope, use) : code.kind === 'operation' ? ofOperator(code, use) : undefined;
  return raising('Assertion', found);
}
