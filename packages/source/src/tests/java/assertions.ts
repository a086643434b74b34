import { type Code, chainOf, contains, type Link, lastName, literal } from '../code.ts';
import type { Assertion, Use } from '../model.ts';
import { printCode } from '../print.ts';
import type { Scope } from '../scope.ts';
import {
  assertionFor,
  expectedFirst,
  fluent,
  isOwn,
  mockCheck,
  positional,
  receiverAt,
  throwing,
  unfinished,
  unwrapped,
  valuesTakenBy,
  wholeChain,
} from '../words.ts';

const STARTS =
  /^(assert(That\w*|WithMessage|About|Failure)|expect(That|Catching)|then(Code|ThrownBy|ExceptionOfType)?)$/;
const DESCRIBES =
  /^(as|describedAs|that|with(FailMessage|Representation|StrictTypeChecking)|overridingErrorMessage|(using|ignoring|comparing)\w+|and)$/;
const NARROWS = /^(extracting|flatExtracting|filteredOn|first|last|element|prop|transform|get|hasMessageThat|cause)$/;
const MESSAGE_FIRST = /org\.junit\.Assert\b|junit\.framework|AssertJUnit/;
// Each fails its test by itself: MockMvc, REST Assured, Reactor, Awaitility, EqualsVerifier, Mockito and MockK.
const CHECKS =
  /^(andExpect(All)?|verify(Complete|Error\w*|No(More|Zero)?Interactions|ZeroInteractions|All|Order|Sequence)|coVerify\w*|confirmVerified|until(Asserted|True|False|Atomic)|(co)?[sS]houldHaveNo(More)?Interactions)$/;

function isText(code: Code | undefined, scope: Scope): boolean {
  if (code?.kind === 'name') {
    const { type, code: given } = scope.find(code.name) ?? {};
    return lastName(type) === 'String' || (given?.kind === 'literal' && typeof given.value === 'string');
  }
  if (code?.kind === 'literal') return typeof code.value === 'string';
  return (
    code?.kind === 'operation' &&
    (code.operator === 'template' || code.operands.some((each) => code.operator === '+' && isText(each, scope)))
  );
}

function originOf(callee: Code, scope: Scope): string {
  const root = chainOf(callee)[0]?.name ?? '';
  const imported = scope.module.scope.bindings.get(root)?.code;
  return imported?.kind === 'import' ? imported.from : printCode(callee);
}

/** JUnit 4 takes a message first; JUnit 5, TestNG, kotlin.test and munit take it last. */
function withoutMessage(word: string, code: Code<'call'>, scope: Scope): Code[] {
  const args = positional(code.args);
  const takes = /Throws/.test(word) ? 1 : valuesTakenBy(word);
  if (takes === undefined || args.length <= takes + 1) return args;
  const [first, ...rest] = args;
  if (takes === 0 && /True|False/.test(word) && isText(first, scope)) return rest;
  const from = originOf(code.callee, scope);
  if (/jupiter|kotlin\.test|testng\.Assert\b|^Assertions/.test(from)) return args;
  const isJUnit4 = MESSAGE_FIRST.test(from) || scope.module.mentions(MESSAGE_FIRST);
  if (!isJUnit4 && scope.module.mentions(/jupiter|kotlin\.test|testng/)) return args;
  const last = args.at(-1);
  const mayEndInDelta =
    args.length === 3 && !isText(first, scope) && (last?.kind !== 'literal' || typeof last.value === 'number');
  return (isJUnit4 && !mayEndInDelta) || (isText(first, scope) && !isText(last, scope) && last?.kind !== 'function')
    ? rest
    : args;
}

