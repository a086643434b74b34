import { type Code, call, chainOf, type Link, lastName, literal, name, type Primitive } from '../code.ts';
import type { Assertion, Use } from '../model.ts';
import { printCode } from '../print.ts';
import type { Scope } from '../scope.ts';

type Matcher = (subject: Code, rest: Code[]) => Assertion;

function against(matcher: string, negated = false): Matcher {
  return (subject, rest) => ({ matcher, subject, negated, expected: rest.slice(0, matcher === 'truthy' ? 0 : 1) });
}

function being(value: Primitive, negated = false): Matcher {
  return (subject) => ({ matcher: 'equal', subject, negated, expected: [literal(subject, value)] });
}

/** The words of testify, Gomega, gotest.tools, quicktest and `is`. */
const TABLE: [string, Matcher][] = [
  ['Equal Equals EqualValues Exactly DeepEqual DeepEquals BeEquivalentTo BeComparableTo', against('equal')],
  ['NotEqual NotEqualValues', against('equal', true)],
  ['Same BeIdenticalTo', against('same')],
  ['NotSame', against('same', true)],
  ['True BeTrue Assert Check', against('truthy')],
  ['False BeFalse', against('truthy', true)],
  ['Nil NoError NilError NoErr BeNil Succeed', being(null)],
  ['NotNil Error HaveOccurred', being(null, true)],
  ['Greater', against('>')],
  ['GreaterOrEqual', against('>=')],
  ['Less', against('<')],
  ['LessOrEqual', against('<=')],
  ['Contains ContainSubstring ContainElement', against('contains')],
  ['NotContains', against('contains', true)],
  ['ErrorIs', against('error is')],
  ['Len HaveLen', (subject, rest) => against('equal')(call(subject, name(subject, 'len'), [subject]), rest)],
];
const MATCHERS = new Map(TABLE.flatMap(([words, matcher]) => words.split(' ').map((word) => [word, matcher] as const)));
const EXACT =
  /^(EqualError|JSONEq|YAMLEq|ElementsMatch|InDelta|InEpsilon|PanicsWith\w+|Empty|Zero|BeEmpty|BeZero|ConsistOf|MatchError|MatchJSON)$/;
const EXPECTED_FIRST =
  /^((Not)?(Equal|EqualValues|Same|Regexp)|Exactly|JSONEq|YAMLEq|InDelta|InEpsilon|IsType|Implements|PanicsWith\w+)$/;
const ASSERTION_PACKAGE = /(^|\/)(assert|require|must|quicktest|is)(\/v\d+)?$|go-playground\/assert/;
const NO_ASSERTION =
  /^(New\w*|T|Run|Helper|Logf?|Name|Cleanup|Parallel|TempDir|Setenv|SetT|SetS|Require|Assert|CallerInfo|HTTPBody|Context)$/;
const PREDICATE =
  /^(errors\.Is|reflect\.DeepEqual|(bytes|cmp|slices|maps)\.Equal|cmp\.Diff|(strings|bytes|slices)\.(Contains|HasPrefix|HasSuffix|EqualFold)|assert\.ObjectsAreEqual\w*|fmt\.Errorf|errors\.New)$/;
const GINKGO_OR_GOMEGA = /onsi\/g/;
const FAILS = /^(Error|Errorf|Fatal|Fatalf|Fail|FailNow)$/;

function assertionFor(word: string, subject: Code, rest: Code[]): Assertion {
  const known = MATCHERS.get(word)?.(subject, rest);
  if (known) return known;
  const isUnary = /^(Not)?(Empty|Zero|Panics)$|^(Positive|Negative)$/.test(word);
  return {
    matcher: word,
    subject,
    expected: isUnary ? [] : rest.slice(0, 1),
    strength: EXACT.test(word) ? 'exact' : undefined,
  };
}

function ofTestify(written: string, args: Code[]): Assertion[] {
  const word = written.replace(/f$/, '');
  const [first, second] = args;
  if (/^Fail(Now)?$/.test(word) || !first) return [{ matcher: 'fail' }];
  return [
    EXPECTED_FIRST.test(word) && second
      ? assertionFor(word, second, [first])
      : assertionFor(word, first, args.slice(1)),
  ];
}

