import { type Code, type Link, lastName, name } from '../code.ts';
import type { Assertion, Use } from '../model.ts';
import type { Scope } from '../scope.ts';
import { perTree } from '../support.ts';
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

const ON_THE_TEST = /^(this|super|Assert|TestCase|PHPUnit|\$I|)$/;
const DEMANDS_CALL =
  /^(once|twice|times|never|atLeast|between|should(Not)?(Be|HaveBeen)Called\w*|should(Not)?HaveReceived|shouldNotReceive)$/;

/** With this setting, PHPUnit fails a test that reaches no assertion. */
const failsOnRisky = perTree((tree) =>
  ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'].some((file) =>
    tree.read(file)?.includes('failOnRisky="true"'),
  ),
);

function ofPest(links: Link[], at: number, code: Code, use: Use): Assertion[] {
  const assertions: Assertion[] = [];
  let [subject, negated] = [links[at]?.args?.[0] ?? code, false];
  for (const link of links.slice(at + 1)) {
    if (link.name === 'not') negated = true;
    else if (link.name === 'and') subject = link.args?.[0] ?? code;
    else if (!link.args || link.name === 'json') subject = link.code;
    else {
      const made = assertionFor(link.name, subject, link.args);
      assertions.push({ ...made, negated: negated !== (made.negated ?? false) });
      negated = false;
    }
  }
  return assertions.length > 0 ? assertions : unfinished(subject, use);
}

/** PHPUnit's `expects(once())`, Mockery and Prophecy. */
function ofMock(links: Link[], code: Code): Assertion[] | undefined {
  const isMockery = links.some((link) => link.name === 'shouldReceive');
  const at = links.findIndex(({ name: word, args }, index) => {
    if (index === 0 || !args) return false;
    return word === 'expects'
      ? lastName(args[0]) !== 'any'
      : DEMANDS_CALL.test(word) && (isMockery || word.startsWith('should'));
  });
  if (at < 0) return undefined;
  const expected = links
    .slice(1)
    .flatMap((link) =>
      /^(will|and)/.test(link.name) ? [] : link.args?.length ? link.args : link.args ? [name(code, link.name)] : [],
    );
  return [{ matcher: 'expects call', subject: links[0]?.code, expected, strength: 'exact' }];
}

function ofCall(code: Code<'call'>, links: Link[], scope: Scope): Assertion[] | undefined {
  const word = lastName(code);
  const receiver = code.callee.kind === 'member' ? code.callee.of : undefined;
  const isOnTest =
    receiver?.kind === 'import'
      ? receiver.from.startsWith('PHPUnit')
      : receiver?.kind !== 'call' || lastName(receiver) === 'super'
        ? ON_THE_TEST.test(lastName(receiver))
        : false;
  if (!/^(assert|expect|mark|fail$|see|dontSee|cantSee|should|during)/.test(word) || isOwn(code, scope))
    return undefined;
  if (isOnTest && /^markTest(Skipped|Incomplete)$/.test(word)) return [{ matcher: 'skip' }];
  if (isOnTest && word === 'fail') return [{ matcher: 'fail' }];
  if (word === 'expectNotToPerformAssertions') return [];
  if (isOnTest && /^expect(Exception|Error|Warning|Notice|Deprecation)/.test(word)) {
    const made = throwing(name(code, 'test'), positional(code.args));
    return [
      { ...made, ...(word.includes('Message') && { matcher: 'throws message', strength: 'exact' }), raises: undefined },
    ];
  }
  // The language's own `assert` is usually switched off, and is written to narrow a type.
  if (word === 'assert' && !receiver) return [{ matcher: 'finds' }];
  if (isOnTest && word.startsWith('assert'))
    return [{ ...expectedFirst(word, code), counted: failsOnRisky(scope.module.project.tree) }];
  const first = links.findIndex(
    (link, index) =>
      index > 0 &&
      /^(assert|expects(?=[A-Z])|see|dontSee|cantSee|should(?!Receive|Allow|Ignore)|during)($|[A-Z])/.test(link.name),
  );
  if (first < 0) return undefined;
  const subject = receiverAt(links, first, code);
  return links.slice(first).map((link) => ({
    matcher: link.name,
    subject,
    expected: link.args,
    strength: /Status|Exact|Ok$|Equals|Same|Return$/.test(link.name) ? 'exact' : undefined,
  }));
}

export function assertionsOf(code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  if (code.kind !== 'call' && code.kind !== 'member') return undefined;
  const links = wholeChain(code, scope, /^expect$/);
  const at = links.findIndex(
    ({ name: word, args }, index) =>
      word === 'expect' && args && (index === 0 || /^(it|test|arch)$/.test(links[0]?.name ?? '')),
  );
  if (at >= 0) return raising('AssertionFailedError', ofPest(links, at, code, use));
  return (
    ofMock(links, code) ??
    (code.kind === 'call' ? raising('AssertionFailedError', ofCall(code, links, scope)) : undefined)
  );
}