/** Hamcrest's `is(not(equalTo(1)))`, and the matchers of Kotest and ScalaTest that are values. */
export function ofMatcher(subject: Code, matcher: Code): Assertion {
  const word = lastName(matcher);
  const args = matcher.kind === 'call' ? matcher.args : [];
  const [inner] = args;
  if (/^(is|`is`|not)$/.test(word) && inner) {
    const wrapsMatcher =
      inner.kind === 'call' && (inner.callee.kind === 'name' || /Matchers$/.test(chainOf(inner)[0]?.name ?? ''));
    const made = wrapsMatcher ? ofMatcher(subject, inner) : assertionFor('equal', subject, [inner]);
    return { ...made, negated: (word === 'not') !== (made.negated ?? false) };
  }
  if (matcher.kind !== 'call') return { matcher: 'matches', subject, expected: [matcher] };
  return assertionFor(word.replace(/Value$/, ''), subject, args);
}

/** Soft assertions that this function makes for itself and does nothing with but add to. */
function isNeverCollected(root: Link | undefined, scope: Scope): boolean {
  const binding = root && scope.find(root.name);
  if (!root || binding?.by !== 'variable' || !/^(BDD)?SoftAssert(ions)?(\.new)?\(\)$/.test(printCode(binding.code)))
    return false;
  const isIt = (code: Code | undefined): boolean => code?.kind === 'name' && code.name === root.name;
  return !contains(binding.home.body, (code) => {
    if (code.kind === 'member') return isIt(code.of) && !/^(assert(?!All)|then)/.test(code.name);
    return code.kind === 'call'
      ? code.args.some(isIt)
      : (code.kind === 'exit' || code.kind === 'assign') && isIt(code.value);
  });
}

function ofFluent(links: Link[], at: number, scope: Scope, use: Use): Assertion[] | undefined {
  const { name: word = '', args = [], code } = links[at] ?? {};
  const rest = links.slice(at + 1);
  const given = positional(args);
  const [subject, matcher] = given.length === 3 ? given.slice(1) : given;
  if (!code || (rest.length === 0 && code.kind === 'call' && isOwn(code, scope))) return undefined;
  if (rest.length === 0 && subject && matcher && word === 'assertThat')
    return [
      isText(subject, scope) && given.length === 2 && !/^(call|name)$/.test(matcher.kind)
        ? assertionFor('true', matcher)
        : ofMatcher(subject, matcher),
    ];
  if (/ThrownBy$|Failure$/.test(word))
    return [
      throwing(subject, []),
      ...(rest.length > 0 ? fluent(subject ? unwrapped(subject) : code, rest, use, DESCRIBES, NARROWS) : []),
    ];
  const real = rest.find((link) => link.name === 'that')?.args?.[0] ?? subject ?? code;
  if (matcher) return [{ matcher: word, subject: real, expected: [matcher] }];
  // A name such as `assertThatOrderIsPaid` is a helper's.
  if (
    rest.length === 0 &&
    !/^(assertThat(Code|ExceptionOfType|\w+Exception)?|expectThat|assertWithMessage)$/.test(word)
  )
    return undefined;
  if (rest.length === 0 && scope.resolve(code.kind === 'call' ? code.callee : code)?.is === 'code') return undefined;
  return fluent(real, rest, use, DESCRIBES, NARROWS);
}

function ofMockito(links: Link[], at: number, scope: Scope, use: Use): Assertion[] | undefined {
  const [start, next] = links.slice(at);
  const [mock, times] = start?.args ?? [];
  if (!start || !mock)
    return next || at === 0
      ? undefined
      : [
          {
            matcher: 'verified',
            subject: receiverAt(links, at, start?.code ?? links[0]?.code ?? literal({ start: 0, end: 0 }, null)),
          },
        ];
  const block = start.args?.findLast((arg) => arg.kind === 'function');
  if (block)
    return [
      {
        matcher: 'called with',
        subject: unwrapped(block),
        expected: start.args?.filter((arg) => arg !== block),
        strength: 'exact',
      },
    ];
  if (!next && at > 0 && scope.module.mentions(/\bMocked(Static|Construction)\b/))
    return [{ matcher: 'called with', subject: mock, expected: times ? [times] : [] }];
  if (next) return mockCheck(mock, next, times);
  if (/Approvals$/.test(links[at - 1]?.name ?? '')) return [{ matcher: 'snapshot', subject: mock }];
  const isMockito = start.code.kind === 'call' && /mockito/i.test(originOf(start.code.callee, scope));
  if (isMockito) return unfinished(mock, use);
  return scope.module.mentions(/[eE]asy[mM]ock|[pP]ower[mM]ock/) ? [{ matcher: 'verified', subject: mock }] : undefined;
}