function ofGomega(links: Link[], use: Use): Assertion[] | undefined {
  const at = links.findIndex(
    (link) => link.args && /^((Expect|Eventually|Consistently)(WithOffset)?|Ω)$/.test(link.name),
  );
  const subject = links[at]?.args?.[links[at]?.name.endsWith('WithOffset') ? 1 : 0];
  if (!subject) return undefined;
  const verb = links.find((link) => /^(To|Should|ToNot|NotTo|ShouldNot)$/.test(link.name));
  const matcher = verb?.args?.[0];
  if (!verb || !matcher) return use === 'dropped' ? [{ matcher: 'unfinished', subject }] : undefined;
  const made = assertionFor(lastName(matcher), subject, matcher.kind === 'call' ? matcher.args : [matcher]);
  // A function that is polled is not the value that is checked.
  if (!/^(Expect|Ω)/.test(links[at]?.name ?? ''))
    return [{ ...made, matcher: `eventually ${made.matcher}`, strength: 'partial' }];
  return [{ ...made, negated: verb.name.includes('Not') !== (made.negated ?? false) }];
}

function isTest(code: Code, scope: Scope): boolean {
  const value = scope.resolve(code);
  if (value?.is === 'outside' && value.origin === 'context' && value.path.length === 0) return true;
  return /^(t|tb|tt|T|TB|GinkgoT)$/.test(lastName(code)) && value?.is !== 'code';
}

export function assertionsOf(code: Code, scope: Scope, use: Use): Assertion[] | undefined {
  if (code.kind !== 'call') return undefined;
  const { callee, args } = code;
  const word = lastName(callee);
  const receiver = callee.kind === 'member' ? callee.of : undefined;
  if (
    receiver &&
    /^(Error|Fatal|Fail|Skip)(f|Now)?$/.test(word) &&
    isTest(receiver, scope) &&
    (use === 'dropped' || args.length > 0)
  )
    return [{ matcher: FAILS.test(word) ? 'fail' : 'skip' }];
  const written = receiver?.kind === 'name' ? `${receiver.name}.${word}` : word;
  if (use === 'dropped' && PREDICATE.test(written)) return [{ matcher: 'unfinished', subject: code }];
  if (/^log\.(Fatal|Panic)/.test(written)) return [{ matcher: 'fail' }];
  if (/^(suite\.Run|(ginkgo\.)?RunSpecs\w*)$/.test(written) && args[0] && isTest(args[0], scope))
    return [{ matcher: 'runs suite', subject: args[1] }];

  const links = chainOf(code);
  if (
    links.some((link) => link.name === 'EXPECT') ||
    /^Assert(Expectations\w*|(Not)?Called|NumberOfCalls)$|^ExpectationsWereMet$/.test(word)
  )
    return [
      {
        matcher: word.startsWith('Assert') ? word : 'expects call',
        subject: callee,
        expected: args.filter((arg) => !isTest(arg, scope)),
      },
    ];
  const value = scope.resolve(callee);
  const outer = value?.is === 'outside' ? value : undefined;
  const usesGomega = scope.module.mentions(GINKGO_OR_GOMEGA);
  if (usesGomega && value?.is !== 'code') {
    if (/^(ginkgo\.)?(Fail|Skip)$/.test(written) && callee.kind === (written === word ? 'name' : 'member'))
      return [{ matcher: word === 'Fail' ? 'fail' : 'skip' }];
    const found = ofGomega(links, use);
    if (found) return found;
  }
  if (outer?.origin !== 'library' || !/^[A-Z]/.test(word)) return undefined;
  if (!ASSERTION_PACKAGE.test(outer.from) && !(outer.from.endsWith('testify/suite') && outer.path.length > 1))
    return undefined;
  if (NO_ASSERTION.test(word) && !(word === 'Assert' && args.length > 0)) return word === 'Run' ? undefined : [];
  if (word.startsWith('ObjectsAre') || printCode(callee).includes('.T().')) return undefined;
  const isFunction = outer.path.length === 1;
  const given = isFunction ? args.slice(1) : args;
  const [first, ...rest] = given;
  return outer.from.includes('testify') || !first ? ofTestify(word, given) : [assertionFor(word, first, rest)];
}
