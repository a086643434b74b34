import { type Code, chainOf, entry, type Link, lastName, literal } from '../code.ts';
import type { Assertion, Use } from '../model.ts';
import type { Module } from '../module.ts';
import type { Scope } from '../scope.ts';
import {
  assertionFor,
  expectedFirst,
  fluent,
  isOwn,
  mockCheck,
  positional,
  raising,
  receiverAt,
  unfinished,
  wholeChain,
} from '../words.ts';

const ASSERT = /^([A-Z]\w*)?Assert$/;
const CONNECTS = /^(And|Or|Which|Whose\w*|Subject|Should|Because|ConfigureAwait|IgnoreCase|Is|Has|Does|Of)$/;
const VERIFIES =
  /^(Verify(All|NoOtherCalls|Get|Set|Json|File)?|Must(Not)?HaveHappened\w*|EnsureSuccessStatusCode|MatchSnapshot)$/;
const NUNIT = /\bNUnit\b|\[(Test|TestCase|TestFixture|SetUp)[\](,]/;
const RECEIVED = /^(Received|DidNotReceive)(WithAnyArgs)?$/;

/** NUnit notes a failure before it throws, so no handler can undo it. */
function isNUnit(module: Module): boolean {
  return module.mentions(NUNIT);
}

/** NUnit's `Is.Not.EqualTo(1)`. */
function ofConstraint(subject: Code, constraint: Code): Assertion[] {
  const [root, ...links] = chainOf(constraint);
  const isSimple = root && /^(Is|Does|Has)$/.test(root.name) && links.length === (links[0]?.name === 'Not' ? 2 : 1);
  if (isSimple) return fluent(subject, links, 'used', CONNECTS);
  const matcher = root?.name === 'Throws' ? 'throws' : 'matches';
  return [
    {
      matcher,
      subject,
      expected: [constraint],
      strength: /EqualTo/.test(links.map(({ name }) => name).join()) ? 'exact' : 'partial',
    },
  ];
}

function ofAssert(check: Link, rest: Link[], scope: Scope, use: Use): Assertion[] | undefined {
  const { name: word, args, code } = check;
  if (!args || code.kind !== 'call' || isOwn(code, scope)) return undefined;
  const [first, second] = positional(args);
  if (word === 'Fail') return [{ matcher: 'fail' }];
  if (word === 'Pass') return [{ matcher: 'truthy', subject: literal(code, true) }];
  if (/^(Ignore|Inconclusive|Skip(When|Unless)?)$/.test(word))
    return [{ matcher: 'skip', subject: /When|Unless/.test(word) ? code : undefined }];
  if (/^(Multiple(Async)?|EnterMultipleScope)$/.test(word)) return [];
  if (word === 'That' && first) {
    if (rest.length > 0) return fluent(first, rest, use, CONNECTS);
    const isMessage = second?.kind === 'literal' || (second?.kind === 'operation' && second.operator === 'template');
    return second && !isMessage ? ofConstraint(first, second) : [assertionFor('true', first)];
  }
  if (/^Throws\w*Async$/.test(word) && use === 'dropped' && rest.length === 0 && !isNUnit(scope.module))
    return unfinished(first, use);
  // Only a test of types compares with its type argument.
  const typed = /Type|Instance|Assignable|Throws/.test(word)
    ? code
    : { ...code, args: args.filter((arg) => arg.kind !== 'pair' || arg.key !== '<>') };
  return [expectedFirst(word, typed)];
}

function ofExtension(links: Link[], code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  const at = links.findIndex(
    ({ name, args }, index) => index > 0 && args && (/^Should($|[A-Z])/.test(name) || RECEIVED.test(name)),
  );
  const [link, next] = links.slice(at);
  if (at < 0 || !link) return undefined;
  const subject = receiverAt(links, at, code);
  if (RECEIVED.test(link.name)) {
    const times = link.name.startsWith('Did') ? literal(code, 0) : link.args?.[0];
    // `mock.Received().Name = 1` checks a setter.
    return next ? mockCheck(subject, next, times) : unfinished(subject, use);
  }
  const isLost =
    use === 'dropped' &&
    /^(Should)?(Not)?(Throw|Complete)\w*Async$/.test(next?.name ?? link.name) &&
    !links.some(({ name }) => /^(Wait|GetResult|Result)$/.test(name));
  if (isLost) return unfinished(subject, use);
  if (link.name === 'Should') return fluent(subject, links.slice(at + 1), use, CONNECTS);
  return link.code.kind === 'call' && isOwn(link.code, scope)
    ? undefined
    : [assertionFor(link.name, subject, link.args)];
}

export function assertionsOf(code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  const written = code.kind === 'assign' && !code.declares && code.target.kind === 'member' ? code.target : code;
  if (written.kind !== 'call' && written.kind !== 'member') return undefined;
  const links = wholeChain(written, scope, /^Should$/);
  const at = links.findIndex(({ name }) => ASSERT.test(name));
  const check = links[at + 1];
  if (at >= 0 && check)
    return raising(
      isNUnit(scope.module) ? undefined : 'AssertException',
      ofAssert(check, links.slice(at + 2), scope, use),
    );
  const [root, second] = links;
  if (/^(Assume|Skip)$/.test(root?.name ?? '') && second?.args) return [{ matcher: 'skip', subject: code }];
  const extended = ofExtension(links, written, scope, use);
  // These libraries fail through the framework's own error.
  if (extended || code.kind !== 'call') return raising('AssertException', extended);
  if (root?.name === 'Should' && second) return raising('AssertException', [expectedFirst(second.name, code)]);
  const verify = links.findIndex(
    ({ name, args }) => args && (VERIFIES.test(name) || (name === 'InOrder' && root?.name === 'Received')),
  );
  const link = links[verify];
  if (!link || (link.code.kind === 'call' && isOwn(link.code, scope))) return undefined;
  const expected = link.args?.filter((arg) => arg !== entry(link.args ?? [], '<>'));
  return [
    { matcher: lastName(link.code), subject: receiverAt(links, verify, code), expected, raises: 'AssertException' },
  ];
}