function ofPlain(word: string, code: Code<'call'>, scope: Scope): Assertion[] | undefined {
  const [first] = code.args;
  if (/^assum(e|ing)(True|False|That|NotNull)?$/.test(word))
    return word.startsWith('assuming')
      ? undefined
      : [
          {
            matcher: 'skip',
            subject:
              /^assume(True)?$/.test(word) && first?.kind === 'literal' && first.value === false ? undefined : code,
          },
        ];
  const receiver = code.callee.kind === 'member' ? lastName(code.callee.of) : '';
  if (/^fail(BecauseExceptionWasNotThrown)?$/.test(word) && /^(|this|Assert(ions)?|TestCase|Fail|test)$/.test(receiver))
    return isOwn(code, scope) ? undefined : [{ matcher: 'fail' }];
  if (!/^(assert($|[A-Z])|expectThrows$)/.test(word) || isOwn(code, scope)) return undefined;
  // These only gather other checks.
  if (/^assert(All|Softly)$/.test(word)) return [];
  if (code.args.length === 0 && code.callee.kind === 'member') return [{ matcher: word, subject: code.callee.of }];
  const made = expectedFirst(word, code, withoutMessage(word, code, scope));
  return [
    word !== 'assert' && !scope.module.mentions(MESSAGE_FIRST) && scope.module.mentions(/jupiter/)
      ? { ...made, raises: 'AssertionFailedError' }
      : made,
  ];
}

/** JUnit, TestNG, AssertJ, Truth, Hamcrest, assertk, Strikt, Mockito and MockK, from any language of the JVM. */
export function jvmAssertionsOf(code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  if (code.kind !== 'call' && code.kind !== 'member') return undefined;
  const links = wholeChain(code, scope, STARTS);
  const last = links.at(-1);
  if (!last) return undefined;
  if (/^assert|^then/.test(links[1]?.name ?? '') && isNeverCollected(links[0], scope))
    return [{ matcher: 'unfinished', subject: code }];
  const should = links.findIndex((link, index) => link.name === 'should' && links[index - 1]?.name === 'then');
  const called = links[should + 1];
  if (should > 0 && called) return mockCheck(links[should - 1]?.args?.[0] ?? code, called, links[should]?.args?.[0]);
  const start = links.findIndex(({ name, args }, index) => {
    if (!args || !STARTS.test(name)) return false;
    if (!name.startsWith('then')) return args.length > 0 || name !== 'assertThat';
    return (
      args.length === 1 &&
      index < 2 &&
      !links[0]?.args === (index === 1) &&
      /assertj|BDDAssertions/.test(originOf(links[0]?.code ?? code, scope))
    );
  });
  if (start >= 0) return ofFluent(links, start, scope, use);
  const verify = links.findIndex(({ name, args }) => name === 'verify' && args);
  const mocked =
    verify >= 0 && (verify < links.length - 1 || (code.kind === 'call' && !isOwn(code, scope)))
      ? ofMockito(links, verify, scope, use)
      : undefined;
  if (mocked || code.kind !== 'call') return mocked;
  const isAwaited = last.name === 'until' && links.some(({ name }) => name === 'await');
  const afterThen = links.findIndex(({ name, args }) => name === 'then' && args?.length === 0);
  const checks = links.filter(
    ({ name }, index) =>
      CHECKS.test(name) || (afterThen > 0 && index > afterThen && /^(statusCode|body|header|contentType)$/.test(name)),
  );
  if ((checks.length > 0 && !isOwn(code, scope)) || isAwaited)
    return (isAwaited ? [last] : checks).map(({ name, args = [] }) => ({
      matcher: name,
      subject: links[0]?.code,
      expected: args,
    }));
  return ofPlain(last.name, code, scope);
}
