import { type Code, literal, member, operation, type Primitive } from '../code.ts';
import type { Assertion } from '../model.ts';

/** Makes the assertion from the value under test and the matcher's arguments. */
type Matcher = (subject: Code, args: Code[]) => Assertion;

function taking(matcher: string, count: number, negated = false): Matcher {
  return (subject, args) => ({ matcher, subject, negated, expected: args.slice(0, count) });
}

function being(value: Primitive, negated = false): Matcher {
  return (subject) => ({ matcher: 'same', subject, negated, expected: [literal(subject, value)] });
}

function throwing(negated: boolean): Matcher {
  return (subject, args) => {
    const [only, ...more] = subject.kind === 'function' ? subject.body : [];
    const tried =
      only && more.length === 0 ? (only.kind === 'exit' && only.how === 'return' ? only.value : only) : subject;
    const bare = args.length === 1 && args[0]?.kind === 'name' ? args[0].name : undefined;
    const strength =
      args.length === 0 || bare === 'Error' ? 'existence' : /^[A-Z][a-z]/.test(bare ?? '') ? 'partial' : 'exact';
    return { matcher: 'throws', subject: tried, negated, expected: args, strength };
  };
}

function calledTimes(times: number): Matcher {
  return (subject) => ({ matcher: 'called times', subject, expected: [literal(subject, times)] });
}

const ALL = Number.POSITIVE_INFINITY;

/** Jest, Jasmine, Chai, should.js, node:assert, AVA, tap, QUnit and sinon use few words for different things. */
const TABLE: [string, Matcher][] = [
  ['toBe equal equals eq strictEqual is exactly', taking('same', 1)],
  ['notEqual notStrictEqual not isNot', taking('same', 1, true)],
  ['toEqual toStrictEqual eql eqls deepEqual deepStrictEqual deepEquals same strictSame', taking('equal', 1)],
  ['notDeepEqual notDeepStrictEqual notSame strictNotSame', taking('equal', 1, true)],
  ['toBeTruthy ok isOk truthy assert', taking('truthy', 0)],
  ['toBeFalsy notOk isNotOk falsy ifError error', taking('truthy', 0, true)],
  ['toBeTrue true isTrue', being(true)],
  ['toBeFalse false isFalse', being(false)],
  ['toBeNull null isNull', being(null)],
  ['isNotNull exist exists', being(null, true)],
  ['notExists', being(null)],
  ['toBeUndefined undefined isUndefined', being(undefined)],
  ['toBeDefined isDefined', being(undefined, true)],
  ['toBeGreaterThan above gt greaterThan isAbove', taking('>', 1)],
  ['toBeGreaterThanOrEqual least gte isAtLeast', taking('>=', 1)],
  ['toBeLessThan below lt lessThan isBelow', taking('<', 1)],
  ['toBeLessThanOrEqual most lte isAtMost', taking('<=', 1)],
  ['toContain toContainEqual include includes contain contains containEql', taking('contains', 1)],
  ['notInclude', taking('contains', 1, true)],
  ['toMatch toMatchObject match matches regex like partialDeepStrictEqual', taking('matches', 1)],
  ['doesNotMatch notMatch notRegex', taking('matches', 1, true)],
  ['toBeInstanceOf instanceOf instanceof', taking('instance of', 1)],
  [
    'toThrow toThrowError throw throws throwsAsync rejects rejected rejectedWith toBeRejected toBeRejectedWith toBeRejectedWithError',
    throwing(false),
  ],
  ['doesNotThrow doesNotReject notThrows notThrowsAsync', throwing(true)],
  ['toHaveBeenCalled toBeCalled called', taking('called', 0)],
  ['notCalled', taking('called', 0, true)],
  ['toHaveBeenCalledTimes toBeCalledTimes callCount', taking('called times', 1)],
  ['toHaveBeenCalledOnce calledOnce', calledTimes(1)],
  ['calledTwice', calledTimes(2)],
  [
    'toHaveBeenCalledWith toBeCalledWith toHaveBeenLastCalledWith lastCalledWith toHaveBeenNthCalledWith toHaveBeenCalledOnceWith toHaveBeenCalledExactlyOnceWith calledWith calledWithExactly calledOnceWith calledOnceWithExactly',
    taking('called with', ALL),
  ],
  [
    'toMatchSnapshot toMatchInlineSnapshot toMatchFileSnapshot toHaveScreenshot snapshot matchSnapshot',
    taking('snapshot', ALL),
  ],
  ['toHaveLength lengthOf length', (subject, args) => taking('same', 1)(member(subject, subject, 'length'), args)],
  ['toBeTypeOf', (subject, args) => taking('same', 1)(operation(subject, 'typeof', [subject]), args)],
  [
    'toHaveProperty property propertyVal',
    (subject, [key, ...value]) => {
      const property =
        key?.kind === 'literal'
          ? member(subject, subject, String(key.value))
          : operation(subject, '[]', key ? [subject, key] : [subject]);
      return (value.length > 0 ? taking('equal', 1) : being(undefined, true))(property, value);
    },
  ],
];

const MATCHERS = new Map(TABLE.flatMap(([words, matcher]) => words.split(' ').map((word) => [word, matcher] as const)));
const EXACT = /^(toHave(Text|Value|Title|URL|Count|Attribute|CSS|Status)|toEqualTypeOf|toThrowErrorMatching\w+)$/;

export function isMatcher(word: string): boolean {
  return MATCHERS.has(word);
}

export function assertionFor(word: string, subject: Code, args: Code[]): Assertion {
  const known = MATCHERS.get(word)?.(subject, args);
  if (known) return known;
  const strength = args.length === 0 ? 'existence' : EXACT.test(word) ? 'exact' : 'partial';
  return { matcher: word, subject, expected: args, strength: word.includes('Snapshot') ? 'exact' : strength };
}
